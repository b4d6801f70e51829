//! Every sound, made from sine waves and noise. Times are in seconds, and pitches in hertz.

use crate::frame::EffectKind;
use crate::platform::audio::SAMPLE_RATE;
use crate::scene::Rng;
use rand::{RngExt, SeedableRng};
use std::f32::consts::TAU;

const RATE: f32 = SAMPLE_RATE as f32;
/// A sound fades in over so many samples, so that it does not click.
const ATTACK_SAMPLES: f32 = 90.0;
const NOTE_GAIN: f32 = 0.22;

/// It is empty for an effect that is silent.
pub fn sound(kind: EffectKind) -> Vec<f32> {
    let mut track = Track::default();
    match kind {
        EffectKind::Tread
        | EffectKind::Wreck
        | EffectKind::Scorch
        | EffectKind::Rubble
        | EffectKind::Score => {}
        EffectKind::Chime => track.add_tune(&[880.0, 1318.5], 0.07, 0.35),
        EffectKind::Spotted => track.add_tune(&[987.8], 0.0, 0.12),
        EffectKind::Won => track.add_tune(&[523.3, 659.3, 784.0, 1046.5], 0.1, 0.55),
        EffectKind::Lost => track.add_tune(&[392.0, 311.1, 233.1], 0.17, 0.65),
        EffectKind::Muzzle => {
            track.add(0.0, 0.13, 0.16, tone(760.0, 150.0));
            track.add(0.0, 0.07, 0.12, noise(5000.0, 900.0));
        }
        EffectKind::Sparks => track.add(0.0, 0.12, 0.1, tone(2600.0, 1500.0)),
        EffectKind::Debris => track.add(0.0, 0.35, 0.4, noise(2400.0, 250.0)),
        EffectKind::Blast => {
            track.add(0.0, 0.75, 0.45, noise(1700.0, 70.0));
            track.add(0.0, 0.4, 0.35, tone(110.0, 38.0));
        }
        EffectKind::Hurt => track.add(0.0, 0.3, 0.4, tone(220.0, 70.0)),
    }
    track.samples
}

#[derive(Default)]
struct Track {
    samples: Vec<f32>,
}

impl Track {
    /// Adds a wave that dies away over `length`. It is asked for each sample in turn, and told how
    /// far through it is, from 0 to 1.
    fn add(&mut self, start: f32, length: f32, gain: f32, mut wave: impl FnMut(f32) -> f32) {
        let first = (start * RATE) as usize;
        let count = (length * RATE) as usize;
        if self.samples.len() < first + count {
            self.samples.resize(first + count, 0.0);
        }
        for index in 0..count {
            let progress = index as f32 / count as f32;
            let attack = (index as f32 / ATTACK_SAMPLES).min(1.0);
            let decay = (1.0 - progress).powi(3);
            self.samples[first + index] += wave(progress) * gain * attack * decay;
        }
    }

    fn add_tune(&mut self, pitches: &[f32], interval: f32, note_length: f32) {
        for (index, &pitch) in pitches.iter().enumerate() {
            let start = index as f32 * interval;
            self.add(start, note_length, NOTE_GAIN, tone(pitch, pitch));
        }
    }
}

/// A tone that glides between two pitches, with a little of its third harmonic.
fn tone(from: f32, to: f32) -> impl FnMut(f32) -> f32 {
    let mut phase = 0.0_f32;
    move |progress| {
        phase = (phase + from * (to / from).powf(progress) / RATE).fract();
        (phase * TAU).sin() + 0.2 * (phase * 3.0 * TAU).sin()
    }
}

/// Noise through a low-pass filter whose cut-off glides between two pitches.
fn noise(from: f32, to: f32) -> impl FnMut(f32) -> f32 {
    let mut rng = Rng::seed_from_u64(1);
    let mut level = 0.0_f32;
    move |progress| {
        let openness = (TAU * from * (to / from).powf(progress) / RATE).min(1.0);
        level += (rng.random_range(-1.0..1.0) - level) * openness;
        level / openness.sqrt().max(0.15)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const AUDIBLE: [EffectKind; 9] = [
        EffectKind::Blast,
        EffectKind::Debris,
        EffectKind::Sparks,
        EffectKind::Muzzle,
        EffectKind::Hurt,
        EffectKind::Chime,
        EffectKind::Spotted,
        EffectKind::Won,
        EffectKind::Lost,
    ];

    #[test]
    fn every_sound_is_audible_unclipped_and_starts_and_ends_in_silence() {
        for kind in AUDIBLE {
            let samples = sound(kind);
            let peak = samples.iter().copied().map(f32::abs).fold(0.0, f32::max);
            assert!((0.05..1.0).contains(&peak), "{kind:?} peaks at {peak}");
            assert_eq!(samples[0], 0.0, "{kind:?}");
            assert!(samples.last().unwrap().abs() < 1e-4, "{kind:?}");
        }
    }
}
