//! A room's own axes, so that a pattern is written once and can be laid any way round.

use super::parts::snapped;
use crate::geometry::{Angle, DVec2, Rect, deg, xy};
use crate::scene::Rng;
use rand::RngExt;

/// A place is given as how far it is along the room, and then how far across, from one corner.
#[derive(Clone, Copy)]
pub struct Axes {
    pub length: f64,
    pub width: f64,
    corner: DVec2,
    along: DVec2,
    across: DVec2,
}

impl Axes {
    /// Along x for an `axis` of 0, and y for 1, from a random corner.
    pub fn new(room_size: DVec2, axis: usize, rng: &mut Rng) -> Self {
        let is_flipped = glam::bvec2(rng.random(), rng.random());
        let inward = DVec2::select(is_flipped, DVec2::NEG_ONE, DVec2::ONE);
        Self {
            length: room_size[axis],
            width: room_size[1 - axis],
            corner: DVec2::select(is_flipped, room_size, DVec2::ZERO),
            along: DVec2::AXES[axis] * inward,
            across: DVec2::AXES[1 - axis] * inward,
        }
    }

    /// From the wall that is opposite this one's.
    pub fn opposite(self) -> Self {
        Self {
            corner: self.corner + self.across * self.width,
            across: -self.across,
            ..self
        }
    }

    pub fn point(&self, along: f64, across: f64) -> DVec2 {
        snapped(self.corner + self.along * along + self.across * across)
    }

    pub fn middle(&self) -> DVec2 {
        self.point(self.length / 2.0, self.width / 2.0)
    }

    /// From its middle and its size.
    pub fn rect(&self, [along, across]: [f64; 2], [length, width]: [f64; 2]) -> Rect {
        Rect::spanning(
            self.point(along - length / 2.0, across - width / 2.0),
            self.point(along + length / 2.0, across + width / 2.0),
        )
    }

    /// 0° is along the room, and 90° across it.
    pub fn heading(&self, degrees: f64) -> Angle {
        let way = deg(degrees).direction();
        let heading = Angle::of(self.along * way.x + self.across * way.y);
        deg(heading.degrees().round()).wrapped()
    }

    /// The middles of so many equal parts of its length.
    pub fn spread(&self, count: usize) -> impl Iterator<Item = f64> + use<> {
        let spacing = self.length / count as f64;
        (0..count).map(move |index| spacing * (index as f64 + 0.5))
    }

    /// Places about so far apart along it, and a whole spacing from each end.
    pub fn posts(&self, spacing: f64) -> impl Iterator<Item = f64> + use<> {
        let gaps = (self.length / spacing).round().max(2.0);
        let spacing = self.length / gaps;
        (1..gaps as u32).map(move |index| spacing * f64::from(index))
    }

    /// Places so far in from each corner, in order round the room.
    pub fn corners(&self, inset: f64) -> [DVec2; 4] {
        let far = xy(self.length, self.width) - inset;
        [
            self.point(inset, inset),
            self.point(far.x, inset),
            self.point(far.x, far.y),
            self.point(inset, far.y),
        ]
    }
}
