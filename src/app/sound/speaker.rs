//! Playing a scene's effects.

use super::mixer::Mixer;
use super::synth;
use crate::frame::{Effect, EffectKind};
use std::sync::Arc;

/// A blast this large, in world units, is as loud as any.
const LOUDEST_SIZE: f32 = 2.4;

#[derive(Default)]
pub struct Speaker {
    /// From 0 to 1.
    pub volume: f32,
    mixer: Mixer,
    /// Each is made when it is first played.
    sounds: Vec<Sound>,
}

struct Sound {
    kind: EffectKind,
    samples: Arc<[f32]>,
}

impl Speaker {
    /// For the sound device to read.
    pub fn mixer(&self) -> Mixer {
        self.mixer.clone()
    }

    /// `loudness` is from 0 to 1.
    pub fn play(&mut self, kind: EffectKind, loudness: f32) {
        let samples = self.samples(kind);
        if self.volume > 0.0 && !samples.is_empty() {
            // Hearing is closer to the square of the slider than to the slider.
            self.mixer
                .add(samples, loudness * self.volume * self.volume);
        }
    }

    /// Plays the effects that have been added since `heard`. Both lists have their newest last.
    pub fn play_new(&mut self, heard: &[Effect], effects: &[Effect]) {
        for effect in effects.iter().rev() {
            if heard.contains(effect) {
                break;
            }
            self.play(effect.kind, loudness(effect));
        }
    }

    fn samples(&mut self, kind: EffectKind) -> Arc<[f32]> {
        if let Some(sound) = self.sounds.iter().find(|sound| sound.kind == kind) {
            return sound.samples.clone();
        }
        let samples: Arc<[f32]> = synth::sound(kind).into();
        self.sounds.push(Sound {
            kind,
            samples: samples.clone(),
        });
        samples
    }
}

fn loudness(effect: &Effect) -> f32 {
    match effect.kind {
        EffectKind::Blast | EffectKind::Debris => {
            (effect.size as f32 / LOUDEST_SIZE).clamp(0.25, 1.0)
        }
        _ => 1.0,
    }
}
