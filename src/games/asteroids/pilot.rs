//! The demo pilot: shoot what is about to hit, then what the wave asks for, and work the radar.

use super::bodies::{FOES, ROCKS, SHOT_SPEED};
use super::choice::Choice;
use super::dodging::{self, Plan, Throttle};
use super::game::{Asteroids, Phase};
use super::roles::{FoeKind, Role};
use super::waves::Quarry;
use crate::games::aiming::{Approach, lead};
use crate::geometry::{Angle, DVec2, deg};
use crate::input::{Button, Buttons, Input};
use crate::world::EntityRef;

/// What will pass within this many units of the ship is on course for it.
const NEAR_MISS: f64 = 1.3;
/// It closes to this distance from its target, at no more than this speed.
const FIGHTING_DISTANCE: f64 = 8.5;
const CRUISING_SPEED: f64 = 5.5;
const FARTHEST_SHOT: f64 = 19.0;
/// It takes its time over the cards, so that a viewer can read them.
const READING_TICKS: u32 = 50;

pub(super) fn input(game: &Asteroids) -> Input {
    let held = match (&game.phase, game.ship()) {
        (Phase::Choosing(choice), _) => choose(choice, game.phase_age()),
        (_, Some(ship)) => Pilot { game, ship }.fly(),
        (_, None) => Buttons::default(),
    };
    Input {
        held,
        ..Input::default()
    }
}

/// Upgrades are declared in the order that it likes them.
fn choose(choice: &Choice, age: u32) -> Buttons {
    if age == 0 || !age.is_multiple_of(READING_TICKS) {
        return Buttons::default();
    }
    let indices = 0..choice.cards.len();
    let best = indices.min_by_key(|&index| choice.cards[index] as u32);
    let best = best.unwrap_or(0);
    Buttons::default()
        .with(Button::Left, best < choice.selected)
        .with(Button::Right, best > choice.selected)
        .with(Button::Fire, best == choice.selected && age > READING_TICKS)
}

/// Where the pilot would steer now, for tests of a player who is slower to do so.
#[cfg(test)]
pub(super) fn plan(game: &Asteroids) -> Option<Plan> {
    let ship = game.ship()?;
    let pilot = Pilot { game, ship };
    Some(pilot.plan(pilot.most_urgent_target()))
}

struct Pilot<'a> {
    game: &'a Asteroids,
    ship: EntityRef<'a, Role>,
}

impl<'a> Pilot<'a> {
    fn fly(&self) -> Buttons {
        let target = self.most_urgent_target();
        let held = self.plan(target).buttons(self.ship.heading);
        self.work_radar(held.with(Button::Fire, self.has_a_shot()), target)
    }

    fn plan(&self, target: Option<EntityRef<Role>>) -> Plan {
        dodging::safest(self.game, self.ship, self.plan_for(target))
    }

    fn offset_of(&self, entity: EntityRef<Role>) -> DVec2 {
        self.game.offset(self.ship.position(), entity.position())
    }

    /// The degrees from the ship's nose to a direction.
    fn turn_to(&self, direction: DVec2) -> f64 {
        self.ship.heading.turn_to(Angle::of(direction)).degrees()
    }

    fn aim_at(&self, entity: EntityRef<Role>) -> DVec2 {
        let velocity = entity.velocity() - self.ship.velocity() * 0.5;
        lead(self.offset_of(entity), velocity, SHOT_SPEED)
    }

    /// How much nearer than it is a thing seems, in world units. `None` if it is no target.
    fn urgency_of(&self, entity: EntityRef<Role>) -> Option<f64> {
        let quarry = self.game.wave().goal.quarry;
        let closing = entity.velocity() - self.ship.velocity();
        let approach = Approach::of(self.offset_of(entity), closing);
        let is_on_course = approach.is_threat(1.6, entity.radius() + NEAR_MISS);
        Some(match entity.role {
            Role::Rock(_) if is_on_course => 12.0,
            Role::Rock(size) if quarry == Quarry::Crystals && size.radius() > 2.0 => 8.0,
            Role::Rock(_) | Role::Station => 0.0,
            Role::Foe(foe) if foe.kind == FoeKind::Relay => return None,
            Role::Foe(foe) if foe.kind.is_boss() => 15.0,
            Role::Foe(foe) if quarry == Quarry::Foes(foe.kind) => 14.0,
            Role::Foe(_) => 7.0,
            Role::Pod | Role::Crystal => 12.0,
            _ => return None,
        })
    }

    fn most_urgent_target(&self) -> Option<EntityRef<'a, Role>> {
        let mut best = None;
        let mut least = f64::INFINITY;
        for actor in self.game.world.actors() {
            let Some(urgency) = self.urgency_of(actor) else {
                continue;
            };
            let offset = self.offset_of(actor);
            let cost = offset.length() + self.turn_to(offset).abs() / 22.0 - urgency;
            if cost < least {
                best = Some(actor);
                least = cost;
            }
        }
        best
    }

    fn plan_for(&self, target: Option<EntityRef<Role>>) -> Plan {
        let speed = self.ship.velocity().length();
        let mut plan = Plan {
            heading: self.ship.heading,
            throttle: Throttle::Coast,
        };
        if speed > CRUISING_SPEED + 1.0 {
            plan.throttle = Throttle::Brake;
        }
        let Some(target) = target else { return plan };
        let aim = self.aim_at(target);
        plan.heading = Angle::of(aim);
        let is_far = aim.length() - target.radius() > FIGHTING_DISTANCE;
        if is_far && speed < CRUISING_SPEED {
            plan.throttle = Throttle::Thrust;
        } else if is_far && self.is_hidden(target) && self.ship.velocity().dot(aim) < 0.0 {
            plan.throttle = Throttle::Brake;
        } else if self.is_hidden(target) && speed < CRUISING_SPEED / 2.0 {
            plan.throttle = Throttle::Thrust;
        }
        plan
    }

    fn is_hidden(&self, target: EntityRef<Role>) -> bool {
        let is_screened = || {
            self.game
                .is_screened(self.ship.position(), target.position())
        };
        !target.is_on(ROCKS) && is_screened()
    }

    fn has_a_shot(&self) -> bool {
        let forward = self.ship.heading.direction();
        self.game.world.actors().any(|actor| {
            if !actor.is_on(ROCKS | FOES) && actor.role != Role::Station {
                return false;
            }
            let aim = self.aim_at(actor);
            let is_ahead = (0.0..FARTHEST_SHOT).contains(&aim.dot(forward));
            is_ahead && aim.perp_dot(forward).abs() < actor.radius() + 0.6
        })
    }

    /// The relay if there is one, or else the target or the nearest foe.
    fn radar_target(&self, target: Option<EntityRef<'a, Role>>) -> Option<EntityRef<'a, Role>> {
        if let Some(relay) = self.game.first_foe(FoeKind::Relay) {
            return Some(relay);
        }
        if target.is_some_and(|target| !target.is_on(ROCKS)) {
            return target;
        }
        let distance = |entity: &EntityRef<Role>| self.offset_of(*entity).length();
        let actors = self.game.world.actors();
        actors
            .filter(|actor| actor.role.foe().is_some())
            .min_by(|a, b| distance(a).total_cmp(&distance(b)))
    }

    /// Adds the buttons that bring the radar on to something, or else straight ahead.
    fn work_radar(&self, held: Buttons, target: Option<EntityRef<'a, Role>>) -> Buttons {
        let radar = self.game.player.radar;
        let mut bearing = 0.0;
        let mut wanted_range = 12.5;
        let mut needs_narrow = false;
        if let Some(target) = self.radar_target(target) {
            let offset = self.offset_of(target);
            bearing = self.turn_to(offset);
            wanted_range = (offset.length() + 2.5).clamp(wanted_range, 17.0);
            needs_narrow = target.role.is_foe(FoeKind::Wraith);
        }
        let range = radar.range(&self.game.player.upgrades);
        let turn = radar.bearing.turn_to(deg(bearing)).degrees();
        let narrows = range < wanted_range - 1.0 || (needs_narrow && !radar.is_narrow());
        held.with(Button::AimLeft, turn > 6.0)
            .with(Button::AimRight, turn < -6.0)
            .with(Button::Narrower, narrows)
            .with(Button::Wider, range > wanted_range + 1.0 && !needs_narrow)
    }
}
