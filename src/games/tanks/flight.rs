//! Where a shell will go, for the sights and for the pilot.

use super::bodies::{Role, SHELL_RADIUS, SOLID, TANKS};
use crate::collision::{Filter, Tag};
use crate::geometry::{Angle, DVec2, Shape};
use crate::world::{EntityRef, World};

/// Nothing is foreseen beyond this, in world units.
const LONGEST_LEG: f64 = 40.0;
/// A ricochet is traced from this far off the steel, so as not to meet it again.
const CLEARANCE: f64 = 0.01;

/// A straight part of a flight, if all else stands still.
#[derive(Clone, Copy)]
pub(super) struct Leg {
    pub from: DVec2,
    pub to: DVec2,
    pub heading: Angle,
    /// What it ends at.
    pub struck: Option<Tag>,
    /// The way that it leaves, if that is steel.
    rebound: Option<Angle>,
}

impl Leg {
    pub fn trace(world: &World<Role>, from: DVec2, heading: Angle, obstacles: Filter) -> Self {
        let motion = heading.direction() * LONGEST_LEG;
        let mut leg = Self {
            from,
            to: from + motion,
            heading,
            struck: None,
            rebound: None,
        };
        let shell = Shape::disc(from, SHELL_RADIUS);
        let Ok(Some(hit)) = world.bodies().cast_shape(&shell, motion, obstacles) else {
            return leg;
        };
        leg.to = from + motion * hit.impact.time;
        leg.struck = world.bodies().get(hit.body).and_then(|body| body.tag());
        let struck = leg.struck.and_then(|tag| world.get(tag));
        if struck.is_some_and(|struck| struck.role == Role::Steel) {
            leg.rebound = Some(Angle::of(motion.reflect(hit.impact.normal)));
        }
        leg
    }

    /// The first leg of a shell that a tank would fire now.
    pub fn from_gun(world: &World<Role>, tank: EntityRef<Role>) -> Self {
        let obstacles = Filter::on(SOLID | TANKS).without(tank.handle);
        Self::trace(world, tank.position(), tank.aim, obstacles)
    }

    /// The next leg, if this one ends at steel.
    pub fn ricochet(&self, world: &World<Role>, obstacles: Filter) -> Option<Self> {
        let heading = self.rebound?;
        let from = self.to - self.heading.direction() * CLEARANCE;
        Some(Self::trace(world, from, heading, obstacles))
    }

    pub fn length(&self) -> f64 {
        self.from.distance(self.to)
    }

    /// The place so far along it, unless it has ended by then.
    pub fn place_at(&self, distance: f64) -> Option<DVec2> {
        (distance <= self.length()).then(|| self.from + self.heading.direction() * distance)
    }
}

/// Whether no wall would stop a shell between two places. Bushes stop none.
pub(super) fn is_clear(world: &World<Role>, from: DVec2, to: DVec2) -> bool {
    let shell = Shape::disc(from, SHELL_RADIUS * 1.5);
    !world.bodies().is_blocked(&shell, to - from, SOLID)
}
