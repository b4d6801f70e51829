//! The shelf of the player's own level files, read in the background.

use super::shelf::{LevelSource, Shelf, ShelfLevel};
use crate::app::saved::progress_name;
use crate::catalogue::SceneSetup;
use crate::level::{MOST_MEGABYTES, Source};
use crate::platform::{files, yield_now};
use std::path::PathBuf;

/// A file that has gone or is broken is left out. `None` if that leaves nothing.
pub async fn own_shelf(files: Vec<PathBuf>) -> Option<Shelf> {
    let mut levels = Vec::new();
    for file in files {
        levels.extend(own_level(file));
        yield_now().await;
    }
    let shelf = Shelf {
        title: "Your levels",
        summary: "Those that you have made, opened or been sent",
        levels,
    };
    (!shelf.levels.is_empty()).then_some(shelf)
}

pub fn own_level(file: PathBuf) -> Option<ShelfLevel> {
    let bytes = files::read(&file, "level", MOST_MEGABYTES).ok()?;
    let source = Source::parse(&bytes).ok()?;
    let setup = SceneSetup::level(source.level.game, source.text.clone(), 0);
    Some(ShelfLevel {
        title: source.level.name,
        name: progress_name(&setup),
        medals: setup.medals(),
        source: LevelSource::File(file, setup),
    })
}
