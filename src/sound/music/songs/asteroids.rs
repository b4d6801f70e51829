//! Asteroids: wide, echoing synthesisers in C minor.

use crate::sound::music::instruments::{
    BRUSH, DOUBLE_BASS, KICK, MUSIC_BOX, PAD, PLUCK, SNARE, STRINGS, SYNTH_BASS, SYNTH_LEAD,
    VIBRAPHONE,
};
use crate::sound::music::song::{Lead, Part, Plays, Song, Tension, Verse};

const INTRO: &str = "Cm7 Bb";
const MAIN: &str = "Cm7 Cm7 Abmaj7 Abmaj7 Ebmaj7 Ebmaj7 Bbsus Bb";
const BRIDGE: &str = "Fm7 Gm7 Abmaj7 Bb Fm7 Abmaj7 Gsus G";
const DRIFT: &str = "Abmaj7 Bb Cm7 Cm7 Abmaj7 Fm7 Gm7 Gm7";

const THEME: &str = "
    G4  -   -   C5  -   -   G5  -   | -   -   -   -   F5  -   Eb5 -   |
    C5  -   -   -   -   -   -   -   | .   .   .   .   Eb5 -   F5  -   |
    G5  -   -   Bb5 -   -   G5  -   | -   -   -   -   F5  -   Eb5 -   |
    F5  -   -   -   -   -   Eb5 -   | D5  -   -   -   -   -   .   .";

const ANSWER: &str = "
    C5  -   -   Eb5 -   -   Bb5 -   | -   -   -   -   G5  -   -   -   |
    C6  -   -   Bb5 -   -   G5  -   | -   -   -   -   Eb5 -   F5  -   |
    G5  -   -   -   -   -   Bb4 -   | Eb5 -   -   F5  -   -   G5  -   |
    F5  -   -   -   Bb4 -   -   -   | -   -   -   -   .   .   .   .";

const BRIDGE_THEME: &str = "
    Ab5 -   -   G5  -   -   F5  -   | D5  -   -   -   Bb4 -   -   -   |
    C5  -   -   Eb5 -   -   G5  -   | F5  -   -   -   -   -   .   .   |
    Ab5 -   -   G5  -   -   F5  -   | Eb5 -   -   -   G5  -   -   -   |
    D5  -   -   -   C5  -   -   -   | B4  -   -   -   -   -   .   .";

pub const SONG: Song = Song {
    tonic: "C5",
    tempo: 108.0,
    swing: 0.5,
    verses: &[
        Verse::interlude(INTRO),
        Verse::new(MAIN, THEME),
        Verse::new(MAIN, ANSWER),
        Verse::interlude(DRIFT),
        Verse::new(BRIDGE, BRIDGE_THEME),
        Verse::interlude(MAIN),
        Verse::new(MAIN, THEME),
        Verse::interlude(BRIDGE),
        Verse::interlude(DRIFT),
        Verse::new(MAIN, ANSWER),
        Verse::new(BRIDGE, BRIDGE_THEME),
    ],
    leads: [
        Lead {
            patch: &MUSIC_BOX,
            gain: 0.22,
        },
        Lead {
            patch: &SYNTH_LEAD,
            gain: 0.26,
        },
    ],
    parts: &[
        Part {
            patch: &PAD,
            figure: "c",
            lowest: "G3",
            gain: 0.09,
            pan: 0.0,
            plays: Plays::Always,
        },
        Part {
            patch: &DOUBLE_BASS,
            figure: "1 - - - - - 1 -",
            lowest: "G1",
            gain: 0.31,
            pan: 0.0,
            plays: Plays::Below(Tension::Wary),
        },
        Part {
            patch: &PLUCK,
            figure: "1 5 8 10 12 8 5 8 | 1 5 7 10 12 10 8 5",
            lowest: "F3",
            gain: 0.26,
            pan: 0.2,
            plays: Plays::Always,
        },
        Part {
            patch: &BRUSH,
            figure: ". x . x . x . x",
            lowest: "C4",
            gain: 0.22,
            pan: 0.4,
            plays: Plays::UnderMelody,
        },
        Part {
            patch: &VIBRAPHONE,
            figure: ". . . 12 - - 10 - | .",
            lowest: "C4",
            gain: 0.12,
            pan: -0.3,
            plays: Plays::InInterludes,
        },
        Part {
            patch: &SYNTH_BASS,
            figure: "1 1 8 1 1 1 8 1",
            lowest: "G1",
            gain: 0.35,
            pan: 0.0,
            plays: Plays::From(Tension::Wary),
        },
        Part {
            patch: &KICK,
            figure: "x x x x",
            lowest: "G1",
            gain: 0.29,
            pan: 0.0,
            plays: Plays::From(Tension::Wary),
        },
        Part {
            patch: &SNARE,
            figure: ". x . x",
            lowest: "C4",
            gain: 0.55,
            pan: 0.0,
            plays: Plays::From(Tension::Alarm),
        },
        Part {
            patch: &STRINGS,
            figure: "8 5 3 8 5 3 8 5 10 8 5 10 8 5 8 5",
            lowest: "C4",
            gain: 0.34,
            pan: -0.35,
            plays: Plays::From(Tension::Alarm),
        },
    ],
};
