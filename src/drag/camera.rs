//! A camera's handles, and what dragging each one does.

use super::dragger::Drag;
use super::handle::{Handle, Part};
use super::snap::Snap;
use crate::collision::Tag;
use crate::geometry::{Angle, DVec2, Rect, deg, round_to};
use crate::lens::Lens;

/// A dragged range stops here, in world units, so that its handles stay apart.
const SHORTEST_RANGE: f64 = 0.5;
/// Handles may reach this far, in world units, even if that takes them off the floor.
const LEAST_HANDLE_ROOM: f64 = 2.0;

impl Lens {
    /// From a camera to the arrow that turns it, as a share of its range.
    pub const ARROW_DISTANCE: f64 = 0.55;
    /// Of the dial round a sweeping camera, in world units.
    pub const DIAL_RADIUS: f64 = 1.15;

    /// A place on that dial, a fraction of a turn clockwise from the top.
    pub fn on_dial(at: DVec2, turns: f64) -> DVec2 {
        at + deg(90.0 - 360.0 * turns).direction() * Self::DIAL_RADIUS
    }

    /// Each handle lies its own fraction of the way out, so that none hides another at any angle.
    /// They stay within `floor`, however long the range.
    pub fn handles(&self, owner: Tag, at: DVec2, floor: &Rect) -> Vec<Handle> {
        let handle = |part, turn: Angle, fraction: f64, value: f64| {
            let direction = (self.facing + turn).direction();
            let room = distance_to_edge(floor, at, direction).max(LEAST_HANDLE_ROOM);
            let offset = direction * self.range.min(room) * fraction;
            Handle::new(owner, part, at + offset, value)
        };
        let half_fov = self.fov * 0.5;
        let swing = self.half_sweep();
        let from = (self.facing - swing).wrapped();
        let to = (self.facing + swing).wrapped();
        vec![
            Handle::new(owner, Part::Position, at, 0.0),
            handle(
                Part::Facing,
                Angle::ZERO,
                Self::ARROW_DISTANCE,
                self.facing.degrees(),
            ),
            handle(Part::Range, Angle::ZERO, 1.0, self.range),
            handle(Part::Fov, -half_fov, 0.8, self.fov.degrees()),
            handle(Part::Fov, half_fov, 0.8, self.fov.degrees()),
            handle(Part::SweepFrom, -swing, 0.33, from.degrees()),
            handle(Part::SweepTo, swing, 0.33, to.degrees()),
        ]
    }

    /// [`handles`](Self::handles), without a sweep's limits unless it sweeps already.
    pub fn play_handles(&self, owner: Tag, at: DVec2, floor: &Rect) -> Vec<Handle> {
        let mut handles = self.handles(owner, at, floor);
        if !self.sweeps() {
            handles.retain(|handle| !matches!(handle.grip.part, Part::SweepFrom | Part::SweepTo));
        }
        handles
    }

    /// Turned by wheel notches: 5° each, or to the next 15° when snapping.
    pub fn turned(&self, notches: i32, snap: Snap) -> Self {
        let degrees_a_notch = match snap {
            Snap::Fine => 5.0,
            Snap::Coarse => 15.0,
        };
        Self {
            facing: snap.direction(self.facing + deg(degrees_a_notch * f64::from(notches))),
            ..*self
        }
    }
}

fn distance_to_edge(floor: &Rect, from: DVec2, direction: DVec2) -> f64 {
    let edge = DVec2::select(direction.cmplt(DVec2::ZERO), floor.min(), floor.max());
    let distances = ((edge - from) / direction).abs();
    // `f64::min` passes over the NaN of an axis that it neither moves along nor has room on.
    distances.x.min(distances.y)
}

impl Drag {
    /// The new position and lens of a camera that had these when it was grabbed.
    pub fn camera(&self, mut at: DVec2, mut lens: Lens) -> (DVec2, Lens) {
        let toward = Angle::of(self.to - at);
        match self.grip.part {
            Part::Body | Part::Position => at = self.moved(at),
            Part::Facing => lens.facing = self.snap.direction(toward),
            Part::Fov => {
                let half = lens.facing.turn_to(toward).degrees().abs();
                lens.fov = self.snap.angle(deg(half * 2.0));
            }
            Part::Range => {
                let range = lens.range + self.to.distance(at) - self.grabbed.distance(at);
                lens.range = self.snap.length(range).max(SHORTEST_RANGE);
            }
            Part::SweepFrom => {
                move_sweep_limit(&mut lens, -1.0, self.snap.direction(toward));
            }
            Part::SweepTo => move_sweep_limit(&mut lens, 1.0, self.snap.direction(toward)),
            Part::Phase => {
                let clockwise = self.snap.direction(deg(90.0) - toward);
                lens.phase = round_to(clockwise.degrees() / 360.0, 1000.0);
            }
            Part::Corner(_) | Part::Radius | Part::Price => {}
        }
        (at, lens)
    }
}

/// Moves one limit and keeps the other. `side` is 1 for the anticlockwise one, or else -1.
fn move_sweep_limit(lens: &mut Lens, side: f64, toward: Angle) {
    let kept = lens.facing - lens.half_sweep() * side;
    let moved = lens.facing + lens.half_sweep() * side;
    let span = moved + moved.turn_to(toward) - kept;
    let span = span.degrees().clamp(-360.0, 360.0);
    let middle = (kept + deg(span / 2.0)).wrapped();
    lens.facing = deg(round_to(middle.degrees(), 100.0));
    lens.sweep = deg(round_to(span.abs(), 100.0).copysign(lens.sweep.degrees()));
}
