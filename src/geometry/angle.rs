//! Angles, kept in degrees so that the ones people type stay exact.

use glam::DVec2;
use std::ops::{Add, AddAssign, Mul, Neg, Sub};

/// A direction, anticlockwise from +x, or an amount of turn.
#[derive(Clone, Copy, Debug, Default, PartialEq, PartialOrd)]
pub struct Angle(f64);

impl Angle {
    /// No turn; along +x.
    pub const ZERO: Self = Self(0.0);
    /// 360°.
    pub const FULL_TURN: Self = Self(360.0);

    /// Any number of degrees. It is not wrapped.
    pub const fn from_degrees(degrees: f64) -> Self {
        Self(degrees)
    }

    /// Any number of radians. Quarter turns are exact only when given in degrees.
    pub const fn from_radians(radians: f64) -> Self {
        Self(radians.to_degrees())
    }

    /// The angle in radians.
    pub const fn radians(self) -> f64 {
        self.0.to_radians()
    }

    /// The direction of a vector, from -180° to 180°. A zero vector gives zero.
    pub fn of(vector: DVec2) -> Self {
        if vector == DVec2::ZERO {
            Self::ZERO
        } else {
            Self(libm::atan2(vector.y, vector.x).to_degrees())
        }
    }

    /// The angle in degrees, as it was given.
    pub const fn degrees(self) -> f64 {
        self.0
    }

    /// The unit vector that points this way. It is exact at every quarter turn.
    pub fn direction(self) -> DVec2 {
        let mut degrees = self.degrees();
        if degrees.abs() >= 720.0 {
            degrees %= 360.0;
        }
        // The nearest quarter turn. Adding 8 keeps the number positive, so the cast rounds down.
        let quarters = (degrees / 90.0 + 8.5) as i32 - 8;
        let remainder = degrees - f64::from(quarters) * 90.0;
        let (sin, cos) = libm::sincos(remainder.to_radians());
        match quarters.rem_euclid(4) {
            0 => DVec2::new(cos, sin),
            1 => DVec2::new(-sin, cos),
            2 => DVec2::new(-cos, -sin),
            _ => DVec2::new(sin, -cos),
        }
    }

    /// The same direction, from 0° up to but not including 360°.
    #[must_use]
    pub fn wrapped(self) -> Self {
        // Rounding takes a tiny negative angle to 360 itself. Adding zero turns -0 into 0.
        Self(self.degrees().rem_euclid(360.0) % 360.0 + 0.0)
    }

    /// The shortest turn from this direction to `target`, from -180° to 180°.
    #[must_use]
    pub fn turn_to(self, target: Self) -> Self {
        let turn = target.degrees() - self.degrees();
        Self((turn + 180.0).rem_euclid(360.0) - 180.0)
    }

    /// This direction after turning the short way to `target`, by `most` degrees at most.
    pub(crate) fn toward(self, target: Self, most: f64) -> Self {
        let turn = self.turn_to(target).degrees().clamp(-most, most);
        Self(self.degrees() + turn).wrapped()
    }
}

impl Add for Angle {
    type Output = Self;
    fn add(self, other: Self) -> Self {
        Self(self.0 + other.0)
    }
}

impl AddAssign for Angle {
    fn add_assign(&mut self, other: Self) {
        self.0 += other.0;
    }
}

impl Sub for Angle {
    type Output = Self;
    fn sub(self, other: Self) -> Self {
        Self(self.0 - other.0)
    }
}

impl Neg for Angle {
    type Output = Self;
    fn neg(self) -> Self {
        Self(-self.0)
    }
}

impl Mul<f64> for Angle {
    type Output = Self;
    fn mul(self, factor: f64) -> Self {
        Self(self.0 * factor)
    }
}
