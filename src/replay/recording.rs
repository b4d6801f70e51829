//! What a replay holds, whichever format it is in.

use crate::catalogue::{Group, SceneSetup};
use crate::frame::Frame;
use crate::input::Input;
use crate::scene::{Outcome, Scene, StateHasher};

/// The version of the games' rules. Raise it whenever the same inputs would give another state:
/// the pinned hashes in this module's tests say when.
pub const RULES: u32 = 2;

/// Every replay begins with this, and then the number of its format as a little-endian `u32`.
pub const MAGIC: &[u8] = b"conewatch replay\n";
/// Where a format's own bytes begin.
pub(super) const PREFIX_BYTES: usize = MAGIC.len() + 4;

pub(super) struct Header {
    pub rules: u32,
    pub setup: SceneSetup,
    /// Such as `heist`. `None` if it cannot be told.
    pub game: Option<String>,
}

impl Header {
    /// For a run under this release's rules.
    pub fn of(setup: &SceneSetup) -> Self {
        Self {
            rules: RULES,
            setup: setup.clone(),
            game: setup.group().map(game_name),
        }
    }
}

pub(super) fn game_name(group: Group) -> String {
    match group {
        Group::Stealth => "heist".to_owned(),
        _ => group.name().to_owned(),
    }
}

/// What is kept of a step besides its frame. Step 0 is the scene as it was set up.
#[derive(Clone, Debug, Default, PartialEq)]
pub(super) struct StepLog {
    pub input: Input,
    /// Of the state that the input led to. Format 1 has none.
    pub hash: Option<u32>,
    /// Whether a hit or a sighting began.
    pub eventful: bool,
    pub standing: Standing,
}

impl StepLog {
    pub fn of(input: &Input, scene: &dyn Scene) -> Self {
        Self {
            input: input.clone(),
            hash: Some(state_hash(scene)),
            eventful: scene.is_eventful(),
            standing: Standing::of(scene.outcome()),
        }
    }
}

pub(super) fn state_hash(scene: &dyn Scene) -> u32 {
    let mut hasher = StateHasher::default();
    scene.hash_state(&mut hasher);
    hasher.finish()
}

/// How a run stands. `None` is for what cannot be told, and for the score of a game that has none.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Standing {
    pub outcome: Option<RoundOutcome>,
    pub score: Option<u32>,
}

/// Replays store these numbers.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::FromRepr, serde::Serialize)]
#[serde(rename_all = "lowercase")]
#[repr(u16)]
pub enum RoundOutcome {
    Running = 0,
    Won = 1,
    Lost = 2,
}

impl Standing {
    fn of(outcome: Option<Outcome>) -> Self {
        let score = match outcome {
            Some(Outcome::Scored { points, .. }) => Some(points),
            _ => None,
        };
        let outcome = match outcome.and_then(Outcome::won) {
            None => RoundOutcome::Running,
            Some(true) => RoundOutcome::Won,
            Some(false) => RoundOutcome::Lost,
        };
        Self {
            outcome: Some(outcome),
            score,
        }
    }

    /// Whether a round has ended. A replay's summary is the first standing of which this is true,
    /// or else the last.
    pub(super) fn has_ended(self) -> bool {
        matches!(self.outcome, Some(RoundOutcome::Won | RoundOutcome::Lost))
    }
}

/// A replay file, opened by its format's reader. Steps are quickest read in order, and `None` means
/// damage.
pub(super) trait Recording: Send + Sync {
    fn last_step(&self) -> u32;

    fn frame(&mut self, step: u32) -> Option<Frame>;

    fn log(&mut self, step: u32) -> Option<StepLog>;

    /// The summary, if the format stores one.
    fn summary(&self) -> Option<Standing>;

    fn boxed(&self) -> Box<dyn Recording>;
}

/// Why a file cannot be opened. Places are in bytes from its start.
#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub(super) enum Damage {
    #[error("the replay is cut off or damaged: it ends early, at byte {0}; get a whole copy")]
    CutOff(usize),
    #[error("the replay is damaged near byte {0}; get a fresh copy")]
    Near(usize),
    #[error("the replay's header is damaged; get a fresh copy")]
    Header,
    #[error("the replay's summary is damaged, or some steps are missing; get a fresh copy")]
    Summary,
}
