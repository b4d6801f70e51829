//! Walls from worked-out numbers, rounded so that a file reads well.
//!
//! Corners are rounded, never sizes, so shapes that met before still meet.

use crate::geometry::{DVec2, Rect, Shape, round_to};
use crate::level::WallShape;

/// How finely coordinates are kept.
#[derive(Clone, Copy, Debug)]
pub struct Precision {
    pub steps_per_unit: f64,
}

impl Precision {
    pub fn number(self, value: f64) -> f64 {
        round_to(value, self.steps_per_unit)
    }

    pub fn place(self, at: DVec2) -> DVec2 {
        at.map(|value| self.number(value))
    }

    /// A point that falls on the one before it is dropped.
    pub fn places(self, points: impl IntoIterator<Item = DVec2>) -> Vec<DVec2> {
        let mut places: Vec<DVec2> = points.into_iter().map(|at| self.place(at)).collect();
        places.dedup();
        places
    }

    /// A rect if the corners make an upright one, and otherwise a polygon. `None` has no area.
    pub fn outline(self, corners: impl IntoIterator<Item = DVec2>) -> Option<WallShape> {
        let mut corners = self.places(corners);
        if corners.len() > 1 && corners.first() == corners.last() {
            corners.pop();
        }
        match upright_rect(&corners) {
            Some(rect) => Some(WallShape::Filled(rect.into())),
            None => WallShape::outline(corners).ok(),
        }
    }

    pub fn circle(self, center: DVec2, radius: f64) -> Option<WallShape> {
        let radius = self.number(radius);
        (radius > 0.0).then(|| WallShape::Filled(Shape::disc(self.place(center), radius)))
    }
}

fn upright_rect(corners: &[DVec2]) -> Option<Rect> {
    let &[first, second, third, fourth] = corners else {
        return None;
    };
    let others = [first.with_x(third.x), first.with_y(third.y)];
    let is_rect = others == [second, fourth] || others == [fourth, second];
    let has_area = first.x != third.x && first.y != third.y;
    (is_rect && has_area).then(|| Rect::spanning(first, third))
}
