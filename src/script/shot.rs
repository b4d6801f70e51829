//! One scene of a script, and what holds for all of them.

use super::cue::Cue;
use super::schedule::Schedule;
use crate::time::on_tick;
use crate::view::TextSize;
use std::ops::RangeInclusive;
use std::path::PathBuf;

/// Of a clip, and of the game time that a script may name.
pub const LONGEST_SECONDS: f64 = 3600.0;
/// Of a scene for which no length is given.
pub const USUAL_SECONDS: f64 = 15.0;

#[derive(Clone, Debug, PartialEq)]
pub struct Shot {
    pub source: Source,
    pub seed: u64,
    pub has_pilot: bool,
    /// With none, it is shown where things are dragged.
    pub shows_pointer: Option<bool>,
    /// The part that is shown, in seconds of the game. With no end it is the usual length, or the
    /// rest of a replay.
    pub from: f64,
    pub to: Option<f64>,
    /// In any order. Of two that begin together, the later in this list counts as the later.
    pub cues: Vec<Cue>,
    /// Of its `scene` in the file, for messages.
    pub line: usize,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Source {
    /// A built-in scene, by its name.
    Scene(String),
    /// A level or a replay.
    File(PathBuf),
    /// What has just been played or watched in the window.
    Unsaved,
}

impl Shot {
    /// A stretch of footage as it is.
    pub fn plain(from: f64, to: f64) -> Self {
        Self {
            source: Source::Unsaved,
            seed: 1,
            has_pilot: false,
            shows_pointer: None,
            from,
            to: Some(to),
            cues: Vec::new(),
            line: 0,
        }
    }

    /// In seconds of the game.
    pub fn end(&self) -> f64 {
        self.to.unwrap_or(on_tick(self.from + USUAL_SECONDS))
    }

    pub fn schedule(&self) -> Schedule {
        Schedule::new(self.from, self.end(), &self.cues)
    }

    pub fn drop_cues_never_shown(&mut self) {
        let schedule = self.schedule();
        for (index, cue) in std::mem::take(&mut self.cues).into_iter().enumerate() {
            if schedule.shows(index, &cue) {
                self.cues.push(cue);
            }
        }
    }

    /// Its cues, from the first to begin.
    pub fn cues_in_order(&self) -> Vec<&Cue> {
        let mut cues: Vec<&Cue> = self.cues.iter().collect();
        cues.sort_by_key(|cue| cue.step());
        cues
    }
}

/// What `record`'s flags would otherwise say.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Presentation {
    /// In pixels.
    pub size: Option<[u32; 2]>,
    pub fps: Option<u32>,
    pub text_size: Option<TextSize>,
    pub hitboxes: bool,
    pub keys: bool,
    pub bare: bool,
}

impl Presentation {
    /// Of a picture, in pixels.
    pub const SIDES: RangeInclusive<u32> = 16..=4096;
    pub const HIGHEST_FPS: u32 = 240;
}
