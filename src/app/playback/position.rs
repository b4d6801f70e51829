//! What the controls are controlling.

use crate::app::context::AppContext;
use crate::app::project::Project;
use crate::catalogue::Group;
use crate::replay::Footage;
use crate::script::{Cue, Shot, Take, USUAL_SECONDS};
use crate::time::{TICK_RATE, seconds};

/// A clip is this long, in steps, unless the user chooses otherwise.
const USUAL_CLIP: u32 = USUAL_SECONDS as u32 * TICK_RATE;

/// Some footage, and the step of it that is on show.
#[derive(Clone, Copy)]
pub struct PlaybackPosition<'a> {
    pub footage: &'a dyn Footage,
    pub group: Option<Group>,
    pub step: u32,
    /// Exports are named after it.
    pub title: &'a str,
}

/// Both ends are included.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct StepRange {
    pub first: u32,
    pub last: u32,
}

impl StepRange {
    pub fn length(self) -> u32 {
        self.last - self.first
    }

    pub fn holds(self, step: u32) -> bool {
        (self.first..=self.last).contains(&step)
    }

    pub fn shot(self, cues: &[Cue]) -> Shot {
        let mut shot = Shot::plain(seconds(self.first), seconds(self.last));
        shot.cues = cues.to_vec();
        shot
    }

    pub fn clamped_to(self, bounds: Self) -> Self {
        Self {
            first: self.first.clamp(bounds.first, bounds.last),
            last: self.last.clamp(bounds.first, bounds.last),
        }
    }
}

impl PlaybackPosition<'_> {
    pub fn all_steps(&self) -> StepRange {
        let steps = self.footage.steps();
        StepRange {
            first: *steps.start(),
            last: *steps.end(),
        }
    }

    /// It looks as the window does.
    pub fn project(&self, mut shot: Shot, app: &AppContext) -> Project {
        shot.shows_pointer = Some(app.options.overlays.pointer);
        let take = Take {
            shot,
            footage: self.footage.copy(),
            group: self.group,
        };
        Project {
            reel: take.into(),
            presentation: app.presentation(),
            name: self.title.to_owned(),
        }
    }

    pub fn this_step(&self) -> StepRange {
        StepRange {
            first: self.step,
            last: self.step,
        }
    }

    pub fn usual_clip_ending_at(&self, last: u32) -> StepRange {
        let first = last.saturating_sub(USUAL_CLIP);
        StepRange { first, last }.clamped_to(self.all_steps())
    }
}
