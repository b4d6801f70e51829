//! Tanks: a march in E minor.

use crate::sound::music::instruments::{
    BRUSH, FLUTE, HORN, KICK, PAD, PLUCK, SNARE, STRINGS, SYNTH_BASS, TOM,
};
use crate::sound::music::song::{Lead, Part, Plays, Song, Tension, Verse};

const INTRO: &str = "Em D";
const MAIN: &str = "Em Em C D Em Em Am B";
const BRIDGE: &str = "C G D Em C G Bsus B";
const PROWL: &str = "Em F Em D Em F Am B";

const THEME: &str = "
    E4  -   -   E4  B4  -   -   -   | A4  G4  F#4 G4  E4  -   -   .   |
    E4  -   -   G4  C5  -   -   -   | B4  -   A4  -   F#4 -   D4  -   |
    E4  -   -   E4  B4  -   -   -   | A4  G4  A4  B4  E5  -   -   .   |
    C5  -   -   B4  A4  -   E4  -   | F#4 -   -   -   -   -   .   .";

const ANSWER: &str = "
    B4  -   -   B4  E5  -   -   -   | D5  B4  A4  B4  G4  -   -   .   |
    G4  -   -   C5  E5  -   -   -   | F#5 -   E5  -   D5  -   A4  -   |
    B4  -   -   B4  E5  -   F#5 -   | G5  -   F#5 -   E5  -   B4  -   |
    C5  -   E5  -   C5  -   A4  -   | B4  -   -   -   -   -   .   .";

const BRIDGE_THEME: &str = "
    E5  -   -   -   -   -   D5  C5  | D5  -   -   -   B4  -   -   -   |
    A4  -   -   -   D5  -   C5  -   | B4  -   -   -   G4  -   -   -   |
    E5  -   -   -   -   -   F#5 G5  | D5  -   -   -   B4  -   G4  -   |
    F#4 -   -   -   E5  -   -   -   | D#5 -   -   -   -   -   .   .";

pub const SONG: Song = Song {
    tonic: "E5",
    tempo: 116.0,
    swing: 0.5,
    verses: &[
        Verse::interlude(INTRO),
        Verse::new(MAIN, THEME),
        Verse::interlude(PROWL),
        Verse::new(MAIN, ANSWER),
        Verse::new(BRIDGE, BRIDGE_THEME),
        Verse::interlude(MAIN),
        Verse::interlude(PROWL),
        Verse::new(MAIN, THEME),
        Verse::interlude(BRIDGE),
        Verse::new(MAIN, ANSWER),
        Verse::new(BRIDGE, BRIDGE_THEME),
    ],
    leads: [
        Lead {
            patch: &FLUTE,
            gain: 0.2,
        },
        Lead {
            patch: &HORN,
            gain: 0.32,
        },
    ],
    parts: &[
        Part {
            patch: &SYNTH_BASS,
            figure: "1 - . 1 1 - . . 1 - . 1 1 - 5 -",
            lowest: "A1",
            gain: 0.35,
            pan: 0.0,
            plays: Plays::Always,
        },
        Part {
            patch: &PAD,
            figure: "c",
            lowest: "E3",
            gain: 0.075,
            pan: 0.0,
            plays: Plays::Always,
        },
        Part {
            patch: &KICK,
            figure: "x . x .",
            lowest: "G1",
            gain: 0.31,
            pan: 0.0,
            plays: Plays::Always,
        },
        Part {
            patch: &SNARE,
            figure: ". . . . x . . o . . o o x . o .",
            lowest: "C4",
            gain: 0.31,
            pan: 0.2,
            plays: Plays::UnderMelody,
        },
        Part {
            patch: &TOM,
            figure: ". | . . . . x . o x",
            lowest: "E2",
            gain: 0.26,
            pan: -0.25,
            plays: Plays::Always,
        },
        Part {
            patch: &PLUCK,
            figure: "1 . 5 8 . 5 3 .",
            lowest: "E3",
            gain: 0.24,
            pan: 0.35,
            plays: Plays::InInterludes,
        },
        Part {
            patch: &STRINGS,
            figure: "8 . 8 8 5 . 5 5 8 . 8 8 10 . 5 .",
            lowest: "E3",
            gain: 0.37,
            pan: -0.35,
            plays: Plays::From(Tension::Wary),
        },
        Part {
            patch: &BRUSH,
            figure: "o x o x o x o x",
            lowest: "C4",
            gain: 0.27,
            pan: 0.45,
            plays: Plays::From(Tension::Wary),
        },
        Part {
            patch: &HORN,
            figure: "c . . c . . c .",
            lowest: "G3",
            gain: 0.2,
            pan: 0.1,
            plays: Plays::From(Tension::Alarm),
        },
        Part {
            patch: &TOM,
            figure: "x . . o . . x . . . x . x . o o",
            lowest: "B2",
            gain: 0.24,
            pan: 0.3,
            plays: Plays::From(Tension::Alarm),
        },
    ],
};
