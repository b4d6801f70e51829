//! The four operations, each with a slider for its amount.

use crate::geometry::{Transform, deg, xy};
use crate::lab::support::Choice;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Operation {
    Rotate,
    Scale,
    Shear,
    Translate,
}

impl Choice for Operation {
    const ALL: &[Self] = &[Self::Rotate, Self::Scale, Self::Shear, Self::Translate];

    fn name(self) -> &'static str {
        match self {
            Self::Rotate => "Rotate",
            Self::Scale => "Scale",
            Self::Shear => "Shear",
            Self::Translate => "Translate",
        }
    }
}

impl Operation {
    /// A rotation is in degrees. The others act along x.
    pub fn transform(self, amount: f64) -> Transform {
        match self {
            Self::Rotate => Transform::rotation(deg(amount)),
            Self::Scale => Transform::scale(xy(amount, 1.0)),
            Self::Shear => Transform::shear(xy(amount, 0.0)),
            Self::Translate => Transform::translation(xy(amount, 0.0)),
        }
    }

    /// Its slider's index among the controls.
    pub fn slider(self) -> u8 {
        self.setting() as u8
    }

    pub fn from_slider(control: u8) -> Option<Self> {
        Self::from_setting(control.into())
    }

    pub fn slider_range(self) -> [f64; 2] {
        match self {
            Self::Rotate => [-180.0, 180.0],
            Self::Scale => [0.4, 2.4],
            Self::Shear => [-1.0, 1.0],
            Self::Translate => [-5.0, 5.0],
        }
    }
}

/// How much of each operation to do.
#[derive(Clone, Copy)]
pub struct Amounts {
    pub degrees: f64,
    pub scale: f64,
    pub shear: f64,
    pub shift: f64,
}

impl Amounts {
    pub fn of(&self, operation: Operation) -> f64 {
        match operation {
            Operation::Rotate => self.degrees,
            Operation::Scale => self.scale,
            Operation::Shear => self.shear,
            Operation::Translate => self.shift,
        }
    }

    pub fn set(&mut self, operation: Operation, amount: f64) {
        match operation {
            Operation::Rotate => self.degrees = amount,
            Operation::Scale => self.scale = amount,
            Operation::Shear => self.shear = amount,
            Operation::Translate => self.shift = amount,
        }
    }
}
