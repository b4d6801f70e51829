//! Short ways to write the numbers that scenes and levels are full of.

use super::angle::Angle;
use glam::DVec2;

/// Short for `DVec2::new`.
pub(crate) const fn xy(x: f64, y: f64) -> DVec2 {
    DVec2::new(x, y)
}

/// Short for `Angle::from_degrees`.
pub(crate) const fn deg(degrees: f64) -> Angle {
    Angle::from_degrees(degrees)
}

/// The nearest multiple of `1 / per_unit`. Dividing, not multiplying, gives the short decimal.
pub(crate) fn round_to(value: f64, per_unit: f64) -> f64 {
    // Adding zero turns -0 into 0.
    (value * per_unit).round() / per_unit + 0.0
}
