//! The demo pilot: shoot whatever will arrive first, and keep the radar on any phantom.

use super::bodies::{Foe, Role, SHOT_SPEED, Side};
use super::game::Asteroids;
use super::player::SHIP_TURN;
use crate::games::aiming::{Approach, lead};
use crate::geometry::{Angle, DVec2, deg};
use crate::input::{Button, Buttons, Input};
use crate::world::EntityRef;

/// What will pass within this many units of the ship is on course for it.
const NEAR_MISS: f64 = 1.3;
/// The planet's station orbits within this distance of it.
const PLANET_DISTANCE: f64 = 8.5;

pub(super) fn input(game: &Asteroids) -> Input {
    let Some(ship) = game.ship() else {
        return Input::default();
    };
    let pilot = Pilot { game, ship };
    let target = pilot.most_urgent_target();
    let aim = target.map(|target| {
        let velocity = target.velocity() - ship.velocity() * 0.5;
        lead(pilot.offset_of(target), velocity, SHOT_SPEED)
    });
    let course = pilot.escape().or_else(|| pilot.course_for_pod(target));
    Input {
        held: pilot.work_radar(pilot.fly(course, aim)),
        ..Input::default()
    }
}

struct Pilot<'a> {
    game: &'a Asteroids,
    ship: EntityRef<'a, Role>,
}

impl<'a> Pilot<'a> {
    fn offset_of(&self, entity: EntityRef<Role>) -> DVec2 {
        self.game.offset(self.ship.position(), entity.position())
    }

    fn relative_velocity_of(&self, entity: EntityRef<Role>) -> DVec2 {
        entity.velocity() - self.ship.velocity()
    }

    /// The degrees from the ship's nose to a direction.
    fn turn_to(&self, direction: DVec2) -> f64 {
        self.ship.heading.turn_to(Angle::of(direction)).degrees()
    }

    /// Where it will pass, if it is on course for the ship within so many seconds.
    fn near_miss(&self, entity: EntityRef<Role>, seconds: f64) -> Option<DVec2> {
        let approach = Approach::of(self.offset_of(entity), self.relative_velocity_of(entity));
        let is_threat = approach.is_threat(seconds, entity.radius() + NEAR_MISS);
        is_threat.then_some(approach.miss)
    }

    /// Roughly the distance to it, but less for what is dangerous and more for a long turn.
    fn cost_of(&self, entity: EntityRef<Role>) -> f64 {
        let offset = self.offset_of(entity);
        let danger = match entity.role {
            _ if self.near_miss(entity, 2.0).is_some() => 14.0,
            Role::Foe { .. } => 9.0,
            Role::Station => -4.0,
            _ => 0.0,
        };
        offset.length() - entity.radius() + self.turn_to(offset).abs() / 22.0 - danger
    }

    fn most_urgent_target(&self) -> Option<EntityRef<'a, Role>> {
        let actors = self.game.world.actors();
        actors
            .filter(|actor| matches!(actor.role, Role::Rock(_) | Role::Foe { .. } | Role::Station))
            .min_by(|a, b| self.cost_of(*a).total_cmp(&self.cost_of(*b)))
    }

    /// The way out from what cannot be shot in time.
    fn escape(&self) -> Option<DVec2> {
        for actor in self.game.world.actors() {
            match actor.role {
                Role::Planet if self.offset_of(actor).length() < PLANET_DISTANCE => {
                    return Some(-self.offset_of(actor));
                }
                Role::Planet | Role::Station | Role::Sentry => {}
                Role::Shot {
                    side: Side::Enemy, ..
                } => {}
                _ => continue,
            }
            if let Some(miss) = self.near_miss(actor, 1.1) {
                return Some((-miss).normalize_or(self.relative_velocity_of(actor).perp()));
            }
        }
        None
    }

    fn course_for_pod(&self, target: Option<EntityRef<Role>>) -> Option<DVec2> {
        if target.is_some_and(|target| self.cost_of(target) <= 3.0) {
            return None;
        }
        let mut actors = self.game.world.actors();
        let pod = actors.find(|actor| actor.role == Role::Pod)?;
        Some(self.offset_of(pod) + self.relative_velocity_of(pod) * 0.8)
    }

    /// Takes the course if there is one, and otherwise turns to shoot.
    fn fly(&self, course: Option<DVec2>, aim: Option<DVec2>) -> Buttons {
        let turn = course.or(aim).map_or(0.0, |way| self.turn_to(way));
        let speed = self.ship.velocity().length();
        let thrust = match (course, aim) {
            (Some(_), _) => turn.abs() < 50.0 && speed < 7.0,
            (None, Some(aim)) => aim.length() > 12.0 && turn.abs() < 15.0 && speed < 4.5,
            (None, None) => false,
        };
        let has_shot = aim.is_some_and(|aim| self.turn_to(aim).abs() < 9.0 && aim.length() < 20.0);
        Buttons::default()
            .with(Button::Left, turn > SHIP_TURN / 2.0)
            .with(Button::Right, turn < -SHIP_TURN / 2.0)
            .with(Button::Up, thrust)
            .with(Button::Down, !thrust && speed > 5.0)
            .with(Button::Fire, has_shot)
    }

    /// Adds the buttons that bring the radar on to a phantom, or else straight ahead.
    fn work_radar(&self, held: Buttons) -> Buttons {
        let mut actors = self.game.world.actors();
        let phantom = actors.find(|actor| {
            matches!(
                actor.role,
                Role::Foe {
                    kind: Foe::Phantom,
                    ..
                }
            )
        });
        let (bearing, range) = match phantom.map(|phantom| self.offset_of(phantom)) {
            Some(offset) => (self.turn_to(offset), offset.length() + 2.5),
            None => (0.0, 12.5),
        };
        let radar = self.game.player.radar;
        let turn = radar.bearing.turn_to(deg(bearing)).degrees();
        held.with(Button::AimLeft, turn > 6.0)
            .with(Button::AimRight, turn < -6.0)
            .with(Button::Narrower, radar.range() < range - 1.0)
            .with(Button::Wider, radar.range() > range + 1.0)
    }
}
