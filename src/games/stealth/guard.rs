//! A guard, who leaves the patrol to look at anything seen, and then goes back to it.

use super::{GUARDS, Role, THIEF, WALLS};
use crate::collision::{Body, Layers, Response, Tag, Walls};
use crate::frame::{ConeKind, Look, Mood};
use crate::geometry::{Angle, DVec2, deg};
use crate::level::{Guard, Patrol};
use crate::navigation::NavPath;
use crate::time::{TICK, seconds};
use crate::world::{Entity, World};
use std::sync::Arc;

/// How much faster than on patrol a guard goes to look.
const HURRY: f64 = 1.4;
/// Degrees a tick.
const TURN: f64 = 5.0;
/// A look round takes this many ticks.
const LOOK_TICKS: u32 = 120;
/// A guard who cannot get somewhere gives up after this many ticks.
const PATIENCE: u32 = 900;

#[derive(Clone)]
enum Duty {
    Patrolling,
    Going { to: DVec2, way: NavPath },
    Looking,
    Returning(NavPath),
}

#[derive(Clone)]
pub(super) struct Watchman {
    tag: Tag,
    patrol: Arc<Patrol>,
    solids: Arc<Walls>,
    speed: f64,
    /// Ticks of patrol walked. It stops while the guard is away.
    walked: u32,
    duty: Duty,
    on_duty: u32,
}

impl Watchman {
    pub fn post(guard: &Guard, world: &mut World<Role>, solids: Arc<Walls>) -> Self {
        let patrol = Patrol::of(guard);
        let (at, facing) = patrol.pose(0.0);
        let entity =
            Entity::round(Role::Guard, Look::Guard, GUARDS, Guard::RADIUS, at).facing(facing);
        let tag = world.spawn(entity.seeing(ConeKind::Patrol, guard.lens(facing), THIEF));
        Self {
            tag,
            patrol: Arc::new(patrol),
            solids,
            speed: guard.speed,
            walked: 0,
            duty: Duty::Patrolling,
            on_duty: 0,
        }
    }

    pub fn steer(&mut self, world: &mut World<Role>) {
        let seen = world
            .seen_by(self.tag)
            .next()
            .map(|sighting| sighting.point);
        let Some(guard) = world.get_mut(self.tag) else {
            return;
        };
        if let Some(point) = seen.filter(
            |point| !matches!(self.duty, Duty::Going { to, .. } if to.distance(*point) < 0.5),
        ) {
            self.take_up(Duty::Going {
                to: point,
                way: NavPath::find(&self.solids, &guard.hull, guard.at, point),
            });
        }
        self.on_duty += 1;
        let (post, post_facing) = self.patrol.pose(seconds(self.walked));
        let next = match &mut self.duty {
            Duty::Going { way, .. } | Duty::Returning(way) if self.on_duty < PATIENCE => {
                way.next(&self.solids, &guard.hull, guard.at)
            }
            _ => None,
        };
        let (mut velocity, mut aim) = (DVec2::ZERO, guard.aim);
        match (&self.duty, next) {
            (Duty::Patrolling, _) => {
                self.walked += 1;
                let (to, facing) = self.patrol.pose(seconds(self.walked));
                (velocity, aim) = ((to - guard.at) / TICK, facing);
            }
            (_, Some(next)) => {
                velocity = ((next - guard.at) / TICK).clamp_length_max(self.speed * HURRY);
                aim = aim.toward(Angle::of(seen.unwrap_or(next) - guard.at), TURN);
            }
            (Duty::Going { .. }, None) => self.take_up(Duty::Looking),
            (Duty::Looking, None) if self.on_duty < LOOK_TICKS => {
                aim += deg(360.0 / f64::from(LOOK_TICKS))
            }
            (Duty::Looking, None) => self.take_up(Duty::Returning(NavPath::find(
                &self.solids,
                &guard.hull,
                guard.at,
                post,
            ))),
            (Duty::Returning(_), None) => {
                aim = aim.toward(post_facing, TURN);
                if aim.turn_to(post_facing).degrees().abs() < 1.0 {
                    self.take_up(Duty::Patrolling);
                }
            }
        }
        // On patrol nothing may put a guard off the timetable that the route search relies on.
        let patrolling = matches!(self.duty, Duty::Patrolling);
        guard.body = Body::new(guard.body.shape.clone())
            .on(GUARDS)
            .tagged(self.tag)
            .moving(velocity)
            .with(
                Response::Slide,
                if patrolling { Layers::NONE } else { WALLS },
            );
        guard.look_toward(aim);
        guard.mood = match self.duty {
            _ if seen.is_some() => Mood::Alarmed,
            Duty::Going { .. } | Duty::Looking => Mood::Curious,
            _ if velocity.length() > 0.01 => Mood::Moving,
            _ => Mood::Calm,
        };
    }

    fn take_up(&mut self, duty: Duty) {
        (self.duty, self.on_duty) = (duty, 0);
    }
}
