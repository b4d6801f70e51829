//! The demo pilot: dodge, shoot what can be hit, and otherwise close in.

use super::bodies::{Role, SHELL_RADIUS, SOLID, STEEL};
use super::model::Model;
use crate::games::aiming::{Approach, lead};
use crate::geometry::{Angle, DVec2, Segment, Shape};
use crate::input::{Button, Input};
use crate::navigation::{NavPath, Traveller};
use crate::world::{EntityRef, World};

/// How far off it will shoot, circle an enemy, and go for a pick-up, in world units.
const SHOOTING_RANGE: f64 = 13.0;
const CIRCLING_RANGE: f64 = 9.0;
const PICKUP_RANGE: f64 = 12.0;
const REPLAN_TICKS: u32 = 30;

pub(super) fn input(world: &World<Role>, tank: EntityRef<Role>, path: &mut NavPath) -> Input {
    let pilot = Pilot {
        world,
        tank,
        at: tank.position(),
    };
    let exposed = pilot.nearest(|entity| is_enemy(entity) && pilot.has_clear_shot(entity));
    let target = exposed.or_else(|| pilot.nearest(is_enemy));
    let pickup = pilot.nearest(|entity| {
        matches!(entity.role, Role::Pickup { .. }) && pilot.distance_to(entity) < PICKUP_RANGE
    });

    let mut steering = pilot.travel(path, pickup.or(target));
    if let Some(enemy) = exposed
        && pickup.is_none()
        && pilot.distance_to(enemy) < CIRCLING_RANGE
    {
        steering = pilot.circle(enemy);
    }
    let mut input = Input::steered(pilot.dodge().unwrap_or(steering));
    if let Some(enemy) = target {
        let shell_speed = Model::Player.spec().shell_speed;
        let aim = lead(enemy.position() - pilot.at, enemy.velocity(), shell_speed);
        let is_worth_it = exposed.is_some() || pilot.can_dig_through_to(enemy, aim);
        let is_on_target = tank.aim.turn_to(Angle::of(aim)).degrees().abs() < 6.0;
        input.pointer = Some((pilot.at + aim).into());
        input.held = input.held.with(Button::Fire, is_worth_it && is_on_target);
    }
    input
}

fn is_enemy(entity: EntityRef<Role>) -> bool {
    matches!(entity.role, Role::Tank(Model::Enemy(_)))
}

struct Pilot<'a> {
    world: &'a World<Role>,
    tank: EntityRef<'a, Role>,
    at: DVec2,
}

impl<'a> Pilot<'a> {
    fn distance_to(&self, entity: EntityRef<Role>) -> f64 {
        entity.position().distance(self.at)
    }

    fn nearest(&self, wanted: impl Fn(EntityRef<Role>) -> bool) -> Option<EntityRef<'a, Role>> {
        let candidates = self.world.actors().filter(|actor| wanted(*actor));
        candidates.min_by(|a, b| self.distance_to(*a).total_cmp(&self.distance_to(*b)))
    }

    fn has_clear_shot(&self, enemy: EntityRef<Role>) -> bool {
        let shell = Shape::disc(self.at, SHELL_RADIUS * 1.5);
        let flight = enemy.position() - self.at;
        flight.length() < SHOOTING_RANGE && !self.world.bodies().is_blocked(&shell, flight, SOLID)
    }

    /// Brick crumbles, but steel does not.
    fn can_dig_through_to(&self, enemy: EntityRef<Role>, aim: DVec2) -> bool {
        let line = Segment::between(self.at, enemy.position());
        aim.length() < CIRCLING_RANGE && self.world.bodies().cast_ray(line, STEEL).is_none()
    }

    fn travel(&self, path: &mut NavPath, goal: Option<EntityRef<Role>>) -> DVec2 {
        let traveller = Traveller::new(self.world.bodies(), self.tank, SOLID);
        if let Some(goal) = goal
            && self.world.tick.is_multiple_of(REPLAN_TICKS)
        {
            *path = NavPath::find(&traveller, goal.position());
        }
        match path.next(&traveller) {
            Some(next) => (next - self.at) * 8.0,
            None => DVec2::ZERO,
        }
    }

    /// Weaves from side to side, about seven units off.
    fn circle(&self, enemy: EntityRef<Role>) -> DVec2 {
        let toward = (enemy.position() - self.at).normalize_or_zero();
        let side = if (self.world.tick / 70).is_multiple_of(2) {
            1.0
        } else {
            -1.0
        };
        toward.perp() * side * 0.7 + toward * (self.distance_to(enemy) - 7.0) * 0.3
    }

    /// The way out of the path of the first shell that is about to hit.
    fn dodge(&self) -> Option<DVec2> {
        for shell in self.world.actors() {
            if !matches!(
                shell.role,
                Role::Shell {
                    by: Model::Enemy(_),
                    ..
                }
            ) {
                continue;
            }
            let approach = Approach::of(shell.position() - self.at, shell.velocity());
            if approach.is_threat(0.7, 1.35) {
                let across = shell.velocity().perp().normalize_or_zero();
                let aside = (-approach.miss).normalize_or(across);
                let hull = &self.tank.body.shape;
                let is_walled = self.world.bodies().is_blocked(hull, aside * 0.8, SOLID);
                return Some(if is_walled { -aside } else { aside });
            }
        }
        None
    }
}
