//! The file's blocks: the header, runs of steps, and last the summary, by which a whole file is
//! told from a cut one.
//!
//! Each is its length and CRC-32, and then that many bytes: its kind, its count of steps, and a
//! DEFLATE stream. The numbers are little-endian `u32`.

use crate::platform::files::checksum;
use crate::replay::limits::MOST_STEPS;
use crate::replay::recording::{Damage, PREFIX_BYTES};
use flate2::Compression;
use flate2::read::DeflateDecoder;
use flate2::write::DeflateEncoder;
use std::io::{self, Read, Write};
use std::ops::Range;

pub const FORMAT: u32 = 2;

// The kinds of block.
pub(super) const HEADER: u32 = 1;
pub(super) const STEPS: u32 = 2;
pub(super) const SUMMARY: u32 = 3;

/// A block is read from its start, so a longer one makes seeking slower and the file smaller.
pub(super) const MOST_STEPS_IN_BLOCK: u32 = 360;
/// It leaves room for the header of the largest level, and for the largest step.
pub(super) const MOST_INFLATED_BYTES: usize = 64 << 20;

pub(super) fn encode(kind: u32, step_count: u32, content: &[u8]) -> io::Result<Vec<u8>> {
    let labels = [kind.to_le_bytes(), step_count.to_le_bytes()].concat();
    let mut deflater = DeflateEncoder::new(labels, Compression::default());
    deflater.write_all(content)?;
    let body = deflater.finish()?;

    let mut block = Vec::new();
    block.extend((body.len() as u32).to_le_bytes());
    block.extend(checksum(&body).to_le_bytes());
    block.extend(body);
    Ok(block)
}

pub(super) struct Block {
    kind: u32,
    pub steps: Range<u32>,
    /// Where its DEFLATE stream is in the file.
    stream: Range<usize>,
}

impl Block {
    pub fn inflate(&self, file: &[u8]) -> Option<Vec<u8>> {
        let inflater = DeflateDecoder::new(&file[self.stream.clone()]);
        let mut limited = inflater.take(MOST_INFLATED_BYTES as u64);
        let mut content = Vec::new();
        limited.read_to_end(&mut content).ok()?;
        if content.len() == MOST_INFLATED_BYTES {
            return None;
        }
        Some(content)
    }
}

pub(super) struct Contents {
    pub header: Block,
    /// At least one, in order.
    pub step_blocks: Vec<Block>,
    pub summary: Block,
}

/// Finds the blocks, and checks that each is whole.
pub(super) fn contents(file: &[u8]) -> Result<Contents, Damage> {
    let header = block_at(file, PREFIX_BYTES, 0)?;
    if header.kind != HEADER {
        return Err(Damage::Header);
    }
    let mut step_blocks = Vec::new();
    let mut next_step = 0;
    let mut block = block_at(file, header.stream.end, next_step)?;
    while block.kind != SUMMARY {
        let next_start = block.stream.end;
        if block.kind == STEPS && !block.steps.is_empty() {
            next_step = block.steps.end;
            step_blocks.push(block);
        }
        block = block_at(file, next_start, next_step)?;
    }
    if block.stream.end != file.len() || step_blocks.is_empty() {
        return Err(Damage::Near(block.stream.end));
    }
    Ok(Contents {
        header,
        step_blocks,
        summary: block,
    })
}

fn block_at(file: &[u8], start: usize, first_step: u32) -> Result<Block, Damage> {
    let length = number_at(file, start)? as usize;
    let expected_checksum = number_at(file, start + 4)?;
    let Some(body) = file[start + 8..].get(..length) else {
        return Err(Damage::CutOff(file.len()));
    };
    if length < 8 || checksum(body) != expected_checksum {
        return Err(Damage::Near(start));
    }
    let kind = number_at(body, 0)?;
    let step_count = number_at(body, 4)?;
    // Step 0 is not counted against the limit.
    if step_count > MOST_STEPS_IN_BLOCK || first_step + step_count > MOST_STEPS + 1 {
        return Err(Damage::Near(start));
    }
    Ok(Block {
        kind,
        steps: first_step..first_step + step_count,
        stream: start + 16..start + 8 + length,
    })
}

fn number_at(bytes: &[u8], start: usize) -> Result<u32, Damage> {
    match bytes.get(start..).and_then(<[u8]>::first_chunk) {
        Some(number) => Ok(u32::from_le_bytes(*number)),
        None => Err(Damage::CutOff(bytes.len())),
    }
}
