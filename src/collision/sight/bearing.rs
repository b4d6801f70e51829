//! Directions as plain numbers that sort as angles do, with no trigonometry.
//!
//! A bearing is the distance round the diamond |x| + |y| = 1, at 1 to a quarter turn. It is exact
//! on the axes and diagonals, where level designers put things.

use crate::geometry::{Angle, DVec2};

pub(super) const TURN: f64 = 4.0;

/// From 0 to [`TURN`], anticlockwise from +x.
pub(super) fn of(direction: DVec2) -> f64 {
    let rise = direction.y / (direction.x.abs() + direction.y.abs());
    match (direction.x < 0.0, rise < 0.0) {
        (true, _) => 2.0 - rise,
        (false, true) => TURN + rise,
        (false, false) => rise,
    }
}

/// The unit vector of any bearing.
pub(super) fn direction(bearing: f64) -> DVec2 {
    let bearing = from(0.0, bearing);
    let x = (bearing - 2.0).abs() - 1.0;
    let y = if bearing < 2.0 {
        1.0 - x.abs()
    } else {
        x.abs() - 1.0
    };
    DVec2::new(x, y).normalize()
}

/// The angle of any bearing, with its whole turns kept.
pub(super) fn angle(bearing: f64) -> Angle {
    let roughly = Angle::from_degrees(bearing * 90.0);
    roughly + roughly.turn_to(Angle::of(direction(bearing)))
}

/// The same direction as `bearing`, within the turn that begins at `start`.
pub(super) fn from(start: f64, mut bearing: f64) -> f64 {
    while bearing >= start + TURN {
        bearing -= TURN;
    }
    while bearing < start {
        bearing += TURN;
    }
    bearing
}
