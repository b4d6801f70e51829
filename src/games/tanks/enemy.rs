//! What an enemy tank decides. It knows only what its cone has seen and what has hit it.

use super::bodies::{Role, SOLID, TANKS, drive, fire};
use super::model::Model;
use crate::collision::{Layers, Tag};
use crate::frame::Mood;
use crate::geometry::{Angle, DVec2, deg};
use crate::navigation::{NavPath, Traveller};
use crate::scene::{HashState, StateHasher};
use crate::time::TICK;
use crate::world::World;
use rand::RngExt;

/// From first sight to the first shot: the player's chance to act.
const REACTION_TICKS: u32 = 28;
/// After so long getting nowhere, a tank tries something else.
const JAMMED_TICKS: u32 = 24;
/// Spent looking round where the player was last seen.
const SEARCH_TICKS: u32 = 130;
/// News of the player this near to where it is already going, in world units, changes nothing.
const SAME_PLACE: f64 = 1.5;
/// It stops to shoot within this fraction of its range.
const STANDOFF: f64 = 0.7;
/// It fires when its turret is within this many degrees of the player.
const GOOD_AIM: f64 = 4.0;

#[derive(Clone, Copy, Debug, PartialEq)]
enum Task {
    Patrol,
    Hunt(DVec2),
    Search { until: u32 },
}

#[derive(Clone, Debug)]
pub(super) struct EnemyAi {
    pub tag: Tag,
    model: Model,
    task: Task,
    path: NavPath,
    /// The tick at which it may fire.
    ready_at: u32,
    last_position: DVec2,
    pub ticks_stuck: u32,
}

impl EnemyAi {
    pub fn new(tag: Tag, model: Model) -> Self {
        Self {
            tag,
            model,
            task: Task::Patrol,
            path: NavPath::default(),
            ready_at: 0,
            last_position: DVec2::ZERO,
            ticks_stuck: 0,
        }
    }

    /// Sends it to where the player was.
    pub fn alert(&mut self, world: &World<Role>, at: DVec2) {
        if let Task::Hunt(known) = self.task
            && known.distance(at) < SAME_PLACE
        {
            return;
        }
        self.task = Task::Hunt(at);
        self.head_for(world, at, SOLID);
    }

    /// Drives, aims and fires for one tick. Patrols drift toward `lure`.
    pub fn steer(&mut self, world: &mut World<Role>, lure: DVec2) {
        let player = self.watch(world);
        let Some(at) = world.position(self.tag) else {
            return;
        };
        let next = self.next_corner(world, player);
        self.note_progress(at, next);
        self.choose_task(world, player, next, lure);
        let wanted_aim = self.wanted_aim(world, player);
        let velocity = match next {
            Some(next) => ((next - at) / TICK).clamp_length_max(self.model.spec().speed),
            None => DVec2::ZERO,
        };
        drive(world, self.tag, velocity);
        self.aim_and_fire(world, player, wanted_aim);
    }

    /// Returns where the player is, if that is in sight.
    fn watch(&mut self, world: &World<Role>) -> Option<DVec2> {
        let mut sightings = world.seen_by(self.tag);
        let player = sightings.find_map(|sighting| world.position(sighting.target));
        match player {
            Some(at) => self.alert(world, at),
            None => self.ready_at = self.ready_at.max(world.tick + REACTION_TICKS),
        }
        player
    }

    /// `None` if it has arrived, or is near enough to shoot.
    fn next_corner(&mut self, world: &World<Role>, player: Option<DVec2>) -> Option<DVec2> {
        let traveller = Traveller::new(world.bodies(), world.get(self.tag)?, SOLID);
        let next = self.path.next(&traveller);
        let standoff = self.model.spec().range * STANDOFF;
        match player {
            Some(player) if player.distance(traveller.at) < standoff => None,
            _ => next,
        }
    }

    fn note_progress(&mut self, at: DVec2, next: Option<DVec2>) {
        let is_crawling = at.distance(self.last_position) < self.model.spec().speed * TICK * 0.3;
        if next.is_some() && is_crawling {
            self.ticks_stuck += 1;
        } else {
            self.ticks_stuck = 0;
        }
        self.last_position = at;
    }

    fn choose_task(
        &mut self,
        world: &mut World<Role>,
        player: Option<DVec2>,
        next: Option<DVec2>,
        lure: DVec2,
    ) {
        if (self.ticks_stuck + 1).is_multiple_of(JAMMED_TICKS) {
            self.give_way(world);
            return;
        }
        match self.task {
            Task::Hunt(_) if next.is_none() && player.is_none() => {
                self.task = Task::Search {
                    until: world.tick + SEARCH_TICKS,
                };
            }
            Task::Search { until } if world.tick >= until => self.task = Task::Patrol,
            Task::Patrol if next.is_none() => {
                let fractions = DVec2::new(world.rng.random(), world.rng.random());
                let mut goal = world.floor.area.max() * fractions;
                if world.rng.random_bool(0.4) {
                    goal = goal.lerp(lure, 0.85);
                }
                self.head_for(world, goal, SOLID);
            }
            _ => {}
        }
    }

    /// Makes for some place nearby, going round the other tanks as if they were walls.
    fn give_way(&mut self, world: &mut World<Role>) {
        let aside = deg(world.rng.random_range(0.0..360.0)).direction() * 5.0;
        self.task = Task::Patrol;
        self.head_for(world, self.last_position + aside, SOLID | TANKS);
    }

    fn head_for(&mut self, world: &World<Role>, goal: DVec2, obstacles: Layers) {
        if let Some(tank) = world.get(self.tag) {
            self.path = NavPath::find(&Traveller::new(world.bodies(), tank, obstacles), goal);
        }
    }

    fn wanted_aim(&self, world: &World<Role>, player: Option<DVec2>) -> Angle {
        let Some(tank) = world.get(self.tag) else {
            return Angle::ZERO;
        };
        match (player, self.task) {
            (Some(place), _) | (None, Task::Hunt(place)) => Angle::of(place - tank.position()),
            (None, Task::Search { .. }) => tank.aim + deg(90.0),
            (None, Task::Patrol) => {
                // It scans from side to side, out of step with the others.
                let cycle = deg(f64::from(world.tick + self.tag.0 * 40) * 1.5);
                tank.heading + deg(30.0) * cycle.direction().y
            }
        }
    }

    fn aim_and_fire(&mut self, world: &mut World<Role>, player: Option<DVec2>, wanted: Angle) {
        let spec = self.model.spec();
        let Some(mut tank) = world.get_mut(self.tag) else {
            return;
        };
        let aim = tank.aim;
        tank.look_toward(aim.toward(wanted, spec.turret_turn));
        if player.is_some() {
            tank.appearance.mood = Mood::Alarmed;
        } else if self.task != Task::Patrol {
            tank.appearance.mood = Mood::Curious;
        }
        let is_on_target = player.is_some() && aim.turn_to(wanted).degrees().abs() < GOOD_AIM;
        if is_on_target && world.tick >= self.ready_at {
            self.ready_at = world.tick + spec.reload;
            fire(world, self.tag, self.model);
        }
    }
}

impl HashState for EnemyAi {
    fn hash_state(&self, hasher: &mut StateHasher) {
        hasher.add(&self.path);
        hasher.add(&self.ready_at);
        hasher.add(&self.last_position);
        hasher.add(&self.ticks_stuck);
        match self.task {
            Task::Patrol => {}
            Task::Hunt(place) => hasher.add(&place),
            Task::Search { until } => hasher.add(&until),
        }
    }
}
