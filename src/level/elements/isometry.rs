//! Moving, turning and mirroring, with results that are short to write.

use super::tidying::area_between;
use crate::geometry::{Angle, DVec2, Rect, Transform, deg, round_to};

#[derive(Clone, Copy, Debug)]
pub struct Isometry {
    /// What it does to a direction, about the origin.
    linear: Transform,
    offset: DVec2,
}

impl Isometry {
    pub fn shift(by: DVec2) -> Self {
        Self {
            linear: Transform::IDENTITY,
            offset: by,
        }
    }

    /// Anticlockwise.
    pub fn turn(angle: Angle, pivot: DVec2) -> Self {
        Self::about(pivot, Transform::rotation(angle))
    }

    /// Reverses `axis`, which must be x or y.
    pub fn mirror(axis: DVec2, pivot: DVec2) -> Self {
        Self::about(pivot, Transform::scale(DVec2::ONE - 2.0 * axis))
    }

    fn about(pivot: DVec2, linear: Transform) -> Self {
        Self {
            linear,
            offset: pivot - linear.apply(pivot),
        }
    }

    pub fn is_mirror(&self) -> bool {
        let [x_axis, y_axis, _] = self.linear.columns();
        x_axis.perp_dot(y_axis) < 0.0
    }

    /// Whether an upright box stays upright.
    pub fn keeps_axes(&self) -> bool {
        self.linear.apply(DVec2::X).abs().min_element() == 0.0
    }

    pub fn place(&self, at: DVec2) -> DVec2 {
        let steps_a_unit = if self.keeps_axes() { 1e9 } else { 1e3 };
        (self.linear.apply(at) + self.offset).map(|value| round_to(value, steps_a_unit))
    }

    pub fn places(&self, places: &[DVec2]) -> Vec<DVec2> {
        places.iter().map(|at| self.place(*at)).collect()
    }

    pub fn facing(&self, facing: Angle) -> Angle {
        if self.linear == Transform::IDENTITY {
            return facing;
        }
        let turned = Angle::of(self.linear.apply(facing.direction()));
        deg(round_to(turned.wrapped().degrees(), 1e6) % 360.0)
    }

    /// A box cannot slant, so at other angles than quarter turns it is only carried.
    pub fn area(&self, area: Rect) -> Rect {
        if !self.keeps_axes() {
            return self.carried(area);
        }
        area_between(self.place(area.min()), self.place(area.max()))
            .unwrap_or_else(|| self.carried(area))
    }

    /// The box of the same size whose middle goes where that of `area` does.
    pub fn carried(&self, area: Rect) -> Rect {
        let moved = Rect::around(self.place(area.center()), area.size());
        area_between(moved.min(), moved.max()).unwrap_or(moved)
    }
}
