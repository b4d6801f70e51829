//! What comes and goes with time: the player's next life, reserves, pick-ups and the next arena.

use super::bodies::{PLAYER, Role, TANKS};
use super::game::{Phase, Tanks};
use super::model::Model;
use crate::collision::Layers;
use crate::frame::EffectKind;
use crate::geometry::{Angle, DVec2};

/// Between one reserve and the next, and between arenas.
const INTERVAL_TICKS: u32 = 150;
/// The points for clearing an arena are this many times its number.
const ARENA_POINTS: u32 = 500;
/// The room that a tank needs to come in, in world units: the player's from any tank, and a
/// reserve's from any tank and from the player.
const PLAYER_ROOM: f64 = 6.0;
const RESERVE_ROOM: f64 = 2.5;
const RESERVE_DISTANCE: f64 = 9.0;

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
                self.bring_in_reserve();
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

    /// There are never more enemies than there were at first.
    fn bring_in_reserve(&mut self) {
        let arena = self.arena();
        if self.world.tick < self.reinforce_at || self.enemies.len() >= arena.tanks.len() {
            return;
        }
        let Some(&model) = arena.reserves.get(self.reserves_used) else {
            return;
        };
        let Some(at) = self.post_for_reserve() else {
            return;
        };
        self.deploy(Model::Enemy(model), at);
        self.world
            .add_effect(EffectKind::Spotted, at, Angle::ZERO, 2.0);
        self.reserves_used += 1;
        self.reinforce_at = self.world.tick + INTERVAL_TICKS;
    }

    /// The first post that has room. With no enemy left it takes the best that there is, or a
    /// player who stayed near them all would wait for ever.
    fn post_for_reserve(&self) -> Option<DVec2> {
        let posts = self.arena().tanks.iter().map(|post| post.at);
        let from_player = |at: &DVec2| self.distance_to_tanks(*at, PLAYER);
        let has_room = |at: &DVec2| {
            self.distance_to_tanks(*at, TANKS) > RESERVE_ROOM && from_player(at) > RESERVE_DISTANCE
        };
        match posts.clone().find(has_room) {
            None if self.enemies.is_empty() => {
                posts.max_by(|a, b| from_player(a).total_cmp(&from_player(b)))
            }
            post => post,
        }
    }

    /// How far a place is from the middle of the nearest tank on some layers.
    fn distance_to_tanks(&self, at: DVec2, layers: Layers) -> f64 {
        let tanks = self.world.actors().filter(|actor| actor.is_on(layers));
        let distances = tanks.map(|tank| tank.position().distance(at));
        distances.fold(f64::INFINITY, f64::min)
    }
}
