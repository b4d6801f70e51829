//! What a camera, a guard or a radar can see, and how that changes with time.

use crate::geometry::{Angle, DVec2, Sector, deg};

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Lens {
    pub range: f64,
    pub facing: Angle,
    pub fov: Angle,
    /// The full angle through which it swings about `facing`.
    pub sweep: Angle,
    /// Seconds for a swing there and back.
    pub period: f64,
    /// The fraction of a period that it is ahead.
    pub phase: f64,
}

impl Lens {
    /// In seconds.
    pub const DEFAULT_PERIOD: f64 = 6.0;

    /// One that does not sweep. The angles are in degrees.
    pub const fn fixed(range: f64, facing: f64, fov: f64) -> Self {
        Self {
            range,
            facing: deg(facing),
            fov: deg(fov),
            sweep: Angle::ZERO,
            period: Self::DEFAULT_PERIOD,
            phase: 0.0,
        }
    }

    pub fn sweeps(&self) -> bool {
        self.sweep != Angle::ZERO
    }

    /// How far it swings to each side of `facing`.
    pub fn half_sweep(&self) -> Angle {
        deg(self.sweep.degrees().abs() / 2.0)
    }

    pub fn facing_at(&self, time: f64) -> Angle {
        if !self.sweeps() {
            return self.facing;
        }
        let sine = deg(360.0 * (time / self.period + self.phase)).direction().y;
        self.facing + self.sweep * (sine / 2.0)
    }

    pub fn sector(&self, at: DVec2, time: f64) -> Sector {
        Sector::clamped(at, self.range, self.facing_at(time), self.fov)
    }

    /// All that it passes over.
    pub fn swept(&self, at: DVec2) -> Sector {
        let width = self.fov + deg(self.sweep.degrees().abs());
        Sector::clamped(at, self.range, self.facing, width)
    }
}

/// All that a player of Lockdown can change about a camera. Its numbers are whole thousandths, so
/// that a replay holds them exactly.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct CameraSetting {
    pub at: DVec2,
    pub facing: Angle,
    pub phase: f64,
    pub range: f64,
    pub is_for_sale: bool,
}
