//! Holding sound back, for echoes.

use super::glide::NEGLIGIBLE;

pub struct DelayLine {
    samples: Vec<f32>,
    oldest: usize,
    /// The last sample that was given to `push_dulled`, after its filter.
    dulled: f32,
}

impl DelayLine {
    pub fn new(length: u32) -> Self {
        Self {
            samples: vec![0.0; length.max(1) as usize],
            oldest: 0,
            dulled: 0.0,
        }
    }

    /// What was pushed a whole length ago.
    pub fn output(&self) -> f32 {
        self.samples[self.oldest]
    }

    pub fn push(&mut self, sample: f32) {
        self.samples[self.oldest] = sample + NEGLIGIBLE;
        self.oldest += 1;
        if self.oldest == self.samples.len() {
            self.oldest = 0;
        }
    }

    /// It loses its highs, as sound does from a wall. A `brightness` of 1 keeps them all.
    pub fn push_dulled(&mut self, sample: f32, brightness: f32) {
        self.dulled += (sample - self.dulled) * brightness;
        self.push(self.dulled);
    }
}
