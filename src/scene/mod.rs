//! What the window, the recorder and the replay file know of a game or an exhibit.

mod hash;
mod medal;
mod outcome;
mod script;

pub use hash::{HashState, StateHasher};
pub use medal::Medal;
pub use outcome::Outcome;
pub use script::{ScriptAction, script_input};

use crate::frame::Frame;
use crate::input::Input;
use crate::level::Level;

/// The generator behind every game. Unlike `StdRng`, its numbers are the same in every release.
pub type Rng = rand::rngs::Xoshiro256PlusPlus;

pub trait Scene: CloneScene + Send + Sync {
    /// The same inputs always lead to the same state.
    fn step(&mut self, input: &Input);

    /// Feeds in all that decides what happens next, and nothing that is only shown: no words,
    /// looks, effects, counts of tests or handles.
    fn hash_state(&self, hasher: &mut StateHasher);

    fn frame(&self) -> Frame;

    /// Whether a hit or a sighting began in the latest step, for the timeline's marks.
    fn is_eventful(&self) -> bool;

    /// What the demo pilot would do now. It may keep notes of its own, but changes no state.
    fn pilot(&mut self) -> Input;

    /// Roughly the bytes that a copy takes, so that history can keep to its bound.
    fn memory_bytes(&self) -> usize {
        16 * 1024
    }

    /// The serial of the search that the scene is waiting for, if any. It changes when the
    /// question does, which makes any earlier answer stale.
    fn pending_search(&self) -> Option<u32> {
        None
    }

    /// That search. Whoever runs the scene runs it, and sends its answer back as a command.
    fn search_job(&self) -> Option<SearchJob> {
        None
    }

    /// A level to be sealed, while the scene waits for that as its hint. The answer is a command too.
    fn seal_job(&self) -> Option<Level> {
        None
    }

    /// What the player has achieved so far.
    fn outcome(&self) -> Option<Outcome> {
        None
    }

    /// Whether the player has been given a freedom for which the run counts for nothing.
    fn is_practice(&self) -> bool {
        false
    }

    /// Those that this run has earned in the level on show.
    fn medals(&self) -> Vec<Medal> {
        Vec::new()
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

/// A search for a thief's route, which is too slow for a tick.
pub struct SearchJob {
    pub serial: u32,
    pub level: Level,
}
