//! `conewatch replay`: watching, verifying or summing up a replay.

use super::status::Status;
use crate::app::{self, Start};
use crate::replay::{Replay, RoundOutcome};
use crate::time::seconds;
use anyhow::{Context, Result};
use std::io::{self, Write};
use std::path::PathBuf;

const EXAMPLES: &str = "Examples:
  conewatch replay run.replay
  conewatch replay run.replay --verify
  conewatch replay run.replay --json";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(super) struct Watch {
    /// A replay, saved from the window or made by `conewatch record`
    file: PathBuf,
    /// Simulate it again, with no window, and name the first tick that differs
    #[arg(long)]
    verify: bool,
    /// Print its game, length, outcome and score, with no window
    #[arg(long)]
    json: bool,
}

/// What `--json` prints.
#[derive(serde::Serialize)]
struct Summary<'a> {
    game: Option<&'a str>,
    scene: &'a str,
    seconds: f64,
    outcome: Option<RoundOutcome>,
    score: Option<u32>,
    seed: u64,
    format: u32,
    rules: u32,
}

impl Watch {
    pub fn run(self) -> Result<Status> {
        let mut replay = Replay::load(&self.file)?;
        if self.json {
            self.print_summary(&mut replay)?;
        }
        if self.verify {
            return self.verify(&mut replay);
        }
        if !self.json {
            let replay = replay.with_marks().context(self.name())?;
            app::run(Start::Watch(Box::new(replay)))?;
        }
        Ok(Status::Done)
    }

    fn name(&self) -> String {
        self.file.display().to_string()
    }

    fn print_summary(&self, replay: &mut Replay) -> Result<()> {
        let standing = replay.summary().context(self.name())?;
        let json = serde_json::to_string(&Summary {
            game: replay.game.as_deref(),
            scene: &replay.setup.name,
            seconds: seconds(replay.last_step()),
            outcome: standing.outcome,
            score: standing.score,
            seed: replay.setup.seed,
            format: replay.format,
            rules: replay.rules,
        })?;
        writeln!(io::stdout(), "{json}")?;
        Ok(())
    }

    fn verify(&self, replay: &mut Replay) -> Result<Status> {
        let name = self.name();
        let last_step = replay.last_step();
        if let Err(mismatch) = replay.resume(last_step).context(self.name())? {
            return Ok(Status::Refuted(format!("{name}: {mismatch}")));
        }
        if !self.json {
            writeln!(io::stdout(), "{name}: all {last_step} steps match")?;
        }
        Ok(Status::Done)
    }
}
