//! One guard, who leaves his round to look at anything seen or heard, or to hunt in an alarm, and
//! then goes back to it.

use super::alarm::Trail;
use super::setup::{GUARDS, Role, THIEF, WALLS, short_of_walls};
use crate::collision::{Layers, Response, Tag};
use crate::frame::{ConeKind, DrawLayer, Look, Mood};
use crate::geometry::{Angle, DVec2, Shape, deg};
use crate::level::{Guard, Patrol};
use crate::navigation::{NavPath, Traveller};
use crate::scene::{HashState, StateHasher};
use crate::time::{TICK, TICK_RATE};
use crate::world::{Blueprint, World};
use std::sync::Arc;

/// How much faster than on patrol a guard goes to look.
const HURRY: f64 = 1.4;

// In degrees a tick.
const TURN: f64 = 5.0;
const TURN_IN_A_CHASE: f64 = 9.0;
const TURN_IN_A_SCAN: f64 = 2.4;

// In ticks.
const LOOK_TICKS: f64 = 120.0;
const STARE_TICKS: f64 = 150.0;
const SCAN_TICKS: f64 = 90.0;
/// Without this head start, a guard who is near would have the thief before a player could react.
const STARTLED_TICKS: f64 = 45.0;
/// A guard who cannot get somewhere gives up after this many.
const GIVE_UP_TICKS: f64 = 900.0;

// In world units.
/// A sighting this near to where the guard is already going changes nothing.
const SAME_PLACE: f64 = 0.5;
/// He stops this far from a coin or a place to search, which leaves room for others.
const NEAR_ENOUGH: f64 = 1.0;
/// From where the thief was last seen to the places that are searched.
const SEARCH_RADIUS: f64 = 3.0;
/// A path that ends further than this from its goal was cut short.
const FAR_SHORT: f64 = 3.0;

/// The walk that is reckoned for each unit by which a path falls short, since a wall is in the way.
const DETOUR: f64 = 10.0;

/// Between one place searched and the next, so that they never bunch.
const GOLDEN_ANGLE: Angle = deg(137.5);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Task {
    Patrolling,
    /// After a glimpse.
    Investigating,
    LookingRound,
    /// After hearing a coin.
    Fetching,
    Staring,
    /// In a hunt.
    Chasing,
    Scanning,
    Searching,
    Returning,
    /// On joining a hunt.
    Startled,
}

/// What a hunter is told in each tick of an alarm.
#[derive(Clone, Copy)]
pub(super) struct Orders {
    pub trail: Trail,
    /// In units a second.
    pub running_speed: f64,
    /// Whether he may look for a new path even with the thief out of his sight.
    pub may_plan: bool,
    /// A velocity that keeps him off the other guards.
    pub spacing: DVec2,
}

/// What a guard knows as he decides.
struct Senses<'a> {
    world: &'a World<Role>,
    traveller: Traveller<'a>,
    aim: Angle,
    /// The point of the thief that he sees.
    seen: Option<DVec2>,
    orders: Option<Orders>,
    /// The share of its usual time that this tick covers.
    pace: f64,
}

/// What a guard does in one tick.
struct Action {
    velocity: DVec2,
    aim: Angle,
}

#[derive(Clone)]
pub(super) struct GuardAi {
    pub tag: Tag,
    /// From 0, in the order that the guards came on the floor.
    number: u32,
    patrol: Arc<Patrol>,
    speed: f64,
    /// It stops counting while the guard is away. A slowed tick counts as part of one.
    ticks_patrolled: f64,
    pub task: Task,
    ticks_on_task: f64,
    /// Where his path leads, and where he stood as he planned it.
    pub goal: DVec2,
    set_out_from: DVec2,
    path: NavPath,
    /// Where he was last told that the thief is, while he hunts.
    told_of: Option<DVec2>,
    places_searched: u32,
}

impl GuardAi {
    pub fn spawn(guard: &Guard, number: u32, world: &mut World<Role>) -> Self {
        let patrol = Patrol::of(guard);
        let (at, facing) = patrol.pose(0.0);
        let shape = Shape::disc(at, Guard::RADIUS);
        let blueprint = Blueprint::new(Role::Guard, Look::Guard, DrawLayer::Actors, shape)
            .on(GUARDS)
            .facing(facing)
            .seeing(ConeKind::Patrol, guard.lens(facing), THIEF);
        Self {
            tag: world.spawn(blueprint),
            number,
            patrol: Arc::new(patrol),
            speed: guard.speed,
            ticks_patrolled: 0.0,
            task: Task::Patrolling,
            ticks_on_task: 0.0,
            goal: at,
            set_out_from: at,
            path: NavPath::default(),
            told_of: None,
            places_searched: 0,
        }
    }

    /// Whether he has got as near to this trail as he can, and looks about him.
    pub fn is_searching(&self, trail: Trail) -> bool {
        self.knows_of(trail) && matches!(self.task, Task::Scanning | Task::Searching)
    }

    pub fn is_hunting(&self) -> bool {
        self.told_of.is_some()
    }

    /// About how far he would have to walk.
    pub fn walk_to(&self, world: &World<Role>, goal: DVec2) -> f64 {
        let Some(guard) = world.get(self.tag) else {
            return f64::INFINITY;
        };
        let traveller = Traveller::new(world.bodies(), guard, WALLS);
        let (length, end) = NavPath::find(&traveller, goal).length_and_end(traveller.at);
        length + end.distance(goal) * DETOUR
    }

    pub fn join_hunt(&mut self, trail: Trail) {
        self.told_of = Some(trail.at);
        self.begin(Task::Startled);
    }

    pub fn fetch(&mut self, world: &World<Role>, coin: DVec2) {
        if let Some(guard) = world.get(self.tag) {
            let traveller = Traveller::new(world.bodies(), guard, WALLS);
            self.set_out(Task::Fetching, &traveller, coin);
        }
    }

    /// For a tick that covers `pace` of its usual time. There are `orders` for a hunter.
    pub fn steer(&mut self, world: &mut World<Role>, orders: Option<Orders>, pace: f64) {
        let Some(guard) = world.get(self.tag) else {
            return;
        };
        let seen = world.seen_by(self.tag).next().map(|seen| seen.point);
        let senses = Senses {
            world,
            traveller: Traveller::new(world.bodies(), guard, WALLS),
            aim: guard.aim,
            seen,
            orders,
            pace,
        };
        self.heed(&senses);
        self.ticks_on_task += pace;
        let action = self.decide(&senses);

        let Some(mut guard) = world.get_mut(self.tag) else {
            return;
        };
        // On patrol nothing may put a guard off the timetable that the route search relies on.
        let (blockers, spacing) = match (self.task, orders) {
            (Task::Patrolling, _) => (Layers::NONE, DVec2::ZERO),
            (_, None) => (WALLS, DVec2::ZERO),
            (_, Some(orders)) => (WALLS, orders.spacing),
        };
        guard.set_velocity(action.velocity + spacing);
        guard.look_toward(action.aim);
        guard.set_response(Response::Slide, blockers);
        guard.appearance.mood = match self.task {
            _ if seen.is_some() => Mood::Alarmed,
            Task::Startled | Task::Chasing => Mood::Chasing,
            Task::Patrolling | Task::Returning if action.velocity.length() > 0.01 => Mood::Moving,
            Task::Patrolling | Task::Returning => Mood::Calm,
            _ => Mood::Curious,
        };
    }

    /// Drops his task for news of the thief, or at the end of an alarm.
    fn heed(&mut self, senses: &Senses) {
        let traveller = &senses.traveller;
        if let Some(orders) = senses.orders {
            let is_news = !self.knows_of(orders.trail);
            let must_plan = match senses.seen {
                Some(_) => is_news || self.task != Task::Chasing,
                None => is_news && orders.may_plan,
            };
            if must_plan && self.task != Task::Startled {
                self.chase(traveller, orders.trail);
            }
            return;
        }
        if self.told_of.take().is_some() {
            self.set_out(Task::Returning, traveller, self.post().0);
        }
        if let Some(point) = senses.seen
            && (self.task != Task::Investigating || self.goal.distance(point) >= SAME_PLACE)
        {
            self.set_out(Task::Investigating, traveller, point);
        }
    }

    fn chase(&mut self, traveller: &Traveller, trail: Trail) {
        self.told_of = Some(trail.at);
        self.places_searched = 0;
        self.set_out(Task::Chasing, traveller, trail.at);
    }

    fn decide(&mut self, senses: &Senses) -> Action {
        let at = senses.traveller.at;
        let seconds = TICK * senses.pace;
        if self.task == Task::Patrolling {
            self.ticks_patrolled += senses.pace;
            let (to, aim) = self.post();
            let velocity = (to - at) / seconds;
            return Action { velocity, aim };
        }
        let Some(next) = self.next_corner(senses) else {
            return Action {
                velocity: DVec2::ZERO,
                aim: self.turn_on_the_spot(senses),
            };
        };
        let hurrying = self.speed * HURRY;
        let (speed, turn) = match (self.task, senses.orders) {
            (Task::Chasing, Some(orders)) => (hurrying.max(orders.running_speed), TURN_IN_A_CHASE),
            _ => (hurrying, TURN),
        };
        let ahead = Angle::of(senses.seen.unwrap_or(next) - at);
        Action {
            velocity: ((next - at) / seconds).clamp_length_max(speed),
            aim: senses.aim.toward(ahead, turn * senses.pace),
        }
    }

    /// The place to head straight for, or `None` with nowhere left to walk.
    fn next_corner(&mut self, senses: &Senses) -> Option<DVec2> {
        let traveller = &senses.traveller;
        if self.task == Task::Chasing && senses.seen.is_some() {
            return self.path.next(traveller).or(senses.seen);
        }
        let distance = traveller.at.distance(self.goal);
        let has_arrived = match self.task {
            Task::Investigating | Task::Returning => false,
            Task::Fetching | Task::Chasing | Task::Searching => distance < NEAR_ENOUGH,
            Task::Patrolling
            | Task::LookingRound
            | Task::Staring
            | Task::Scanning
            | Task::Startled => true,
        };
        if has_arrived {
            return None;
        }
        if self.ticks_on_task < GIVE_UP_TICKS
            && let Some(next) = self.path.next(traveller)
        {
            return Some(next);
        }
        // A chase can cross a whole floor, which is more than one path covers.
        let is_getting_there = self.set_out_from.distance(self.goal) - distance > FAR_SHORT;
        let may_be_far = matches!(self.task, Task::Chasing | Task::Returning);
        if may_be_far && is_getting_there && distance > FAR_SHORT {
            self.set_out(self.task, traveller, self.goal);
            return self.path.next(traveller);
        }
        None
    }

    /// Moves on to the next task when this one is done.
    fn turn_on_the_spot(&mut self, senses: &Senses) -> Angle {
        let (post, post_facing) = self.post();
        let mut aim = senses.aim;
        match self.task {
            Task::Patrolling => {}
            Task::Startled if self.ticks_on_task < STARTLED_TICKS => {}
            Task::Startled => {
                if let Some(orders) = senses.orders {
                    self.chase(&senses.traveller, orders.trail);
                }
            }
            Task::Investigating => self.begin(Task::LookingRound),
            Task::Fetching => self.begin(Task::Staring),
            Task::Chasing | Task::Searching => self.begin(Task::Scanning),
            Task::LookingRound if self.ticks_on_task < LOOK_TICKS => {
                aim += deg(360.0 / LOOK_TICKS * senses.pace);
            }
            Task::Staring if self.ticks_on_task < STARE_TICKS => {
                let coin = Angle::of(self.goal - senses.traveller.at);
                aim = aim.toward(coin, TURN * senses.pace);
            }
            Task::LookingRound | Task::Staring => {
                self.set_out(Task::Returning, &senses.traveller, post);
            }
            // To the left, and then as far to the right.
            Task::Scanning if self.ticks_on_task < SCAN_TICKS => {
                let side = (SCAN_TICKS / 3.0 - self.ticks_on_task).signum();
                aim += deg(side * TURN_IN_A_SCAN * senses.pace);
            }
            Task::Scanning => self.search_on(senses),
            Task::Returning => {
                aim = aim.toward(post_facing, TURN * senses.pace);
                if aim.turn_to(post_facing).degrees().abs() < 1.0 {
                    self.begin(Task::Patrolling);
                }
            }
        }
        aim
    }

    /// The first guard tries the way that the thief was going, and the others fan out.
    fn search_on(&mut self, senses: &Senses) {
        let Some(Orders { trail, .. }) = senses.orders else {
            return;
        };
        let turns = f64::from(self.number + 3 * self.places_searched);
        let way = (trail.heading + GOLDEN_ANGLE * turns).direction();
        let place = short_of_walls(senses.world, trail.at, way * SEARCH_RADIUS);
        self.places_searched += 1;
        self.set_out(Task::Searching, &senses.traveller, place);
    }

    fn knows_of(&self, trail: Trail) -> bool {
        self.told_of
            .is_some_and(|place| place.distance(trail.at) < SAME_PLACE)
    }

    /// Where the patrol has got to, and its facing there.
    fn post(&self) -> (DVec2, Angle) {
        self.patrol
            .pose(self.ticks_patrolled / f64::from(TICK_RATE))
    }

    fn set_out(&mut self, task: Task, traveller: &Traveller, goal: DVec2) {
        self.begin(task);
        self.goal = goal;
        self.set_out_from = traveller.at;
        self.path = NavPath::find(traveller, goal);
    }

    fn begin(&mut self, task: Task) {
        self.task = task;
        self.ticks_on_task = 0.0;
    }
}

impl HashState for GuardAi {
    fn hash_state(&self, hasher: &mut StateHasher) {
        hasher.add(&[self.ticks_patrolled, self.ticks_on_task][..]);
        hasher.add(&[self.task as u32, self.places_searched][..]);
        hasher.add(&[self.goal, self.set_out_from][..]);
        hasher.add(&self.path);
        hasher.add(&self.told_of);
    }
}
