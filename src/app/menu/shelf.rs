//! What the menu offers. A shelf is a line of its list, and need not come from the catalogue.

use crate::app::saved::{PlayerProgress, progress_name};
use crate::catalogue::{Entry, Group, SceneSetup};
use crate::scene::Medal;

pub struct Shelf {
    pub title: &'static str,
    pub summary: &'static str,
    /// There is at least one.
    pub levels: Vec<ShelfLevel>,
}

pub struct ShelfLevel {
    pub title: String,
    /// Its seed is replaced when it is played.
    pub setup: SceneSetup,
    /// What its bests are kept under. No two levels share one.
    pub name: String,
    pub medals: Vec<Medal>,
}

/// In the menu's order. The first is selected at the start.
pub fn all_shelves() -> Vec<Shelf> {
    Group::ALL.into_iter().map(Shelf::of_group).collect()
}

impl Shelf {
    fn of_group(group: Group) -> Self {
        Self {
            title: group.title(),
            summary: group.summary(),
            levels: group.entries().map(ShelfLevel::of_entry).collect(),
        }
    }

    /// The index of the first level that has not been won, or else of the first.
    pub fn next_to_win(&self, progress: &PlayerProgress) -> usize {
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
    fn of_entry(entry: &Entry) -> Self {
        let setup = entry.setup(0);
        Self {
            title: entry.title.clone(),
            name: progress_name(&setup),
            medals: setup.medals(),
            setup,
        }
    }
}
