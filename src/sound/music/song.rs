//! What a song is made of. Its text is in the [notation](super::notation).

use crate::sound::synth::Patch;

/// How much trouble the player is in.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Tension {
    #[default]
    Calm,
    Wary,
    Alarm,
}

pub struct Song {
    /// The note that the effects are tuned to.
    pub tonic: &'static str,
    /// Beats a minute, four to the bar.
    pub tempo: f32,
    /// The share of a beat that its first half takes: 0.5 is straight.
    pub swing: f32,
    /// They go round in this order. With an odd count, the leads change places each time round.
    pub verses: &'static [Verse],
    /// They take the melody in turn, a verse each.
    pub leads: [Lead; 2],
    pub parts: &'static [Part],
}

pub struct Verse {
    pub chords: &'static str,
    /// `None` gives the ear a rest.
    pub melody: Option<&'static str>,
}

impl Verse {
    pub const fn new(chords: &'static str, melody: &'static str) -> Self {
        Self {
            chords,
            melody: Some(melody),
        }
    }

    pub const fn interlude(chords: &'static str) -> Self {
        Self {
            chords,
            melody: None,
        }
    }
}

pub struct Lead {
    pub patch: &'static Patch,
    pub gain: f32,
}

/// A figure that one instrument repeats over the chords.
pub struct Part {
    pub patch: &'static Patch,
    pub figure: &'static str,
    /// The bottom of its range.
    pub lowest: &'static str,
    pub gain: f32,
    /// From -1, left, to 1, right.
    pub pan: f32,
    pub plays: Plays,
}

#[derive(Clone, Copy)]
pub enum Plays {
    Always,
    UnderMelody,
    InInterludes,
    /// At this tension, and any higher.
    From(Tension),
    /// At any lower tension.
    Below(Tension),
}
