//! What the menu offers. A shelf is a line of its list, and need not come from the catalogue.

use crate::app::generated::{EndlessRun, GeneratedFloor, floors};
use crate::app::saved::{Best, PlayerProgress, progress_name};
use crate::app::transition::{Destination, Origin};
use crate::catalogue::{Entry, Group, SceneSetup};
use crate::generate::{LevelKind, outline};
use crate::platform::{System, clock, files};
use crate::scene::Medal;
use crate::view::left_to_right;
use anyhow::Result;
use std::path::PathBuf;

pub struct Shelf {
    pub title: &'static str,
    pub summary: &'static str,
    /// There is at least one.
    pub levels: Vec<ShelfLevel>,
}

pub struct ShelfLevel {
    pub title: String,
    pub source: LevelSource,
    /// What its bests are kept under. Only levels that are alike share one.
    pub name: String,
    pub medals: Vec<Medal>,
}

#[derive(Clone)]
pub enum LevelSource {
    /// Its seed is replaced when it is played.
    Ready(SceneSetup),
    /// One of the player's own, as it was when the shelf was read.
    File(PathBuf, SceneSetup),
    /// An endless run's is a sample of what it holds.
    Generated(GeneratedFloor),
}

/// In the menu's order. The first is selected at the start.
pub fn all_shelves() -> Vec<Shelf> {
    let mut shelves = Vec::new();
    for group in Group::ALL {
        // It is the last of the games.
        if group == Group::Sandbox {
            shelves.push(Shelf::endless(clock::today()));
        }
        shelves.push(Shelf::of_group(group));
    }
    shelves
}

impl Shelf {
    fn of_group(group: Group) -> Self {
        Self {
            title: group.title(),
            summary: group.summary(),
            levels: group.entries().map(ShelfLevel::of_entry).collect(),
        }
    }

    fn endless(day: u64) -> Self {
        Self {
            title: "Endless",
            summary: "Floors that nobody has seen before",
            levels: vec![
                ShelfLevel::endless("Endless outpost", LevelKind::BlindSpot, day),
                ShelfLevel::endless("Endless heist", LevelKind::Heist, day),
                ShelfLevel::daily("Outpost of the day", LevelKind::BlindSpot, day),
                ShelfLevel::daily("Heist of the day", LevelKind::Heist, day),
            ],
        }
    }

    pub fn is_own(&self) -> bool {
        matches!(self.levels[0].source, LevelSource::File(..))
    }

    /// The index of the first level that has not been won, or else of the first. Of the player's
    /// own, it is the latest.
    pub fn next_to_win(&self, progress: &PlayerProgress) -> usize {
        if self.is_own() {
            return 0;
        }
        let mut levels = self.levels.iter();
        let index = levels.position(|level| !progress.has_won(&level.name));
        index.unwrap_or(0)
    }

    /// How many medals are held, and how many there are.
    pub fn medal_count(&self, progress: &PlayerProgress) -> (usize, usize) {
        let mut held = 0;
        let mut total = 0;
        for level in &self.levels {
            for &medal in &level.medals {
                held += usize::from(progress.has_medal(&level.name, medal));
                total += 1;
            }
        }
        (held, total)
    }
}

impl ShelfLevel {
    /// Of one of the player's own, since several may have one title.
    pub fn whereabouts(&self) -> Option<String> {
        let LevelSource::File(file, _) = &self.source else {
            return None;
        };
        if System::is_web() {
            return Some(left_to_right(&files::saved_as(file)));
        }
        let name = file.file_name()?.display();
        let folder = file.parent()?.display();
        Some(left_to_right(&format!("{name}, in {folder}")))
    }

    fn of_entry(entry: &Entry) -> Self {
        let setup = entry.setup(0);
        Self {
            title: entry.title.clone(),
            name: progress_name(&setup),
            medals: setup.medals(),
            source: LevelSource::Ready(setup),
        }
    }

    fn endless(title: &str, kind: LevelKind, day: u64) -> Self {
        let sample = EndlessRun::new(kind, day).on_next_floor().on_next_floor();
        Self::generated(title, GeneratedFloor::Endless(sample), Vec::new())
    }

    fn daily(title: &str, kind: LevelKind, day: u64) -> Self {
        let floor = GeneratedFloor::Daily { kind, day };
        let outline = SceneSetup::level(kind.game(), outline(floor.request()), day);
        Self::generated(title, floor, outline.medals())
    }

    fn generated(title: &str, floor: GeneratedFloor, medals: Vec<Medal>) -> Self {
        Self {
            title: title.to_owned(),
            source: LevelSource::Generated(floor),
            name: floor.progress_name(),
            medals,
        }
    }

    /// As its card shows it.
    pub fn best(&self, progress: &PlayerProgress) -> Option<String> {
        Some(match (&self.source, progress.best(&self.name)?) {
            (LevelSource::Generated(GeneratedFloor::Endless(_)), Best::Score(count)) => {
                floors(count)
            }
            (_, best) => best.to_string(),
        })
    }
}

impl LevelSource {
    pub async fn setup(self) -> Option<SceneSetup> {
        match self {
            Self::Ready(setup) | Self::File(_, setup) => Some(setup),
            Self::Generated(floor) => floor.setup().await.ok(),
        }
    }

    /// Where choosing it leads.
    pub fn destination(&self) -> Result<Destination> {
        let seed = clock::fresh_seed();
        let reseeded = |setup: &SceneSetup| SceneSetup {
            seed,
            ..setup.clone()
        };
        Ok(match self {
            Self::Ready(setup) => Destination::play(reseeded(setup), Origin::Menu)?,
            Self::File(file, setup) => {
                Destination::play(reseeded(setup), Origin::unseeded(Some(file.clone())))?
            }
            Self::Generated(GeneratedFloor::Endless(sample)) => {
                let run = EndlessRun::new(sample.kind, seed);
                Destination::Generating(GeneratedFloor::Endless(run))
            }
            Self::Generated(daily) => Destination::Generating(*daily),
        })
    }
}
