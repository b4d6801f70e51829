//! How the songs are written down.
//!
//! Chords are named one to a bar, such as `Dm7 Bbmaj7 A7`. A line of music is bars between `|`, and
//! the 1, 2, 4, 8 or 16 signs in a bar share it evenly:
//!
//! | Sign | Plays |
//! |---|---|
//! | `.`, `-` | Nothing; more of the note before |
//! | `C#5`, `Bb4` | That note. `C4` is middle C. |
//! | `1`, `3`, `5`, `7`, `8`, `9`, `10`, `12` | That degree of the bar's chord |
//! | `c` | The chord |
//! | `>` | The semitone under the next bar's root |
//! | `x`, `o` | The part's lowest note, loud or soft: for drums |
//!
//! Keys are MIDI numbers, which count semitones.

pub const STEPS_PER_BEAT: usize = 4;
pub const STEPS_PER_BAR: usize = 16;
const OCTAVE: i32 = 12;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Sign {
    Rest,
    Hold,
    Key(i32),
    Degree(u8),
    Chord,
    LeadIn,
    Hit,
    SoftHit,
}

impl Sign {
    fn parse(text: &str) -> Option<Self> {
        Some(match text {
            "." => Self::Rest,
            "-" => Self::Hold,
            "c" => Self::Chord,
            ">" => Self::LeadIn,
            "x" => Self::Hit,
            "o" => Self::SoftHit,
            "1" | "3" | "5" | "7" | "8" | "9" | "10" | "12" => Self::Degree(text.parse().ok()?),
            _ => Self::Key(parse_key(text)?),
        })
    }
}

/// A sign for each step.
pub struct Line {
    pub signs: Vec<Sign>,
}

impl Line {
    pub fn parse(text: &str) -> Option<Self> {
        let mut signs = Vec::new();
        for bar in text.split('|') {
            let count = bar.split_whitespace().count();
            if !STEPS_PER_BAR.is_multiple_of(count) {
                return None;
            }
            for word in bar.split_whitespace() {
                signs.push(Sign::parse(word)?);
                signs.resize(signs.len() + STEPS_PER_BAR / count - 1, Sign::Hold);
            }
        }
        Some(Self { signs })
    }

    /// The sign at a step, and how many steps it lasts. The line repeats.
    pub fn at(&self, step: usize) -> (Sign, usize) {
        let index = step % self.signs.len();
        let after = self.signs[index + 1..].iter();
        let holds = after.take_while(|sign| **sign == Sign::Hold).count();
        (self.signs[index], 1 + holds)
    }
}

#[derive(Clone, Copy)]
pub struct Chord {
    /// In semitones above C.
    root: i32,
    /// Its third, fifth and seventh, in semitones above the root. A triad has the octave instead.
    intervals: [i32; 3],
}

impl Chord {
    pub fn parse(text: &str) -> Option<Self> {
        let (root, quality) = split_note_name(text)?;
        let intervals = match quality {
            "" => [4, 7, 12],
            "m" => [3, 7, 12],
            "sus" => [5, 7, 12],
            "7" => [4, 7, 10],
            "m7" => [3, 7, 10],
            "maj7" => [4, 7, 11],
            "m7b5" => [3, 6, 10],
            _ => return None,
        };
        Some(Self { root, intervals })
    }

    /// Counted up from the first root at or above `lowest`.
    pub fn degree(self, degree: u8, lowest: i32) -> i32 {
        let [third, fifth, seventh] = self.intervals;
        let interval = match degree {
            3 => third,
            5 => fifth,
            7 => seventh,
            8 => OCTAVE,
            9 => OCTAVE + 2,
            10 => OCTAVE + third,
            12 => OCTAVE + fifth,
            _ => 0,
        };
        first_from(lowest, self.root) + interval
    }

    /// Its notes in the octave from `lowest`, so that each moves little from chord to chord. The
    /// root of a seventh is left to the bass.
    pub fn voicing(self, lowest: i32) -> [i32; 3] {
        self.intervals
            .map(|interval| first_from(lowest, self.root + interval))
    }
}

/// The first key at or above `lowest` that has the same name as `key`.
fn first_from(lowest: i32, key: i32) -> i32 {
    lowest + (key - lowest).rem_euclid(OCTAVE)
}

pub fn parse_key(text: &str) -> Option<i32> {
    let (semitones, octave) = split_note_name(text)?;
    Some((octave.parse::<i32>().ok()? + 1) * OCTAVE + semitones)
}

/// The note that some text starts with, in semitones above C, and the rest of the text.
fn split_note_name(text: &str) -> Option<(i32, &str)> {
    let (letter, rest) = text.split_at_checked(1)?;
    let natural = "C D EF G A B".find(letter)? as i32;
    if let Some(rest) = rest.strip_prefix('#') {
        return Some((natural + 1, rest));
    }
    if let Some(rest) = rest.strip_prefix('b') {
        return Some((natural - 1, rest));
    }
    Some((natural, rest))
}
