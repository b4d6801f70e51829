//! The square of floor that a node stands for.

use crate::geometry::{DVec2, xy};
use std::f64::consts::FRAC_1_SQRT_2;

#[derive(Clone, Copy)]
pub struct Cell {
    pub center: DVec2,
    /// The length of a side. It is 0 for a node that stands only for its own position.
    pub size: f64,
}

impl Cell {
    pub fn point(center: DVec2) -> Self {
        Self { center, size: 0.0 }
    }

    pub fn is_point(self) -> bool {
        self.size == 0.0
    }

    pub fn half_diagonal(self) -> f64 {
        self.size * FRAC_1_SQRT_2
    }

    pub fn quarters(self) -> [Self; 4] {
        let corners = [xy(-1.0, -1.0), xy(1.0, -1.0), xy(-1.0, 1.0), xy(1.0, 1.0)];
        corners.map(|corner| Self {
            center: self.center + corner * self.size / 4.0,
            size: self.size / 2.0,
        })
    }

    /// Whether they share a side or a corner.
    pub fn touches(self, other: Self) -> bool {
        let apart = (self.center - other.center).abs().max_element();
        // A little over a half, for rounding.
        apart < (self.size + other.size) * 0.501
    }
}
