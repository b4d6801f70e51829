//! Every sound, made from sine waves and noise.

use crate::frame::EffectKind;
use crate::scene::Rng;
use rand::{RngExt, SeedableRng};
use std::f32::consts::TAU;

/// Samples a second.
pub(super) const RATE: u32 = 44_100;

/// Adds a sound that starts at `start` seconds, dies away over `length`, and never clicks.
fn layer(
    track: &mut Vec<f32>,
    start: f32,
    length: f32,
    gain: f32,
    mut wave: impl FnMut(f32) -> f32,
) {
    let (first, count) = (
        (start * RATE as f32) as usize,
        (length * RATE as f32) as usize,
    );
    track.resize(track.len().max(first + count), 0.0);
    for (place, sample) in track[first..first + count].iter_mut().enumerate() {
        let progress = place as f32 / count as f32;
        *sample +=
            wave(progress) * gain * (place as f32 / 90.0).min(1.0) * (1.0 - progress).powi(3);
    }
}

/// A tone that glides between two pitches, in hertz, with a little of its third harmonic.
fn glide(from: f32, to: f32) -> impl FnMut(f32) -> f32 {
    let mut phase = 0.0_f32;
    move |progress| {
        phase = (phase + from * (to / from).powf(progress) / RATE as f32).fract();
        (phase * TAU).sin() + 0.2 * (phase * 3.0 * TAU).sin()
    }
}

/// Noise through a low-pass filter whose cut-off glides between two pitches.
fn rush(from: f32, to: f32) -> impl FnMut(f32) -> f32 {
    let (mut rng, mut level) = (Rng::seed_from_u64(1), 0.0_f32);
    move |progress| {
        let openness = (TAU * from * (to / from).powf(progress) / RATE as f32).min(1.0);
        level += (rng.random_range(-1.0..1.0) - level) * openness;
        level / openness.sqrt().max(0.15)
    }
}

pub(super) fn sound(kind: EffectKind) -> Vec<f32> {
    let mut track = Vec::new();
    let out = &mut track;
    let mut tune = |pitches: &[f32], apart: f32, length: f32| {
        (0..).zip(pitches).for_each(|(note, pitch): (u8, _)| {
            layer(
                out,
                f32::from(note) * apart,
                length,
                0.22,
                glide(*pitch, *pitch),
            )
        })
    };
    match kind {
        EffectKind::Tread | EffectKind::Score => {}
        EffectKind::Chime => tune(&[880.0, 1318.5], 0.07, 0.35),
        EffectKind::Spotted => tune(&[987.8], 0.0, 0.12),
        EffectKind::Won => tune(&[523.3, 659.3, 784.0, 1046.5], 0.1, 0.55),
        EffectKind::Lost => tune(&[392.0, 311.1, 233.1], 0.17, 0.65),
        EffectKind::Muzzle => {
            layer(out, 0.0, 0.13, 0.16, glide(760.0, 150.0));
            layer(out, 0.0, 0.07, 0.12, rush(5000.0, 900.0));
        }
        EffectKind::Sparks => layer(out, 0.0, 0.12, 0.1, glide(2600.0, 1500.0)),
        EffectKind::Debris => layer(out, 0.0, 0.35, 0.4, rush(2400.0, 250.0)),
        EffectKind::Blast => {
            layer(out, 0.0, 0.75, 0.45, rush(1700.0, 70.0));
            layer(out, 0.0, 0.4, 0.35, glide(110.0, 38.0));
        }
        EffectKind::Hurt => layer(out, 0.0, 0.3, 0.4, glide(220.0, 70.0)),
    }
    track
}

#[cfg(test)]
mod tests {
    use super::*;
    use EffectKind::*;

    #[test]
    fn every_sound_is_audible_unclipped_and_starts_and_ends_in_silence() {
        for kind in [
            Blast, Debris, Sparks, Muzzle, Hurt, Chime, Spotted, Won, Lost,
        ] {
            let samples = sound(kind);
            let peak = samples
                .iter()
                .fold(0.0_f32, |peak, sample| peak.max(sample.abs()));
            assert!(
                (0.05..1.0).contains(&peak)
                    && samples[0] == 0.0
                    && samples[samples.len() - 1].abs() < 1e-4,
                "{kind:?} peaks at {peak}"
            );
        }
    }
}
