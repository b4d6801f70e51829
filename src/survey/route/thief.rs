//! The thief as a search sees it: all the margins by which it errs, one way or the other.
//!
//! The *wary* thief walks from centre to centre, and is a little fatter and slower than the real
//! one. The *favoured* thief stands for a real one who is anywhere in a cell, so it is thinner and
//! faster, reaches further, and is let off the two ends of every look. The smaller the cell, the
//! less they differ.

use super::cell::Cell;
use crate::level::Level;
use crate::survey::exposure::Bias;
use crate::time::TICK;

/// A faster thief is searched at this speed, or it could cross loot between two ticks.
pub const FASTEST: f64 = 50.0;
/// A walk in eight directions is up to 8.3% longer than a straight one.
const FAVOURED_PACE: f64 = 1.1;
/// How far ahead of the real thief, or behind, a walk from centre to centre may be, in cells.
const MOST_LAG: f64 = 1.5;

#[derive(Clone, Copy)]
pub struct SearchThief {
    pub bias: Bias,
    /// That of the real thief.
    pub radius: f64,
    /// How far the real thief walks in a tick.
    pub tick_length: f64,
    pub speed: f64,
}

impl SearchThief {
    pub fn new(level: &Level, bias: Bias) -> Self {
        let real = level.thief;
        let pace = match bias {
            // So that rounding never asks for more than the real one can do.
            Bias::Wary => 0.9999,
            Bias::Favoured => FAVOURED_PACE,
        };
        Self {
            bias,
            radius: real.radius,
            tick_length: real.speed * TICK,
            speed: real.speed.min(FASTEST) * pace,
        }
    }

    /// The radius round a cell's centre that must be clear of walls.
    pub fn wall_clearance(&self, cell: Cell) -> f64 {
        match self.bias {
            Bias::Wary if cell.is_point() => self.radius,
            // Two such circles hold the thief all the way between two cells that touch.
            Bias::Wary => (self.radius.powi(2) + cell.size.powi(2) / 2.0).sqrt() * 1.001,
            // A thief anywhere in the cell covers this circle.
            Bias::Favoured => (self.radius * 0.999 - cell.half_diagonal()).max(0.0),
        }
    }

    /// The radius round a cell's centre that must be unseen. Below 0, nothing need be.
    pub fn light_clearance(&self, cell: Cell) -> f64 {
        match self.bias {
            Bias::Wary => self.wall_clearance(cell),
            // The game first looks at the thief after one tick's walk from the start.
            Bias::Favoured if cell.is_point() => self.radius * 0.999 - self.tick_length,
            Bias::Favoured => self.radius_between_ticks() * 0.999 - cell.half_diagonal(),
        }
    }

    /// The game looks only once a tick. This is half the waist between two such looks.
    fn radius_between_ticks(&self) -> f64 {
        let squared = self.radius.powi(2) - (self.tick_length / 2.0).powi(2);
        squared.max(0.0).sqrt()
    }

    /// The seconds at each end of a look that the favoured thief is let off.
    pub fn grace(&self, cell: Cell) -> f64 {
        cell.size * MOST_LAG / self.speed + TICK
    }

    /// How near to a goal a cell's centre must be to count as reaching it, given the `real` reach.
    pub fn reach(&self, cell: Cell, real: f64) -> f64 {
        match self.bias {
            // The thief is only looked at once a tick, so it must get well within reach.
            Bias::Wary => (real * 0.999 - self.tick_length / 2.0).max(real / 2.0),
            Bias::Favoured => real * 1.001 + cell.half_diagonal(),
        }
    }
}
