//! Writing an edited level back into its text, touching only what changed.

use super::fields::reader::Format;
use super::fields::schema::{self, Schema};
use super::kind::table_lists;
use super::model::Level;
use super::syntax::patch::patch_table;
use super::syntax::written::{Written, WrittenKey};
use toml_edit::DocumentMut;

/// Changes a document that holds `old` to hold `new`.
pub fn write_level(document: &mut DocumentMut, old: &Level, new: &Level) {
    let before = schema::written(old, defaults_for(old));
    let after = schema::written(new, defaults_for(new));
    patch_table(document.as_table_mut(), &before, &after);
    for list in table_lists() {
        list.write(document, old, new);
    }
}

pub fn write_format(document: &mut DocumentMut, format: Format) {
    let key = WrittenKey {
        key: "format",
        value: Some(Written::number(format.number().into())),
        implied: false,
    };
    patch_table(document.as_table_mut(), &[], &[key]);
}

/// The oldest format that can hold a level.
pub fn format_needed(level: &Level) -> Format {
    let mut format = schema::format_needed(level, defaults_for(level));
    for list in table_lists() {
        format = format.max(list.format_needed(level));
    }
    format
}

/// What the keys that a level's file leaves out are taken to be.
fn defaults_for(level: &Level) -> Level {
    Level {
        game: level.implied_game(),
        ..Level::defaults()
    }
}
