//! Sound effects. With no sound device there is silence, and no error.

mod output;
mod synth;

use crate::frame::{EffectKind, Frame};
use std::sync::{Arc, Mutex};

/// More at once would only be mud.
const MOST_VOICES: usize = 12;

struct Voice {
    samples: Arc<[f32]>,
    played: usize,
    gain: f32,
}

#[derive(Clone, Default)]
struct Mixer(Arc<Mutex<Vec<Voice>>>);

impl Mixer {
    /// Fills a buffer with the next samples, in mono.
    fn fill(&self, out: &mut [f32]) {
        out.fill(0.0);
        let Ok(mut voices) = self.0.lock() else {
            return;
        };
        voices.retain_mut(|voice| {
            out.iter_mut()
                .zip(&voice.samples[voice.played..])
                .for_each(|(out, sample)| *out += sample * voice.gain);
            voice.played += out.len();
            voice.played < voice.samples.len()
        });
        // A pile of blasts is squeezed, not clipped.
        out.iter_mut().for_each(|sample| *sample = sample.tanh());
    }
}

pub struct Speaker {
    /// From 0 to 1.
    pub volume: f32,
    mixer: Mixer,
    made: Vec<(EffectKind, Arc<[f32]>)>,
    _output: output::Output,
}

impl Speaker {
    pub fn new() -> Self {
        let mixer = Mixer::default();
        Self {
            volume: 0.0,
            _output: output::open(mixer.clone()),
            mixer,
            made: Vec::new(),
        }
    }

    pub fn play(&mut self, kind: EffectKind, loudness: f32) {
        let known = self
            .made
            .iter()
            .find(|(made, _)| *made == kind)
            .map(|(_, samples)| samples.clone());
        let samples = known.unwrap_or_else(|| {
            self.made
                .push_mut((kind, synth::sound(kind).into()))
                .1
                .clone()
        });
        if let Ok(mut voices) = self.mixer.0.lock()
            && voices.len() < MOST_VOICES
            && self.volume > 0.0
            && !samples.is_empty()
        {
            // Hearing is closer to the square of the slider than to the slider.
            voices.push(Voice {
                samples,
                played: 0,
                gain: loudness * self.volume * self.volume,
            });
        }
    }

    /// Plays the effects that are new in a frame.
    pub fn play_between(&mut self, before: &Frame, frame: &Frame) {
        for effect in frame
            .effects
            .iter()
            .rev()
            .take_while(|effect| !before.effects.contains(effect))
        {
            let by_size = matches!(effect.kind, EffectKind::Blast | EffectKind::Debris);
            self.play(
                effect.kind,
                if by_size {
                    (effect.size as f32 / 2.4).clamp(0.25, 1.0)
                } else {
                    1.0
                },
            );
        }
    }
}
