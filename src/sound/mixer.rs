//! Music and effects together. The same calls at the same samples always give the same sound.

use super::effects::{self, Cue, MenuSound};
use super::music::{Band, Tension, Tune};
use super::synth::{Bus, Reverb, Voices};
use crate::platform::audio::{SAMPLE_RATE, Stereo};
use crate::scene::Rng;
use rand::{RngExt, SeedableRng};

/// Seconds for one song to give way to another, for ducking, and for a change of volume.
const CROSS_FADE_SECONDS: f32 = 0.7;
const DUCKING_SECONDS: f32 = 0.2;
const VOLUME_SECONDS: f32 = 0.03;
/// Ducked music is this loud, and is filtered to about 700 Hz.
const DUCKED_GAIN: f32 = 0.3;
const DUCKED_BRIGHTNESS: f32 = 0.1;
/// Above this a pile of blasts is squeezed, so that it never clips.
const KNEE: f32 = 0.7;

/// What the music is to be doing.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Accompaniment {
    pub tune: Option<Tune>,
    pub tension: Tension,
    /// Quiet and muffled, as if in the next room.
    pub is_ducked: bool,
}

/// Gains from 0 to 1.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Volumes {
    pub music: f32,
    pub effects: f32,
}

pub struct Mixer {
    pub volumes: Volumes,
    accompaniment: Accompaniment,
    /// That of the tune, and any that are still fading out.
    performances: Vec<Performance>,
    effects: Voices,
    reverb: Reverb,
    rng: Rng,
    /// These follow what was asked for, so that no change clicks.
    gains: Volumes,
    ducking: f32,
    muffled: Stereo,
}

struct Performance {
    tune: Tune,
    band: Band,
    level: f32,
}

impl Mixer {
    pub fn new() -> Self {
        Self {
            volumes: Volumes::default(),
            accompaniment: Accompaniment::default(),
            performances: Vec::new(),
            effects: Voices::new(),
            reverb: Reverb::new(),
            rng: Rng::seed_from_u64(1),
            gains: Volumes::default(),
            ducking: 0.0,
            muffled: Stereo::default(),
        }
    }

    /// A tune that is playing already plays on.
    pub fn accompany(&mut self, accompaniment: Accompaniment) {
        self.accompaniment = accompaniment;
        let wanted = accompaniment.tune;
        self.performances
            .retain(|it| it.level > 0.0 || Some(it.tune) == wanted);
        if let Some(tune) = wanted
            && !self.performances.iter().any(|it| it.tune == tune)
            && let Some(band) = Band::new(tune)
        {
            let level = 0.0;
            self.performances.push(Performance { tune, band, level });
        }
    }

    pub fn play(&mut self, cue: Cue) {
        if self.volumes.effects == 0.0 {
            return;
        }
        let detune = self.rng.random_range(0.92..1.08);
        for note in effects::notes(cue, self.accompaniment.tune, detune) {
            self.effects.play(note);
        }
    }

    pub fn play_menu_sound(&mut self, sound: MenuSound) {
        for note in effects::menu_notes(sound, self.accompaniment.tune) {
            self.effects.play(note);
        }
    }

    pub fn fill(&mut self, output: &mut [Stereo]) {
        for sample in output {
            *sample = self.advance();
        }
    }

    fn advance(&mut self) -> Stereo {
        approach(&mut self.gains.music, self.volumes.music, VOLUME_SECONDS);
        approach(
            &mut self.gains.effects,
            self.volumes.effects,
            VOLUME_SECONDS,
        );
        let effects = self.effects.advance();
        let mut sum = effects.direct * self.gains.effects;
        let mut to_reverb = effects.reverb * self.gains.effects;
        if self.gains.music > 0.0 {
            let music = self.advance_music();
            let music = self.duck(music);
            sum += music.direct * self.gains.music;
            to_reverb += music.reverb * self.gains.music;
        }
        let tail = self.reverb.apply(to_reverb);
        // Muting silences the tail too.
        if self.gains == Volumes::default() {
            return Stereo::default();
        }
        sum += tail;
        Stereo {
            left: squeeze(sum.left),
            right: squeeze(sum.right),
        }
    }

    fn advance_music(&mut self) -> Bus {
        let mut sum = Bus::default();
        for performance in &mut self.performances {
            let is_wanted = Some(performance.tune) == self.accompaniment.tune;
            approach(&mut performance.level, is_wanted.into(), CROSS_FADE_SECONDS);
            if performance.level > 0.0 {
                performance.band.feel(self.accompaniment.tension);
                let bus = performance.band.advance();
                sum.direct += bus.direct * performance.level;
                sum.reverb += bus.reverb * performance.level;
            }
        }
        sum
    }

    fn duck(&mut self, music: Bus) -> Bus {
        let target = self.accompaniment.is_ducked.into();
        approach(&mut self.ducking, target, DUCKING_SECONDS);
        let brightness = 1.0 + (DUCKED_BRIGHTNESS - 1.0) * self.ducking;
        self.muffled = self.muffled * (1.0 - brightness);
        self.muffled += music.direct * brightness;
        let gain = 1.0 + (DUCKED_GAIN - 1.0) * self.ducking;
        Bus {
            direct: self.muffled * gain,
            reverb: music.reverb * gain,
            ..music
        }
    }
}

/// One sample's move, at a rate that goes from 0 to 1 in `seconds`.
fn approach(value: &mut f32, target: f32, seconds: f32) {
    let step = 1.0 / (seconds * SAMPLE_RATE as f32);
    *value = target.clamp(*value - step, *value + step);
}

fn squeeze(sample: f32) -> f32 {
    let excess = sample.abs() - KNEE;
    if excess <= 0.0 {
        return sample;
    }
    let headroom = 1.0 - KNEE;
    (KNEE + headroom * excess / (excess + headroom)).copysign(sample)
}
