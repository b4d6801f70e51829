//! Heists: a tiptoeing swing in D minor.

use crate::sound::music::instruments::{
    BRUSH, DOUBLE_BASS, ELECTRIC_PIANO, FLUTE, KICK, MARIMBA, PLUCK, SNARE, STRINGS, VIBRAPHONE,
    WOODBLOCK,
};
use crate::sound::music::song::{Lead, Part, Plays, Song, Tension, Verse};

const INTRO: &str = "Dm7 A7";
const MAIN: &str = "Dm7 Dm7 Gm7 Dm7 Bbmaj7 A7 Dm7 A7";
const BRIDGE: &str = "Gm7 C7 Fmaj7 Bbmaj7 Em7b5 A7 Dm7 A7";
const DESCENT: &str = "Dm7 C7 Bbmaj7 A7 Dm7 Gm7 Em7b5 A7";

const THEME: &str = "
    .   .   .   A4  D5  .   F5  E5  | -   -   D5  .   .   .   .   .   |
    .   .   .   Bb4 D5  .   G5  F5  | -   -   D5  .   .   .   .   .   |
    .   .   F5  G5  A5  -   F5  D5  | E5  -   -   C#5 -   -   A4  .   |
    D5  -   -   -   .   .   .   .   | .";

const ANSWER: &str = "
    .   .   .   A4  D5  .   F5  G#5 | A5  -   -   -   .   F5  D5  .   |
    .   .   .   D5  G5  .   Bb5 A5  | -   -   F5  .   D5  .   .   .   |
    .   .   D5  F5  A5  -   G5  F5  | E5  .   G5  .   E5  C#5 -   A4  |
    D5  -   -   -   .   .   .   .   | .   .   .   .   .   G4  G#4 A4";

const BRIDGE_THEME: &str = "
    Bb5 -   -   A5  G5  -   D5  F5  | E5  -   -   -   .   .   .   .   |
    A5  -   -   G5  F5  -   C5  E5  | D5  -   -   -   .   .   .   .   |
    G5  -   -   F5  E5  -   Bb4 D5  | C#5 -   -   E5  -   -   G5  .   |
    F5  -   E5  D5  -   -   .   .   | .";

const ASIDE: &str = "
    A4  .   A4  .   .   C5  D5  .   | .   .   .   .   .   G4  Bb4 .   |
    A4  .   A4  .   .   D5  F5  .   | E5  -   -   -   .   .   .   .   |
    A4  .   A4  .   .   C5  D5  .   | .   .   F5  .   D5  .   Bb4 .   |
    G4  -   -   Bb4 -   -   D5  .   | C#5 -   -   -   .   .   .   .";

pub const SONG: Song = Song {
    tonic: "D5",
    tempo: 104.0,
    swing: 0.62,
    verses: &[
        Verse::interlude(INTRO),
        Verse::new(MAIN, THEME),
        Verse::new(MAIN, ANSWER),
        Verse::interlude(DESCENT),
        Verse::new(BRIDGE, BRIDGE_THEME),
        Verse::new(MAIN, THEME),
        Verse::new(DESCENT, ASIDE),
        Verse::interlude(BRIDGE),
        Verse::new(MAIN, ANSWER),
    ],
    leads: [
        Lead {
            patch: &VIBRAPHONE,
            gain: 0.24,
        },
        Lead {
            patch: &FLUTE,
            gain: 0.2,
        },
    ],
    parts: &[
        Part {
            patch: &DOUBLE_BASS,
            figure: "1 - . 5 . . 8 . | 1 - . . 5 . > .",
            lowest: "A1",
            gain: 0.36,
            pan: 0.0,
            plays: Plays::Below(Tension::Alarm),
        },
        Part {
            patch: &ELECTRIC_PIANO,
            figure: ". . . c - - . . | c . . c - - - .",
            lowest: "A3",
            gain: 0.085,
            pan: -0.25,
            plays: Plays::Always,
        },
        Part {
            patch: &BRUSH,
            figure: "o . x o o . x o",
            lowest: "C4",
            gain: 0.25,
            pan: 0.4,
            plays: Plays::Always,
        },
        Part {
            patch: &WOODBLOCK,
            figure: ". x . x",
            lowest: "D6",
            gain: 0.07,
            pan: -0.4,
            plays: Plays::UnderMelody,
        },
        Part {
            patch: &MARIMBA,
            figure: ". | . . . 5 7 5 3 .",
            lowest: "G3",
            gain: 0.16,
            pan: 0.4,
            plays: Plays::InInterludes,
        },
        Part {
            patch: &KICK,
            figure: "x o . . x o . .",
            lowest: "A1",
            gain: 0.4,
            pan: 0.0,
            plays: Plays::From(Tension::Wary),
        },
        Part {
            patch: &PLUCK,
            figure: "1 5 8 5 1 5 8 7",
            lowest: "G3",
            gain: 0.34,
            pan: 0.3,
            plays: Plays::From(Tension::Wary),
        },
        Part {
            patch: &DOUBLE_BASS,
            figure: "1 1 8 1 1 8 5 >",
            lowest: "A1",
            gain: 0.36,
            pan: 0.0,
            plays: Plays::From(Tension::Alarm),
        },
        Part {
            patch: &STRINGS,
            figure: "c c c c c c c c",
            lowest: "A4",
            gain: 0.26,
            pan: 0.0,
            plays: Plays::From(Tension::Alarm),
        },
        Part {
            patch: &SNARE,
            figure: ". . x . . o x o",
            lowest: "C4",
            gain: 0.52,
            pan: -0.15,
            plays: Plays::From(Tension::Alarm),
        },
    ],
};
