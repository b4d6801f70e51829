//! Showing a moment between two ticks.

use super::Frame;
use crate::collision::Space;
use crate::geometry::{Angle, DVec2, Sector};

/// A jump longer than this, in world units, is a respawn or a restart, and is not smoothed.
const LONGEST_SMOOTHED_MOVE: f64 = 3.0;

struct Easing {
    space: Space,
    lag: f64,
}

impl Easing {
    /// How far to draw something back toward where it was.
    fn offset(&self, now: DVec2, earlier: DVec2) -> Option<DVec2> {
        let back = self.space.offset(now, earlier);
        (back.length() < LONGEST_SMOOTHED_MOVE).then_some(back * self.lag)
    }

    fn angle(&self, now: Angle, earlier: Angle) -> Angle {
        now + now.turn_to(earlier) * self.lag
    }
}

impl Frame {
    /// This frame, drawn back toward the one before it: `lag` is 0 for this one and 1 for that.
    pub fn eased_from(&self, earlier: &Self, lag: f64) -> Self {
        let easing = Easing {
            space: self.floor.space(),
            lag,
        };
        let mut frame = self.clone();
        for thing in &mut frame.things {
            if let Some(was) = earlier.thing(thing.tag)
                && was.look == thing.look
                && let Some(offset) = easing.offset(thing.at, was.at)
            {
                thing.at += offset;
                thing.shape.translate(offset);
                thing.heading = easing.angle(thing.heading, was.heading);
                thing.aim = easing.angle(thing.aim, was.aim);
                thing.gait.distance += (was.gait.distance - thing.gait.distance) * lag;
                thing.gait.velocity = thing.gait.velocity.lerp(was.gait.velocity, lag);
            }
        }
        for cone in &mut frame.cones {
            let now = cone.sector;
            if let Some(was) = earlier.cone(cone.tag)
                && let Some(offset) = easing.offset(now.apex(), was.sector.apex())
            {
                let facing = easing.angle(now.facing(), was.sector.facing());
                cone.sector = Sector::clamped(now.apex() + offset, now.range(), facing, now.fov());
            }
        }
        let focus = self.floor.focus;
        if let Some(offset) = easing.offset(focus.center(), earlier.floor.focus.center()) {
            frame.floor.focus = focus.moved(offset);
        }
        frame
    }
}
