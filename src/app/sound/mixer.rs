//! Adding up the sounds that are playing.

use crate::platform::audio::AudioSource;
use std::sync::{Arc, Mutex};

/// More at once would only be mud.
const MOST_VOICES: usize = 12;

/// A sound that is playing.
struct Voice {
    samples: Arc<[f32]>,
    played: usize,
    gain: f32,
}

/// Clones share the voices: the game adds to one, and the sound device reads another.
#[derive(Clone, Default)]
pub struct Mixer {
    voices: Arc<Mutex<Vec<Voice>>>,
}

impl Mixer {
    pub fn add(&self, samples: Arc<[f32]>, gain: f32) {
        if let Ok(mut voices) = self.voices.lock()
            && voices.len() < MOST_VOICES
        {
            voices.push(Voice {
                samples,
                played: 0,
                gain,
            });
        }
    }
}

impl AudioSource for Mixer {
    fn fill(&mut self, output: &mut [f32]) {
        output.fill(0.0);
        let Ok(mut voices) = self.voices.lock() else {
            return;
        };
        for voice in &mut *voices {
            for (sum, sample) in output.iter_mut().zip(&voice.samples[voice.played..]) {
                *sum += sample * voice.gain;
            }
            voice.played += output.len();
        }
        voices.retain(|voice| voice.played < voice.samples.len());
        // A pile of blasts is squeezed, not clipped.
        for sum in output {
            *sum = sum.tanh();
        }
    }
}
