//! From TOML to a valid level.

use super::elements::power::{Circuit, Generator};
use super::elements::tank::Chassis;
use super::fields::choice::{Choice, choose, named};
use super::fields::limits::LONGEST_SIDE;
use super::fields::reader::{Format, Reader};
use super::fields::schema;
use super::game::Game;
use super::kind::table_lists;
use super::model::Level;
use super::syntax::batches::batches;
use super::syntax::problem::{Lines, Problem};
use super::syntax::skeleton::Skeleton;
use super::syntax::table::Table;
use crate::geometry::{DVec2, Rect};
use toml_edit::Document;

/// A level, with all that was learnt in reading it.
pub struct Reading {
    pub level: Level,
    pub reader: Reader,
    named_game: Option<Game>,
}

impl Reading {
    /// Call it once all the elements are read.
    fn settle_game(&mut self) {
        self.level.game = self.named_game.unwrap_or(self.level.implied_game());
    }
}

pub fn read_level(text: &str) -> Result<Reading, Problem> {
    let mut reading = match read_in_batches(text) {
        Some(reading) => reading,
        None => read_whole(text)?,
    };
    reading.level.settle_exit();
    reading.level.place_cameras();
    reading.reader.warnings.sort_by_key(|warning| warning.line);
    Ok(reading)
}

fn read_whole(text: &str) -> Result<Reading, Problem> {
    with_table(text, |top| {
        let mut reading = read_own_fields(top)?;
        read_elements(top, &mut reading)?;
        reading.settle_game();
        warn_of_unused_keys(top, &mut reading);
        for (key, message) in loose_ends(&reading.level) {
            reading.reader.warn(top.problem_with(key, message));
        }
        Ok(reading)
    })
}

/// The quick way: parsing a large file whole takes 100 times its size in memory. It gives up on
/// any error, warning or unusual layout, since only the whole file can say what and where that is.
fn read_in_batches(text: &str) -> Option<Reading> {
    let batches = batches(text);
    let (head, rest) = batches.split_first()?;
    if rest.is_empty() {
        return None;
    }
    let mut is_usual = true;
    let mut reading = with_table(head, |top| {
        is_usual = !top.keys().any(is_element_key);
        read_own_fields(top)
    })
    .ok()?;
    for batch in rest {
        with_table(batch, |top| {
            is_usual &= top.keys().all(is_element_key);
            read_elements(top, &mut reading)
        })
        .ok()?;
        if !is_usual || !reading.reader.warnings.is_empty() {
            return None;
        }
    }
    reading.settle_game();
    let level = &reading.level;
    if level.is_overfull() || !level.unused_keys().is_empty() || !loose_ends(level).is_empty() {
        return None;
    }
    Some(reading)
}

/// Parses a text, and lends its top table to `read`.
pub fn with_table<T>(
    text: &str,
    read: impl FnOnce(&Table) -> Result<T, Problem>,
) -> Result<T, Problem> {
    let lines = Lines::of(text);
    let skeleton = Skeleton::of(text, &lines)?;
    let document = Document::parse(&*skeleton.text).map_err(|error| lines.not_toml(&error))?;
    read(&Table::top(
        &lines,
        &skeleton.place_lists,
        document.as_table(),
        "the level",
    ))
}

fn read_own_fields(top: &Table) -> Result<Reading, Problem> {
    let keys = level_keys();
    let mut reader = Reader::new(read_format(top)?, read_floor(top)?, keys.clone());
    reader.game = named_game(top).unwrap_or_default();
    reader.warn_of_unknown_keys(top, &keys);
    check_game_if_no_exit(top)?;
    Ok(Reading {
        level: schema::read_fields(top, &mut reader)?,
        reader,
        named_game: named_game(top),
    })
}

fn read_elements(top: &Table, reading: &mut Reading) -> Result<(), Problem> {
    for list in table_lists() {
        list.read(top, &mut reading.reader, &mut reading.level)?;
    }
    Ok(())
}

/// Only an arena has no `exit`. So if that is missing, the real fault may be in `game`.
fn check_game_if_no_exit(top: &Table) -> Result<(), Problem> {
    if top.entry("exit").is_some() {
        return Ok(());
    }
    if let Some(entry) = top.entry("game") {
        choose(&entry, entry.text()?, Game::NOUN, Game::NAMES)?;
    } else if let Some(entry) = top.entry("tank").or(top.entry("reserves")) {
        let key = entry.key;
        return Err(entry.problem(format!(
            "`{key}` is for an arena, but the level names no game; \
             add `game = \"tanks\"` above the first [table]"
        )));
    }
    Ok(())
}

fn warn_of_unused_keys(top: &Table, reading: &mut Reading) {
    for key in reading.level.unused_keys() {
        let list = table_lists().find(|list| list.key() == key);
        let mut games = Vec::new();
        for &(name, game) in Game::NAMES {
            let has_use = match list {
                Some(list) => list.is_for(game),
                None => game.has_thief() != reading.level.game.has_thief(),
            };
            if has_use {
                games.push(format!("\"{name}\""));
            }
        }
        let games = games.join(" or ");
        let message = format!("`{key}` is ignored: it is only for `game = {games}`");
        reading.reader.warn(top.problem_with(key, message));
    }
}

/// What would leave a room of Blind Spot unwinnable, or its pilot lost: each key, and its warning.
fn loose_ends(level: &Level) -> Vec<(&'static str, String)> {
    let mut warnings = Vec::new();
    for number in level.mission.plan.iter().filter_map(|step| step.tether) {
        if number as usize > level.cameras.len() {
            let message = format!("the plan tethers camera {number}, but there is no such camera");
            warnings.push(("plan", message));
        }
    }
    for tank in &level.tanks {
        let is_powered = |generator: &Generator| generator.circuit == tank.circuit;
        let can_fail = tank.circuit != Circuit::Mains && level.generators.iter().any(is_powered);
        if tank.chassis == Chassis::Great && !can_fail {
            let message = "nothing can wreck the great tank; give it a generator's `circuit`";
            warnings.push(("tank", message.to_owned()));
        }
    }
    warnings
}

fn is_element_key(key: &str) -> bool {
    table_lists().any(|list| list.key() == key)
}

fn level_keys() -> Vec<&'static str> {
    let mut keys = vec!["format"];
    keys.extend(schema::keys::<Level>());
    keys.extend(table_lists().map(|list| list.key()));
    keys
}

fn read_format(top: &Table) -> Result<Format, Problem> {
    let Some(entry) = top.entry("format") else {
        return Err(top.missing("format", "1"));
    };
    let number = entry.number()?;
    for format in Format::ALL {
        if number == f64::from(format.number()) {
            return Ok(format);
        }
    }
    let newest = Format::NEWEST.number();
    let mend = if number > f64::from(newest) {
        "it needs a newer conewatch"
    } else {
        "write `format = 1`"
    };
    Err(entry.problem(format!(
        "this is level format {number}, but this release reads formats 1 to {newest}; {mend}"
    )))
}

/// It is read ahead of the other fields, whose places must lie on it.
fn read_floor(top: &Table) -> Result<Rect, Problem> {
    let Some(entry) = top.entry("size") else {
        return Err(top.missing("size", "[40, 24]"));
    };
    let size = entry.place()?;
    if size.min_element() <= 0.0 || size.max_element() > LONGEST_SIDE {
        return Err(entry.must_be(&format!(
            "above 0, and within the limit of {LONGEST_SIDE} units a side"
        )));
    }
    Ok(Rect::spanning(DVec2::ZERO, size))
}

fn named_game(top: &Table) -> Option<Game> {
    named(top.entry("game")?.text().ok()?, Game::NAMES)
}
