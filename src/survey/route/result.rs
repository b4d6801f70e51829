//! What a search found out.

use crate::geometry::{DVec2, short};
use crate::level::Game;
use crate::route::{RouteAnswer, Verdict, Waypoint};
use std::sync::Arc;

#[derive(Clone, Debug)]
pub struct Route {
    /// That of the level.
    pub game: Game,
    pub verdict: Verdict,
    /// Empty unless found.
    pub path: Arc<[Waypoint]>,
    /// The grid's spacing, in world units.
    pub grid: f64,
    /// How many seconds were searched; `None` where the answer holds for all time.
    pub horizon: Option<f64>,
    /// The index of each loot item that walls cut off for good. The exit counts as one past the last.
    pub cut_off: Vec<usize>,
    /// Where a favoured thief gets through and a wary one does not, if that is why it is unknown.
    pub too_close_at: Option<DVec2>,
    /// There is no route, but there is one from the nearest place that is not watched.
    pub only_start_is_watched: bool,
    /// `None` if there is a route, or it was not asked.
    pub rush: Option<Rush>,
    /// What had to be given up to bound time and memory.
    pub coarsened: Vec<String>,
}

/// Whether a thief who is glimpsed can still finish before the meter fills.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Rush {
    Possible {
        /// Where the thief who did it was first seen.
        seen_at: DVec2,
    },
    Impossible,
    Unknown,
}

impl Route {
    pub(super) fn unknown(game: Game, grid: f64) -> Self {
        Self {
            game,
            verdict: Verdict::Unknown,
            path: Arc::new([]),
            grid,
            horizon: None,
            cut_off: Vec::new(),
            too_close_at: None,
            only_start_is_watched: false,
            rush: None,
            coarsened: Vec::new(),
        }
    }

    pub(super) fn note_coarsened(&mut self, what: impl Into<String>) {
        let what = what.into();
        if !self.coarsened.contains(&what) {
            self.coarsened.push(what);
        }
    }

    /// As the answer to the question with this serial number.
    pub fn finding(&self, serial: u32) -> RouteAnswer {
        RouteAnswer {
            serial,
            verdict: self.verdict,
            path: self.path.clone(),
        }
    }

    /// Whether it is of a Blind Spot room that has no route, but may be won in other ways.
    pub fn may_need_baiting(&self) -> bool {
        self.game.is_blind_spot() && self.verdict != Verdict::Found && self.cut_off.is_empty()
    }

    /// The verdict in a sentence.
    pub fn summary(&self) -> String {
        let grid = format!("on a {}-unit grid", short(self.grid, 3));
        // A room may be meant to be won by being seen.
        let is_room = self.game.is_blind_spot();
        let way = if is_room {
            "way without baiting or gadgets,"
        } else {
            "way"
        };
        match self.verdict {
            Verdict::Found => {
                let seconds = self.path.last().map_or(0.0, |last| last.time);
                format!("found: unseen in {seconds:.1} s")
            }
            Verdict::None if self.only_start_is_watched => {
                "none: only because the start is watched; from beside it there is a way".to_owned()
            }
            Verdict::None => match self.horizon {
                Some(seconds) => {
                    format!("none: no unseen {way} {grid} within a horizon of {seconds:.0} s")
                }
                None => format!("none: no unseen {way} {grid}, at any time horizon"),
            },
            Verdict::Blocked if is_room && self.cut_off.is_empty() => {
                format!("blocked: until something is shot away or a tank is lured off, {grid}")
            }
            Verdict::Blocked => format!("blocked: walls alone prevent it, {grid}"),
            Verdict::Unknown => match self.too_close_at {
                Some(at) => format!(
                    "unknown: the way past ({}, {}) is too close to call",
                    short(at.x, 2),
                    short(at.y, 2)
                ),
                None if is_room => "unknown: no unseen way was proved, or ruled out".to_owned(),
                None => "unknown: too large for a full search, and a coarser one found nothing"
                    .to_owned(),
            },
        }
    }
}
