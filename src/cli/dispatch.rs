//! Running the subcommand that was asked for.

use super::arguments::{self, Arguments, Command};
use super::list;
use super::status::{self, Status};
use super::wrong_command::wrong_command_error;
use crate::app::{self, Start};
use crate::platform::terminal;
use anyhow::Result;
use clap::CommandFactory;
use clap_complete::Shell;
use std::io::{self, Write};
use std::process::ExitCode;

/// Runs conewatch with the process's arguments, and returns its exit status.
pub fn run() -> ExitCode {
    terminal::attach();
    let request = match arguments::parse() {
        Ok(request) => request,
        Err(usage) => usage.exit(),
    };
    let mut result = dispatch(request.command);
    // Only after a failure, so that a wrong guess at a file's kind can never refuse good input.
    if result.is_err()
        && let Some(target) = &request.target
        && let Some(clearer) = wrong_command_error(target.subcommand.as_deref(), &target.path)
    {
        result = Err(clearer);
    }
    status::report(result)
}

fn dispatch(command: Option<Command>) -> Result<Status> {
    match command {
        None => app::run(Start::Menu)?,
        Some(Command::Play(play)) => play.run()?,
        Some(Command::Edit(edit)) => edit.run()?,
        Some(Command::List) => list::run()?,
        Some(Command::See(see)) => see.run()?,
        Some(Command::Hit(hit)) => hit.run()?,
        Some(Command::Check(check)) => return check.run(),
        Some(Command::Aim(aim)) => return aim.run(),
        Some(Command::Generate(generate)) => generate.run()?,
        Some(Command::Import(import)) => import.run()?,
        Some(Command::Replay(watch)) => return watch.run(),
        Some(Command::Record(record)) => record.run()?,
        Some(Command::Completions { shell }) => print_completions(shell)?,
    }
    Ok(Status::Done)
}

fn print_completions(shell: Shell) -> io::Result<()> {
    // Not straight to standard output, since `generate` panics if that is closed.
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut Arguments::command(), "conewatch", &mut script);
    io::stdout().write_all(&script)
}
