//! Where a pad's two sticks are.

use crate::geometry::DVec2;
use crate::platform::gamepad::{PadAxis, PadButton};

/// A worn stick does not come back to the middle, nor reach the rim.
const DEAD_ZONE: f64 = 0.22;
const FULL_TILT: f64 = 0.92;
/// A stick presses a direction when it is tilted so far, and keeps it pressed down to so far.
const PRESSING_TILT: f64 = 0.5;
const HOLDING_TILT: f64 = 0.3;

const DIRECTIONS: [(PadButton, DVec2); 4] = [
    (PadButton::Up, DVec2::Y),
    (PadButton::Down, DVec2::NEG_Y),
    (PadButton::Left, DVec2::NEG_X),
    (PadButton::Right, DVec2::X),
];

#[derive(Clone, Copy, Debug, Default)]
pub struct Sticks {
    left: DVec2,
    right: DVec2,
}

impl Sticks {
    pub(super) fn set(&mut self, axis: PadAxis, tilt: f64) {
        match axis {
            PadAxis::LeftX => self.left.x = tilt,
            PadAxis::LeftY => self.left.y = tilt,
            PadAxis::RightX => self.right.x = tilt,
            PadAxis::RightY => self.right.y = tilt,
        }
    }

    /// No longer than 1, and zero at rest.
    pub fn left(self) -> DVec2 {
        outside_dead_zone(self.left)
    }

    pub fn right(self) -> DVec2 {
        outside_dead_zone(self.right)
    }

    pub fn are_at_rest(self) -> bool {
        self.left() == DVec2::ZERO && self.right() == DVec2::ZERO
    }

    /// The one direction that the left stick presses, given the one that it pressed before.
    pub(super) fn direction(self, before: Option<PadButton>) -> Option<PadButton> {
        let mut pressed = None;
        let mut furthest = PRESSING_TILT;
        for (button, direction) in DIRECTIONS {
            let tilt = self.left.dot(direction);
            if before == Some(button) && tilt > HOLDING_TILT {
                return before;
            }
            if tilt > furthest {
                furthest = tilt;
                pressed = Some(button);
            }
        }
        pressed
    }
}

fn outside_dead_zone(stick: DVec2) -> DVec2 {
    let share = (stick.length() - DEAD_ZONE) / (FULL_TILT - DEAD_ZONE);
    stick.normalize_or_zero() * share.clamp(0.0, 1.0)
}
