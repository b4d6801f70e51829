//! Setting one key from text that came from somewhere other than a level's file.

use super::fields::reader::{Format, Reader};
use super::fields::schema::{Schema, read_field};
use super::read::with_table;
use crate::geometry::{DVec2, Rect};
use crate::text::tidy_toml;
use toml_edit::Value;

/// Reads `value` as a file's `key = value` would be read, though text needs no quotes. The error
/// says what is wrong with it. A key that `record` does not have is ignored.
pub fn set_key<R: Schema>(
    record: &mut R,
    key: &str,
    value: &str,
    floor_size: DVec2,
) -> Result<(), String> {
    let Some(field) = R::FIELDS.iter().find(|field| field.key == key) else {
        return Ok(());
    };
    let floor = Rect::spanning(DVec2::ZERO, floor_size);
    let mut reader = Reader::new(Format::NEWEST, floor, Vec::new());
    let mut read = |toml: &str| {
        let line = tidy_toml(&format!("{key} = {toml}"));
        let result = with_table(&line, |top| match top.entry(field.key) {
            Some(entry) => read_field(record, field, &entry, &mut reader),
            None => Ok(()),
        });
        result.map_err(|problem| problem.message)
    };
    let as_text = Value::from(value).to_string();
    if tidy_toml(value).parse::<Value>().is_err() {
        return read(&as_text);
    }
    read(value).or_else(|reason| read(&as_text).map_err(|_| reason))
}
