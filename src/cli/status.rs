//! How a command ends.

use crate::platform::{System, terminal};
use anyhow::Result;
use std::fmt::Display;
use std::io;
use std::process::ExitCode;

const REFUTED: u8 = 1;
const FAILED: u8 = 2;

/// Whether what was asked with `--expect` or `--verify` held.
pub(super) enum Status {
    Done,
    /// It did not, for this reason.
    Refuted(String),
}

/// Says what went wrong, if anything did, and gives the exit status.
pub(super) fn report(result: Result<Status>) -> ExitCode {
    match result {
        Ok(Status::Done) => ExitCode::SUCCESS,
        Ok(Status::Refuted(reason)) => {
            complain(reason);
            ExitCode::from(REFUTED)
        }
        // The reader, such as `head`, has had all that it wants.
        Err(error) if is_closed_pipe(&error) => ExitCode::SUCCESS,
        Err(error) => {
            terminal::report_failure(&format!("conewatch: {error:#}"));
            ExitCode::from(FAILED)
        }
    }
}

fn is_closed_pipe(error: &anyhow::Error) -> bool {
    error
        .chain()
        .filter_map(|cause| cause.downcast_ref::<io::Error>())
        .any(|cause| terminal::is_closed_pipe(cause, System::THIS))
}

/// Writes a line to standard error.
pub(super) fn complain(message: impl Display) {
    terminal::warn(&format!("conewatch: {message}"));
}
