//! Rounding what is dragged.

use crate::geometry::{Angle, DVec2, deg, round_to};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Snap {
    /// To numbers that are short to write.
    #[default]
    Fine,
    /// To whole units and 15°: Shift is held.
    Coarse,
}

impl Snap {
    pub fn length(self, value: f64) -> f64 {
        match self {
            Self::Fine => round_to(value, 100.0),
            Self::Coarse => round_to(value, 1.0),
        }
    }

    pub fn place(self, at: DVec2) -> DVec2 {
        at.map(|value| self.length(value))
    }

    pub fn angle(self, angle: Angle) -> Angle {
        match self {
            Self::Fine => deg(round_to(angle.degrees(), 10.0)),
            Self::Coarse => deg((angle.degrees() / 15.0).round() * 15.0),
        }
    }

    /// From 0° up to 360°.
    pub fn direction(self, angle: Angle) -> Angle {
        self.angle(angle.wrapped()).wrapped()
    }
}
