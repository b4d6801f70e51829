//! A scene being played, with its history. The past is not stored as frames: it is simulated
//! again from the nearest checkpoint, so it is exact and can be played on from.

use super::{ExportJob, Footage, ReplayWriter, is_eventful};
use crate::catalogue::SceneSetup;
use crate::frame::Frame;
use crate::input::Input;
use crate::scene::Scene;
use crate::time::TICK_RATE;
use anyhow::{Result, ensure};
use std::collections::VecDeque;
use std::ops::RangeInclusive;
use std::sync::Arc;

/// The oldest checkpoints go once they all weigh this much.
pub(super) const MOST_BYTES: usize = 128 << 20;
/// A heavier scene keeps no history, since going back a step would take seconds.
const HEAVIEST_SCENE: usize = 2 << 20;
/// Four hours, or about 50 MB. A longer run can still be rewound, but not saved whole.
pub(super) const MOST_STEPS: u32 = 4 * 3600 * TICK_RATE;
const CHECKPOINT_EVERY: u32 = TICK_RATE;

pub struct Session {
    pub setup: SceneSetup,
    scene: Box<dyn Scene>,
    /// The scene's frame, and the one before it.
    frames: [Frame; 2],
    /// How many steps the scene has had.
    step: u32,
    inputs: VecDeque<Input>,
    dropped_inputs: u32,
    checkpoints: VecDeque<(u32, Arc<dyn Scene>)>,
    checkpoint_bytes: usize,
    marks: Vec<u32>,
}

impl Session {
    pub fn new(setup: SceneSetup) -> Result<Self> {
        let scene = setup.build()?;
        let frame = scene.frame();
        let (inputs, checkpoints) = Default::default();
        let mut session = Self {
            setup,
            scene,
            frames: [frame.clone(), frame],
            step: 0,
            inputs,
            dropped_inputs: 0,
            checkpoints,
            checkpoint_bytes: 0,
            marks: Vec::new(),
        };
        session.checkpoint();
        Ok(session)
    }

    pub fn scene(&self) -> &dyn Scene {
        &*self.scene
    }

    pub fn step(&self) -> u32 {
        self.step
    }

    pub fn now(&self) -> &Frame {
        &self.frames[1]
    }

    pub fn before(&self) -> &Frame {
        &self.frames[0]
    }

    fn last_step(&self) -> u32 {
        self.dropped_inputs + self.inputs.len() as u32
    }

    pub fn is_in_the_past(&self) -> bool {
        self.step < self.last_step()
    }

    /// Plays one more step. From a past step, that replaces all that came after.
    pub fn play(&mut self, input: Input) {
        self.inputs
            .truncate((self.step - self.dropped_inputs) as usize);
        self.marks
            .truncate(self.marks.partition_point(|mark| *mark <= self.step));
        while let Some((_, scene)) = self.checkpoints.pop_back_if(|(step, _)| *step > self.step) {
            self.checkpoint_bytes -= scene.memory_bytes();
        }
        self.scene.step(&input);
        self.step += 1;
        self.inputs.push_back(input);
        self.frames.swap(0, 1);
        self.frames[1] = self.scene.frame();
        if is_eventful(&self.frames[0], &self.frames[1]) {
            self.marks.push(self.step);
        }
        if self.step.is_multiple_of(CHECKPOINT_EVERY) || self.scene.memory_bytes() > HEAVIEST_SCENE
        {
            self.checkpoint();
        }
    }

    fn checkpoint(&mut self) {
        let too_heavy = self.scene.memory_bytes() > HEAVIEST_SCENE;
        if !too_heavy {
            self.checkpoint_bytes += self.scene.memory_bytes();
            self.checkpoints
                .push_back((self.step, self.scene.boxed().into()));
        }
        let excess = self.inputs.len().saturating_sub(MOST_STEPS as usize);
        self.inputs.drain(..excess);
        self.dropped_inputs += excess as u32;
        self.marks.drain(
            ..self
                .marks
                .partition_point(|mark| *mark < self.dropped_inputs),
        );
        while let Some((_, scene)) = self.checkpoints.pop_front_if(|(step, _)| {
            too_heavy || self.checkpoint_bytes > MOST_BYTES || *step < self.dropped_inputs
        }) {
            self.checkpoint_bytes -= scene.memory_bytes();
        }
    }

    /// Goes to a step, or as near to it as history reaches.
    pub fn seek(&mut self, step: u32) {
        let step = step.clamp(*self.steps().start(), *self.steps().end());
        if step == self.step {
            return;
        }
        if let Some((from, scene)) = self
            .checkpoints
            .iter()
            .rfind(|(at, _)| *at <= step)
            .filter(|(at, _)| step < self.step || *at > self.step + 1)
        {
            (self.step, self.scene) = (*from, scene.boxed());
        }
        while self.step < step {
            self.scene
                .step(&self.inputs[(self.step - self.dropped_inputs) as usize]);
            self.step += 1;
        }
        let frame = self.scene.frame();
        self.frames = [frame.clone(), frame];
    }

    /// A job that writes the whole run as a replay, reporting the fraction done.
    pub fn saver(&self) -> Result<ExportJob> {
        ensure!(
            self.dropped_inputs == 0,
            "this run is over the limit of four hours for a replay"
        );
        let (setup, inputs) = (self.setup.clone(), self.inputs.clone());
        Ok(Box::new(move |draft, progress| {
            Box::pin(async move {
                let mut scene = setup.build()?;
                let mut writer = ReplayWriter::new(draft, &setup, &scene.frame())?;
                for (done, input) in inputs.iter().enumerate() {
                    crate::platform::yield_now().await;
                    scene.step(input);
                    writer.add(input, &scene.frame())?;
                    progress.set(done as f64 / inputs.len() as f64);
                }
                writer.finish()
            })
        }))
    }
}

impl Footage for Session {
    fn steps(&self) -> RangeInclusive<u32> {
        self.checkpoints
            .front()
            .map_or(self.step, |(step, _)| *step)..=self.last_step()
    }

    fn frame(&mut self, step: u32) -> Result<Frame> {
        self.seek(step);
        Ok(self.now().clone())
    }

    fn marks(&self) -> &[u32] {
        &self.marks
    }

    fn copy(&self) -> Box<dyn Footage> {
        let (setup, frames, inputs, checkpoints) = (
            self.setup.clone(),
            self.frames.clone(),
            self.inputs.clone(),
            self.checkpoints.clone(),
        );
        Box::new(Self {
            setup,
            scene: self.scene.boxed(),
            frames,
            inputs,
            checkpoints,
            marks: Vec::new(),
            ..*self
        })
    }
}
