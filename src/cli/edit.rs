//! `conewatch edit`: the level editor.

use super::status::complain;
use crate::app::{self, Start};
use crate::catalogue::Entry;
use crate::editor::{Document, Opening};
use crate::import::{InputKind, Request, Tracing, import};
use crate::platform::files::config_folder;
use crate::platform::run_to_end;
use anyhow::Result;
use std::path::PathBuf;

const EXAMPLES: &str = "Examples:
  conewatch edit
  conewatch edit museum.toml
  conewatch edit plan.png
  conewatch edit stealth/vault";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(super) struct Edit {
    /// A level file, which need not exist yet; or a built-in level, a Tiled map or a picture to start from
    level: Option<PathBuf>,
}

impl Edit {
    pub fn run(self) -> Result<()> {
        let document = Document::open(self.opening()?, config_folder())?;
        for warning in &document.editor.edition().source.warnings {
            complain(format_args!("warning: {warning}"));
        }
        app::run(Start::Edit(Box::new(document)))
    }

    fn opening(self) -> Result<Opening> {
        let Some(path) = self.level else {
            return Ok(Opening::Blank);
        };
        match Entry::find(&path.to_string_lossy()) {
            Some(entry) => Ok(Opening::Text(entry.level_to_edit()?.to_owned())),
            None if InputKind::of_file(&path).is_some() => imported(path),
            None => Ok(Opening::File(path)),
        }
    }
}

fn imported(input: PathBuf) -> Result<Opening> {
    let imported = run_to_end(import(Request {
        input,
        tracing: Tracing::Off,
        ..Request::default()
    }))?;
    for note in imported.notes {
        complain(note);
    }
    Ok(Opening::Text(imported.source.text))
}
