//! `conewatch generate`: a level from a seed.

use crate::generate::{Difficulty, LevelKind, Request, generate, is_untouched};
use crate::level::MOST_MEGABYTES;
use crate::platform::{files, run_to_end};
use anyhow::{Result, ensure};
use clap::value_parser;
use std::io::Write;
use std::path::PathBuf;

const EXAMPLES: &str = "Examples:
  conewatch generate heist --seed 7 --difficulty 4 -o bank.toml
  conewatch generate blind-spot --seed 7 --difficulty 10 -o mine.toml";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(super) struct Generate {
    game: LevelKind,
    /// The same seed and difficulty give the same level
    #[arg(long, value_name = "N", default_value_t = 1)]
    seed: u64,
    /// From 1 to 10
    #[arg(long, value_name = "N", default_value_t = 5)]
    #[arg(value_parser = value_parser!(u32).range(1..=i64::from(Difficulty::HARDEST)))]
    difficulty: u32,
    /// The level file to write
    #[arg(short, long, value_name = "LEVEL")]
    output: PathBuf,
    /// Replace a file even if it was not generated, or has been changed since
    #[arg(long)]
    force: bool,
}

impl Generate {
    pub fn run(self) -> Result<()> {
        ensure!(
            self.force || !self.would_lose_work(),
            "{} is already there, and is not as it was generated; write to another file, or add --force",
            self.output.display()
        );
        let text = run_to_end(generate(Request {
            kind: self.game,
            seed: self.seed,
            difficulty: Difficulty::clamped(self.difficulty),
        }))?;
        files::save(&self.output, text.as_bytes())?;
        writeln!(std::io::stdout(), "wrote {}", self.output.display())?;
        Ok(())
    }

    fn would_lose_work(&self) -> bool {
        let bytes = files::read_start(&self.output, MOST_MEGABYTES << 20);
        bytes.is_some_and(|bytes| !bytes.is_empty() && !is_untouched(&bytes))
    }
}
