//! The command line: one file a subcommand.

mod check;
mod hit;
mod list;
mod play;
mod record;
mod replay;
mod see;

use crate::app::{self, Start};
use crate::catalogue::{Entry, SceneSetup};
use crate::level::Source;
use crate::text::Rows;
use anyhow::{Context, Result};
use clap::{CommandFactory, Parser, Subcommand};
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

const EXAMPLES: &str = "Examples:
  conewatch                                  open the menu
  conewatch play tanks --seed 7              play a game
  conewatch edit museum.toml                 draw a level and tune its cameras
  conewatch check museum.toml --svg plan.svg is it secure, and where is it blind?
  conewatch record lab/cones -o cones.gif    make a clip
  echo 'point 3 4 vs circle 0 0 5' | conewatch hit --explain

Exit status: 0 done; 1 an --expect or --verify did not hold; 2 bad input, usage or surroundings.";

/// Stealth, tanks and asteroids that show their own collision geometry.
#[derive(Parser)]
#[command(name = "conewatch", version, after_help = EXAMPLES)]
struct Arguments {
    #[command(subcommand)]
    command: Option<Command>,
}

#[derive(Subcommand)]
enum Command {
    /// Play a scene or a level file
    Play(play::Play),
    /// Open the level editor
    Edit(play::Edit),
    /// List the scenes
    List,
    /// Say which cameras see the player
    See(see::See),
    /// Say whether two shapes hit
    Hit(hit::Hit),
    /// Measure a level's coverage, and search it for an unseen route
    Check(check::Check),
    /// Watch or verify a replay
    Replay(replay::Watch),
    /// Make a GIF, MP4, PNG or replay
    Record(record::Record),
    /// Print a completion script for a shell
    Completions { shell: clap_complete::Shell },
}

/// Whether what was asked with `--expect` or `--verify` held.
enum Status {
    Done,
    Refuted(String),
}

/// Runs conewatch with the process's arguments, and returns its exit status.
pub fn run() -> ExitCode {
    let is_closed_pipe = |error: &anyhow::Error| {
        error.chain().any(|cause| {
            cause
                .downcast_ref::<io::Error>()
                .is_some_and(|cause| cause.kind() == io::ErrorKind::BrokenPipe)
        })
    };
    match dispatch(Arguments::parse().command) {
        Ok(Status::Done) => ExitCode::SUCCESS,
        Err(error) if is_closed_pipe(&error) => ExitCode::SUCCESS,
        Ok(Status::Refuted(why)) => {
            complain(why);
            ExitCode::from(1)
        }
        Err(error) => {
            complain(format_args!("{error:#}"));
            ExitCode::from(2)
        }
    }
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
        Some(Command::Replay(watch)) => return watch.run(),
        Some(Command::Record(record)) => record.run()?,
        Some(Command::Completions { shell }) => {
            let mut script = Vec::new();
            clap_complete::generate(shell, &mut Arguments::command(), "conewatch", &mut script);
            io::stdout().write_all(&script)?;
        }
    }
    Ok(Status::Done)
}

/// Writes a line to standard error. If that is closed, there is nobody to tell.
fn complain(message: impl std::fmt::Display) {
    let _ = writeln!(io::stderr(), "conewatch: {message}");
}

/// The rows of a file or, with none or `-`, of standard input.
fn rows(file: Option<&PathBuf>) -> Result<Rows<'static>> {
    match file.filter(|file| file.as_os_str() != "-") {
        Some(file) => Rows::new(
            std::fs::File::open(file).with_context(|| format!("cannot read {}", file.display()))?,
            file.display().to_string(),
        ),
        None => Rows::new(io::stdin().lock(), "standard input".to_owned()),
    }
}

/// The built-in scene that an argument names. A scene's name wins over a file's; `./` says otherwise.
fn built_in(target: &Path) -> Result<Option<&'static Entry>> {
    let name = target.to_string_lossy();
    match Entry::find(&name) {
        None if !target.exists() && target.extension().is_none() => Err(Entry::unknown(&name)),
        entry => Ok(entry),
    }
}

/// Loads a level file, and passes on its warnings.
fn level_file(path: &Path) -> Result<Source> {
    let source = Source::load(path)?;
    source
        .warnings
        .iter()
        .for_each(|warning| complain(format_args!("warning: {}, {warning}", path.display())));
    Ok(source)
}

fn setup(target: &Path, seed: u64) -> Result<SceneSetup> {
    built_in(target)?.map_or_else(
        || level_file(target).map(|source| SceneSetup::level(source.level.game, source.text, seed)),
        |entry| Ok(entry.setup(seed)),
    )
}
