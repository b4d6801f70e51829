//! `conewatch edit`: the level editor.

use super::status::complain;
use crate::app::{self, Start};
use crate::catalogue::Entry;
use crate::editor::{Document, Opening};
use crate::platform::files::config_folder;
use anyhow::Result;
use std::path::PathBuf;

const EXAMPLES: &str = "Examples:
  conewatch edit
  conewatch edit museum.toml
  conewatch edit stealth/vault";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(super) struct Edit {
    /// A level file, which need not exist yet, or a built-in level to copy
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
            None => Ok(Opening::File(path)),
        }
    }
}
