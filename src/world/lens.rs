//! A camera's settings, and the handles that change them. The games, the editor and the lab all
//! drag cameras through this.

use super::deg;
use crate::collision::Tag;
use crate::geometry::{Angle, DVec2, Rect, Sector};

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Lens {
    pub range: f64,
    pub facing: Angle,
    pub fov: Angle,
    /// The full angle through which it swings about `facing`.
    pub sweep: Angle,
    /// Seconds for a swing there and back.
    pub period: f64,
    /// The fraction of a period that it is ahead.
    pub phase: f64,
}

/// Something that can be dragged.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Grip {
    pub owner: Tag,
    pub part: Part,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Part {
    /// A whole thing, picked anywhere on its shape.
    Body,
    Position,
    Facing,
    Fov,
    Range,
    /// A sweep's clockwise limit.
    SweepFrom,
    SweepTo,
    /// A corner or waypoint, by its place.
    Corner(u16),
    Radius,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Handle {
    pub grip: Grip,
    pub at: DVec2,
    /// The degrees or length that it sets, to show beside the pointer.
    pub value: f64,
}

impl Handle {
    pub fn new(owner: Tag, part: Part, at: DVec2, value: f64) -> Self {
        Self {
            grip: Grip { owner, part },
            at,
            value,
        }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Snap {
    /// To numbers that are short to write.
    #[default]
    Fine,
    /// To whole units and 15°: Shift is held.
    Coarse,
}

/// The nearest multiple of `1 / per_unit`. Dividing, not multiplying, gives the short decimal.
pub fn round_to(value: f64, per_unit: f64) -> f64 {
    (value * per_unit).round() / per_unit + 0.0
}

impl Snap {
    pub fn length(self, value: f64) -> f64 {
        round_to(value, if self == Self::Fine { 100.0 } else { 1.0 })
    }

    pub fn place(self, at: DVec2) -> DVec2 {
        at.map(|value| self.length(value))
    }

    pub fn angle(self, angle: Angle) -> Angle {
        deg(if self == Self::Fine {
            round_to(angle.degrees(), 10.0)
        } else {
            (angle.degrees() / 15.0).round() * 15.0
        })
    }

    fn direction(self, angle: Angle) -> Angle {
        self.angle(angle.wrapped()).wrapped()
    }
}

impl Lens {
    pub const DEFAULT_PERIOD: f64 = 6.0;
    /// A dragged range stops here, so that its handles stay apart.
    const SHORTEST_RANGE: f64 = 0.5;

    pub const fn fixed(range: f64, facing: f64, fov: f64) -> Self {
        Self {
            range,
            facing: deg(facing),
            fov: deg(fov),
            sweep: Angle::ZERO,
            period: Self::DEFAULT_PERIOD,
            phase: 0.0,
        }
    }

    pub fn sweeps(&self) -> bool {
        self.sweep != Angle::ZERO
    }

    pub fn facing_at(&self, time: f64) -> Angle {
        if !self.sweeps() {
            return self.facing;
        }
        self.facing
            + self.sweep * (deg(360.0 * (time / self.period + self.phase)).direction().y / 2.0)
    }

    pub fn sector(&self, at: DVec2, time: f64) -> Sector {
        Sector::clamped(at, self.range, self.facing_at(time), self.fov)
    }

    /// All that it passes over.
    pub fn swept(&self, at: DVec2) -> Sector {
        Sector::clamped(
            at,
            self.range,
            self.facing,
            self.fov + deg(self.sweep.degrees().abs()),
        )
    }

    /// Turned by wheel notches: 5° each, or to the next 15° when snapping.
    pub fn turned(&self, notches: i32, snap: Snap) -> Self {
        let step = if snap == Snap::Fine { 5.0 } else { 15.0 };
        Self {
            facing: snap.direction(self.facing + deg(step * f64::from(notches))),
            ..*self
        }
    }

    /// Each handle lies its own fraction of the way out, so that none hides another at any angle.
    /// They stay within `floor`, however long the range.
    pub fn handles(&self, owner: Tag, at: DVec2, floor: &Rect) -> Vec<Handle> {
        let (half, swing) = (self.fov * 0.5, deg(self.sweep.degrees().abs() / 2.0));
        let handle = |part, turn: Angle, fraction: f64, value: f64| {
            let way = (self.facing + turn).direction();
            let edge = DVec2::select(way.cmplt(DVec2::ZERO), floor.min(), floor.max());
            let room = ((edge - at) / way)
                .abs()
                .to_array()
                .into_iter()
                .fold(f64::INFINITY, f64::min);
            Handle::new(
                owner,
                part,
                at + way * self.range.min(room.max(2.0)) * fraction,
                value,
            )
        };
        vec![
            Handle::new(owner, Part::Position, at, 0.0),
            handle(Part::Facing, Angle::ZERO, 0.55, self.facing.degrees()),
            handle(Part::Range, Angle::ZERO, 1.0, self.range),
            handle(Part::Fov, -half, 0.8, self.fov.degrees()),
            handle(Part::Fov, half, 0.8, self.fov.degrees()),
            handle(
                Part::SweepFrom,
                -swing,
                0.33,
                (self.facing - swing).wrapped().degrees(),
            ),
            handle(
                Part::SweepTo,
                swing,
                0.33,
                (self.facing + swing).wrapped().degrees(),
            ),
        ]
    }

    /// [`handles`](Self::handles), without a sweep's limits unless it sweeps already.
    pub fn play_handles(&self, owner: Tag, at: DVec2, floor: &Rect) -> Vec<Handle> {
        let mut handles = self.handles(owner, at, floor);
        handles.retain(|handle| {
            self.sweeps() || !matches!(handle.grip.part, Part::SweepFrom | Part::SweepTo)
        });
        handles
    }
}

/// A camera as it was when it was grabbed. Each move is worked out from here, so nothing drifts.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct LensDrag {
    pub part: Part,
    pub grabbed: DVec2,
    pub at: DVec2,
    pub lens: Lens,
}

impl LensDrag {
    /// The camera's place and lens with the pointer at `pointer`.
    pub fn to(&self, pointer: DVec2, snap: Snap) -> (DVec2, Lens) {
        let (mut at, mut lens) = (self.at, self.lens);
        let toward = Angle::of(pointer - at);
        let swing = deg(lens.sweep.degrees().abs() / 2.0);
        match self.part {
            Part::Body | Part::Position => at = snap.place(at + pointer - self.grabbed),
            Part::Facing => lens.facing = snap.direction(toward),
            Part::Fov => {
                lens.fov = snap.angle(deg(lens.facing.turn_to(toward).degrees().abs() * 2.0))
            }
            Part::Range => {
                let range = lens.range + pointer.distance(at) - self.grabbed.distance(at);
                lens.range = snap.length(range).max(Lens::SHORTEST_RANGE);
            }
            Part::SweepFrom | Part::SweepTo => {
                let side = if self.part == Part::SweepTo {
                    1.0
                } else {
                    -1.0
                };
                let (held, moved) = (lens.facing - swing * side, lens.facing + swing * side);
                let span = (moved + moved.turn_to(snap.direction(toward)) - held)
                    .degrees()
                    .clamp(-360.0, 360.0);
                lens.facing = deg(round_to(
                    (held + deg(span / 2.0)).wrapped().degrees(),
                    100.0,
                ));
                lens.sweep = deg(round_to(span.abs(), 100.0).copysign(lens.sweep.degrees()));
            }
            Part::Corner(_) | Part::Radius => {}
        }
        (at, lens)
    }
}
