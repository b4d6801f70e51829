//! The file's blocks: the header, runs of steps, and an empty one to end.
//!
//! Each is its length and CRC-32, and then that many bytes: a count of steps, and a DEFLATE stream.

use crate::platform::files::checksum;
use crate::replay::recording::{Damage, PREFIX_BYTES};
use flate2::read::DeflateDecoder;
use std::io::Read;
use std::ops::Range;

const MOST_STEPS_IN_BLOCK: u32 = 240;
/// Step 0, and four hours.
const MOST_STEPS: u32 = 1 + 4 * 3600 * 60;
const MOST_INFLATED_BYTES: usize = 32 << 20;

pub(super) struct Block {
    pub steps: Range<u32>,
    /// Where its DEFLATE stream is in the file.
    stream: Range<usize>,
}

impl Block {
    pub fn inflate(&self, file: &[u8]) -> Option<Vec<u8>> {
        let decoder = DeflateDecoder::new(&file[self.stream.clone()]);
        let mut bytes = Vec::new();
        let mut limited = decoder.take(MOST_INFLATED_BYTES as u64);
        limited.read_to_end(&mut bytes).ok()?;
        if bytes.len() == MOST_INFLATED_BYTES {
            return None;
        }
        Some(bytes)
    }
}

pub(super) struct Contents {
    pub header: Block,
    /// At least one, in order.
    pub step_blocks: Vec<Block>,
}

/// Finds the blocks, and checks that each is whole.
pub(super) fn contents(file: &[u8]) -> Result<Contents, Damage> {
    let header = block_at(file, PREFIX_BYTES, 0)?;
    if !header.steps.is_empty() {
        return Err(Damage::Near(PREFIX_BYTES));
    }
    let mut step_blocks = Vec::new();
    let mut block = block_at(file, header.stream.end, 0)?;
    while !block.steps.is_empty() {
        let next = block_at(file, block.stream.end, block.steps.end)?;
        step_blocks.push(block);
        block = next;
    }
    if block.stream.end != file.len() || step_blocks.is_empty() {
        return Err(Damage::Near(block.stream.end));
    }
    Ok(Contents {
        header,
        step_blocks,
    })
}

fn block_at(file: &[u8], start: usize, first_step: u32) -> Result<Block, Damage> {
    let length = number_at(file, start)? as usize;
    let expected_checksum = number_at(file, start + 4)?;
    let Some(body) = file[start + 8..].get(..length) else {
        return Err(Damage::CutOff(file.len()));
    };
    if length < 4 || checksum(body) != expected_checksum {
        return Err(Damage::Near(start));
    }
    let step_count = number_at(body, 0)?;
    if step_count > MOST_STEPS_IN_BLOCK || first_step + step_count > MOST_STEPS {
        return Err(Damage::Near(start));
    }
    Ok(Block {
        steps: first_step..first_step + step_count,
        stream: start + 12..start + 8 + length,
    })
}

fn number_at(bytes: &[u8], start: usize) -> Result<u32, Damage> {
    match bytes.get(start..).and_then(<[u8]>::first_chunk) {
        Some(number) => Ok(u32::from_le_bytes(*number)),
        None => Err(Damage::CutOff(bytes.len())),
    }
}
