//! Streaming rows of words and numbers, for `see` and `hit`.

use super::encoding::Encoding;
use super::row::Row;
use anyhow::{Result, anyhow};
use encoding_rs_io::DecodeReaderBytesBuilder;
use std::fmt::Display;
use std::io::{self, BufRead, BufReader, Cursor, Read};

/// In bytes. It keeps memory constant, whatever the input.
const LONGEST_LINE: usize = 1 << 20;

/// In bytes. Answers are flushed each time that this much has been used up.
const BUFFER_SIZE: usize = 1 << 16;

/// Reads one line at a time, in constant memory, and never waits for more than that line.
pub struct Rows<'a> {
    reader: BufReader<Box<dyn Read + 'a>>,
    /// What to call the input in a message.
    name: String,
    lines_read: u64,
    /// The last line ended in CR, so an LF that comes next is part of that ending.
    after_return: bool,
}

impl<'a> Rows<'a> {
    pub fn new(source: impl Read + 'a, name: String) -> Result<Self> {
        let reader = without_utf16(source).map_err(|error| cannot_read(&name, &error))?;
        Ok(Self {
            reader: BufReader::with_capacity(BUFFER_SIZE, reader),
            name,
            lines_read: 0,
            after_return: false,
        })
    }

    /// Says which file and line a problem is in.
    pub fn locate(&self, problem: impl Display) -> anyhow::Error {
        let line = self.lines_read.max(1);
        anyhow!("{}, line {line}: {problem:#}", self.name)
    }

    /// The next row. `before_waiting` is called whenever more input has to be asked for, which is
    /// the moment to flush answers.
    pub fn next(
        &mut self,
        mut before_waiting: impl FnMut() -> io::Result<()>,
    ) -> Result<Option<Row>> {
        while let Some(bytes) = self.next_line(&mut before_waiting)? {
            self.lines_read += 1;
            if bytes.len() > LONGEST_LINE {
                return Err(self.locate("the line is over the limit of 1 MB"));
            }
            let row = Row::parse(&decode(bytes)).map_err(|problem| self.locate(problem))?;
            if row.is_some() {
                return Ok(row);
            }
        }
        Ok(None)
    }

    /// The next line without its ending. One that is too long is cut off soon after the limit.
    fn next_line(
        &mut self,
        before_waiting: &mut impl FnMut() -> io::Result<()>,
    ) -> Result<Option<Vec<u8>>> {
        let mut line = Vec::new();
        while line.len() <= LONGEST_LINE {
            if self.reader.buffer().is_empty() {
                before_waiting()?;
            }
            let filled = self.reader.fill_buf();
            let chunk = filled.map_err(|error| cannot_read(&self.name, &error))?;
            if chunk.is_empty() {
                return Ok(if line.is_empty() { None } else { Some(line) });
            }
            if std::mem::take(&mut self.after_return) && chunk[0] == b'\n' {
                self.reader.consume(1);
                continue;
            }
            if let Some(end) = chunk.iter().position(|byte| matches!(byte, b'\n' | b'\r')) {
                line.extend_from_slice(&chunk[..end]);
                self.after_return = chunk[end] == b'\r';
                self.reader.consume(end + 1);
                break;
            }
            line.extend_from_slice(chunk);
            let taken = chunk.len();
            self.reader.consume(taken);
        }
        Ok(Some(line))
    }
}

/// Turns UTF-16 into UTF-8 as it is read. Anything else passes through, to be decoded by the line.
fn without_utf16<'a>(mut source: impl Read + 'a) -> io::Result<Box<dyn Read + 'a>> {
    let mut start = Vec::new();
    source.by_ref().take(2).read_to_end(&mut start)?;
    let encoding = Encoding::from_start(&start);
    let whole = Cursor::new(start).chain(source);
    if !encoding.is_utf16() {
        return Ok(Box::new(whole));
    }
    let decoder = DecodeReaderBytesBuilder::new()
        .encoding(Some(encoding.codec()))
        .build(whole);
    Ok(Box::new(decoder))
}

fn decode(line: Vec<u8>) -> String {
    match String::from_utf8(line) {
        Ok(text) => text,
        Err(error) => {
            let (text, _) = Encoding::decode(error.as_bytes());
            text
        }
    }
}

fn cannot_read(name: &str, error: &io::Error) -> anyhow::Error {
    anyhow!("cannot read {name}: {error}")
}
