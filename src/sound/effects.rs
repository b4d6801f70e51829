//! What each effect sounds like. Those with a pitch are in the key of the music.

use super::music::Tune;
use super::synth::{Filter, Note, Patch, Wave, hertz};
use crate::frame::EffectKind;

/// The tonic when there is no music, as a MIDI number.
const USUAL_TONIC: i32 = 72;
/// A blast this large, in world units, is as loud and as deep as any.
const LARGEST_BLAST: f32 = 2.4;

/// An effect as it is heard.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Cue {
    pub kind: EffectKind,
    /// In world units.
    pub size: f32,
    /// From -1, left, to 1, right.
    pub pan: f32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MenuSound {
    /// The selection goes to something else.
    Move,
    Choose,
}

/// The first instant of anything that strikes.
const CRACK: Patch = Patch {
    wave: Wave::Noise,
    filter: Filter::low(7000.0, 1200.0, 0.02),
    attack: 0.0005,
    decay: 0.025,
    ..Patch::PLAIN
};

/// Its weight.
const THUMP: Patch = Patch {
    wave: Wave::Fm {
        ratio: 1.0,
        depth: 0.25,
        fade: 0.08,
    },
    bend: 3.5,
    bend_time: 0.03,
    attack: 0.001,
    decay: 0.15,
    release: 0.2,
    reverb: 0.08,
    ..Patch::PLAIN
};

const ROAR: Patch = Patch {
    wave: Wave::Noise,
    filter: Filter::low(2200.0, 170.0, 0.13),
    decay: 0.42,
    release: 0.35,
    reverb: 0.3,
    ..Patch::PLAIN
};

const GRIT: Patch = Patch {
    wave: Wave::Noise,
    filter: Filter::band(2000.0, 500.0, 0.04),
    attack: 0.001,
    decay: 0.04,
    ..Patch::PLAIN
};

const CLANG: Patch = Patch {
    wave: Wave::Fm {
        ratio: 1.41,
        depth: 0.4,
        fade: 0.06,
    },
    bend: 1.2,
    bend_time: 0.05,
    attack: 0.001,
    decay: 0.07,
    reverb: 0.3,
    ..Patch::PLAIN
};

const LASER: Patch = Patch {
    wave: Wave::Saws { detune: 0.01 },
    filter: Filter::low(5000.0, 700.0, 0.05),
    bend: 6.0,
    bend_time: 0.035,
    attack: 0.001,
    decay: 0.08,
    ..Patch::PLAIN
};

/// A bomb's fall.
const WHISTLE: Patch = Patch {
    bend: 1.9,
    bend_time: 0.9,
    attack: 0.5,
    decay: 2.0,
    reverb: 0.3,
    ..Patch::PLAIN
};

/// Air that builds, and passes.
const RUSH: Patch = Patch {
    wave: Wave::Noise,
    filter: Filter::band(300.0, 3000.0, 0.4),
    attack: 0.1,
    decay: 0.5,
    release: 0.4,
    reverb: 0.4,
    ..Patch::PLAIN
};

const BELL: Patch = Patch {
    wave: Wave::Fm {
        ratio: 3.0,
        depth: 0.13,
        fade: 0.15,
    },
    decay: 0.35,
    release: 0.6,
    reverb: 0.5,
    ..Patch::PLAIN
};

const BEEP: Patch = Patch {
    decay: 0.05,
    release: 0.15,
    reverb: 0.3,
    ..BELL
};

const BRASS: Patch = Patch {
    wave: Wave::Saws { detune: 0.004 },
    filter: Filter::low(2600.0, 700.0, 0.35),
    attack: 0.012,
    decay: 0.6,
    release: 0.3,
    reverb: 0.4,
    ..Patch::PLAIN
};

const HORN: Patch = Patch {
    wave: Wave::Saws { detune: 0.008 },
    filter: Filter::low(2200.0, 1300.0, 0.3),
    bend: 0.8,
    bend_time: 0.05,
    attack: 0.03,
    release: 0.12,
    ..BRASS
};

/// The notes of an effect, which are none if it is silent. `detune` multiplies the pitch of those
/// that are in no key, so that no two shots are quite alike.
pub fn notes(cue: Cue, tune: Option<Tune>, detune: f32) -> Vec<Note> {
    let mut effect = Recipe::new(tune, cue.pan, detune);
    let weight = (cue.size / LARGEST_BLAST).clamp(0.25, 1.0);
    match cue.kind {
        EffectKind::Muzzle if tune == Some(Tune::Asteroids) => effect.laser(weight),
        EffectKind::Muzzle => effect.cannon(),
        EffectKind::Blast => effect.blast(weight),
        EffectKind::Debris => effect.crumble(weight),
        EffectKind::Sparks => effect.ricochet(),
        EffectKind::Ambush => effect.pierce(),
        EffectKind::Glance => effect.add(&CLANG, 800.0, 0.12, 0.3),
        EffectKind::Lob => effect.lob(),
        EffectKind::Bombshell => effect.blast(weight),
        EffectKind::Zap => effect.laser(weight),
        EffectKind::Hurt => effect.dent(),
        EffectKind::Chime => effect.add_run(&BELL, &[0, 7, 12, 19], 0.055, 0.2, 0.17),
        EffectKind::Spotted => effect.add_run(&BEEP, &[7, 12], 0.06, 0.0, 0.4),
        EffectKind::Siren => effect.add_run(&HORN, &[0, -5], 0.4, 0.3, 0.2),
        EffectKind::AllClear => effect.add_run(&BELL, &[12, 7, 0], 0.16, 0.4, 0.18),
        EffectKind::Toss => effect.add_run(&BEEP, &[19, 24], 0.03, 0.0, 0.2),
        EffectKind::Clink => effect.add_run(&CLANG, &[24, 26, 24, 26], 0.075, 0.05, 0.13),
        EffectKind::Ping => effect.add_run(&BELL, &[19], 0.0, 0.05, 0.2),
        EffectKind::Select => effect.add_run(&BEEP, &[7], 0.0, 0.0, 0.24),
        EffectKind::Warning => effect.add_run(&BRASS, &[-18, -12], 0.14, 0.06, 0.26),
        EffectKind::Shock => effect.add(&RUSH, 0.0, 0.8, 0.7),
        EffectKind::Warp => effect.warp(),
        EffectKind::Caught => effect.add_run(&BEEP, &[12, 7, 12, 7, 12], 0.1, 0.04, 0.4),
        EffectKind::Paid => effect.add_run(&BELL, &[12, 19], 0.06, 0.1, 0.17),
        EffectKind::Refused => effect.add_run(&BEEP, &[-11, -12], 0.09, 0.04, 0.35),
        EffectKind::Won => effect.fanfare(),
        EffectKind::Lost => effect.downfall(),
        EffectKind::Tread
        | EffectKind::Score
        | EffectKind::Wreck
        | EffectKind::Scorch
        | EffectKind::Rubble => {}
    }
    effect.notes
}

pub fn menu_notes(sound: MenuSound, tune: Option<Tune>) -> Vec<Note> {
    let mut effect = Recipe::new(tune, 0.0, 1.0);
    match sound {
        MenuSound::Move => effect.add_run(&BEEP, &[7], 0.0, 0.0, 0.12),
        MenuSound::Choose => effect.add_run(&BEEP, &[0, 12], 0.045, 0.02, 0.18),
    }
    effect.notes
}

struct Recipe {
    notes: Vec<Note>,
    pan: f32,
    tonic: i32,
    detune: f32,
}

impl Recipe {
    fn new(tune: Option<Tune>, pan: f32, detune: f32) -> Self {
        Self {
            notes: Vec::new(),
            pan,
            tonic: tune.and_then(Tune::tonic).unwrap_or(USUAL_TONIC),
            detune,
        }
    }

    fn cannon(&mut self) {
        self.add(&CRACK, 0.0, 0.03, 0.5);
        self.add(&THUMP, 70.0, 0.02, 0.5);
        self.add(&ROAR, 0.0, 0.0, 0.4);
    }

    /// The enemies' guns are larger, and so deeper.
    fn laser(&mut self, weight: f32) {
        self.add(&LASER, 75.0 / weight, 0.08, 0.4);
        self.add(&THUMP, 95.0, 0.0, 0.14);
    }

    fn blast(&mut self, weight: f32) {
        self.add(&CRACK, 0.0, 0.05, 0.55 * weight);
        self.add(&THUMP, 100.0 - 56.0 * weight, 0.4 * weight, 0.75 * weight);
        self.add(&ROAR, 0.0, 1.1 * weight * weight, 1.3 * weight);
        if weight > 0.5 {
            self.add_falling_pieces(0.16, 0.35);
        }
    }

    fn crumble(&mut self, weight: f32) {
        self.add(&THUMP, 120.0 - 60.0 * weight, 0.1 * weight, 0.5 * weight);
        self.add(&ROAR, 0.0, 0.3 * weight, 0.7 * weight);
        self.add_falling_pieces(0.0, 0.5 + 0.4 * weight);
    }

    fn ricochet(&mut self) {
        self.add(&CRACK, 0.0, 0.0, 0.16);
        self.add(&CLANG, 1500.0, 0.1, 0.13);
    }

    fn pierce(&mut self) {
        self.add(&CRACK, 0.0, 0.04, 0.5);
        self.add(&THUMP, 85.0, 0.1, 0.5);
        self.add_run(&BEEP, &[12, 19], 0.04, 0.05, 0.22);
    }

    fn lob(&mut self) {
        self.add(&THUMP, 120.0, 0.06, 0.5);
        self.add(&WHISTLE, 900.0, 1.35, 0.07);
    }

    fn warp(&mut self) {
        self.add(&RUSH, 0.0, 0.2, 0.4);
        self.add_run(&BEEP, &[-12, -5, 0, 7, 12], 0.03, 0.0, 0.2);
    }

    fn dent(&mut self) {
        self.add(&CRACK, 0.0, 0.03, 0.4);
        self.add(&CLANG, 230.0, 0.25, 0.45);
        self.add(&THUMP, 55.0, 0.2, 0.6);
    }

    fn fanfare(&mut self) {
        self.add_run(&BELL, &[-5, 0, 4, 7, 12, 16], 0.075, 0.6, 0.2);
        self.add_run(&BRASS, &[-24, -12, -5, 4], 0.02, 1.0, 0.2);
    }

    fn downfall(&mut self) {
        self.add(&THUMP, 46.0, 0.4, 0.5);
        self.add_run(&BRASS, &[-5, -6, -9], 0.16, 0.05, 0.36);
        let start = self.notes.len();
        self.add_run(&BRASS, &[-24, -17, -12], 0.0, 1.1, 0.28);
        for note in &mut self.notes[start..] {
            note.delay += 0.48;
        }
    }

    fn add(&mut self, patch: &'static Patch, pitch: f32, length: f32, gain: f32) {
        self.notes.push(Note {
            patch,
            pitch: pitch * self.detune,
            delay: 0.0,
            length,
            gain,
            pan: self.pan,
        });
    }

    fn add_falling_pieces(&mut self, start: f32, mut gain: f32) {
        for delay in [0.0, 0.05, 0.13, 0.24] {
            self.notes.push(Note {
                patch: &GRIT,
                pitch: 0.0,
                delay: (start + delay) * self.detune,
                length: 0.03,
                gain,
                pan: self.pan,
            });
            gain *= 0.65;
        }
    }

    /// Notes so many semitones from the tonic, one every `interval`.
    fn add_run(
        &mut self,
        patch: &'static Patch,
        semitones: &[i32],
        interval: f32,
        length: f32,
        gain: f32,
    ) {
        for (index, offset) in semitones.iter().enumerate() {
            self.notes.push(Note {
                patch,
                pitch: hertz(self.tonic + offset),
                delay: index as f32 * interval,
                length,
                gain,
                pan: self.pan,
            });
        }
    }
}
