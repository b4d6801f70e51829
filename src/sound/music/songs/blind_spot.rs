//! Blind Spot: a slow pulse under a lonely tune, in E minor.

use crate::sound::music::instruments::{
    BRUSH, KICK, MARIMBA, MUSIC_BOX, PAD, PLUCK, SNARE, STRINGS, SYNTH_BASS, TOM, VIBRAPHONE,
};
use crate::sound::music::song::{Lead, Part, Plays, Song, Tension, Verse};

const INTRO: &str = "Em7 Cmaj7";
const MAIN: &str = "Em7 Em7 Cmaj7 Cmaj7 Am7 Am7 Bsus B";
const BRIDGE: &str = "Am7 Bm7 Cmaj7 D Am7 Cmaj7 Bsus B";
const PROWL: &str = "Em7 D Cmaj7 Bm7 Am7 Em7 Cmaj7 Bm7";

const THEME: &str = "
    B4  -   -   E5  -   -   .   .   | G5  -   F#5 -   E5  -   -   .   |
    B4  -   -   E5  -   -   .   .   | G5  -   A5  -   B5  -   -   .   |
    A5  -   -   E5  -   -   C5  -   | E5  -   -   -   .   .   D5  E5  |
    F#5 -   -   -   E5  -   -   -   | D#5 -   -   -   -   -   .   .";

const ANSWER: &str = "
    .   .   E5  G5  B5  -   -   -   | .   .   A5  G5  E5  -   -   -   |
    .   .   E5  G5  C6  -   -   B5  | G5  -   -   -   .   .   .   .   |
    .   .   C5  E5  A5  -   -   G5  | E5  -   -   D5  C5  -   -   -   |
    B4  -   -   -   -   -   -   -   | F#5 -   -   -   .   .   .   .";

const BRIDGE_THEME: &str = "
    C5  -   E5  -   A5  -   -   G5  | F#5 -   -   -   D5  -   -   -   |
    E5  -   G5  -   B5  -   -   -   | A5  -   -   -   F#5 -   -   .   |
    C6  -   -   B5  A5  -   E5  -   | G5  -   -   -   E5  -   -   -   |
    F#5 -   -   -   -   -   E5  -   | D#5 -   -   -   B4  -   -   .";

pub const SONG: Song = Song {
    tonic: "E5",
    tempo: 96.0,
    swing: 0.5,
    verses: &[
        Verse::interlude(INTRO),
        Verse::new(MAIN, THEME),
        Verse::interlude(PROWL),
        Verse::new(MAIN, ANSWER),
        Verse::new(BRIDGE, BRIDGE_THEME),
        Verse::interlude(MAIN),
        Verse::new(MAIN, THEME),
        Verse::interlude(BRIDGE),
        Verse::new(MAIN, ANSWER),
    ],
    leads: [
        Lead {
            patch: &VIBRAPHONE,
            gain: 0.22,
        },
        Lead {
            patch: &MUSIC_BOX,
            gain: 0.22,
        },
    ],
    parts: &[
        Part {
            patch: &PAD,
            figure: "c",
            lowest: "G3",
            gain: 0.085,
            pan: 0.0,
            plays: Plays::Always,
        },
        Part {
            patch: &SYNTH_BASS,
            figure: "1 . . 1 . . 1 .",
            lowest: "A1",
            gain: 0.27,
            pan: 0.0,
            plays: Plays::Below(Tension::Wary),
        },
        Part {
            patch: &MARIMBA,
            figure: ". 5 . 8 . . 5 . | . 5 . 7 . . 10 .",
            lowest: "G3",
            gain: 0.14,
            pan: -0.35,
            plays: Plays::Always,
        },
        Part {
            patch: &BRUSH,
            figure: ". . x . . . x o",
            lowest: "C4",
            gain: 0.2,
            pan: 0.4,
            plays: Plays::UnderMelody,
        },
        Part {
            patch: &PLUCK,
            figure: ". . . . 12 10 8 . | .",
            lowest: "G3",
            gain: 0.24,
            pan: 0.35,
            plays: Plays::InInterludes,
        },
        Part {
            patch: &SYNTH_BASS,
            figure: "1 1 . 1 1 . 8 1",
            lowest: "A1",
            gain: 0.33,
            pan: 0.0,
            plays: Plays::From(Tension::Wary),
        },
        Part {
            patch: &KICK,
            figure: "x . . x . . x .",
            lowest: "A1",
            gain: 0.33,
            pan: 0.0,
            plays: Plays::From(Tension::Wary),
        },
        Part {
            patch: &TOM,
            figure: ". . . . . . . . . . . . x o x o",
            lowest: "D2",
            gain: 0.25,
            pan: -0.25,
            plays: Plays::From(Tension::Alarm),
        },
        Part {
            patch: &SNARE,
            figure: ". x . x",
            lowest: "C4",
            gain: 0.5,
            pan: 0.1,
            plays: Plays::From(Tension::Alarm),
        },
        Part {
            patch: &STRINGS,
            figure: "8 5 8 5 8 5 10 5 8 5 8 5 8 5 7 5",
            lowest: "A4",
            gain: 0.3,
            pan: 0.2,
            plays: Plays::From(Tension::Alarm),
        },
    ],
};
