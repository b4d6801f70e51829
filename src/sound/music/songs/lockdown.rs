//! Lockdown: clockwork to think to, in A minor.

use crate::sound::music::instruments::{
    BRUSH, DOUBLE_BASS, ELECTRIC_PIANO, KICK, MARIMBA, MUSIC_BOX, PAD, VIBRAPHONE, WOODBLOCK,
};
use crate::sound::music::song::{Lead, Part, Plays, Song, Tension, Verse};

const INTRO: &str = "Am7 Em7";
const MAIN: &str = "Am7 Fmaj7 C G Am7 Fmaj7 Dm7 Em7";
const BRIDGE: &str = "Fmaj7 G Em7 Am7 Dm7 G Esus E";
const DRIFT: &str = "Dm7 Am7 Dm7 Am7 Fmaj7 C Dm7 Em7";

const THEME: &str = "
    E5  -   -   -   .   C5  D5  E5  | A5  -   -   -   E5  -   -   -   |
    G5  -   -   -   .   E5  D5  C5  | D5  -   -   -   .   .   .   .   |
    E5  -   -   -   .   C5  D5  E5  | C6  -   -   -   A5  -   -   -   |
    F5  -   E5  -   D5  -   C5  -   | B4  -   -   -   .   .   .   .";

const ANSWER: &str = "
    .   .   A4  C5  E5  -   D5  C5  | A5  -   -   G5  E5  -   -   -   |
    .   .   G4  C5  E5  -   G5  E5  | D5  -   -   B4  G4  -   -   -   |
    .   .   A4  C5  E5  -   G5  -   | A5  -   C6  -   A5  -   E5  -   |
    F5  -   -   -   A5  -   F5  -   | E5  -   -   -   .   .   .   .";

const BRIDGE_THEME: &str = "
    A5  -   -   -   -   -   G5  F5  | G5  -   -   -   D5  -   -   -   |
    G5  -   -   -   -   -   E5  D5  | E5  -   -   -   C5  -   -   -   |
    F5  -   -   -   -   -   E5  D5  | D5  -   -   -   B4  -   D5  -   |
    E5  -   -   -   A4  -   -   -   | G#4 -   -   -   B4  -   -   -";

pub const SONG: Song = Song {
    tonic: "A4",
    tempo: 84.0,
    swing: 0.5,
    verses: &[
        Verse::interlude(INTRO),
        Verse::new(MAIN, THEME),
        Verse::interlude(DRIFT),
        Verse::new(MAIN, ANSWER),
        Verse::new(BRIDGE, BRIDGE_THEME),
        Verse::interlude(MAIN),
        Verse::interlude(BRIDGE),
        Verse::new(MAIN, THEME),
        Verse::interlude(DRIFT),
    ],
    leads: [
        Lead {
            patch: &MUSIC_BOX,
            gain: 0.2,
        },
        Lead {
            patch: &ELECTRIC_PIANO,
            gain: 0.24,
        },
    ],
    parts: &[
        Part {
            patch: &DOUBLE_BASS,
            figure: "1 - - - - - 5 - | 1 - - - - - . .",
            lowest: "A1",
            gain: 0.3,
            pan: 0.0,
            plays: Plays::Always,
        },
        Part {
            patch: &MARIMBA,
            figure: "1 5 8 5 10 5 8 5 | 1 5 8 5 7 5 3 5",
            lowest: "F3",
            gain: 0.16,
            pan: -0.2,
            plays: Plays::Always,
        },
        Part {
            patch: &PAD,
            figure: "c",
            lowest: "G3",
            gain: 0.06,
            pan: 0.0,
            plays: Plays::Always,
        },
        Part {
            patch: &WOODBLOCK,
            figure: "x . o .",
            lowest: "A5",
            gain: 0.07,
            pan: 0.5,
            plays: Plays::Always,
        },
        Part {
            patch: &WOODBLOCK,
            figure: ". o . o",
            lowest: "E5",
            gain: 0.07,
            pan: -0.5,
            plays: Plays::UnderMelody,
        },
        Part {
            patch: &VIBRAPHONE,
            figure: ". . 5 - - - 8 - | .",
            lowest: "C4",
            gain: 0.12,
            pan: 0.4,
            plays: Plays::InInterludes,
        },
        Part {
            patch: &BRUSH,
            figure: "o o x o o o x o o o x o o o x o",
            lowest: "C4",
            gain: 0.2,
            pan: 0.35,
            plays: Plays::From(Tension::Wary),
        },
        Part {
            patch: &KICK,
            figure: "x . . o x . . .",
            lowest: "A1",
            gain: 0.3,
            pan: 0.0,
            plays: Plays::From(Tension::Wary),
        },
    ],
};
