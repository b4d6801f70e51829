//! Playing a song, a step at a time.

use super::notation::{Chord, Line, STEPS_PER_BAR, STEPS_PER_BEAT, Sign, parse_key};
use super::song::{Part, Plays, Song, Tension};
use super::songs::Tune;
use crate::scene::Rng;
use crate::sound::synth::{Bus, Echo, Note, Voices, hertz, samples_in};
use rand::{RngExt, SeedableRng};

/// Tension falls a level after so many beats without cause.
const BEATS_TO_RELAX: u32 = 6;
/// How much of its level a part gains in a beat as it comes in, and loses as it goes out.
const FADE_IN: f32 = 0.7;
const FADE_OUT: f32 = 0.3;
/// The melody's level in an alarm.
const HUSHED_MELODY: f32 = 0.5;
const SOFT_HIT: f32 = 0.45;
/// Seconds from each note of a chord to the next, as under a hand.
const STRUM: f32 = 0.009;
/// How far apart a chord's notes are placed.
const CHORD_WIDTH: f32 = 0.4;
/// The part of its time for which a note is held.
const LEGATO: f32 = 0.9;
const ECHO_BEATS: f32 = 0.75;

pub struct Band {
    song: &'static Song,
    verses: Vec<ParsedVerse>,
    players: Vec<Player>,
    voices: Voices,
    echo: Echo,
    /// No two notes are struck quite alike.
    touch: Rng,
    verses_played: usize,
    /// In this verse.
    step: usize,
    samples_to_step: u32,
    tension: Tension,
    /// The highest since the last beat.
    felt: Tension,
    beats_without_cause: u32,
}

struct ParsedVerse {
    chords: Vec<Chord>,
    melody: Option<Line>,
}

struct Player {
    part: &'static Part,
    figure: Line,
    lowest: i32,
    /// From 0 to 1.
    level: f32,
}

impl Band {
    /// `None` if the song is miswritten.
    pub fn new(tune: Tune) -> Option<Self> {
        let song = tune.song();
        let mut verses = Vec::new();
        for verse in song.verses {
            let chords = verse.chords.split_whitespace().map(Chord::parse);
            verses.push(ParsedVerse {
                chords: chords.collect::<Option<_>>()?,
                melody: verse.melody.and_then(Line::parse),
            });
        }
        let mut players = Vec::new();
        for part in song.parts {
            players.push(Player {
                part,
                figure: Line::parse(part.figure)?,
                lowest: parse_key(part.lowest)?,
                level: 0.0,
            });
        }
        Some(Self {
            song,
            verses,
            players,
            voices: Voices::new(),
            echo: Echo::new(ECHO_BEATS * 60.0 / song.tempo),
            touch: Rng::seed_from_u64(1),
            verses_played: 0,
            step: 0,
            samples_to_step: 0,
            tension: Tension::Calm,
            felt: Tension::Calm,
            beats_without_cause: 0,
        })
    }

    /// The music answers on the next beat, however briefly the tension lasted.
    pub fn feel(&mut self, tension: Tension) {
        self.felt = self.felt.max(tension);
    }

    pub fn advance(&mut self) -> Bus {
        if self.samples_to_step == 0 {
            self.samples_to_step = samples_in(self.seconds_of(1));
            self.play_step();
        }
        self.samples_to_step -= 1;
        let mut bus = self.voices.advance();
        bus.direct += self.echo.apply(bus.echo);
        bus
    }

    fn play_step(&mut self) {
        if self.step.is_multiple_of(STEPS_PER_BEAT) {
            self.update_tension();
            self.fade_parts();
        }
        self.play_melody();
        for index in 0..self.players.len() {
            self.play_part(index);
        }
        self.step += 1;
        if self.step == self.verse(0).chords.len() * STEPS_PER_BAR {
            self.step = 0;
            self.verses_played += 1;
        }
    }

    fn update_tension(&mut self) {
        let felt = std::mem::take(&mut self.felt);
        self.beats_without_cause += 1;
        if felt >= self.tension {
            self.tension = felt;
            self.beats_without_cause = 0;
        } else if self.beats_without_cause == BEATS_TO_RELAX {
            self.tension = match self.tension {
                Tension::Alarm => Tension::Wary,
                Tension::Wary | Tension::Calm => Tension::Calm,
            };
            self.beats_without_cause = 0;
        }
    }

    fn fade_parts(&mut self) {
        let has_melody = self.verse(0).melody.is_some();
        for player in &mut self.players {
            let is_in = match player.part.plays {
                Plays::Always => true,
                Plays::UnderMelody => has_melody,
                Plays::InInterludes => !has_melody,
                Plays::From(tension) => self.tension >= tension,
                Plays::Below(tension) => self.tension < tension,
            };
            let change = if is_in { FADE_IN } else { -FADE_OUT };
            player.level = (player.level + change).clamp(0.0, 1.0);
        }
    }

    fn play_melody(&mut self) {
        let Some(melody) = &self.verse(0).melody else {
            return;
        };
        let (Sign::Key(key), steps) = melody.at(self.step) else {
            return;
        };
        let lead = &self.song.leads[self.verses_played % 2];
        let mut gain = lead.gain * self.stress();
        if self.tension == Tension::Alarm {
            gain *= HUSHED_MELODY;
        }
        self.voices.play(Note {
            patch: lead.patch,
            pitch: hertz(key),
            delay: 0.0,
            length: self.seconds_of(steps) * LEGATO,
            gain,
            pan: 0.1,
        });
    }

    fn play_part(&mut self, index: usize) {
        // Drawn even for a silent part, so that one part coming in changes no other.
        let stress = self.stress();
        let player = &self.players[index];
        if player.level == 0.0 {
            return;
        }
        let (sign, steps) = player.figure.at(self.step);
        let lowest = player.lowest;
        let mut note = Note {
            patch: player.part.patch,
            pitch: 0.0,
            delay: 0.0,
            length: self.seconds_of(steps) * LEGATO,
            gain: player.part.gain * player.level * stress,
            pan: player.part.pan,
        };
        let key = match sign {
            Sign::Rest | Sign::Hold => return,
            Sign::Chord => return self.strum(note, lowest),
            Sign::Key(key) => key,
            Sign::Degree(degree) => self.chord(0).degree(degree, lowest),
            Sign::LeadIn => self.chord(1).degree(1, lowest) - 1,
            Sign::Hit => lowest,
            Sign::SoftHit => {
                note.gain *= SOFT_HIT;
                lowest
            }
        };
        note.pitch = hertz(key);
        self.voices.play(note);
    }

    fn strum(&mut self, note: Note, lowest: i32) {
        for (index, key) in self.chord(0).voicing(lowest).into_iter().enumerate() {
            self.voices.play(Note {
                pitch: hertz(key),
                delay: index as f32 * STRUM,
                pan: note.pan + (index as f32 - 1.0) * CHORD_WIDTH,
                ..note
            });
        }
    }

    /// How hard to strike a note now. Those on a beat are a little stronger.
    fn stress(&mut self) -> f32 {
        let is_on_beat = self.step.is_multiple_of(STEPS_PER_BEAT);
        let accent = if is_on_beat { 1.0 } else { 0.85 };
        accent * self.touch.random_range(0.85..1.0)
    }

    fn verse(&self, ahead: usize) -> &ParsedVerse {
        &self.verses[(self.verses_played + ahead) % self.verses.len()]
    }

    /// That of this bar, or of the next if `ahead` is 1.
    fn chord(&self, ahead: usize) -> Chord {
        let bar = self.step / STEPS_PER_BAR + ahead;
        let in_this_verse = self.verse(0).chords.get(bar);
        *in_this_verse.unwrap_or(&self.verse(1).chords[0])
    }

    /// The length of so many steps from this one, which swing makes uneven.
    fn seconds_of(&self, steps: usize) -> f32 {
        let swing = self.song.swing;
        let mut beats = 0.0;
        for step in self.step..self.step + steps {
            let is_in_first_half = step % STEPS_PER_BEAT < STEPS_PER_BEAT / 2;
            let half = if is_in_first_half { swing } else { 1.0 - swing };
            beats += half / 2.0;
        }
        beats * 60.0 / self.song.tempo
    }
}
