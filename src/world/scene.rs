//! What the window, the recorder and the replay file know of a game or an exhibit.

use super::{Finding, Frame, Input};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

pub trait Scene: CloneScene + Send + Sync {
    /// The same inputs always lead to the same frames.
    fn step(&mut self, input: &Input);

    fn frame(&self) -> Frame;

    /// What the demo pilot would do now. It may keep notes of its own, but changes nothing else.
    fn pilot(&mut self) -> Input;

    /// Roughly the bytes that a copy takes, so that history can keep to its bound.
    fn weight(&self) -> usize {
        16 * 1024
    }

    /// The serial of the search that the scene is waiting for, if any. It changes when the
    /// question does, which makes any earlier answer stale.
    fn wanted(&self) -> Option<u32> {
        None
    }

    /// That search. Its answer comes back as a command.
    fn errand(&self) -> Option<Errand> {
        None
    }

    /// What the player has achieved so far.
    fn feat(&self) -> Option<Feat> {
        None
    }

    /// The scene as text that `conewatch see` reads, if it has such a form.
    fn scenario(&self) -> Option<String> {
        None
    }
}

pub trait CloneScene {
    fn boxed(&self) -> Box<dyn Scene>;
}

impl<S: Scene + Clone + 'static> CloneScene for S {
    fn boxed(&self) -> Box<dyn Scene> {
        Box::new(self.clone())
    }
}

/// Work too slow for a tick.
pub type Errand = Box<dyn FnOnce(&Cancel) -> Finding + Send>;

/// Tells background work that nobody wants it any more.
#[derive(Clone, Debug, Default)]
pub struct Cancel(Arc<AtomicBool>);

impl Cancel {
    pub fn cancel(&self) {
        self.0.store(true, Ordering::Relaxed);
    }

    pub fn is_cancelled(&self) -> bool {
        self.0.load(Ordering::Relaxed)
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Feat {
    /// Out with the loot. `fair` is false if a camera was dragged.
    Escaped {
        ticks: u32,
        unseen: bool,
        fair: bool,
    },
    Caught,
    Secured,
    /// The score so far, the arena or wave reached (from 1), and how the game ended, if it has.
    Scored {
        points: u32,
        stage: u32,
        won: Option<bool>,
    },
}

impl Feat {
    /// Whether the scene has been won, once it is over.
    pub fn won(self) -> Option<bool> {
        match self {
            Self::Escaped { .. } | Self::Secured => Some(true),
            Self::Caught => Some(false),
            Self::Scored { won, .. } => won,
        }
    }
}
