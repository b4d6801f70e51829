//! The sandbox: an easy stroll in F major.

use crate::sound::music::instruments::{
    BRUSH, DOUBLE_BASS, ELECTRIC_PIANO, FLUTE, KICK, MARIMBA, MUSIC_BOX, PLUCK, WOODBLOCK,
};
use crate::sound::music::song::{Lead, Part, Plays, Song, Tension, Verse};

const INTRO: &str = "Fmaj7 C7";
const MAIN: &str = "Fmaj7 Dm7 Gm7 C7 Am7 Dm7 Gm7 C7";
const BRIDGE: &str = "Bbmaj7 C Am7 Dm7 Bbmaj7 Am7 Gm7 C7";

const THEME: &str = "
    C5  .   A4  C5  .   F5  .   E5  | D5  -   -   A4  -   -   .   .   |
    Bb4 .   G4  Bb4 .   F5  .   D5  | E5  -   -   C5  -   -   .   .   |
    E5  .   C5  E5  .   A5  .   G5  | F5  -   D5  -   A4  -   C5  .   |
    Bb4 .   D5  .   G5  -   F5  .   | E5  -   -   -   .   .   .   .";

const ANSWER: &str = "
    .   A5  .   G5  F5  .   C5  .   | .   F5  .   E5  D5  .   A4  .   |
    .   Bb4 D5  F5  A5  -   G5  -   | -   -   .   .   .   C5  D5  E5  |
    G5  .   E5  .   C5  .   E5  .   | F5  .   A5  .   F5  D5  -   .   |
    D5  -   Bb4 -   G4  -   A4  Bb4 | C5  -   -   -   .   .   .   .";

const BRIDGE_THEME: &str = "
    D5  -   -   F5  A5  -   -   -   | G5  -   -   E5  C5  -   -   -   |
    C5  -   -   E5  G5  -   -   -   | F5  -   -   D5  A4  -   -   -   |
    D5  -   -   F5  A5  -   Bb5 -   | G5  -   -   -   E5  -   C5  -   |
    D5  -   -   -   F5  -   -   -   | E5  -   -   -   .   .   .   .";

pub const SONG: Song = Song {
    tonic: "F5",
    tempo: 98.0,
    swing: 0.57,
    verses: &[
        Verse::interlude(INTRO),
        Verse::new(MAIN, THEME),
        Verse::interlude(BRIDGE),
        Verse::new(MAIN, ANSWER),
        Verse::new(BRIDGE, BRIDGE_THEME),
        Verse::interlude(MAIN),
        Verse::new(MAIN, THEME),
        Verse::interlude(BRIDGE),
        Verse::new(MAIN, ANSWER),
    ],
    leads: [
        Lead {
            patch: &FLUTE,
            gain: 0.19,
        },
        Lead {
            patch: &MARIMBA,
            gain: 0.34,
        },
    ],
    parts: &[
        Part {
            patch: &DOUBLE_BASS,
            figure: "1 - - 5 5 - - 1",
            lowest: "A1",
            gain: 0.32,
            pan: 0.0,
            plays: Plays::Always,
        },
        Part {
            patch: &ELECTRIC_PIANO,
            figure: "c - . c - . c - | . . c - . c - .",
            lowest: "G3",
            gain: 0.075,
            pan: -0.25,
            plays: Plays::Always,
        },
        Part {
            patch: &BRUSH,
            figure: "x o o x o o x o",
            lowest: "C4",
            gain: 0.18,
            pan: 0.4,
            plays: Plays::Always,
        },
        Part {
            patch: &WOODBLOCK,
            figure: "x . . x . . x . | . . x . . x . .",
            lowest: "C6",
            gain: 0.06,
            pan: -0.45,
            plays: Plays::UnderMelody,
        },
        Part {
            patch: &MUSIC_BOX,
            figure: ". | . 5 7 8 10 - - -",
            lowest: "C4",
            gain: 0.11,
            pan: 0.35,
            plays: Plays::InInterludes,
        },
        Part {
            patch: &KICK,
            figure: "x . . o x . . o",
            lowest: "A1",
            gain: 0.3,
            pan: 0.0,
            plays: Plays::From(Tension::Wary),
        },
        Part {
            patch: &PLUCK,
            figure: "8 5 3 5 8 5 10 5",
            lowest: "G3",
            gain: 0.36,
            pan: 0.35,
            plays: Plays::From(Tension::Alarm),
        },
    ],
};
