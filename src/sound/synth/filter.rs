//! A two-pole state-variable filter, which stays stable while its cut-off moves.

use super::glide::{Glide, RATE};
use super::patch::{Filter, Pass};
use std::f32::consts::PI;

/// A little under √2, which lifts what is near the cut-off.
const DAMPING: f32 = 1.1;

pub struct SweptFilter {
    pass: Pass,
    /// The gain of each integrator, which sets the cut-off.
    gain: Glide,
    band_state: f32,
    low_state: f32,
}

impl SweptFilter {
    pub fn new(filter: Filter) -> Self {
        let gain_for = |cut_off: f32| libm::tanf(PI * cut_off / RATE);
        Self {
            pass: filter.pass,
            gain: Glide::new(gain_for(filter.from), gain_for(filter.to), filter.time),
            band_state: 0.0,
            low_state: 0.0,
        }
    }

    pub fn apply(&mut self, input: f32) -> f32 {
        let gain = self.gain.advance();
        let scale = 1.0 / (1.0 + gain * (gain + DAMPING));
        let band = (self.band_state + gain * (input - self.low_state)) * scale;
        let low = self.low_state + gain * band;
        self.band_state = 2.0 * band - self.band_state;
        self.low_state = 2.0 * low - self.low_state;
        match self.pass {
            Pass::Low => low,
            Pass::Band => band,
        }
    }
}
