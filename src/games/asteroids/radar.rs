//! Where the ship's radar points, and how it trades width for reach.

use super::upgrades::{Upgrade, Upgrades};
use crate::geometry::{Angle, deg};
use crate::input::{Button, Buttons};
use crate::lens::Lens;

// In degrees a tick.
const KEY_TURN: f64 = 3.0;
const POINTER_TURN: f64 = 9.0;
// In degrees.
const NARROWEST: f64 = 20.0;
const WIDEST_NARROW_BEAM: f64 = 42.0;
const REAR_FOV: f64 = 80.0;
/// In world units.
const REAR_RANGE: f64 = 8.0;

#[derive(Clone, Copy)]
pub(super) struct Radar {
    /// From the ship's nose.
    pub bearing: Angle,
    pub fov: Angle,
}

impl Default for Radar {
    fn default() -> Self {
        Self {
            bearing: Angle::ZERO,
            fov: deg(80.0),
        }
    }
}

impl Radar {
    /// It covers the same area at any width, so reach is traded for that.
    pub fn range(self, upgrades: &Upgrades) -> f64 {
        112.0 / self.fov.degrees().sqrt() * reach(upgrades)
    }

    /// Whether it burns through the Wraith's cloak.
    pub fn is_narrow(self) -> bool {
        self.fov.degrees() <= WIDEST_NARROW_BEAM
    }

    pub fn lens(self, ship_heading: Angle, upgrades: &Upgrades) -> Lens {
        let facing = ship_heading + self.bearing;
        Lens::fixed(self.range(upgrades), facing.degrees(), self.fov.degrees())
    }

    pub fn rear_lens(ship_heading: Angle, upgrades: &Upgrades) -> Lens {
        let range = REAR_RANGE * reach(upgrades);
        Lens::fixed(range, ship_heading.degrees() + 180.0, REAR_FOV)
    }

    pub fn adjust(&mut self, held: Buttons) {
        let growth = 1.0 + 0.025 * held.axis(Button::Narrower, Button::Wider);
        self.fov = deg((self.fov.degrees() * growth).clamp(NARROWEST, 360.0));
        self.bearing += deg(KEY_TURN * held.axis(Button::AimRight, Button::AimLeft));
    }

    pub fn swing_toward(&mut self, bearing: Angle) {
        self.bearing = self.bearing.toward(bearing, POINTER_TURN);
    }
}

fn reach(upgrades: &Upgrades) -> f64 {
    1.0 + 0.25 * f64::from(upgrades.level(Upgrade::BigDish))
}
