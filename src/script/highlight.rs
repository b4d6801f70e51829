//! The best few seconds of a run, as a shot.

use super::cue::{Action, Cue, Target};
use super::incident::Incident;
use super::reel::Take;
use crate::replay::{BestMoment, Footage, MomentKind, best_moment};
use crate::time::{TICK_RATE, on_tick, seconds};
use anyhow::{Context, Result};
use std::ops::RangeInclusive;

// In seconds of the game, from the moment itself.
const LEAD_UP: f64 = 3.0;
const AFTERMATH: f64 = 1.4;
const CLOSES_IN_AT: f64 = -1.3;
/// Each is a speed, and when it begins and ends. The second lies within the first.
const SLOWINGS: [(f64, f64, f64); 2] = [(0.5, -0.6, 0.6), (0.25, -0.25, 0.3)];

const CLOSING_SECONDS: f64 = 1.0;
const CLOSENESS: f64 = 2.0;

/// The moment that a highlight is about.
#[derive(Clone, Copy)]
pub struct Highlight {
    pub step: u32,
    target: Target,
}

impl From<&BestMoment> for Highlight {
    fn from(moment: &BestMoment) -> Self {
        let target = match moment.kind {
            MomentKind::CloseCall { .. } => Target::Player,
            MomentKind::Kills { .. } | MomentKind::Caught => Target::Place(moment.at),
        };
        let step = moment.step;
        Self { step, target }
    }
}

impl Highlight {
    /// The best of some steps: a capture, a chain of kills or a near miss, or else the most hits in
    /// a second.
    pub async fn find(footage: &mut dyn Footage, steps: RangeInclusive<u32>) -> Result<Self> {
        if let Some(moment) = best_moment(footage, steps.clone()).await {
            return Ok(Self::from(&moment));
        }
        let mut marks = footage.hit_steps().to_vec();
        marks.retain(|mark| steps.contains(mark));
        let incident = match end_of_busiest_second(&marks) {
            Some(step) => Incident::latest(footage, step)?,
            None => None,
        };
        let incident =
            incident.context("there is no highlight: nothing has been hit, or nearly")?;
        Ok(Self {
            step: incident.step,
            target: Target::Place(incident.at),
        })
    }

    /// Cuts a take down to it, in place of whatever cues said how that was shown.
    pub fn direct(self, take: &mut Take) {
        let steps = take.footage.steps();
        let moment = seconds(self.step);
        let from = on_tick(moment - LEAD_UP).max(seconds(*steps.start()));
        let shot = &mut take.shot;
        shot.from = from;
        shot.to = Some(on_tick(moment + AFTERMATH).min(seconds(*steps.end())));
        shot.cues.retain(|cue| cue.action.is_played());

        let zoom = Action::Zoom(CLOSENESS, Some(self.target));
        let closes_in = Cue::new((moment + CLOSES_IN_AT).max(from), zoom);
        shot.cues.push(closes_in.lasting(CLOSING_SECONDS));
        for (speed, begins, ends) in SLOWINGS {
            let at = (moment + begins).max(from);
            let cue = Cue::new(at, Action::Speed(speed));
            shot.cues.push(cue.lasting(moment + ends - at));
        }
    }
}

fn end_of_busiest_second(marks: &[u32]) -> Option<u32> {
    let count_in_second_to = |index: &usize| {
        let since = marks[*index].saturating_sub(TICK_RATE);
        index - marks.partition_point(|mark| *mark < since)
    };
    let busiest = (0..marks.len()).max_by_key(count_in_second_to)?;
    Some(marks[busiest])
}
