//! `conewatch play`: a scene or a level, in the window.

use super::shooting::load_script;
use super::targets::{built_in, scene_setup};
use crate::app::{self, Project, Start};
use crate::file_kind::is_script;
use crate::platform::clock::fresh_seed;
use crate::replay::Session;
use anyhow::Result;
use std::path::PathBuf;

const EXAMPLES: &str = "Examples:
  conewatch play stealth
  conewatch play lab/cones
  conewatch play museum.toml";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(super) struct Play {
    /// A name from `conewatch list`, a level file, or a demo script
    #[arg(value_name = "SCENE|LEVEL|SCRIPT")]
    target: PathBuf,
    /// Makes the same game each time [default: a new one for every run]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
}

impl Play {
    pub fn run(self) -> Result<()> {
        if is_script(&self.target) {
            let (reel, presentation) = load_script(&self.target, self.seed)?;
            let name = self.target.file_stem().unwrap_or_default();
            return app::run(Start::Direct(Box::new(Project {
                reel,
                presentation,
                name: name.to_string_lossy().into_owned(),
            })));
        }
        let seed = self.seed.unwrap_or_else(fresh_seed);
        let session = Session::new(scene_setup(&self.target, seed)?)?;
        let file = match built_in(&self.target)? {
            Some(_) => None,
            None => Some(self.target),
        };
        app::run(Start::Play {
            session: Box::new(session),
            file,
            seeded: self.seed.is_some(),
        })
    }
}
