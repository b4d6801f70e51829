//! Between the world, with y up, and the screen, with y down.

use super::{Area, Pos2, Vec2, pos2, vec2};
use crate::geometry::{Angle, DVec2, Rect};

/// Room round the floor, in points, for cameras on its edge.
const BORDER: f32 = 18.0;

#[derive(Clone, Copy, Debug)]
pub struct Viewport {
    pub area: Area,
    /// The place in the world that is in the middle of the area.
    center: DVec2,
    /// Points to the world unit.
    pub zoom: f64,
}

impl Viewport {
    pub fn fitting(area: Area, focus: Rect) -> Self {
        let room = (area.size() - Vec2::splat(2.0 * BORDER)).max(Vec2::splat(1.0));
        let zoom = (DVec2::new(room.x.into(), room.y.into())
            / focus.size().max(DVec2::splat(1e-9)))
        .min_element();
        Self {
            area,
            center: focus.center(),
            zoom,
        }
    }

    pub fn shaken(self, points: DVec2) -> Self {
        Self {
            center: self.center + points / self.zoom,
            ..self
        }
    }

    pub fn point(&self, at: DVec2) -> Pos2 {
        // Far off the screen, only the direction matters, and `f32` must not overflow.
        let offset = ((at - self.center) * self.zoom).clamp(DVec2::splat(-1e7), DVec2::splat(1e7));
        self.area.center() + vec2(offset.x as f32, -offset.y as f32)
    }

    pub fn world(&self, at: Pos2) -> DVec2 {
        let offset = at - self.area.center();
        self.center + DVec2::new(offset.x.into(), (-offset.y).into()) / self.zoom
    }

    pub fn length(&self, length: f64) -> f32 {
        (length * self.zoom).min(1e7) as f32
    }

    pub fn rect(&self, rect: &Rect) -> Area {
        Area::from_two_pos(self.point(rect.min()), self.point(rect.max()))
    }

    /// The part of the world that is on show.
    pub fn visible(&self) -> Rect {
        Rect::spanning(
            self.world(self.area.min),
            self.world(pos2(self.area.right(), self.area.bottom())),
        )
    }
}

/// A direction of the world, on the screen.
pub(super) fn heading(angle: Angle) -> Vec2 {
    let way = angle.direction();
    vec2(way.x as f32, -way.y as f32)
}

/// A fixed number from 0 to 1 for each pair of seeds: crags, stars and sparks that stay put.
pub(super) fn noise(seed: u32, index: u32) -> f32 {
    let mut bits = seed.wrapping_mul(0x9E37_79B1) ^ index.wrapping_add(1).wrapping_mul(0x85EB_CA6B);
    for _ in 0..2 {
        bits = (bits ^ bits >> 15).wrapping_mul(0x2C1B_3C6D);
    }
    (bits >> 8) as f32 / 16_777_216.0
}
