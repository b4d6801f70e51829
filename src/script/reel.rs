//! A script whose scenes have been played: footage, with what to show of it.

use super::cue::Action;
use super::shot::Shot;
use crate::catalogue::Group;
use crate::replay::Footage;

#[derive(Clone)]
pub struct Reel {
    /// One after another. There is at least one.
    pub takes: Vec<Take>,
}

pub struct Take {
    /// It has an end.
    pub shot: Shot,
    pub footage: Box<dyn Footage>,
    pub group: Option<Group>,
}

impl Take {
    pub fn new(shot: Shot, footage: impl Footage + 'static, group: Option<Group>) -> Self {
        Self {
            shot,
            footage: Box::new(footage),
            group,
        }
    }

    pub fn shows_pointer(&self) -> bool {
        let is_played_by_dragging = matches!(
            self.group,
            Some(Group::BlindSpot | Group::Lockdown | Group::Sandbox | Group::Lab)
        );
        let mut actions = self.shot.cues.iter().map(|cue| &cue.action);
        let has_drag = actions.any(|action| matches!(action, Action::Drag(_)));
        let usual = is_played_by_dragging || has_drag;
        self.shot.shows_pointer.unwrap_or(usual)
    }
}

impl Clone for Take {
    fn clone(&self) -> Self {
        Self {
            shot: self.shot.clone(),
            footage: self.footage.copy(),
            group: self.group,
        }
    }
}

impl From<Take> for Reel {
    fn from(take: Take) -> Self {
        Self { takes: vec![take] }
    }
}

impl Reel {
    /// In seconds of the clip.
    pub fn length(&self) -> f64 {
        let lengths = self.takes.iter().map(|take| take.shot.schedule().length());
        lengths.sum()
    }

    pub fn shots(&self) -> Vec<Shot> {
        self.takes.iter().map(|take| take.shot.clone()).collect()
    }

    /// All of its captions and titles.
    pub fn words(&self) -> String {
        let mut words = String::new();
        for cue in self.takes.iter().flat_map(|take| &take.shot.cues) {
            if let Action::Caption(text) | Action::Title(text) = &cue.action {
                words += text;
            }
        }
        words
    }
}
