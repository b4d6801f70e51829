//! What can be done with the selected level besides playing it.

use super::own_levels::own_level;
use super::shelf::{LevelSource, ShelfLevel};
use crate::app::context::AppContext;
use crate::app::transition::Destination;
use crate::editor::{Document, Opening};
use crate::frame::Hint;
use crate::level::level_from_line;
use crate::platform::window::{Event, Key};
use crate::platform::{System, files};
use anyhow::{Context, Result, bail};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LevelTool {
    Edit,
    Copy,
    Paste,
    Remove,
}

impl LevelTool {
    pub fn all_for(level: &ShelfLevel) -> &'static [Self] {
        match &level.source {
            LevelSource::File(..) => &[Self::Edit, Self::Copy, Self::Paste, Self::Remove],
            LevelSource::Ready(setup) if setup.has_level() => &[Self::Edit, Self::Paste],
            LevelSource::Ready(_) | LevelSource::Generated(_) => &[Self::Paste],
        }
    }

    pub fn event(self) -> Event {
        match self {
            Self::Edit => Event::KeyDown(Key::F2),
            Self::Copy => Event::Shortcut(Key::C),
            Self::Paste => Event::Shortcut(Key::V),
            Self::Remove => Event::KeyDown(Key::Delete),
        }
    }

    pub fn hint(self) -> Hint {
        match self {
            Self::Edit => Hint::named("F2", "Edit"),
            Self::Copy if System::is_web() => Hint::named("Ctrl+C", "Copy a link"),
            Self::Copy => Hint::named("Ctrl+C", "Copy as text"),
            Self::Paste => Hint::named("Ctrl+V", "Paste a level"),
            Self::Remove if System::is_web() => Hint::named("Del", "Move to Downloads"),
            Self::Remove => Hint::named("Del", "Remove"),
        }
    }

    /// Returns the screen that it leads to, if any.
    pub fn use_on(self, level: &ShelfLevel, app: &mut AppContext) -> Result<Option<Destination>> {
        match (self, &level.source) {
            (Self::Paste, _) => return paste(app).map(Some),
            (Self::Edit, LevelSource::File(file, _)) => {
                return edit(Opening::File(file.clone())).map(Some);
            }
            (Self::Edit, LevelSource::Ready(setup)) => {
                return edit(Opening::Text(setup.text.clone())).map(Some);
            }
            (Self::Copy, LevelSource::File(_, setup)) => app.copy_level(&setup.text),
            // The browser may have the only copy, and no other way to reach it.
            (Self::Remove, LevelSource::File(file, setup)) if System::is_web() => {
                app.exports
                    .add_text(&level.title, "toml", setup.text.clone())?;
                app.recent_levels.forget(file)?;
                files::remove(file);
            }
            (Self::Remove, LevelSource::File(file, _)) => {
                app.recent_levels.forget(file)?;
                app.report(format!(
                    "Off the shelf. The file stays at {}",
                    file.display()
                ));
            }
            _ => {}
        }
        Ok(None)
    }
}

pub fn edit(opening: Opening) -> Result<Destination> {
    let document = Document::open(opening, files::config_folder())?;
    Ok(Destination::Editor(Box::new(document)))
}

fn paste(app: &mut AppContext) -> Result<Destination> {
    let pasted = app.clipboard.text();
    if System::is_web() && pasted.is_empty() {
        bail!("Copy a level's link or line, and press Ctrl+V");
    }
    let text = level_from_line(&pasted)?;
    let file = app.recent_levels.keep_pasted(&text)?;
    let level = own_level(file).context("the pasted level could not be read back")?;
    level.source.destination()
}
