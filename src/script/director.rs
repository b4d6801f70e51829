//! What is on show at each moment of a clip.

use super::explanation::Explanation;
use super::plan::{Plan, Words};
use super::playhead::Playhead;
use super::reel::Reel;
use super::zoom::{brought_into_view, zoomed};
use crate::catalogue::Group;
use crate::frame::{Frame, HudStyle};
use crate::level::Problem;
use crate::time::smoothed;
use crate::view::{self, Area, Canvas, Follower, Layout, Options, Panning, Pointer, TitleCard};
use anyhow::{Context, Result};

/// The seconds that a title takes to come, and the view to get to what is explained.
const TRANSITION: f64 = 0.35;

pub struct Director {
    takes: Vec<DirectedTake>,
    /// What holds where no cue says otherwise.
    options: Options,
}

struct DirectedTake {
    /// In seconds of the whole clip. Its plan's times count from here.
    start: f64,
    plan: Plan,
    playhead: Playhead,
    follower: Follower,
    /// The time of its latest still.
    latest: f64,
    group: Option<Group>,
    shows_pointer: bool,
}

/// One picture of a clip, ready to be drawn or heard.
pub struct Still {
    pub frame: Frame,
    /// How far it is before the frame's own tick, as a fraction of a tick.
    lag: f64,
    pub layout: Layout,
    pub(super) options: Options,
    pub group: Option<Group>,
    pub is_stopped: bool,
}

impl Still {
    pub fn is_explaining(&self) -> bool {
        self.options.inspected.is_some()
    }

    pub fn draw(&self, canvas: &mut Canvas) {
        let pointer = Pointer::default();
        view::draw(
            canvas,
            &self.frame,
            self.lag,
            &self.layout,
            &self.options,
            pointer,
        );
    }
}

impl Director {
    pub async fn new(reel: &Reel, options: Options, panning: Panning) -> Result<Self> {
        let mut takes = Vec::new();
        let mut start = 0.0;
        for take in &reel.takes {
            let plan = Plan::of(take).await?;
            let length = plan.schedule.length();
            let mut follower = Follower::new(panning);
            if !plan.captions.is_empty() || !options.caption.is_empty() {
                follower = follower.with_room_for_captions();
            }
            takes.push(DirectedTake {
                start,
                plan,
                playhead: Playhead::new(take.footage.copy()),
                follower,
                latest: 0.0,
                group: take.group,
                shows_pointer: take.shows_pointer(),
            });
            start += length;
        }
        Ok(Self { takes, options })
    }

    /// About cues that find nothing to show.
    pub fn warnings(&self) -> impl Iterator<Item = &Problem> {
        self.takes.iter().flat_map(|take| &take.plan.warnings)
    }

    /// `time` is in seconds of the clip. It may go back only if the footage can.
    pub async fn still_at(&mut self, time: f64, screen: Area) -> Result<Still> {
        let begun = self.takes.partition_point(|take| take.start <= time + 1e-9);
        let take = self.takes.get_mut(begun.saturating_sub(1));
        let take = take.context("there is nothing to show")?;
        let mut options = self.options.clone();
        options.overlays.pointer |= take.shows_pointer;
        take.still_at(time - take.start, screen, options).await
    }
}

impl DirectedTake {
    async fn still_at(&mut self, time: f64, screen: Area, options: Options) -> Result<Still> {
        let position = self.plan.schedule.position_at(time);
        let moment = self.playhead.moment_at(position.game_time).await?;
        let elapsed = time - self.latest;
        self.latest = time;
        let mut layout = self
            .follower
            .layout(screen, &moment.frame, options.bare, elapsed);
        layout.viewport = zoomed(layout.viewport, &mut self.plan.zooms, &moment.frame, time);
        let mut still = Still {
            frame: moment.frame,
            lag: moment.lag,
            layout,
            options,
            group: self.group,
            is_stopped: position.stop.is_some(),
        };
        self.add_words(&mut still, time);
        if let Some(index) = position.stop
            && let Some((times, explanation)) = self.plan.explanations.get(&index)
        {
            explain(&mut still, explanation, presence(*times, time));
        }
        if !self.plan.captions.is_empty() && still.frame.hud_style() == HudStyle::Corners {
            // It is for the player, and would compete with the captions.
            still.frame.hud.tip.clear();
        }
        Ok(still)
    }

    fn add_words(&self, still: &mut Still, time: f64) {
        if let Some(caption) = Words::on_show(&self.plan.captions, time) {
            still.options.caption.clone_from(&caption.text);
        }
        if let Some(title) = Words::on_show(&self.plan.titles, time) {
            // At the take's own ends it is cut with the take, and does not fade.
            let [mut start, mut end] = title.times;
            if start <= 0.0 {
                start = f64::NEG_INFINITY;
            }
            if end >= self.plan.schedule.length() - 1e-9 {
                end = f64::INFINITY;
            }
            still.options.title = Some(TitleCard {
                text: title.text.clone(),
                opacity: presence([start, end], time),
            });
        }
    }
}

fn explain(still: &mut Still, explanation: &Explanation, presence: f64) {
    still.frame.clone_from(&explanation.frame);
    // They would cover what is explained.
    still.frame.hud.banner = None;
    still.frame.hud.offer = None;
    still.lag = 0.0;
    still.options.inspected = Some(explanation.subject);
    let view = &mut still.layout.viewport;
    *view = brought_into_view(*view, explanation.at, &still.frame, presence);
    if explanation.seconds_earlier > 0.0 {
        let note = format!("{:.1} s earlier", explanation.seconds_earlier);
        let caption = &mut still.options.caption;
        *caption = match caption.as_str() {
            "" => note,
            words => format!("{words} ({note})"),
        };
    }
}

/// From 0 at either of two times to 1 well between them.
fn presence([start, end]: [f64; 2], time: f64) -> f64 {
    let seconds_inside = (time - start).min(end - time);
    smoothed((seconds_inside / TRANSITION).clamp(0.0, 1.0))
}
