//! A guard, who leaves the patrol to look at anything seen, and then goes back to it.

use super::setup::{GUARDS, Role, THIEF, WALLS};
use crate::collision::{Layers, Response, Tag};
use crate::frame::{ConeKind, DrawLayer, Look, Mood};
use crate::geometry::{Angle, DVec2, Shape, deg};
use crate::level::{Guard, Patrol};
use crate::navigation::{NavPath, Traveller};
use crate::scene::{HashState, StateHasher};
use crate::time::{TICK, seconds};
use crate::world::{Blueprint, World};
use std::sync::Arc;

/// How much faster than on patrol a guard goes to look.
const HURRY: f64 = 1.4;
/// Degrees a tick.
const TURN: f64 = 5.0;
/// A look round takes this many ticks.
const LOOK_TICKS: u32 = 120;
/// A guard who cannot get somewhere gives up after this many ticks.
const GIVE_UP_TICKS: u32 = 900;
/// A sighting this near to where the guard is already going, in world units, changes nothing.
const SAME_PLACE: f64 = 0.5;

#[derive(Clone, Copy, PartialEq)]
enum Task {
    Patrolling,
    Investigating(DVec2),
    LookingRound,
    Returning,
}

/// What a guard does in one tick.
struct Action {
    velocity: DVec2,
    aim: Angle,
}

#[derive(Clone)]
pub(super) struct GuardAi {
    tag: Tag,
    patrol: Arc<Patrol>,
    speed: f64,
    /// It stops counting while the guard is away.
    ticks_patrolled: u32,
    task: Task,
    ticks_on_task: u32,
    path: NavPath,
}

impl GuardAi {
    pub fn spawn(guard: &Guard, world: &mut World<Role>) -> Self {
        let patrol = Patrol::of(guard);
        let (at, facing) = patrol.pose(0.0);
        let shape = Shape::disc(at, Guard::RADIUS);
        let blueprint = Blueprint::new(Role::Guard, Look::Guard, DrawLayer::Actors, shape)
            .on(GUARDS)
            .facing(facing)
            .seeing(ConeKind::Patrol, guard.lens(facing), THIEF);
        Self {
            tag: world.spawn(blueprint),
            patrol: Arc::new(patrol),
            speed: guard.speed,
            ticks_patrolled: 0,
            task: Task::Patrolling,
            ticks_on_task: 0,
            path: NavPath::default(),
        }
    }

    pub fn steer(&mut self, world: &mut World<Role>) {
        let Some(guard) = world.get(self.tag) else {
            return;
        };
        let traveller = Traveller::new(world.bodies(), guard, WALLS);
        let seen = world.seen_by(self.tag).next().map(|seen| seen.point);
        if let Some(point) = seen {
            self.investigate(&traveller, point);
        }
        self.ticks_on_task += 1;
        let action = self.decide(&traveller, guard.aim, seen);

        let Some(mut guard) = world.get_mut(self.tag) else {
            return;
        };
        guard.set_velocity(action.velocity);
        guard.look_toward(action.aim);
        // On patrol nothing may put a guard off the timetable that the route search relies on.
        let blockers = match self.task {
            Task::Patrolling => Layers::NONE,
            _ => WALLS,
        };
        guard.set_response(Response::Slide, blockers);
        guard.appearance.mood = match self.task {
            _ if seen.is_some() => Mood::Alarmed,
            Task::Investigating(_) | Task::LookingRound => Mood::Curious,
            _ if action.velocity.length() > 0.01 => Mood::Moving,
            _ => Mood::Calm,
        };
    }

    fn investigate(&mut self, traveller: &Traveller, point: DVec2) {
        if let Task::Investigating(known) = self.task
            && known.distance(point) < SAME_PLACE
        {
            return;
        }
        self.begin(Task::Investigating(point));
        self.path = NavPath::find(traveller, point);
    }

    fn decide(&mut self, traveller: &Traveller, aim: Angle, seen: Option<DVec2>) -> Action {
        let at = traveller.at;
        if self.task == Task::Patrolling {
            self.ticks_patrolled += 1;
            let (to, aim) = self.post();
            let velocity = (to - at) / TICK;
            return Action { velocity, aim };
        }
        if self.task != Task::LookingRound
            && self.ticks_on_task < GIVE_UP_TICKS
            && let Some(next) = self.path.next(traveller)
        {
            return Action {
                velocity: ((next - at) / TICK).clamp_length_max(self.speed * HURRY),
                aim: aim.toward(Angle::of(seen.unwrap_or(next) - at), TURN),
            };
        }
        Action {
            velocity: DVec2::ZERO,
            aim: self.turn_on_the_spot(traveller, aim),
        }
    }

    /// With nowhere left to walk. Moves on to the next task when this one is done.
    fn turn_on_the_spot(&mut self, traveller: &Traveller, mut aim: Angle) -> Angle {
        let (post, post_facing) = self.post();
        match self.task {
            Task::Patrolling => {}
            Task::Investigating(_) => self.begin(Task::LookingRound),
            Task::LookingRound if self.ticks_on_task < LOOK_TICKS => {
                aim += deg(360.0 / f64::from(LOOK_TICKS));
            }
            Task::LookingRound => {
                self.begin(Task::Returning);
                self.path = NavPath::find(traveller, post);
            }
            Task::Returning => {
                aim = aim.toward(post_facing, TURN);
                if aim.turn_to(post_facing).degrees().abs() < 1.0 {
                    self.begin(Task::Patrolling);
                }
            }
        }
        aim
    }

    /// Where the patrol has got to, and its facing there.
    fn post(&self) -> (DVec2, Angle) {
        self.patrol.pose(seconds(self.ticks_patrolled))
    }

    fn begin(&mut self, task: Task) {
        self.task = task;
        self.ticks_on_task = 0;
    }
}

impl HashState for GuardAi {
    fn hash_state(&self, hasher: &mut StateHasher) {
        hasher.add(&self.ticks_patrolled);
        hasher.add(&self.ticks_on_task);
        hasher.add(&self.path);
        match self.task {
            Task::Patrolling => hasher.add(&0),
            Task::Investigating(place) => hasher.add(&place),
            Task::LookingRound => hasher.add(&1),
            Task::Returning => hasher.add(&2),
        }
    }
}
