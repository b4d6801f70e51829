//! Opening a file, and finding a step in it.

use super::blocks::{self, Block};
use super::delta_codec::Decoder;
use super::header::{decode_header, decode_summary};
use super::step::{read_frame, read_log};
use crate::frame::Frame;
use crate::replay::recording::{Damage, Header, Recording, Standing, StepLog};
use std::sync::Arc;

pub(in crate::replay) fn open(file: Vec<u8>) -> Result<(Header, Box<dyn Recording>), Damage> {
    let contents = blocks::contents(&file)?;
    let header_json = contents.header.inflate(&file).ok_or(Damage::Header)?;
    let header = decode_header(&header_json).ok_or(Damage::Header)?;

    let last_block = contents.step_blocks.last();
    let last_step = last_block.map_or(0, |block| block.steps.end - 1);
    let summary_json = contents.summary.inflate(&file).ok_or(Damage::Summary)?;
    let summary = decode_summary(&summary_json, last_step).ok_or(Damage::Summary)?;

    let reader = Reader {
        file: Arc::new(file),
        blocks: contents.step_blocks.into(),
        last_step,
        summary,
        cursor: None,
    };
    Ok((header, Box::new(reader)))
}

#[derive(Clone)]
struct Reader {
    file: Arc<Vec<u8>>,
    blocks: Arc<[Block]>,
    last_step: u32,
    summary: Standing,
    cursor: Option<Cursor>,
}

#[derive(Clone)]
struct Cursor {
    decoder: Decoder,
    next_step: u32,
}

impl Reader {
    /// A decoder that has just read `step`.
    fn seek(&mut self, step: u32) -> Option<&Decoder> {
        let block_index = self.blocks.partition_point(|block| block.steps.end <= step);
        let block = self.blocks.get(block_index)?;
        // A cursor only goes forward, and only within its block.
        let usable = block.steps.start + 1..=step + 1;
        let mut cursor = match self.cursor.take() {
            Some(cursor) if usable.contains(&cursor.next_step) => cursor,
            _ => Cursor {
                decoder: Decoder::new(block.inflate(&self.file)?),
                next_step: block.steps.start,
            },
        };
        while cursor.next_step <= step {
            cursor.decoder.advance()?;
            cursor.next_step += 1;
        }
        Some(&self.cursor.insert(cursor).decoder)
    }
}

impl Recording for Reader {
    fn last_step(&self) -> u32 {
        self.last_step
    }

    fn frame(&mut self, step: u32) -> Option<Frame> {
        read_frame(self.seek(step)?.records())
    }

    fn log(&mut self, step: u32) -> Option<StepLog> {
        read_log(self.seek(step)?.records())
    }

    fn summary(&self) -> Option<Standing> {
        Some(self.summary)
    }

    fn boxed(&self) -> Box<dyn Recording> {
        Box::new(self.clone())
    }
}
