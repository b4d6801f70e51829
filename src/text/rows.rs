//! Streaming rows of words and numbers, for `see` and `hit`.

use super::{Encoding, LARGEST_NUMBER, is_space, quoted};
use crate::geometry::Angle;
use anyhow::{Result, anyhow, bail};
use encoding_rs_io::DecodeReaderBytesBuilder;
use std::io::{BufRead, BufReader, Cursor, Read};

const LONGEST_LINE: usize = 1 << 20;

/// Reads one line at a time, in constant memory, and never waits for more than that line.
pub struct Rows<'a> {
    reader: BufReader<Box<dyn Read + 'a>>,
    name: String,
    line: u64,
    /// The last line ended in CR, so an LF that comes next is part of that ending.
    after_return: bool,
}

/// A line that is neither blank nor only a comment, in lower case.
pub struct Row(String);

/// One word or number of a row.
#[derive(Clone, Copy)]
pub struct Field<'a>(pub &'a str);

impl<'a> Rows<'a> {
    pub fn new(mut source: impl Read + 'a, name: String) -> Result<Self> {
        let mut start = Vec::new();
        source
            .by_ref()
            .take(2)
            .read_to_end(&mut start)
            .map_err(|error| anyhow!("cannot read {name}: {error}"))?;
        let utf16 = Encoding::of(&start).utf16();
        let source = Cursor::new(start).chain(source);
        let reader: Box<dyn Read> = match utf16 {
            Some(_) => Box::new(
                DecodeReaderBytesBuilder::new()
                    .encoding(utf16)
                    .build(source),
            ),
            None => Box::new(source),
        };
        Ok(Self {
            reader: BufReader::with_capacity(1 << 16, reader),
            name,
            line: 0,
            after_return: false,
        })
    }

    /// Says which file and line a problem is in.
    pub fn locate(&self, problem: impl std::fmt::Display) -> anyhow::Error {
        anyhow!("{}, line {}: {problem:#}", self.name, self.line.max(1))
    }

    /// The next row. `before_waiting` is called whenever more input has to be asked for, which is
    /// the moment to flush answers.
    pub fn next(
        &mut self,
        mut before_waiting: impl FnMut() -> std::io::Result<()>,
    ) -> Result<Option<Row>> {
        while let Some(bytes) = self.next_line(&mut before_waiting)? {
            let text = String::from_utf8(bytes)
                .unwrap_or_else(|error| Encoding::decode(error.as_bytes()).0);
            let row = Row::tidy(text.split('#').next().unwrap_or_default())
                .map_err(|problem| self.locate(problem))?;
            if row.fields().next().is_some() {
                return Ok(Some(row));
            }
        }
        Ok(None)
    }

    fn next_line(
        &mut self,
        before_waiting: &mut impl FnMut() -> std::io::Result<()>,
    ) -> Result<Option<Vec<u8>>> {
        let mut line = Vec::new();
        loop {
            if self.reader.buffer().is_empty() {
                before_waiting()?;
            }
            let chunk = self
                .reader
                .fill_buf()
                .map_err(|error| anyhow!("cannot read {}: {error}", self.name))?;
            if std::mem::take(&mut self.after_return) && chunk.first() == Some(&b'\n') {
                self.reader.consume(1);
                continue;
            }
            let end = chunk.iter().position(|byte| matches!(byte, b'\n' | b'\r'));
            let (finished, taken) = (chunk.is_empty(), end.unwrap_or(chunk.len()));
            line.extend_from_slice(&chunk[..taken]);
            self.after_return = chunk.get(taken) == Some(&b'\r');
            self.reader.consume(taken + usize::from(end.is_some()));
            if finished && line.is_empty() {
                return Ok(None);
            }
            if end.is_some() || finished || line.len() > LONGEST_LINE {
                self.line += 1;
                return if line.len() > LONGEST_LINE {
                    Err(self.locate("the line is over the limit of 1 MB"))
                } else {
                    Ok(Some(line))
                };
            }
        }
    }
}

impl Row {
    /// Brings every way of separating fields down to single spaces.
    fn tidy(line: &str) -> Result<Self> {
        let plain = |letter: char| match letter {
            '\u{2212}' | '\u{2010}'..='\u{2013}' => '-',
            '\u{FF01}'..='\u{FF5E}' => char::from_u32(letter as u32 - 0xFEE0).unwrap_or(letter),
            'º' | '˚' => '°',
            '\t' => '\t',
            _ if is_space(letter) => ' ',
            _ => letter,
        };
        let line: String = line
            .chars()
            .map(plain)
            .map(|letter| letter.to_ascii_lowercase())
            .collect();
        let line = line.trim();
        if line.starts_with("sep=") && line.len() <= 5 {
            return Ok(Self(String::new()));
        }
        check_commas(line)?;
        let filled = line.trim_matches([',', ';', ' ', '\t', '"']);
        // A spreadsheet pads a short shape with empty cells, up to the column of its next word.
        let cells = || {
            filled
                .split([',', ';'])
                .map(|cell| cell.trim_matches([' ', '\t', '"']))
        };
        let is_gap =
            |(cell, next): (&str, &str)| cell.is_empty() && !["", "vs", "moving"].contains(&next);
        if cells().zip(cells().skip(1)).any(is_gap) {
            bail!("a cell in the middle of the row is empty; fill it in");
        }
        Ok(Self(
            line.replace([',', ';', '\t', '"'], " ").replace(" °", "°"),
        ))
    }

    pub fn fields(&self) -> impl Iterator<Item = Field<'_>> {
        self.0.split_ascii_whitespace().map(Field)
    }
}

/// A comma between two digits separates fields only in a row where nothing else does. Anywhere
/// else it could be a decimal comma, and guessing would misread somebody.
fn check_commas(line: &str) -> Result<()> {
    let bytes = line.as_bytes();
    let Some(at) = bytes.windows(3).position(|three| {
        three[0].is_ascii_digit() && three[1] == b',' && three[2].is_ascii_digit()
    }) else {
        return Ok(());
    };
    let is_number = |word: &str| {
        word.starts_with(|first: char| first.is_ascii_digit() || "+-.".contains(first))
    };
    let two_numbers = |cell: &str| {
        cell.split([' ', '\t'])
            .filter(|word| is_number(word))
            .nth(1)
            .is_some()
    };
    let in_quotes = line[..at].matches('"').count() % 2 == 1;
    if line.contains(';') || in_quotes || line.split(',').any(two_numbers) {
        let apart = |letter: char| !(letter.is_ascii_digit() || "+-.,".contains(letter));
        let from = line[..at].trim_end_matches(|letter| !apart(letter)).len();
        let number = line[from..].split(apart).next().unwrap_or_default();
        bail!(
            "the comma in {} could be a decimal comma, a thousands mark or a separator; write decimals \
             with a point, and separate all fields the same way",
            quoted(number)
        );
    }
    Ok(())
}

impl Field<'_> {
    pub fn number(self, what: &str) -> Result<f64> {
        match self.0.parse::<f64>() {
            Ok(number) if number.abs() <= LARGEST_NUMBER => Ok(number),
            Ok(number) if number.is_nan() => bail!("{what} is NaN; it must be a number"),
            Ok(_) if self.0.contains("inf") => bail!("{what} is infinite; the limit is ±1e9"),
            Ok(_) => bail!("{what} is {}, past the limit of ±1e9", quoted(self.0)),
            Err(_) if self.0.ends_with('°') => {
                bail!(
                    "{what} is {}, but it is not an angle; check the order of the fields",
                    quoted(self.0)
                )
            }
            Err(_) => bail!("{what} is {}, which is not a number", quoted(self.0)),
        }
    }

    pub fn angle(self, what: &str) -> Result<Angle> {
        Field(self.0.strip_suffix('°').unwrap_or(self.0))
            .number(what)
            .map(Angle::from_degrees)
    }

    /// An angle of any number of turns. They are taken off in decimal, because in binary
    /// 720000045.1 has already lost the digits that make it 45.1.
    pub fn direction(self, what: &str) -> Result<Angle> {
        let degrees = self.angle(what)?.degrees();
        if degrees.abs() < 720.0 {
            return Ok(Angle::from_degrees(degrees));
        }
        let fraction = degrees
            .to_string()
            .split_once('.')
            .and_then(|(_, digits)| format!("0.{digits}").parse().ok())
            .unwrap_or(0.0_f64);
        Ok(Angle::from_degrees(
            degrees.trunc() % 360.0 + fraction.copysign(degrees),
        ))
    }
}
