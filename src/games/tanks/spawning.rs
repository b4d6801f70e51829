//! What comes and goes with time: the player's next life, waves, reserves, pick-ups and the next arena.

use super::bodies::{self, PLAYER, Role, TANKS};
use super::game::{Phase, Tanks};
use super::model::Model;
use crate::collision::Layers;
use crate::frame::EffectKind;
use crate::geometry::{Angle, DVec2};
use crate::level::{Tank, TankModel};

/// Between arenas.
const INTERVAL_TICKS: u32 = 150;
/// The points for clearing an arena are this many times its number.
const ARENA_POINTS: u32 = 500;
/// The room that a tank needs to come in, in world units: the player's from any tank, and an
/// enemy's from any tank and from the player.
const PLAYER_ROOM: f64 = 6.0;
const ENEMY_ROOM: f64 = 2.5;
const ENEMY_DISTANCE: f64 = 9.0;

impl Tanks {
    pub(super) fn spawn_and_expire(&mut self) {
        let tick = self.world.tick;
        let is_stale =
            |role| matches!(role, Role::Pickup { vanishes_at, .. } if tick >= vanishes_at);
        for pickup in self.world.tags_where(is_stale) {
            self.world.remove(pickup);
        }
        match self.phase {
            Phase::Fighting if self.enemies_left() == 0 => self.clear_arena(),
            Phase::Fighting => {
                self.respawn_player();
                self.call_reinforcements();
                self.bring_in_arrivals();
            }
            Phase::Cleared { at } if tick >= at + INTERVAL_TICKS => self.enter_next_arena(),
            Phase::Cleared { .. } | Phase::Won | Phase::Lost => {}
        }
    }

    fn clear_arena(&mut self) {
        self.score += ARENA_POINTS * (self.arena_index as u32 + 1);
        self.phase = if self.arena_index + 1 == self.arenas.len() {
            Phase::Won
        } else {
            Phase::Cleared {
                at: self.world.tick,
            }
        };
        let middle = self.world.floor.area.center();
        self.world
            .add_effect(EffectKind::Won, middle, Angle::ZERO, 6.0);
    }

    fn enter_next_arena(&mut self) {
        let mut next = Self::new(self.arenas.clone(), self.arena_index + 1, self.seed);
        next.world.tick = self.world.tick;
        next.entered_at = self.world.tick;
        next.score = self.score;
        next.player.lives = self.player.lives;
        next.player.aiming = self.player.aiming;
        next.player.raise_shield(self.world.tick);
        *self = next;
    }

    fn respawn_player(&mut self) {
        if self.player.tank.is_some() || self.world.tick < self.player.respawn_at {
            return;
        }
        self.deploy(Model::Player, self.respawn_place());
    }

    /// The start or, if that is crowded, whichever post is least so.
    pub(super) fn respawn_place(&self) -> DVec2 {
        let mut at = self.arena().start;
        if self.distance_to_tanks(at, TANKS) <= PLAYER_ROOM {
            for post in &self.arena().tanks {
                if self.distance_to_tanks(post.at, TANKS) > self.distance_to_tanks(at, TANKS) {
                    at = post.at;
                }
            }
        }
        at
    }

    /// A wave comes when the one before is beaten. Reserves make good the last wave's losses.
    fn call_reinforcements(&mut self) {
        if let Some(next) = self.next_wave() {
            if self.enemies_about() == 0 {
                self.wave = next;
                for tank in self.tanks_of_wave() {
                    self.announce(tank.model, tank.at);
                }
            }
        } else if let Some(&model) = self.arena().reserves.get(self.reserves_used) {
            let wave = self.tanks_of_wave();
            if self.enemies_about() < wave.len() {
                self.announce(model, wave[self.reserves_used % wave.len()].at);
                self.reserves_used += 1;
            }
        }
    }

    /// Marks a post for an enemy to come in at. So that nobody can lie in wait, one that is near the
    /// player gives way to the farthest that is free.
    fn announce(&mut self, model: TankModel, post: DVec2) {
        let from_player = |at: &DVec2| self.distance_to_tanks(*at, PLAYER);
        let mut at = post;
        if from_player(&post) < ENEMY_DISTANCE || !self.is_free(post) {
            let posts = self.arena().tanks.iter().map(|tank| tank.at);
            let free = posts.filter(|&at| self.is_free(at));
            let farthest = free.max_by(|a, b| from_player(a).total_cmp(&from_player(b)));
            at = farthest.unwrap_or(post);
        }
        self.world
            .spawn(bodies::arrival(model, at, self.world.tick));
        self.world
            .add_effect(EffectKind::Spotted, at, Angle::ZERO, 2.0);
    }

    fn is_free(&self, post: DVec2) -> bool {
        let mut actors = self.world.actors();
        !actors.any(|actor| {
            matches!(actor.role, Role::Tank(_) | Role::Arrival { .. })
                && actor.position().distance(post) < ENEMY_ROOM
        })
    }

    /// Each waits until no tank is on its place.
    fn bring_in_arrivals(&mut self) {
        for tag in self.world.actor_tags() {
            if let Some(arrival) = self.world.get(tag)
                && let Role::Arrival { model, due_at } = arrival.role
                && self.world.tick >= due_at
            {
                let at = arrival.position();
                if !self.world.bodies().overlaps_any(&Tank::hull_at(at), TANKS) {
                    self.world.remove(tag);
                    self.deploy(Model::Enemy(model), at);
                }
            }
        }
    }

    /// How far a place is from the middle of the nearest tank on some layers.
    fn distance_to_tanks(&self, at: DVec2, layers: Layers) -> f64 {
        let tanks = self.world.actors().filter(|actor| actor.is_on(layers));
        let distances = tanks.map(|tank| tank.position().distance(at));
        distances.fold(f64::INFINITY, f64::min)
    }
}
