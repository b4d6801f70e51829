//! The title screen: the heists' theme, slow and broad.

use crate::sound::music::instruments::{
    BRUSH, DOUBLE_BASS, ELECTRIC_PIANO, FLUTE, KICK, MUSIC_BOX, PAD, VIBRAPHONE,
};
use crate::sound::music::song::{Lead, Part, Plays, Song, Verse};

const MAIN: &str = "Dm7 Bbmaj7 Fmaj7 C Gm7 Dm7 Asus A";
const BRIDGE: &str = "Bbmaj7 C Am7 Dm7 Gm7 Bbmaj7 Asus A7";

const THEME: &str = "
    .   .   A4  -   D5  -   F5  E5  | D5  -   -   -   -   -   .   .   |
    .   .   A4  -   C5  -   A5  F5  | G5  -   -   -   E5  -   -   -   |
    .   .   Bb4 -   D5  -   G5  F5  | A5  -   -   -   F5  -   D5  -   |
    E5  -   -   -   -   -   D5  -   | C#5 -   -   -   -   -   .   .";

const ANSWER: &str = "
    .   .   D5  -   F5  -   A5  G5  | F5  -   -   -   D5  -   -   -   |
    .   .   C5  -   F5  -   C6  A5  | G5  -   -   -   -   -   .   .   |
    Bb5 -   -   A5  G5  -   D5  -   | F5  -   -   E5  D5  -   A4  -   |
    D5  -   -   -   E5  -   -   -   | -   -   -   -   .   .   .   .";

const BRIDGE_THEME: &str = "
    F5  -   -   -   -   -   G5  A5  | G5  -   -   -   C5  -   -   -   |
    E5  -   -   -   -   -   F5  G5  | F5  -   -   -   A4  -   -   -   |
    D5  -   -   -   -   -   E5  F5  | A5  -   -   -   F5  -   D5  -   |
    E5  -   -   -   A4  -   -   -   | -   -   -   -   .   .   .   .";

pub const SONG: Song = Song {
    tonic: "D5",
    tempo: 76.0,
    swing: 0.5,
    verses: &[
        Verse::new(MAIN, THEME),
        Verse::new(BRIDGE, BRIDGE_THEME),
        Verse::interlude(MAIN),
        Verse::new(MAIN, ANSWER),
        Verse::interlude(BRIDGE),
        Verse::new(MAIN, THEME),
        Verse::interlude(BRIDGE),
    ],
    leads: [
        Lead {
            patch: &VIBRAPHONE,
            gain: 0.24,
        },
        Lead {
            patch: &FLUTE,
            gain: 0.19,
        },
    ],
    parts: &[
        Part {
            patch: &PAD,
            figure: "c",
            lowest: "F3",
            gain: 0.075,
            pan: 0.0,
            plays: Plays::Always,
        },
        Part {
            patch: &DOUBLE_BASS,
            figure: "1 - - - - - - 5 | 1 - - - - - - .",
            lowest: "A1",
            gain: 0.34,
            pan: 0.0,
            plays: Plays::Always,
        },
        Part {
            patch: &ELECTRIC_PIANO,
            figure: "1 5 8 10 - 8 5 - | 1 5 8 10 12 - 8 -",
            lowest: "D3",
            gain: 0.12,
            pan: -0.2,
            plays: Plays::Always,
        },
        Part {
            patch: &BRUSH,
            figure: ". o x o . o x o",
            lowest: "C4",
            gain: 0.14,
            pan: 0.4,
            plays: Plays::UnderMelody,
        },
        Part {
            patch: &KICK,
            figure: "x . . o . . . .",
            lowest: "A1",
            gain: 0.24,
            pan: 0.0,
            plays: Plays::UnderMelody,
        },
        Part {
            patch: &MUSIC_BOX,
            figure: ". . . . 12 - 10 - | 8 - - - . . . .",
            lowest: "C4",
            gain: 0.12,
            pan: 0.4,
            plays: Plays::InInterludes,
        },
    ],
};
