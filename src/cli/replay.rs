use super::Status;
use crate::app::{self, Start};
use crate::replay::{Footage, Replay};
use anyhow::{Context, Result};
use std::io::Write;
use std::path::PathBuf;

#[derive(clap::Args)]
#[command(
    after_help = "Examples:\n  conewatch replay run.replay\n  conewatch replay run.replay --verify"
)]
pub(super) struct Watch {
    file: PathBuf,
    /// Simulate it again, with no window, and name the first tick that differs
    #[arg(long)]
    verify: bool,
}

impl Watch {
    pub fn run(self) -> Result<Status> {
        let (mut replay, name) = (Replay::load(&self.file)?, self.file.display());
        if !self.verify {
            return app::run(Start::Watch(Box::new(
                replay.with_marks().context(name.to_string())?,
            )))
            .map(|()| Status::Done);
        }
        let last = *replay.steps().end();
        match replay.resume(last).context(name.to_string())? {
            Ok(_) => Ok(
                writeln!(std::io::stdout(), "{name}: all {last} steps match")
                    .map(|()| Status::Done)?,
            ),
            Err(mismatch) => Ok(Status::Refuted(format!("{name}: {mismatch}"))),
        }
    }
}
