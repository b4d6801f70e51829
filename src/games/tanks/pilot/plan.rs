//! Where the pilot wants to be, and what it wants to shoot.

use crate::collision::Tag;
use crate::games::tanks::bodies::{
    BLAST_RADIUS, Role, SHELL_RADIUS, SOLID, is_ambush, is_thrown_back,
};
use crate::games::tanks::flight::is_clear;
use crate::games::tanks::model::Model;
use crate::games::tanks::places::ring;
use crate::geometry::{Angle, DVec2, Shape};
use crate::level::TankModel;
use crate::world::{EntityRef, World};

// In world units.
const SHOOTING_RANGE: f64 = 12.0;
const PICKUP_RANGE: f64 = 9.0;
const FIGHTING_DISTANCES: [f64; 2] = [5.0, 8.0];
/// It stops this near its goal, so a goal's line of fire needs as much to spare.
pub(super) const GOAL_REACH: f64 = 0.4;
/// A shell fired from nearer than this cannot be dodged.
const TOO_CLOSE: f64 = 5.0;

// Costs, in world units of driving.
const NO_AMBUSH_COST: f64 = 9.0;
const NO_SHOT_COST: f64 = 16.0;
const IN_CONE_COST: f64 = 5.0;
const SHELLED_COST: f64 = 12.0;
/// A new goal or target must be this much better than the old, or the pilot would dither.
const CHANGE_COST: f64 = 4.0;

pub(super) struct Planner<'a> {
    world: &'a World<Role>,
    at: DVec2,
    enemies: Vec<EntityRef<'a, Role>>,
    /// Where bombs will land, and where the enemy will shoot.
    shelled: Vec<DVec2>,
}

impl<'a> Planner<'a> {
    pub fn new(world: &'a World<Role>, at: DVec2, flash: Option<DVec2>) -> Self {
        let mut enemies = Vec::new();
        let mut shelled = Vec::from_iter(flash);
        for actor in world.actors() {
            match actor.role {
                Role::Tank(Model::Enemy(_)) => enemies.push(actor),
                Role::Landing { .. } | Role::Arrival { .. } => shelled.push(actor.position()),
                _ => {}
            }
        }
        Self {
            world,
            at,
            enemies,
            shelled,
        }
    }

    pub fn target(&self, old: Option<Tag>) -> Option<Tag> {
        let cost_of = |enemy: &EntityRef<Role>| {
            let change = if old == Some(enemy.tag) {
                0.0
            } else {
                CHANGE_COST
            };
            enemy.position().distance(self.at) + self.cost_of_shot(self.at, enemy) + change
        };
        let enemies = self.enemies.iter();
        let best = enemies.min_by(|a, b| cost_of(a).total_cmp(&cost_of(b)))?;
        Some(best.tag)
    }

    /// A pick-up nearby, or else the best place from which to shoot the target.
    pub fn goal(&self, target: Option<Tag>, old: Option<DVec2>) -> Option<DVec2> {
        if let Some(pickup) = self.pickup() {
            return Some(pickup);
        }
        let target = self.world.get(target?)?;
        let has_shot = |at: &DVec2| self.cost_of_shot_near(*at, &target) < NO_SHOT_COST;
        let old = old.filter(has_shot);
        let mut best = old;
        let mut least_cost = match old {
            Some(old) => self.cost_of_place(old, &target) - CHANGE_COST,
            None => f64::INFINITY,
        };
        for distance in FIGHTING_DISTANCES {
            for place in ring(self.world, target.position(), distance) {
                let cost = self.cost_of_place(place, &target);
                if cost < least_cost {
                    best = Some(place);
                    least_cost = cost;
                }
            }
        }
        // A mortar never comes to the pilot, so with no shot at one the pilot closes in.
        if target.role == Role::Tank(Model::Enemy(TankModel::Mortar)) {
            best = best.filter(has_shot);
        }
        best.or(Some(target.position()))
    }

    pub fn is_worth_a_shell(&self, enemy: &EntityRef<Role>) -> bool {
        self.cost_of_shot(self.at, enemy) < NO_SHOT_COST
    }

    fn pickup(&self) -> Option<DVec2> {
        for actor in self.world.actors() {
            let at = actor.position();
            if matches!(actor.role, Role::Pickup { .. })
                && at.distance(self.at) < PICKUP_RANGE
                && self.cost_of_exposure(at) == 0.0
            {
                return Some(at);
            }
        }
        None
    }

    fn cost_of_place(&self, at: DVec2, target: &EntityRef<Role>) -> f64 {
        at.distance(self.at) + self.cost_of_shot_near(at, target) + self.cost_of_exposure(at)
    }

    /// From wherever it may stop on its way to a place.
    fn cost_of_shot_near(&self, at: DVec2, enemy: &EntityRef<Role>) -> f64 {
        let flight = enemy.position() - at;
        let lane = Shape::disc(at, GOAL_REACH + 2.0 * SHELL_RADIUS);
        if flight.length() + GOAL_REACH > SHOOTING_RANGE
            || self.world.bodies().is_blocked(&lane, flight, SOLID)
        {
            return NO_SHOT_COST;
        }
        self.cost_of_shot(at, enemy)
    }

    fn cost_of_shot(&self, from: DVec2, enemy: &EntityRef<Role>) -> f64 {
        let flight = enemy.position() - from;
        if flight.length() > SHOOTING_RANGE
            || is_thrown_back(enemy, Angle::of(flight))
            || !is_clear(self.world, from, enemy.position())
        {
            NO_SHOT_COST
        } else if is_ambush(enemy, Angle::of(flight)) {
            0.0
        } else {
            NO_AMBUSH_COST
        }
    }

    fn cost_of_exposure(&self, at: DVec2) -> f64 {
        let mut cost = 0.0;
        for enemy in &self.enemies {
            let flight = enemy.position() - at;
            cost += 3.0 * (TOO_CLOSE - flight.length()).max(0.0);
            let is_in_range = enemy
                .eye
                .is_some_and(|eye| flight.length() < eye.lens.range);
            if is_in_range && !is_ambush(enemy, Angle::of(flight)) {
                cost += IN_CONE_COST;
            }
        }
        for place in &self.shelled {
            if place.distance(at) < BLAST_RADIUS * 2.0 {
                cost += SHELLED_COST;
            }
        }
        cost
    }
}
