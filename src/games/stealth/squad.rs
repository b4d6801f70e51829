//! All the guards: those on the floor, and those who wait under hatches.

use super::alarm::Trail;
use super::coin::EARSHOT;
use super::guard::{GuardAi, Orders};
use super::setup::Role;
use crate::collision::Tag;
use crate::frame::{DrawLayer, Look};
use crate::geometry::DVec2;
use crate::level::{Guard, Level};
use crate::scene::{HashState, StateHasher};
use crate::time::TICK;
use crate::world::{Blueprint, World};

/// The share of the thief's speed at which a guard runs, so that a chase can be won.
const RUNNING: f64 = 0.75;
/// An alarm calls so many guards, and the rest keep to their rounds until they see the thief. If all
/// came, one would come through every door, and there would be nowhere to run.
const GUARDS_CALLED: usize = 2;
/// Of those who are nearest in a straight line, so many look for a path, to see who is called.
const MOST_CANDIDATES: usize = 6;
/// The seconds that a hatch takes to open.
const HATCH_TIME: f64 = 1.5;
/// A guard gets news of the thief once in so many ticks, and no two get it in the same one, since
/// each then looks for a path.
const FEWEST_TICKS_BETWEEN_NEWS: usize = 12;
/// In world units. Hunters who are nearer than this move apart.
const ELBOW_ROOM: f64 = 2.6 * Guard::RADIUS;
/// In units a second, for each unit by which they are too near.
const PARTING_SPEED: f64 = 5.0;

#[derive(Clone)]
pub(super) struct Squad {
    pub guards: Vec<GuardAi>,
    /// From 0 to 1. They begin to open at the first alarm, and stay so.
    pub hatches_open: f64,
}

impl Squad {
    pub fn spawn(level: &Level, world: &mut World<Role>) -> Self {
        let mut squad = Self {
            guards: Vec::new(),
            hatches_open: 0.0,
        };
        for guard in &level.guards {
            squad.add(guard, world);
        }
        for backup in &level.backups {
            let shape = backup.hatch();
            world.spawn(Blueprint::new(
                Role::Hatch,
                Look::Hatch,
                DrawLayer::Floor,
                shape,
            ));
        }
        squad
    }

    fn add(&mut self, guard: &Guard, world: &mut World<Role>) {
        let number = self.guards.len() as u32;
        self.guards.push(GuardAi::spawn(guard, number, world));
    }

    /// For a tick that covers `pace` of its usual time. There is a `trail` while the alarm sounds.
    pub fn steer(
        &mut self,
        level: &Level,
        world: &mut World<Role>,
        trail: Option<Trail>,
        pace: f64,
    ) {
        let Some(trail) = trail else {
            for guard in &mut self.guards {
                guard.steer(world, None, pace);
            }
            return;
        };
        self.open_hatches(level, world, TICK * pace);
        self.call_a_hunter(world, trail);
        let places = self.places(world);
        let turn = world.tick as usize % self.guards.len().max(FEWEST_TICKS_BETWEEN_NEWS);
        for (index, guard) in self.guards.iter_mut().enumerate() {
            let orders = Orders {
                trail,
                running_speed: level.thief.speed * RUNNING,
                may_plan: index == turn,
                spacing: spacing(places[index], &places),
            };
            if !guard.is_hunting() && world.seen_by(guard.tag).next().is_some() {
                guard.join_hunt(trail);
            }
            let orders = guard.is_hunting().then_some(orders);
            guard.steer(world, orders, pace);
        }
    }

    /// If too few are hunting, sends the guard who has the shortest walk.
    fn call_a_hunter(&mut self, world: &World<Role>, trail: Trail) {
        // The last place is kept until the hatches are open, since one of them may be nearer.
        let wanted = GUARDS_CALLED - usize::from(self.hatches_open < 1.0);
        let mut free: Vec<usize> = (0..self.guards.len()).collect();
        free.retain(|&index| !self.guards[index].is_hunting());
        if self.guards.len() - free.len() >= wanted {
            return;
        }
        let places = self.places(world);
        let distance = |index: &usize| places[*index].distance(trail.at);
        free.sort_by(|a, b| distance(a).total_cmp(&distance(b)));
        free.truncate(MOST_CANDIDATES);
        let walks = free
            .into_iter()
            .map(|index| (index, self.guards[index].walk_to(world, trail.at)));
        if let Some((index, _)) = walks.min_by(|a, b| a.1.total_cmp(&b.1)) {
            self.guards[index].join_hunt(trail);
        }
    }

    fn open_hatches(&mut self, level: &Level, world: &mut World<Role>, seconds: f64) {
        if self.hatches_open == 1.0 {
            return;
        }
        self.hatches_open = (self.hatches_open + seconds / HATCH_TIME).min(1.0);
        if self.hatches_open == 1.0 {
            for backup in &level.backups {
                self.add(&backup.guard, world);
            }
        }
    }

    fn places(&self, world: &World<Role>) -> Vec<DVec2> {
        let place = |guard: &GuardAi| world.position(guard.tag).unwrap_or_default();
        self.guards.iter().map(place).collect()
    }

    pub fn is_searching(&self, trail: Trail) -> bool {
        self.guards.iter().any(|guard| guard.is_searching(trail))
    }

    pub fn guard(&self, tag: Tag) -> Option<&GuardAi> {
        self.guards.iter().find(|guard| guard.tag == tag)
    }

    /// The index of the nearest guard within earshot of a coin.
    pub fn listener(&self, world: &World<Role>, coin: DVec2) -> Option<usize> {
        let mut nearest = None;
        let mut nearest_distance = EARSHOT + Guard::RADIUS;
        for (index, place) in self.places(world).into_iter().enumerate() {
            if place.distance(coin) < nearest_distance {
                nearest = Some(index);
                nearest_distance = place.distance(coin);
            }
        }
        nearest
    }
}

/// The velocity that takes a guard who is `at` one of some places away from the others.
fn spacing(at: DVec2, places: &[DVec2]) -> DVec2 {
    let mut push = DVec2::ZERO;
    for &other in places {
        let overlap = ELBOW_ROOM - at.distance(other);
        push += (at - other).normalize_or_zero() * overlap.max(0.0);
    }
    push.clamp_length_max(ELBOW_ROOM) * PARTING_SPEED
}

impl HashState for Squad {
    fn hash_state(&self, hasher: &mut StateHasher) {
        hasher.add(&self.guards[..]);
        hasher.add(&self.hatches_open);
    }
}
