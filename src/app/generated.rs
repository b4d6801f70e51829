//! The floors that the menu has generated: those of an endless run, and the day's.

use super::saved::{Best, PlayerProgress, RunKind};
use crate::catalogue::SceneSetup;
use crate::generate::{Difficulty, LevelKind, Request, generate};
use crate::scene::Outcome;
use anyhow::Result;

const DAILY_DIFFICULTY: u32 = 6;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum GeneratedFloor {
    /// `day` is its seed too.
    Daily {
        kind: LevelKind,
        day: u64,
    },
    Endless(EndlessRun),
}

/// Floor after floor, each harder than the last, until the lives run out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct EndlessRun {
    pub kind: LevelKind,
    seed: u64,
    /// From 1.
    pub floor: u32,
    /// The one being played is among them.
    pub lives: u32,
    /// Once any floor has been assisted, so is the whole run.
    pub run_kind: RunKind,
}

impl GeneratedFloor {
    pub fn request(self) -> Request {
        match self {
            Self::Daily { kind, day } => Request {
                kind,
                seed: day,
                difficulty: Difficulty::clamped(DAILY_DIFFICULTY),
            },
            Self::Endless(run) => Request {
                kind: run.kind,
                seed: run.seed.wrapping_add(run.floor.into()),
                difficulty: Difficulty::clamped(run.floor),
            },
        }
    }

    /// What its bests are kept under.
    pub fn progress_name(self) -> String {
        match self {
            Self::Daily { kind, day } => format!("daily/{kind}/{day}"),
            Self::Endless(run) => run.progress_name(),
        }
    }

    pub async fn setup(self) -> Result<SceneSetup> {
        let request = self.request();
        let text = generate(request).await?;
        Ok(SceneSetup::level(request.kind.game(), text, request.seed))
    }
}

impl EndlessRun {
    pub const LIVES: u32 = 3;

    pub fn new(kind: LevelKind, seed: u64) -> Self {
        Self {
            kind,
            seed,
            floor: 1,
            lives: Self::LIVES,
            run_kind: RunKind::Straight,
        }
    }

    pub fn on_next_floor(self) -> Self {
        Self {
            floor: self.floor.saturating_add(1),
            ..self
        }
    }

    /// `None` if that was the last.
    pub fn with_a_life_less(self) -> Option<Self> {
        let lives = self.lives - 1;
        (lives > 0).then_some(Self { lives, ..self })
    }

    /// Its score is the floors cleared.
    pub fn record_cleared_floor(self, progress: &mut PlayerProgress) {
        let so_far = Outcome::Scored {
            points: self.floor,
            stage: self.floor,
            won: None,
        };
        progress.add_outcome(&self.progress_name(), so_far, self.run_kind);
    }

    /// What the card at the end of a floor says. `earlier` is from before the floor began.
    pub fn remark(self, is_cleared: bool, earlier: &PlayerProgress) -> String {
        let floor = self.floor;
        let news = match (is_cleared, self.lives - 1) {
            (true, _) => format!("Floor {floor} cleared"),
            (false, 0) => format!("The run ends on floor {floor}"),
            (false, 1) => return "One life left".to_owned(),
            (false, left) => return format!("{left} lives left"),
        };
        let best = match earlier.best(&self.progress_name()) {
            Some(Best::Score(best)) => best,
            _ => 0,
        };
        if self.run_kind == RunKind::Assisted {
            format!("{news}. An assisted run sets no best")
        } else if is_cleared && floor > best {
            format!("{news}: a new best")
        } else {
            format!("{news}. Best: {}", floors(best))
        }
    }

    fn progress_name(self) -> String {
        format!("endless/{}", self.kind)
    }
}

/// Such as "1 floor" or "7 floors".
pub fn floors(count: u32) -> String {
    match count {
        1 => "1 floor".to_owned(),
        _ => format!("{count} floors"),
    }
}
