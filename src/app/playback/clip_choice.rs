//! What a clip of the timeline is to hold: a range, and the explanations opened in it.

use super::position::{PlaybackPosition, StepRange};
use super::timeline::Timeline;
use crate::app::context::AppContext;
use crate::app::project::Project;
use crate::clip::Format;
use crate::script::{Action, Cue, Topic};
use crate::time::{TICK_RATE, seconds};
use crate::view::{Area, Canvas, Pointer};

/// In steps. A clip that is moved to take in an explanation goes on for so long after it.
const AFTER_EXPLANATION: u32 = 2 * TICK_RATE;

/// It lasts for one pause.
#[derive(Default)]
pub struct ClipChoice {
    pub timeline: Timeline,
    explanations: Vec<Cue>,
}

impl ClipChoice {
    /// In place of any other at the step on show.
    pub fn set_explanation(&mut self, topic: Option<Topic>, position: PlaybackPosition) {
        let step = position.step;
        self.explanations.retain(|cue| cue.step() != step);
        let Some(topic) = topic else {
            return;
        };
        self.explanations
            .push(Cue::new(seconds(step), Action::Explain(topic)));
        if !self.timeline.clip(position).holds(step) {
            let clip = position.usual_clip_ending_at(step + AFTER_EXPLANATION);
            self.timeline.choose(clip);
        }
    }

    pub fn project(&self, app: &AppContext, position: PlaybackPosition) -> Project {
        self.project_of(self.timeline.clip(position), app, position)
    }

    fn project_of(
        &self,
        steps: StepRange,
        app: &AppContext,
        position: PlaybackPosition,
    ) -> Project {
        position.project(steps.shot(&self.explanations), app)
    }

    pub fn save(&self, format: Format, app: &mut AppContext, position: PlaybackPosition) {
        self.project(app, position).export_whole(format, app);
    }

    /// It ends at the step on show, whatever range is chosen.
    pub fn save_recent_gif(&self, app: &mut AppContext, position: PlaybackPosition) {
        let steps = position.usual_clip_ending_at(position.step);
        self.project_of(steps, app, position)
            .export_whole(Format::Gif, app);
    }

    pub fn draw(
        &self,
        canvas: &mut Canvas,
        row: Area,
        pointer: Pointer,
        position: PlaybackPosition,
    ) {
        let shot = self.timeline.clip(position).shot(&self.explanations);
        let length = shot.schedule().length();
        self.timeline.draw(canvas, row, position, pointer, length);
        Timeline::draw_stops(canvas, row, position, &self.explanations);
    }
}
