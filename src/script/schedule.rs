//! Between the clip's time and the game's, which stops and slow motion pull apart.

use super::cue::{Action, Cue};
use crate::time::on_tick;

/// In seconds. Sums of times differ by this from rounding alone.
const ROUNDING: f64 = 1e-9;

pub struct Schedule {
    /// End to end, and never empty.
    spans: Vec<Span>,
}

/// A stretch with one speed. Its times are those of its start.
#[derive(Clone, Copy)]
struct Span {
    clip_time: f64,
    game_time: f64,
    clip_seconds: f64,
    pace: Pace,
}

#[derive(Clone, Copy)]
enum Pace {
    Speed(f64),
    /// For the cue at this index.
    Stopped(usize),
}

/// A moment of the clip.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Position {
    pub game_time: f64,
    /// The index of the cue for which time stands still.
    pub stop: Option<usize>,
}

impl Schedule {
    /// `from` and `to` are game times. If there are cues, they must be on ticks.
    pub fn new(from: f64, to: f64, cues: &[Cue]) -> Self {
        let mut schedule = Self { spans: Vec::new() };
        let times = times_of_change(from, to, cues);
        for (index, &time) in times.iter().enumerate() {
            for (cue_index, cue) in cues.iter().enumerate() {
                if matches!(cue.action, Action::Explain(_)) && start_of(cue) == time {
                    schedule.add(time, cue.seconds, Pace::Stopped(cue_index));
                }
            }
            if let Some(next) = times.get(index + 1) {
                let speed = speed_at((time + next) / 2.0, cues);
                schedule.add(time, (next - time) / speed, Pace::Speed(speed));
            }
        }
        if schedule.spans.is_empty() {
            schedule.add(from, 0.0, Pace::Speed(1.0));
        }
        schedule
    }

    fn add(&mut self, game_time: f64, clip_seconds: f64, pace: Pace) {
        self.spans.push(Span {
            clip_time: self.length(),
            game_time,
            clip_seconds,
            pace,
        });
    }

    /// In seconds of the clip.
    pub fn length(&self) -> f64 {
        let last = self.spans.last();
        last.map_or(0.0, |span| span.clip_time + span.clip_seconds)
    }

    /// Past the end, the last moment holds.
    pub fn position_at(&self, clip_time: f64) -> Position {
        let begun = self
            .spans
            .partition_point(|span| span.clip_time <= clip_time + ROUNDING);
        let span = self.spans[begun.saturating_sub(1)];
        let elapsed = (clip_time - span.clip_time).clamp(0.0, span.clip_seconds);
        match span.pace {
            Pace::Speed(speed) => Position {
                game_time: span.game_time + elapsed * speed,
                stop: None,
            },
            Pace::Stopped(cue_index) => Position {
                game_time: span.game_time,
                stop: Some(cue_index),
            },
        }
    }

    /// When the clip first gets to a game time. It is negative for one before the clip begins.
    pub fn clip_time_of(&self, game_time: f64) -> f64 {
        let passed = self
            .spans
            .partition_point(|span| span.game_time < game_time - ROUNDING);
        let span = self.spans[passed.saturating_sub(1)];
        let ahead = game_time - span.game_time;
        match span.pace {
            Pace::Speed(speed) if passed > 0 => span.clip_time + ahead / speed,
            Pace::Stopped(_) if passed > 0 => span.clip_time + span.clip_seconds + ahead,
            _ => ahead,
        }
    }

    /// Whether a cue changes anything in the clip.
    pub fn shows(&self, index: usize, cue: &Cue) -> bool {
        let [start, end] = self.clip_times_of(index, cue);
        let is_in_time = start < self.length() - ROUNDING;
        match cue.action {
            _ if cue.action.is_played() => start <= self.length() + ROUNDING,
            // It stays.
            Action::Zoom(..) => is_in_time,
            Action::Explain(_) => is_in_time && start >= 0.0 && end > start,
            _ => is_in_time && end > start.max(0.0),
        }
    }

    /// When a cue begins and ends, in seconds of the clip. `index` is its place among the cues.
    pub fn clip_times_of(&self, index: usize, cue: &Cue) -> [f64; 2] {
        let is_its_stop = |span: &&Span| matches!(span.pace, Pace::Stopped(own) if own == index);
        let start = match self.spans.iter().find(is_its_stop) {
            Some(stop) => stop.clip_time,
            None => self.clip_time_of(start_of(cue)),
        };
        if cue.action.is_timed_by_viewer() {
            return [start, start + cue.seconds];
        }
        [start, self.clip_time_of(end_of(cue))]
    }
}

/// It is on a tick, so that a stop shows one exactly.
fn start_of(cue: &Cue) -> f64 {
    on_tick(cue.at)
}

fn end_of(cue: &Cue) -> f64 {
    on_tick(cue.at + cue.seconds)
}

/// The clip's ends, and every game time between them at which its pace may change.
fn times_of_change(from: f64, to: f64, cues: &[Cue]) -> Vec<f64> {
    let mut times = vec![from, to];
    for cue in cues {
        match cue.action {
            Action::Speed(_) => times.extend([start_of(cue), end_of(cue)]),
            Action::Explain(_) => times.push(start_of(cue)),
            _ => {}
        }
    }
    times.retain(|time| (from..=to).contains(time));
    times.sort_by(f64::total_cmp);
    times.dedup();
    times
}

/// Of the speeds that are in force, the last to begin wins.
fn speed_at(game_time: f64, cues: &[Cue]) -> f64 {
    let mut speed = 1.0;
    let mut latest_start = 0.0;
    for cue in cues {
        let start = start_of(cue);
        if let Action::Speed(own) = cue.action
            && (start..end_of(cue)).contains(&game_time)
            && start >= latest_start
        {
            speed = own;
            latest_start = start;
        }
    }
    speed
}
