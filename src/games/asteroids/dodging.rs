//! How the demo pilot keeps out of harm's way: it flies each of a few plans ahead in its head.

use super::bodies::{CLOAKED, COMET_SPEED, HAZARDS};
use super::foes::{Stance, volley};
use super::game::Asteroids;
use super::hits::MINE_BLAST;
use super::player::{SHIP_TURN, next_velocity};
use super::roles::{FoeKind, Newcomer, Role};
use crate::games::aiming::Approach;
use crate::geometry::{Angle, DVec2, deg, xy};
use crate::input::{Button, Buttons};
use crate::time::{TICK, seconds};
use crate::world::EntityRef;

const TICKS_AHEAD: u32 = 52;
const TICKS_BETWEEN_CHECKS: u32 = 4;
/// From the ship's middle, in world units.
const CLEARANCE: f64 = 1.25;
/// What will not come this near to a coasting ship is left out.
const NOTICE: f64 = 6.0;
const ESCAPE_HEADINGS: u32 = 10;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Throttle {
    Thrust,
    Coast,
    Brake,
}

#[derive(Clone, Copy)]
pub(super) struct Plan {
    pub heading: Angle,
    pub throttle: Throttle,
}

impl Plan {
    /// The buttons that follow it, for a ship that now has this heading.
    pub fn buttons(self, heading: Angle) -> Buttons {
        let turn = heading.turn_to(self.heading).degrees();
        let thrusts = self.throttle == Throttle::Thrust && turn.abs() < 40.0;
        Buttons::default()
            .with(Button::Left, turn > SHIP_TURN / 2.0)
            .with(Button::Right, turn < -SHIP_TURN / 2.0)
            .with(Button::Up, thrusts)
            .with(Button::Down, self.throttle == Throttle::Brake)
    }
}

/// A disc that keeps its velocity.
struct Threat {
    /// From the ship.
    offset: DVec2,
    velocity: DVec2,
    radius: f64,
}

/// `wanted` if that is safe, and otherwise the safest plan.
pub(super) fn safest(game: &Asteroids, ship: EntityRef<Role>, wanted: Plan) -> Plan {
    let threats = threats(game, ship);
    let gravity = game.gravity_at(ship.position());
    let mut best = wanted;
    let mut least = risk(wanted, ship, gravity, &threats);
    if least == 0.0 {
        return wanted;
    }
    let mut plans = Vec::new();
    for throttle in [Throttle::Coast, Throttle::Brake] {
        plans.push(Plan { throttle, ..wanted });
    }
    for index in 0..ESCAPE_HEADINGS {
        plans.push(Plan {
            heading: deg(360.0 * f64::from(index) / f64::from(ESCAPE_HEADINGS)),
            throttle: Throttle::Thrust,
        });
    }
    for plan in plans {
        let turn = ship.heading.turn_to(plan.heading).degrees().abs();
        let cost = risk(plan, ship, gravity, &threats) + turn * 0.0005;
        if cost < least {
            best = plan;
            least = cost;
        }
    }
    best
}

/// Zero if the plan keeps clear of everything. What is sooner and deeper counts for more.
fn risk(plan: Plan, ship: EntityRef<Role>, gravity: DVec2, threats: &[Threat]) -> f64 {
    let mut heading = ship.heading;
    let mut velocity = ship.velocity();
    let mut flown = DVec2::ZERO;
    let mut risk = 0.0;
    for check in 1..=TICKS_AHEAD / TICKS_BETWEEN_CHECKS {
        let held = plan.buttons(heading);
        heading = heading.toward(plan.heading, SHIP_TURN * f64::from(TICKS_BETWEEN_CHECKS));
        let forward = heading.direction();
        for _ in 0..TICKS_BETWEEN_CHECKS {
            velocity = next_velocity(velocity, forward, held) + gravity * TICK;
            flown += velocity * TICK;
        }
        let time = seconds(check * TICKS_BETWEEN_CHECKS);
        for threat in threats {
            let distance = flown.distance(threat.offset + threat.velocity * time);
            let depth = (threat.radius + CLEARANCE - distance).max(0.0);
            risk += depth / (0.3 + time);
        }
    }
    risk
}

fn threats(game: &Asteroids, ship: EntityRef<Role>) -> Vec<Threat> {
    let mut threats = Vec::new();
    for actor in game.world.actors() {
        let offset = game.offset(ship.position(), actor.position());
        add_threats(game, actor, offset, &mut threats);
    }
    threats.retain(|threat| {
        let closing = threat.velocity - ship.velocity();
        let time = Approach::of(threat.offset, closing).time;
        let nearest = threat.offset + closing * time.min(seconds(TICKS_AHEAD));
        nearest.length() < threat.radius + NOTICE
    });
    threats
}

fn add_threats(game: &Asteroids, actor: EntityRef<Role>, offset: DVec2, threats: &mut Vec<Threat>) {
    let tick = game.world.tick;
    let mut add = |offset, velocity, radius| {
        threats.push(Threat {
            offset,
            velocity,
            radius,
        });
    };
    match actor.role {
        Role::Hulk => {
            for along in [-2.6, -0.9, 0.9, 2.6] {
                add(
                    offset + actor.heading.direction() * along,
                    actor.velocity(),
                    1.6,
                );
            }
        }
        // All of its lane is to be left.
        Role::Arrival {
            of: Newcomer::Comet,
            ..
        } => {
            for along in [-6.0, -4.0, -2.0, 0.0, 2.0, 4.0, 6.0] {
                add(xy(along, offset.y), DVec2::ZERO, actor.radius());
            }
        }
        Role::Comet { .. } => add(offset, xy(COMET_SPEED, 0.0), 2.0),
        Role::Arrival { .. } => add(offset, DVec2::ZERO, actor.radius()),
        Role::Foe(foe) if foe.kind == FoeKind::Mine => {
            add(offset, actor.velocity(), MINE_BLAST - 1.0);
        }
        Role::Foe(foe) if foe.kind == FoeKind::Relay => {}
        _ if actor.is_on(HAZARDS | CLOAKED) => add(offset, actor.velocity(), actor.radius()),
        _ => {}
    }
    if let Some(foe) = actor.role.foe()
        && Stance::of(foe, tick) == Stance::Aiming
    {
        let delay = seconds(foe.ticks_to_fire(tick).unwrap_or(0));
        for &degrees in volley(foe.kind) {
            let velocity = (actor.heading + deg(degrees)).direction() * game.foe_shot_speed();
            add(offset - velocity * delay, velocity, 0.0);
        }
    }
}
