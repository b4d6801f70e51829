//! From TOML to a valid level.

use super::fields::choice::{Choice, named};
use super::fields::limits::LONGEST_SIDE;
use super::fields::reader::{Format, Reader};
use super::fields::record;
use super::game::Game;
use super::kind::table_lists;
use super::model::Level;
use super::syntax::problem::{Lines, Problem};
use super::syntax::table::Table;
use crate::geometry::{DVec2, Rect};
use toml_edit::Document;

/// Returns the reader too, for its warnings and what it learnt of the format.
pub fn read_level(text: &str) -> Result<(Level, Reader), Problem> {
    let lines = Lines::of(text);
    let document = Document::parse(text).map_err(|error| lines.not_toml(&error))?;
    let top = Table::top(&lines, document.as_table(), "the level");

    let keys = level_keys();
    let mut reader = Reader::new(read_format(&top)?, read_floor(&top)?, keys.clone());
    reader.warn_of_unknown_keys(&top, &keys);
    let mut level: Level = record::read_fields(&top, &mut reader)?;
    for list in table_lists() {
        list.read(&top, &mut reader, &mut level)?;
    }
    if named_game(&top).is_none() {
        level.game = level.implied_game();
    }
    level.settle_exit();
    reader.warnings.sort_by_key(|warning| warning.line);
    Ok((level, reader))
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
