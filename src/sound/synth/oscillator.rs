//! The raw waves. Phases are in turns.

use super::glide::Glide;
use super::patch::Wave;
use crate::scene::Rng;
use rand::{RngExt, SeedableRng};
use std::f32::consts::TAU;

/// The part of its depth that a faded modulator keeps.
const LASTING_DEPTH: f32 = 0.15;

pub enum Oscillator {
    Sine(Phase),
    Fm {
        carrier: Phase,
        modulator: Phase,
        ratio: f32,
        depth: Glide,
    },
    Saws {
        sharp: Phase,
        flat: Phase,
        detune: f32,
    },
    Noise(Rng),
}

impl Oscillator {
    /// `seed` is for noise.
    pub fn new(wave: Wave, seed: u64) -> Self {
        match wave {
            Wave::Sine => Self::Sine(Phase(0.0)),
            Wave::Fm { ratio, depth, fade } => Self::Fm {
                carrier: Phase(0.0),
                modulator: Phase(0.0),
                ratio,
                depth: Glide::new(depth, depth * LASTING_DEPTH, fade),
            },
            Wave::Saws { detune } => Self::Saws {
                sharp: Phase(0.5),
                flat: Phase(0.3),
                detune,
            },
            Wave::Noise => Self::Noise(Rng::seed_from_u64(seed)),
        }
    }

    /// `step` is the pitch, in turns a sample.
    pub fn advance(&mut self, step: f32) -> f32 {
        match self {
            Self::Sine(phase) => sine(phase.advance(step)),
            Self::Fm {
                carrier,
                modulator,
                ratio,
                depth,
            } => {
                let push = sine(modulator.advance(step * *ratio)) * depth.advance();
                sine(carrier.advance(step) + push)
            }
            Self::Saws {
                sharp,
                flat,
                detune,
            } => {
                let upper = sawtooth(sharp.advance(step * (1.0 + *detune)), step);
                let lower = sawtooth(flat.advance(step * (1.0 - *detune)), step);
                // Unequal, so that they never cancel as they drift apart.
                upper * 0.65 + lower * 0.35
            }
            Self::Noise(rng) => rng.random::<f32>() * 2.0 - 1.0,
        }
    }
}

/// From 0 to 1.
pub struct Phase(f32);

impl Phase {
    fn advance(&mut self, step: f32) -> f32 {
        let Self(turns) = self;
        *turns += step;
        if *turns >= 1.0 {
            *turns -= 1.0;
        }
        *turns
    }
}

/// By its series, which is quick and the same on every computer. `turns` must be above -4.
fn sine(turns: f32) -> f32 {
    let from_trough = turns + 4.25;
    let fraction = from_trough - (from_trough as i32) as f32;
    let angle = (0.25 - (fraction - 0.5).abs()) * TAU;
    let square = angle * angle;
    angle * (1.0 + square * (-1.0 / 6.0 + square * (1.0 / 120.0 - square * (1.0 / 5040.0))))
}

/// Its jump is rounded over two samples, or high notes would carry false tones.
fn sawtooth(phase: f32, step: f32) -> f32 {
    let ramp = 2.0 * phase - 1.0;
    if phase < step {
        ramp + (1.0 - phase / step).powi(2)
    } else if phase > 1.0 - step {
        ramp - (1.0 - (1.0 - phase) / step).powi(2)
    } else {
        ramp
    }
}
