//! How a command ends.

use anyhow::Result;
use std::fmt::Display;
use std::io::{self, Write};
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
            complain(format_args!("{error:#}"));
            ExitCode::from(FAILED)
        }
    }
}

fn is_closed_pipe(error: &anyhow::Error) -> bool {
    error
        .chain()
        .filter_map(|cause| cause.downcast_ref::<io::Error>())
        .any(|cause| cause.kind() == io::ErrorKind::BrokenPipe)
}

/// Writes a line to standard error. If that is closed, there is nobody to tell.
pub(super) fn complain(message: impl Display) {
    let _ = writeln!(io::stderr(), "conewatch: {message}");
}
