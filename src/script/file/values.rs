//! Reading values that have limits.

use crate::geometry::in_full;
use crate::level::{Problem, Table, TableEntry};
use crate::script::shot::LONGEST_SECONDS;
use crate::text::{nearest, quoted};
use std::ops::RangeInclusive;

pub const TIMES: RangeInclusive<f64> = 0.0..=LONGEST_SECONDS;

/// Reads a key, if the table has it.
pub fn optional<'a, T>(
    table: &Table<'a>,
    key: &'a str,
    read: impl FnOnce(&TableEntry<'a>) -> Result<T, Problem>,
) -> Result<Option<T>, Problem> {
    table.entry(key).as_ref().map(read).transpose()
}

pub fn is_on(table: &Table, key: &'static str) -> Result<bool, Problem> {
    Ok(optional(table, key, TableEntry::flag)?.unwrap_or(false))
}

pub fn number_in(entry: &TableEntry, limits: RangeInclusive<f64>) -> Result<f64, Problem> {
    let number = entry.number()?;
    if limits.contains(&number) {
        return Ok(number);
    }
    let [typed, least, most] = [number, *limits.start(), *limits.end()].map(in_full);
    Err(entry.problem(format!(
        "`{}` is {typed}, outside its limits; write a number from {least} to {most}",
        entry.key
    )))
}

pub fn whole_number(entry: &TableEntry, limits: RangeInclusive<u32>) -> Result<u32, Problem> {
    let (least, most) = limits.into_inner();
    let number = number_in(entry, least.into()..=most.into())?;
    if number.fract() != 0.0 {
        return Err(entry.must_be("a whole number"));
    }
    Ok(number as u32)
}

/// What people are likely to write, and the key that they mean by it.
const OTHER_WORDS: [(&str, &str); 8] = [
    ("slow", "speed"),
    ("duration", "seconds"),
    ("length", "seconds"),
    ("for", "seconds"),
    ("time", "at"),
    ("text", "caption"),
    ("key", "hold"),
    ("angle", "facing"),
];

/// The first key of a table that is not `known`, with the mend.
pub fn unknown_key(table: &Table, known: &[&str]) -> Option<Problem> {
    let key = table.keys().find(|key| !known.contains(key))?;
    let mut other_words = OTHER_WORDS.into_iter();
    let other_word = other_words.find(|(word, meant)| *word == key && known.contains(meant));
    let meant = other_word.map(|(_, meant)| meant);
    let advice = match meant.or(nearest(key, known.iter().copied())) {
        Some(meant) => format!("did you mean `{meant}`?"),
        None => format!("its keys are {}", known.join(", ")),
    };
    let message = format!("{} has no key {}; {advice}", table.title, quoted(key));
    Some(table.problem_with(key, message))
}
