//! `conewatch play`: a scene or a level, in the window.

use super::targets::{built_in, scene_setup};
use crate::app::{self, Start};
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
    /// A name from `conewatch list`, or a level file
    #[arg(value_name = "SCENE|LEVEL")]
    target: PathBuf,
    /// Makes the same game each time [default: a new one for every run]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
}

impl Play {
    pub fn run(self) -> Result<()> {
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
