//! A take's cues, with their times in the clip and their targets found.

use super::cameras::Cameras;
use super::cue::{Action, Cue, Target};
use super::explanation::Explanation;
use super::incident::Incident;
use super::reel::Take;
use super::schedule::Schedule;
use super::shot::Shot;
use super::zoom::{Followed, Zoom};
use crate::geometry::short;
use crate::level::Problem;
use crate::platform::yield_now;
use crate::replay::Footage;
use crate::time::nearest_tick;
use anyhow::Result;
use std::collections::BTreeMap;

/// Each list is in order of time.
pub struct Plan {
    pub schedule: Schedule,
    pub captions: Vec<Words>,
    pub titles: Vec<Words>,
    pub zooms: Vec<Zoom>,
    /// By the index of the cue, each with its times in the clip.
    pub explanations: BTreeMap<usize, ([f64; 2], Explanation)>,
    pub warnings: Vec<Problem>,
}

pub struct Words {
    /// In seconds of the clip.
    pub times: [f64; 2],
    pub text: String,
}

impl Words {
    /// The last to have begun, unless it is over.
    pub fn on_show(all: &[Self], time: f64) -> Option<&Self> {
        let latest = all.iter().rfind(|words| words.times[0] <= time + 1e-9)?;
        (time < latest.times[1]).then_some(latest)
    }
}

impl Plan {
    pub async fn of(take: &Take) -> Result<Self> {
        let mut plan = Self {
            schedule: take.shot.schedule(),
            captions: Vec::new(),
            titles: Vec::new(),
            zooms: Vec::new(),
            explanations: BTreeMap::new(),
            warnings: Vec::new(),
        };
        let mut cues: Vec<(usize, &Cue)> = take.shot.cues.iter().enumerate().collect();
        cues.sort_by_key(|(_, cue)| cue.step());
        if cues.is_empty() {
            return Ok(plan);
        }
        let mut footage = take.footage.copy();
        let first_step = *footage.steps().start();
        let mut cameras = Cameras::of(&footage.frame(first_step)?);
        for (index, cue) in cues {
            yield_now().await;
            if plan.schedule.shows(index, cue) {
                plan.add(index, cue, &mut *footage, &mut cameras)?;
            } else {
                plan.warnings.push(never_shown(cue, &take.shot));
            }
        }
        Ok(plan)
    }

    fn add(
        &mut self,
        index: usize,
        cue: &Cue,
        footage: &mut dyn Footage,
        cameras: &mut Cameras,
    ) -> Result<()> {
        let times = self.schedule.clip_times_of(index, cue);
        let words = |text: &str| Words {
            times,
            text: text.to_owned(),
        };
        match &cue.action {
            Action::Caption(text) => self.captions.push(words(text)),
            Action::Title(text) => self.titles.push(words(text)),
            Action::Zoom(factor, target) => {
                let kept = self.zooms.last().map(|zoom| zoom.follows);
                let follows = match target {
                    Some(target) => self.find_target(*target, cue, times, footage, cameras)?,
                    None => kept,
                };
                let zoom = Zoom::new(times, *factor, follows.unwrap_or(Followed::Player));
                self.zooms.push(zoom);
            }
            Action::Explain(topic) => {
                let found = Explanation::find(cue, *topic, footage, cameras, &mut self.warnings)?;
                if let Some(explanation) = found {
                    self.explanations.insert(index, (times, explanation));
                }
            }
            _ => {}
        }
        Ok(())
    }

    /// `None`, with a warning, if there is no such thing.
    fn find_target(
        &mut self,
        target: Target,
        cue: &Cue,
        times: [f64; 2],
        footage: &mut dyn Footage,
        cameras: &mut Cameras,
    ) -> Result<Option<Followed>> {
        let last_step = *footage.steps().end();
        match target {
            Target::Player => Ok(Some(Followed::Player)),
            Target::Place(at) => Ok(Some(Followed::Place(at))),
            Target::Camera(number) => {
                let frame = footage.frame(cue.step().min(last_step))?;
                Ok(Some(Followed::Thing(cameras.find(number, &frame, cue)?)))
            }
            Target::Hit => {
                let arrival = self.schedule.position_at(times[1]).game_time;
                let step = nearest_tick(arrival).min(last_step);
                let incident = match Incident::latest(footage, step)? {
                    Some(incident) => Some(incident),
                    None => Incident::next(footage, step)?,
                };
                if incident.is_none() {
                    let message =
                        "nothing is hit or seen in this scene, so the zoom is on the player";
                    self.warnings.push(Problem::on(cue.line, message));
                }
                Ok(incident.map(|incident| Followed::Place(incident.at)))
            }
        }
    }
}

fn never_shown(cue: &Cue, shot: &Shot) -> Problem {
    let mend = if cue.at < shot.from {
        let from = short(shot.from, 2);
        format!("`at` counts from the scene's start, and the clip begins at {from} s")
    } else if cue.step() >= nearest_tick(shot.end()) {
        "it begins as the scene ends, so lower its `at`".to_owned()
    } else {
        "raise its `seconds`".to_owned()
    };
    Problem::on(cue.line, format!("this cue is never seen; {mend}"))
}
