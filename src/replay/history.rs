//! A session's past. It is not stored as frames, but as inputs and a checkpoint a second from which
//! to simulate them again. So it is exact, and can be played on from.

use super::limits::{MOST_HISTORY_BYTES, MOST_STEPS};
use crate::input::Input;
use crate::scene::Scene;
use crate::time::TICK_RATE;
use std::collections::VecDeque;
use std::sync::Arc;

/// In bytes. A larger scene keeps no checkpoints, since going back a step would take seconds.
const LARGEST_SCENE: usize = 2 << 20;
/// In steps.
const CHECKPOINT_EVERY: u32 = TICK_RATE;

#[derive(Clone)]
pub(super) struct Checkpoint {
    pub step: u32,
    pub scene: Arc<dyn Scene>,
}

#[derive(Clone, Default)]
pub(super) struct History {
    inputs: VecDeque<Input>,
    /// How many inputs came before the first that is kept.
    dropped_inputs: u32,
    /// Oldest first.
    checkpoints: VecDeque<Checkpoint>,
    checkpoint_bytes: usize,
    /// The steps at which a hit or a sighting began.
    marks: Vec<u32>,
}

impl History {
    pub fn starting_with(scene: &dyn Scene) -> Self {
        let mut history = Self::default();
        history.add_checkpoint(scene);
        history
    }

    /// The earliest step that can be gone back to, if any can.
    pub fn first_step(&self) -> Option<u32> {
        Some(self.checkpoints.front()?.step)
    }

    pub fn last_step(&self) -> u32 {
        self.dropped_inputs + self.inputs.len() as u32
    }

    pub fn hit_steps(&self) -> &[u32] {
        &self.marks
    }

    /// The input that leads from `step` to the next.
    pub fn input_after(&self, step: u32) -> &Input {
        &self.inputs[(step - self.dropped_inputs) as usize]
    }

    /// Every input of the run, unless the earliest have been dropped.
    pub fn all_inputs(&self) -> Option<Vec<Input>> {
        if self.dropped_inputs > 0 {
            return None;
        }
        Some(self.inputs.iter().cloned().collect())
    }

    /// The latest checkpoint that is not after `step`.
    pub fn checkpoint_for(&self, step: u32) -> Option<&Checkpoint> {
        self.checkpoints.iter().rfind(|saved| saved.step <= step)
    }

    /// Adds a step: its input, and the scene that it led to.
    pub fn push(&mut self, input: Input, scene: &dyn Scene) {
        self.inputs.push_back(input);
        let step = self.last_step();
        if scene.is_eventful() {
            self.marks.push(step);
        }
        if step.is_multiple_of(CHECKPOINT_EVERY) || scene.memory_bytes() > LARGEST_SCENE {
            self.add_checkpoint(scene);
            self.keep_to_limits();
        }
    }

    pub fn forget_after(&mut self, step: u32) {
        self.inputs.truncate((step - self.dropped_inputs) as usize);
        let marks_kept = self.marks.partition_point(|mark| *mark <= step);
        self.marks.truncate(marks_kept);
        while let Some(later) = self.checkpoints.pop_back_if(|saved| saved.step > step) {
            self.checkpoint_bytes -= later.scene.memory_bytes();
        }
    }

    fn add_checkpoint(&mut self, scene: &dyn Scene) {
        if scene.memory_bytes() > LARGEST_SCENE {
            self.checkpoints.clear();
            self.checkpoint_bytes = 0;
            return;
        }
        let scene: Arc<dyn Scene> = scene.boxed().into();
        self.checkpoint_bytes += scene.memory_bytes();
        let step = self.last_step();
        self.checkpoints.push_back(Checkpoint { step, scene });
    }

    fn keep_to_limits(&mut self) {
        let excess = self.inputs.len().saturating_sub(MOST_STEPS as usize);
        self.inputs.drain(..excess);
        self.dropped_inputs += excess as u32;

        let first_step = self.dropped_inputs;
        let marks_dropped = self.marks.partition_point(|mark| *mark < first_step);
        self.marks.drain(..marks_dropped);

        while let Some(oldest) = self.checkpoints.front()
            && (oldest.step < first_step || self.checkpoint_bytes > MOST_HISTORY_BYTES)
        {
            self.checkpoint_bytes -= oldest.scene.memory_bytes();
            self.checkpoints.pop_front();
        }
    }
}
