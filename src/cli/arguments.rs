//! What was asked for on the command line.

use super::check::Check;
use super::edit::Edit;
use super::file_kind::is_replay;
use super::hit::Hit;
use super::play::Play;
use super::record::Record;
use super::replay::Watch;
use super::see::See;
use super::targets::could_be_file;
use crate::catalogue::Entry;
use crate::platform::files;
use clap::{ArgMatches, CommandFactory, FromArgMatches, Parser, Subcommand};
use std::ffi::OsString;
use std::path::{Path, PathBuf};

const USAGE: &str = "conewatch [COMMAND]
       conewatch <FILE>";

const EXAMPLES: &str = "Examples:
  conewatch                                  open the menu
  conewatch museum.toml                      open a level or a replay
  conewatch play tanks --seed 7              play a game
  conewatch edit museum.toml                 draw a level and tune its cameras
  conewatch check museum.toml --svg plan.svg is it secure, and where is it blind?
  conewatch record lab/cones -o cones.gif    make a clip
  echo 'point 3 4 vs circle 0 0 5' | conewatch hit --explain

Exit status: 0 done; 1 an --expect or --verify did not hold; 2 bad input, usage or surroundings.";

/// Stealth, tanks and asteroids that show their own collision geometry.
#[derive(Parser)]
#[command(name = "conewatch", version, override_usage = USAGE, after_help = EXAMPLES)]
pub(super) struct Arguments {
    #[command(subcommand)]
    command: Option<Command>,
}

#[derive(Subcommand)]
pub(super) enum Command {
    /// Play a scene or a level file
    Play(Play),
    /// Open the level editor
    Edit(Edit),
    /// List the scenes
    List,
    /// Say which cameras see the player
    See(See),
    /// Say whether two shapes hit
    Hit(Hit),
    /// Measure a level's coverage, and search it for an unseen route
    Check(Check),
    /// Watch, verify or sum up a replay
    Replay(Watch),
    /// Make a GIF, MP4, PNG or replay
    Record(Record),
    /// Print a completion script for a shell
    Completions { shell: clap_complete::Shell },
}

pub(super) struct Request {
    /// `None` opens the menu.
    pub command: Option<Command>,
    pub target: Option<Target>,
}

/// A subcommand's first positional argument, which is what it reads.
pub(super) struct Target {
    pub subcommand: String,
    pub path: PathBuf,
}

/// Reads the process's arguments. The error may be a request for help or the version.
pub(super) fn parse() -> Result<Request, clap::Error> {
    let mut words: Vec<OsString> = std::env::args_os().collect();
    let mut grammar = Arguments::command();
    // This adds the `help` subcommand, which must not be taken for a file.
    grammar.build();
    add_subcommand_for_file(&grammar, &mut words);
    let matches = grammar.try_get_matches_from_mut(words)?;
    Ok(Request {
        command: Arguments::from_arg_matches(&matches)?.command,
        target: target(&grammar, &matches),
    })
}

/// Turns `conewatch FILE` into `conewatch replay FILE` or `conewatch play FILE`. Any other word is
/// left for clap, which suggests the nearest subcommand.
fn add_subcommand_for_file(grammar: &clap::Command, words: &mut Vec<OsString>) {
    let Some(first) = words.get(1) else {
        return;
    };
    let name = first.to_string_lossy();
    if name.starts_with('-') || grammar.find_subcommand(first).is_some() {
        return;
    }
    let path = Path::new(first);
    if !could_be_file(path) || files::is_folder(path) {
        return;
    }
    let subcommand = if is_replay(path) { "replay" } else { "play" };
    if Entry::find(&name).is_some() {
        // `play` would take it for the scene of that name.
        words[1] = Path::new(".").join(path).into();
    }
    words.insert(1, subcommand.into());
}

fn target(grammar: &clap::Command, matches: &ArgMatches) -> Option<Target> {
    let (subcommand, its_matches) = matches.subcommand()?;
    let its_grammar = grammar.find_subcommand(subcommand)?;
    let positional = its_grammar.get_positionals().next()?;
    let value = its_matches.get_raw(positional.get_id().as_str())?.next()?;
    Some(Target {
        subcommand: subcommand.to_owned(),
        path: value.into(),
    })
}
