//! Where a tank might go: places to fire from, and places to hide.

use super::bodies::{Role, SOLID};
use super::flight::is_clear;
use super::model::{Spec, Tactic};
use crate::geometry::{Angle, DVec2, Shape, deg};
use crate::level::Tank;
use crate::world::World;

const PLACES_IN_A_RING: u32 = 16;
/// How far a tank will drive to cover, in world units, nearest first.
const COVER_DISTANCES: [f64; 3] = [1.5, 3.0, 4.5];
/// Shares of a tank's standoff, and what it costs to come so near, in world units of driving.
const STANDOFFS: [(f64, f64); 3] = [(1.0, 0.0), (0.65, 3.0), (0.4, 12.0)];
/// How far round its target a flanker goes at a time, in degrees.
const FLANKING_ANGLE: f64 = 100.0;
/// Tanks try to fire from places this far apart, in world units.
const SPREAD: f64 = 5.0;
/// Of a place with no line of fire, in world units of driving.
const BLOCKED_COST: f64 = 30.0;

/// The places on a circle at which a tank fits.
pub(super) fn ring(world: &World<Role>, center: DVec2, radius: f64) -> Vec<DVec2> {
    let mut places = Vec::new();
    for index in 0..PLACES_IN_A_RING {
        let bearing = deg(360.0 * f64::from(index) / f64::from(PLACES_IN_A_RING));
        let at = center + bearing.direction() * radius;
        if world.floor.area.covers(at) && !world.bodies().overlaps_any(&Tank::hull_at(at), SOLID) {
            places.push(at);
        }
    }
    places
}

/// The nearest place that can be driven straight to, and that has a wall between it and a threat.
pub(super) fn cover(world: &World<Role>, from: DVec2, threat: DVec2) -> Option<DVec2> {
    let hull = Tank::hull_at(from);
    for distance in COVER_DISTANCES {
        for at in ring(world, from, distance) {
            if is_sheltered(world, at, threat)
                && !world.bodies().is_blocked(&hull, at - from, SOLID)
            {
                return Some(at);
            }
        }
    }
    None
}

/// Both sides of the hull must be behind something.
fn is_sheltered(world: &World<Role>, at: DVec2, threat: DVec2) -> bool {
    let across = (at - threat).normalize_or_zero().perp() * Tank::HULL / 2.0;
    let is_behind_wall = |side: DVec2| {
        let shell = Shape::dot(threat);
        world.bodies().is_blocked(&shell, side - threat, SOLID)
    };
    is_behind_wall(at + across) && is_behind_wall(at - across)
}

/// One tank's search for a place from which to fire.
pub(super) struct Attack<'a> {
    pub spec: &'a Spec,
    pub from: DVec2,
    pub target: DVec2,
    /// Those that the other tanks have chosen.
    pub taken: &'a [DVec2],
}

impl Attack<'_> {
    pub fn best_place(&self, world: &World<Role>) -> DVec2 {
        let mut best = self.target;
        let mut least_cost = f64::INFINITY;
        for (share, extra_cost) in STANDOFFS {
            for at in ring(world, self.target, self.spec.standoff * share) {
                let cost = self.cost_of(world, at) + extra_cost;
                if cost < least_cost {
                    best = at;
                    least_cost = cost;
                }
            }
        }
        best
    }

    /// In world units of driving.
    fn cost_of(&self, world: &World<Role>, at: DVec2) -> f64 {
        let mut cost = match self.spec.tactic {
            Tactic::Flank => (self.degrees_round_target(at) - FLANKING_ANGLE).abs() / 10.0,
            Tactic::Snipe | Tactic::Advance | Tactic::Bombard => self.from.distance(at),
        };
        for other in self.taken {
            cost += 2.0 * (SPREAD - other.distance(at)).max(0.0);
        }
        if !is_clear(world, at, self.target) {
            cost += BLOCKED_COST;
        }
        cost
    }

    fn degrees_round_target(&self, at: DVec2) -> f64 {
        let bearing = Angle::of(self.from - self.target);
        bearing.turn_to(Angle::of(at - self.target)).degrees().abs()
    }
}
