//! A struct that is stored as one table, and all that its list of fields makes possible.

use super::choice::name_of;
use super::field::{Field, Presence};
use super::reader::{Format, Reader};
use super::sheet::PropertySheet;
use crate::geometry::DVec2;
use crate::level::game::Game;
use crate::level::syntax::problem::Problem;
use crate::level::syntax::table::{Table, TableEntry};
use crate::level::syntax::written::WrittenKey;

pub trait Schema: Clone + Default + PartialEq + 'static {
    /// In the order in which they are read, written and shown.
    const FIELDS: &'static [Field<Self>];

    /// What a table with no keys would mean.
    fn defaults() -> Self {
        Self::default()
    }

    /// Checks what no field can check alone.
    fn check(&self, _table: &Table) -> Result<(), Problem> {
        Ok(())
    }
}

pub fn keys<R: Schema>() -> Vec<&'static str> {
    R::FIELDS.iter().map(|field| field.key).collect()
}

/// Reads a table that should hold nothing else.
pub fn read<R: Schema>(table: &Table, reader: &mut Reader) -> Result<R, Problem> {
    let is_known = |key| R::FIELDS.iter().any(|field| field.key == key);
    if !table.keys().all(is_known) {
        reader.warn_of_unknown_keys(table, &keys::<R>());
    }
    read_fields(table, reader)
}

pub fn read_fields<R: Schema>(table: &Table, reader: &mut Reader) -> Result<R, Problem> {
    let mut record = R::defaults();
    let mut forgiven = None;
    for field in R::FIELDS {
        if !(field.applies)(&record) {
            continue;
        }
        let Some(entry) = table.entry(field.key) else {
            if let Presence::Required { example } = field.presence {
                return Err(table.missing(field.key, example));
            }
            continue;
        };
        warn_if_unused(field, &entry, reader);
        if field.format <= reader.format {
            read_field(&mut record, field, &entry, reader)?;
            continue;
        }
        let mut attempt = record.clone();
        let result = read_field(&mut attempt, field, &entry, reader);
        match reader.forgive(&entry, field.format, result) {
            Some(()) => record = attempt,
            None => forgiven = forgiven.or(reader.forgiven.clone()),
        }
    }
    match record.check(table) {
        Ok(()) => Ok(record),
        // It fails for want of a key that was ignored, and that key's error says more.
        Err(error) => Err(forgiven.unwrap_or(error)),
    }
}

fn warn_if_unused<R>(field: &Field<R>, entry: &TableEntry, reader: &mut Reader) {
    // A file that names no game is read as a heist, and may yet turn out to be a puzzle.
    let may_be_used = reader.game == Game::Heist && field.games != [Game::BlindSpot];
    if field.is_for(reader.game) || may_be_used {
        return;
    }
    let mut games = Vec::new();
    for &game in field.games {
        games.push(format!("\"{}\"", name_of(game)));
    }
    let key = field.key;
    let games = games.join(" or ");
    reader.warn(entry.problem(format!(
        "`{key}` is ignored: it is only for `game = {games}`"
    )));
}

pub fn read_field<R>(
    record: &mut R,
    field: &Field<R>,
    entry: &TableEntry,
    reader: &mut Reader,
) -> Result<(), Problem> {
    let value = (field.value)(record);
    value.read(entry, &field.limits, reader)?;
    let mut result = Ok(());
    if field.on_floor {
        value.visit_places(&mut |at| {
            if result.is_ok() {
                result = reader.check_on_floor(entry, *at);
            }
        });
    }
    result
}

/// Its keys as a file holds them. `defaults` is what a table with no keys would mean.
pub fn written<R: Schema>(record: &R, mut defaults: R) -> Vec<WrittenKey> {
    let mut record = record.clone();
    let mut keys = Vec::new();
    for field in R::FIELDS {
        if (field.applies)(&record) {
            keys.push(written_key(&mut record, &mut defaults, field));
        }
    }
    keys
}

fn written_key<R>(record: &mut R, defaults: &mut R, field: &Field<R>) -> WrittenKey {
    let may_be_left_out = match field.presence {
        Presence::Required { .. } => false,
        Presence::Optional => true,
        Presence::SpelledOut => !(field.matters)(record),
    };
    let value = (field.value)(record).written(field.key);
    let default = (field.value)(defaults).written(field.key);
    WrittenKey {
        key: field.key,
        implied: may_be_left_out && value == default,
        value,
    }
}

/// The oldest format that has every key that it must be written with.
pub fn format_needed<R: Schema>(record: &R, mut defaults: R) -> Format {
    let mut record = record.clone();
    let mut format = Format::One;
    for field in R::FIELDS {
        if field.format > format && (field.applies)(&record) {
            let key = written_key(&mut record, &mut defaults, field);
            if key.value.is_some() && !key.implied {
                format = field.format;
            }
        }
    }
    format
}

/// Adds its rows to the properties panel.
pub fn edit<R: Schema>(record: &mut R, sheet: &mut PropertySheet) {
    for field in R::FIELDS {
        if let Some(label) = field.label
            && (field.applies)(record)
            && (field.matters)(record)
            && field.is_for(sheet.game)
        {
            let value = (field.value)(record);
            if (field.is_switched_in)(sheet.game) {
                value.switch(label, &field.limits, sheet);
            }
            value.edit(label, &field.limits, sheet);
        }
    }
}

/// Visits each of its places that must lie on the floor.
pub fn visit_floor_places<R: Schema>(record: &mut R, visit: &mut dyn FnMut(&mut DVec2)) {
    for field in R::FIELDS {
        if field.on_floor && (field.applies)(record) {
            (field.value)(record).visit_places(visit);
        }
    }
}
