//! What was asked for on the command line.

use super::aim::Aim;
use super::check::Check;
use super::edit::Edit;
use super::generate::Generate;
use super::hit::Hit;
use super::import::Import;
use super::play::Play;
use super::record::Record;
use super::replay::Watch;
use super::see::See;
use super::targets::could_be_file;
use crate::catalogue::Entry;
use crate::file_kind::is_replay;
use crate::platform::{command_line, files};
use clap::error::ErrorKind;
use clap::{ArgMatches, CommandFactory, FromArgMatches, Parser, Subcommand};
use std::ffi::OsString;
use std::path::{Path, PathBuf};

const USAGE: &str = "conewatch [COMMAND]
       conewatch <FILE>";

const EXAMPLES: &str = "Examples:
  conewatch                                  open the menu
  conewatch museum.toml                      open a level, a replay or a script
  conewatch play tanks --seed 7              play a game
  conewatch edit museum.toml                 draw a level and tune its cameras
  conewatch check museum.toml --svg plan.svg is it secure, and where is it blind?
  conewatch record lab/cones -o cones.gif    make a clip
  echo 'point 3 4 vs circle 0 0 5' | conewatch hit --explain

Exit status: 0 done; 1 an --expect, --cover or --verify did not hold; 2 bad input, usage or surroundings.";

/// A stealth game of cameras, tanks and rocks that shows its own collision geometry.
#[derive(Parser)]
#[command(name = "conewatch", version, override_usage = USAGE, after_help = EXAMPLES)]
pub(super) struct Arguments {
    #[command(subcommand)]
    command: Option<Command>,
}

#[derive(Subcommand)]
pub(super) enum Command {
    /// Play a scene or a level file, or watch a demo script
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
    /// Turn or add cameras so that they see the most, or shut the thief out
    Aim(Aim),
    /// Make a heist or a Blind Spot room from a seed
    Generate(Generate),
    /// Make a level from a Tiled map or a picture of a plan
    Import(Import),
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

/// The file or scene that a command reads.
pub(super) struct Target {
    /// `None` for `conewatch FILE`, in which nobody typed one.
    pub subcommand: Option<String>,
    pub path: PathBuf,
}

/// Reads the process's arguments. The error may be a request for help or the version.
pub(super) fn parse() -> Result<Request, clap::Error> {
    let mut words = command_line::words();
    let mut grammar = Arguments::command();
    // This adds the `help` subcommand, which must not be taken for a file.
    grammar.build();
    let mut bare_file = None;
    if let Some(path) = word_in_place_of_subcommand(&grammar, &words) {
        if could_be_file(&path) && !files::is_folder(&path) {
            bare_file = Some(add_subcommand_for_file(path, &mut words));
        } else if Entry::find(&path.to_string_lossy()).is_some() {
            let name = path.display();
            let advice =
                format!("`{name}` is a scene, not a subcommand; try `conewatch play {name}`");
            return Err(grammar.error(ErrorKind::InvalidSubcommand, advice));
        }
    }
    // Any other unknown word is left for clap, which suggests the nearest subcommand.
    let matches = grammar.try_get_matches_from_mut(words)?;
    Ok(Request {
        command: Arguments::from_arg_matches(&matches)?.command,
        target: bare_file.or_else(|| target(&grammar, &matches)),
    })
}

/// The first argument, unless it is a subcommand or a flag.
fn word_in_place_of_subcommand(grammar: &clap::Command, words: &[OsString]) -> Option<PathBuf> {
    let first = words.get(1)?;
    if first.to_string_lossy().starts_with('-') || grammar.find_subcommand(first).is_some() {
        return None;
    }
    Some(first.into())
}

/// Turns `conewatch FILE` into `conewatch replay FILE` or `conewatch play FILE`.
fn add_subcommand_for_file(mut path: PathBuf, words: &mut Vec<OsString>) -> Target {
    let subcommand = if is_replay(&path) { "replay" } else { "play" };
    if Entry::find(&path.to_string_lossy()).is_some() {
        // `play` would take it for the scene of that name.
        path = Path::new(".").join(path);
    }
    words[1] = path.clone().into();
    words.insert(1, subcommand.into());
    Target {
        subcommand: None,
        path,
    }
}

/// A subcommand's first positional argument.
fn target(grammar: &clap::Command, matches: &ArgMatches) -> Option<Target> {
    let (subcommand, its_matches) = matches.subcommand()?;
    let its_grammar = grammar.find_subcommand(subcommand)?;
    let positional = its_grammar.get_positionals().next()?;
    let value = its_matches.get_raw(positional.get_id().as_str())?.next()?;
    Some(Target {
        subcommand: Some(subcommand.to_owned()),
        path: value.into(),
    })
}
