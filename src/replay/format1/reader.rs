//! Opening a file, and finding a step in it. A step is its frame, its input, and a hash of the
//! frame, which is of no use under other rules.

use super::blocks::{self, Block};
use super::delta_decoder::Decoder;
use super::frame::frame;
use super::input::input;
use super::standing::{game_of, standing_shown_by};
use super::words::Words;
use crate::catalogue::SceneSetup;
use crate::frame::Frame;
use crate::replay::recording::{Damage, Header, Recording, Standing, StepLog};
use std::sync::Arc;

pub const FORMAT: u32 = 1;

pub(in crate::replay) fn open(file: Vec<u8>) -> Result<(Header, Box<dyn Recording>), Damage> {
    let contents = blocks::contents(&file)?;
    let header_bytes = contents.header.inflate(&file).ok_or(Damage::Header)?;
    let header = header(&header_bytes).ok_or(Damage::Header)?;
    let reader = Reader {
        file: Arc::new(file),
        blocks: contents.step_blocks.into(),
        cursor: None,
        last_logged: None,
    };
    Ok((header, Box::new(reader)))
}

/// The rules version, the seed, the scene's name on a line, and the level's text.
fn header(bytes: &[u8]) -> Option<Header> {
    let (rules, rest) = bytes.split_first_chunk()?;
    let (seed, rest) = rest.split_first_chunk()?;
    let (name, text) = str::from_utf8(rest).ok()?.split_once('\n')?;
    Some(Header {
        rules: u32::from_le_bytes(*rules),
        setup: SceneSetup {
            name: name.to_owned(),
            seed: u64::from_le_bytes(*seed),
            text: text.to_owned(),
        },
        game: game_of(name).map(str::to_owned),
    })
}

#[derive(Clone)]
struct Reader {
    file: Arc<Vec<u8>>,
    blocks: Arc<[Block]>,
    cursor: Option<Cursor>,
    last_logged: Option<Activity>,
}

#[derive(Clone)]
struct Cursor {
    decoder: Decoder,
    next_step: u32,
}

/// What it takes to tell whether the step after this one is eventful.
#[derive(Clone, Copy, Default)]
struct Activity {
    step: u32,
    tick: u32,
    sightings: usize,
}

impl Activity {
    fn of(step: u32, frame: &Frame) -> Self {
        Self {
            step,
            tick: frame.tick,
            sightings: frame.cones.iter().map(|cone| cone.seen.len()).sum(),
        }
    }
}

impl Reader {
    fn words_of(&mut self, step: u32) -> Option<Words<'_>> {
        let block_index = self.blocks.partition_point(|block| block.steps.end <= step);
        let block = self.blocks.get(block_index)?;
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
        Some(Words::new(self.cursor.insert(cursor).decoder.words()))
    }

    fn activity_before(&mut self, step: u32) -> Option<Activity> {
        let Some(previous_step) = step.checked_sub(1) else {
            return Some(Activity::default());
        };
        match self.last_logged {
            Some(activity) if activity.step == previous_step => Some(activity),
            _ => Some(Activity::of(previous_step, &self.frame(previous_step)?)),
        }
    }
}

impl Recording for Reader {
    fn last_step(&self) -> u32 {
        self.blocks.last().map_or(0, |block| block.steps.end - 1)
    }

    fn frame(&mut self, step: u32) -> Option<Frame> {
        frame(&mut self.words_of(step)?)
    }

    fn log(&mut self, step: u32) -> Option<StepLog> {
        let before = self.activity_before(step)?;
        let mut words = self.words_of(step)?;
        let frame = frame(&mut words)?;
        let input = input(&mut words)?;

        let now = Activity::of(step, &frame);
        self.last_logged = Some(now);
        let ticked = now.tick != before.tick;
        let hit_began = ticked && frame.hits.iter().any(|hit| hit.began == now.tick);
        Some(StepLog {
            input,
            hash: None,
            eventful: hit_began || now.sightings > before.sightings,
            standing: standing_shown_by(&frame.hud),
        })
    }

    fn summary(&self) -> Option<Standing> {
        None
    }

    fn boxed(&self) -> Box<dyn Recording> {
        Box::new(self.clone())
    }
}
