//! One line of words and numbers, however its fields were separated.

use super::field::Field;
use super::messages::quoted;
use super::spaces::is_space;
use anyhow::{Result, bail};

/// How far the full-width forms, such as `５`, lie above their ASCII twins.
const FULL_WIDTH_OFFSET: u32 = 0xFEE0;

/// The fields of a line, in lower case.
pub struct Row {
    /// With only spaces between fields.
    text: String,
}

impl Row {
    /// `None` for a line with no fields, such as a blank one or a comment.
    pub(super) fn parse(line: &str) -> Result<Option<Self>> {
        let before_comment = line.split('#').next().unwrap_or_default();
        let plain: String = before_comment.chars().map(plain_letter).collect();
        let line = plain.trim();
        // Excel may name its separator in a first line, such as `sep=;`.
        if line.starts_with("sep=") && line.len() <= 5 {
            return Ok(None);
        }
        check_commas(line)?;
        check_empty_cells(line)?;
        let text = line.replace([',', ';', '\t', '"'], " ").replace(" °", "°");
        if text.trim_ascii().is_empty() {
            return Ok(None);
        }
        Ok(Some(Self { text }))
    }

    pub fn fields(&self) -> Vec<Field<'_>> {
        let words = self.text.split_ascii_whitespace();
        words.map(|text| Field { text }).collect()
    }
}

/// The lower-case letter that a word processor or an input method has dressed up.
fn plain_letter(letter: char) -> char {
    let plain = match letter {
        '\u{2212}' | '\u{2010}'..='\u{2013}' => '-',
        '\u{FF01}'..='\u{FF5E}' => {
            char::from_u32(u32::from(letter) - FULL_WIDTH_OFFSET).unwrap_or(letter)
        }
        'º' | '˚' => '°',
        '\t' => '\t',
        _ if is_space(letter) => ' ',
        _ => letter,
    };
    plain.to_ascii_lowercase()
}

/// A spreadsheet pads a short shape with empty cells, up to the column of its next word. An empty
/// cell anywhere else is a missing number.
fn check_empty_cells(line: &str) -> Result<()> {
    let filled = line.trim_matches([',', ';', ' ', '\t', '"']);
    let mut follows_empty = false;
    for cell in filled.split([',', ';']) {
        let cell = cell.trim_matches([' ', '\t', '"']);
        if follows_empty && !["", "vs", "moving"].contains(&cell) {
            bail!("a cell in the middle of the row is empty; fill it in");
        }
        follows_empty = cell.is_empty();
    }
    Ok(())
}

/// A comma between two digits separates fields only in a row where nothing else does. Anywhere
/// else it could be a decimal comma, and guessing would misread somebody.
fn check_commas(line: &str) -> Result<()> {
    let Some(at) = digit_before_comma(line) else {
        return Ok(());
    };
    let in_quotes = line[..at].matches('"').count() % 2 == 1;
    if line.contains(';') || in_quotes || line.split(',').any(has_several_numbers) {
        bail!(
            "the comma in {} could be a decimal comma, a thousands mark or a separator; write \
             decimals with a point, and separate all fields the same way",
            quoted(number_around(line, at))
        );
    }
    Ok(())
}

/// The index of the first digit that is followed by a comma and another digit.
fn digit_before_comma(line: &str) -> Option<usize> {
    line.as_bytes().windows(3).position(|bytes| {
        bytes[0].is_ascii_digit() && bytes[1] == b',' && bytes[2].is_ascii_digit()
    })
}

fn has_several_numbers(cell: &str) -> bool {
    let words = cell.split([' ', '\t']);
    words.filter(|word| word.starts_with(starts_number)).count() > 1
}

fn starts_number(letter: char) -> bool {
    letter.is_ascii_digit() || "+-.".contains(letter)
}

/// The whole number, commas and all, that has a digit at this index.
fn number_around(line: &str, index: usize) -> &str {
    let is_in_number = |letter: char| starts_number(letter) || letter == ',';
    let start = line[..index].trim_end_matches(is_in_number).len();
    let after = line[index..].trim_start_matches(is_in_number);
    &line[start..line.len() - after.len()]
}
