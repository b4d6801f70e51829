//! Notes as they sound.

use super::filter::SweptFilter;
use super::glide::{Glide, RATE, samples_in};
use super::oscillator::Oscillator;
use super::patch::Patch;
use crate::platform::audio::Stereo;
use std::f32::consts::FRAC_PI_4;

/// More at once would only be mud.
const MOST_VOICES: usize = 48;

/// The pitch of a key, by its MIDI number: 69 is the A at 440 Hz.
pub fn hertz(key: i32) -> f32 {
    440.0 * libm::exp2f((key - 69) as f32 / 12.0)
}

#[derive(Clone, Copy)]
pub struct Note {
    pub patch: &'static Patch,
    pub pitch: f32,
    /// Before it begins.
    pub delay: f32,
    /// Before its release begins.
    pub length: f32,
    pub gain: f32,
    /// From -1, left, to 1, right.
    pub pan: f32,
}

/// One sample of sound, and what it sends on.
#[derive(Clone, Copy, Default)]
pub struct Bus {
    pub direct: Stereo,
    pub reverb: f32,
    pub echo: f32,
}

pub struct Voices {
    sounding: Vec<Voice>,
}

impl Voices {
    pub fn new() -> Self {
        Self {
            sounding: Vec::with_capacity(MOST_VOICES),
        }
    }

    pub fn play(&mut self, note: Note) {
        if self.sounding.len() < MOST_VOICES {
            self.sounding.push(Voice::new(note));
        }
    }

    pub fn advance(&mut self) -> Bus {
        let mut bus = Bus::default();
        self.sounding.retain_mut(|voice| {
            let sample = voice.advance();
            bus.direct += voice.ears * sample;
            bus.reverb += voice.patch.reverb * sample;
            bus.echo += voice.patch.echo * sample;
            voice.samples_left > 0
        });
        bus
    }
}

struct Voice {
    patch: &'static Patch,
    oscillator: Oscillator,
    filter: Option<SweptFilter>,
    /// The pitch, in turns a sample.
    step: Glide,
    level: Glide,
    ears: Stereo,
    samples_to_wait: u32,
    samples_played: u32,
    samples_left: u32,
    /// The part of each ramp that one sample covers.
    attack_step: f32,
    release_step: f32,
}

impl Voice {
    fn new(note: Note) -> Self {
        let patch = note.patch;
        let step = note.pitch / RATE;
        // It is equally loud wherever it is placed.
        let (right, left) = libm::sincosf((note.pan + 1.0) * FRAC_PI_4);
        Self {
            patch,
            // Notes that are struck differently get different noise.
            oscillator: Oscillator::new(patch.wave, note.gain.to_bits().into()),
            filter: patch.filter.map(SweptFilter::new),
            step: Glide::new(step * patch.bend, step, patch.bend_time),
            level: Glide::new(note.gain, note.gain * patch.sustain, patch.decay),
            ears: Stereo { left, right },
            samples_to_wait: samples_in(note.delay),
            samples_played: 0,
            samples_left: samples_in(note.length + patch.release).max(1),
            attack_step: 1.0 / (patch.attack * RATE),
            release_step: 1.0 / (patch.release * RATE),
        }
    }

    fn advance(&mut self) -> f32 {
        if self.samples_to_wait > 0 {
            self.samples_to_wait -= 1;
            return 0.0;
        }
        let mut sample = self.oscillator.advance(self.step.advance());
        if let Some(filter) = &mut self.filter {
            sample = filter.apply(sample);
        }
        // The ramps start and end at exactly nothing, so no note clicks.
        self.samples_left -= 1;
        let attack = (self.samples_played as f32 * self.attack_step).min(1.0);
        let release = (self.samples_left as f32 * self.release_step).min(1.0);
        self.samples_played += 1;
        sample * self.level.advance() * attack * release * release
    }
}
