//! Between the world, with y up, and the screen, with y down.

use super::screen::{Area, Pos2, Vec2, flip_y};
use crate::geometry::{DVec2, Rect};

/// Room round the floor, in points, for cameras on its edge.
const BORDER: f32 = 18.0;
/// In points. This far off the screen only the direction matters, and `f32` must not overflow.
const FARTHEST: f64 = 1e7;

#[derive(Clone, Copy, Debug)]
pub struct Viewport {
    pub area: Area,
    /// The place in the world that is in the middle of the area.
    center: DVec2,
    /// Points to the world unit.
    pub zoom: f64,
}

impl Viewport {
    pub fn new(area: Area, center: DVec2, zoom: f64) -> Self {
        Self { area, center, zoom }
    }

    /// Shows all of `focus`, as large as fits.
    pub fn fitting(area: Area, focus: Rect) -> Self {
        let room = (area.size() - Vec2::splat(2.0 * BORDER)).max(Vec2::splat(1.0));
        let room = DVec2::new(room.x.into(), room.y.into());
        let focus_size = focus.size().max(DVec2::splat(1e-9));
        Self {
            area,
            center: focus.center(),
            zoom: (room / focus_size).min_element(),
        }
    }

    /// Moved by so many points.
    pub fn shaken(self, points: DVec2) -> Self {
        self.moved(points / self.zoom)
    }

    /// Moved by so many world units.
    pub fn moved(self, offset: DVec2) -> Self {
        Self {
            center: self.center + offset,
            ..self
        }
    }

    /// Where a place in the world is on the screen.
    pub fn point(&self, at: DVec2) -> Pos2 {
        let limit = DVec2::splat(FARTHEST);
        let offset = ((at - self.center) * self.zoom).clamp(-limit, limit);
        self.area.center() + flip_y(offset)
    }

    pub fn points(&self, places: &[DVec2]) -> Vec<Pos2> {
        places.iter().map(|at| self.point(*at)).collect()
    }

    pub fn length(&self, length: f64) -> f32 {
        (length * self.zoom).min(FARTHEST) as f32
    }

    pub fn rect(&self, rect: &Rect) -> Area {
        Area::from_two_pos(self.point(rect.min()), self.point(rect.max()))
    }

    /// Where a place on the screen is in the world.
    pub fn world(&self, at: Pos2) -> DVec2 {
        let offset = at - self.area.center();
        self.center + DVec2::new(offset.x.into(), (-offset.y).into()) / self.zoom
    }

    /// The part of the world that is on show.
    pub fn visible(&self) -> Rect {
        Rect::spanning(self.world(self.area.min), self.world(self.area.max))
    }
}
