//! From TOML to a valid level.

use super::fields::choice::{Choice, named};
use super::fields::limits::LONGEST_SIDE;
use super::fields::reader::{Format, Reader};
use super::fields::record;
use super::game::Game;
use super::kind::table_lists;
use super::model::Level;
use super::syntax::batches::batches;
use super::syntax::problem::{Lines, Problem};
use super::syntax::table::Table;
use crate::geometry::{DVec2, Rect};
use toml_edit::Document;

/// A level, with all that was learnt in reading it.
pub struct Reading {
    pub level: Level,
    pub reader: Reader,
    named_game: Option<Game>,
}

pub fn read_level(text: &str) -> Result<Reading, Problem> {
    let mut reading = match read_in_batches(text) {
        Some(reading) => reading,
        None => read_whole(text)?,
    };
    let level = &mut reading.level;
    level.game = reading.named_game.unwrap_or(level.implied_game());
    level.settle_exit();
    reading.reader.warnings.sort_by_key(|warning| warning.line);
    Ok(reading)
}

fn read_whole(text: &str) -> Result<Reading, Problem> {
    with_table(text, |top| {
        let mut reading = read_own_fields(top)?;
        read_elements(top, &mut reading)?;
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
    if reading.level.is_overfull() {
        return None;
    }
    Some(reading)
}

/// Parses a text, and lends its top table to `read`.
fn with_table<T>(
    text: &str,
    read: impl FnOnce(&Table) -> Result<T, Problem>,
) -> Result<T, Problem> {
    let lines = Lines::of(text);
    let document = Document::parse(text).map_err(|error| lines.not_toml(&error))?;
    read(&Table::top(&lines, document.as_table(), "the level"))
}

fn read_own_fields(top: &Table) -> Result<Reading, Problem> {
    let keys = level_keys();
    let mut reader = Reader::new(read_format(top)?, read_floor(top)?, keys.clone());
    reader.warn_of_unknown_keys(top, &keys);
    Ok(Reading {
        level: record::read_fields(top, &mut reader)?,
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

fn is_element_key(key: &str) -> bool {
    table_lists().any(|list| list.key() == key)
}

fn level_keys() -> Vec<&'static str> {
    let mut keys = vec!["format"];
    keys.extend(record::keys::<Level>());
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
