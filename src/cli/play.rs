//! The subcommands that only open a window.

use crate::app::{self, Start};
use crate::catalogue::Entry;
use crate::editor::{Document, Opening};
use crate::platform::files::config_folder;
use crate::replay::Session;
use anyhow::Result;
use std::path::PathBuf;

#[derive(clap::Args)]
#[command(after_help = "Examples:
  conewatch play stealth
  conewatch play lab/cones
  conewatch play museum.toml")]
pub(super) struct Play {
    /// A name from `conewatch list`, or a level file
    #[arg(value_name = "SCENE|LEVEL")]
    target: PathBuf,
    /// Makes the same game each time [default: a new one for every run]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
}

impl Play {
    pub fn run(self) -> Result<()> {
        let session = Session::new(super::setup(
            &self.target,
            self.seed.unwrap_or_else(app::fresh_seed),
        )?)?;
        let file = super::built_in(&self.target)?
            .is_none()
            .then_some(self.target);
        app::run(Start::Play {
            session: Box::new(session),
            file,
            seeded: self.seed.is_some(),
        })
    }
}

#[derive(clap::Args)]
#[command(
    after_help = "Examples:\n  conewatch edit\n  conewatch edit museum.toml\n  conewatch edit stealth/vault"
)]
pub(super) struct Edit {
    /// A level file, which need not exist yet, or a built-in level to copy
    level: Option<PathBuf>,
}

impl Edit {
    pub fn run(self) -> Result<()> {
        let opening = match self
            .level
            .map(|level| (Entry::find(&level.to_string_lossy()), level))
        {
            None => Opening::Blank,
            Some((None, path)) => Opening::File(path),
            Some((Some(entry), _)) => Opening::Text(entry.level_to("edit")?.to_owned()),
        };
        let document = Document::open(opening, config_folder())?;
        document
            .editor
            .edition()
            .source
            .warnings
            .iter()
            .for_each(|warning| super::complain(format_args!("warning: {warning}")));
        app::run(Start::Edit(Box::new(document)))
    }
}
