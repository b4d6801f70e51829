//! Writing a replay, a step at a time.

use super::blocks::{self, FORMAT, MOST_INFLATED_BYTES, MOST_STEPS_IN_BLOCK};
use super::delta_codec::Encoder;
use super::header::{encode_header, encode_summary};
use super::step::write_step;
use crate::catalogue::SceneSetup;
use crate::frame::Frame;
use crate::input::Input;
use crate::platform::files::Draft;
use crate::replay::limits::{MOST_FILE_MEGABYTES, MOST_STEPS};
use crate::replay::recording::{Header, MAGIC, Standing, StepLog};
use crate::scene::Scene;
use anyhow::{Context, Result, ensure};
use std::io::Write;

/// A block of steps ends early once it is this large before compression.
const FULL_BLOCK_BYTES: usize = 4 << 20;

pub struct ReplayWriter {
    draft: Draft,
    bytes_written: u64,
    /// Step 0 counts.
    step_count: u32,
    /// The block that is being filled.
    encoder: Encoder,
    steps_in_block: u32,
    summary: Standing,
}

impl ReplayWriter {
    /// Begins a replay with the scene as `setup` built it.
    pub fn new(draft: Draft, setup: &SceneSetup, scene: &dyn Scene) -> Result<Self> {
        let mut writer = Self::begin(draft, &Header::of(setup))?;
        writer.add(&Input::default(), scene)?;
        Ok(writer)
    }

    /// Begins a replay that has yet to be given its step 0.
    pub(in crate::replay) fn begin(draft: Draft, header: &Header) -> Result<Self> {
        let mut writer = Self {
            draft,
            bytes_written: 0,
            step_count: 0,
            encoder: Encoder::default(),
            steps_in_block: 0,
            summary: Standing::default(),
        };
        writer.write(MAGIC)?;
        writer.write(&FORMAT.to_le_bytes())?;
        writer.write_block(blocks::HEADER, 0, &encode_header(header)?)?;
        Ok(writer)
    }

    /// Adds a step: its input, and the scene that it led to.
    pub fn add(&mut self, input: &Input, scene: &dyn Scene) -> Result<()> {
        self.add_recorded(&StepLog::of(input, scene), &scene.frame())
    }

    pub(in crate::replay) fn add_recorded(&mut self, log: &StepLog, frame: &Frame) -> Result<()> {
        ensure!(
            self.step_count <= MOST_STEPS,
            "the run is over the limit of four hours for a replay"
        );
        write_step(&mut self.encoder, log, frame)?;
        self.encoder.end_step();
        self.step_count += 1;
        self.steps_in_block += 1;
        if !self.summary.has_ended() {
            self.summary = log.standing;
        }
        let is_full = self.encoder.bytes().len() > FULL_BLOCK_BYTES;
        if is_full || self.steps_in_block == MOST_STEPS_IN_BLOCK {
            self.end_block()?;
        }
        Ok(())
    }

    pub fn finish(mut self) -> Result<Draft> {
        if self.steps_in_block > 0 {
            self.end_block()?;
        }
        let last_step = self.step_count.saturating_sub(1);
        let summary = encode_summary(self.summary, last_step)?;
        self.write_block(blocks::SUMMARY, 0, &summary)?;
        Ok(self.draft)
    }

    fn end_block(&mut self) -> Result<()> {
        let encoder = std::mem::take(&mut self.encoder);
        let step_count = std::mem::take(&mut self.steps_in_block);
        self.write_block(blocks::STEPS, step_count, encoder.bytes())
    }

    fn write_block(&mut self, kind: u32, step_count: u32, content: &[u8]) -> Result<()> {
        ensure!(
            content.len() < MOST_INFLATED_BYTES,
            "the scene is too large for a replay"
        );
        self.write(&blocks::encode(kind, step_count, content)?)
    }

    fn write(&mut self, bytes: &[u8]) -> Result<()> {
        self.bytes_written += bytes.len() as u64;
        ensure!(
            self.bytes_written <= MOST_FILE_MEGABYTES << 20,
            "the replay is over the limit of {MOST_FILE_MEGABYTES} MB; record less"
        );
        let written = self.draft.writer().write_all(bytes);
        written.with_context(|| self.draft.failed())
    }
}
