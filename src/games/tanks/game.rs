//! The state of a game of tanks.

use super::arena;
use super::bodies::{self, Role};
use super::enemy::{Clue, EnemyAi};
use super::model::Model;
use super::pilot::Pilot;
use super::player::Player;
use crate::geometry::{Angle, DVec2, deg};
use crate::level::{Level, Tank};
use crate::scene::{HashState, StateHasher};
use crate::world::{EntityRef, World};
use std::sync::Arc;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Phase {
    Fighting,
    /// At this tick; the next arena follows.
    Cleared {
        at: u32,
    },
    Won,
    Lost,
}

impl HashState for Phase {
    fn hash_state(&self, hasher: &mut StateHasher) {
        match *self {
            Self::Fighting => hasher.add(&0),
            Self::Cleared { at } => hasher.add(&[1, at][..]),
            Self::Won => hasher.add(&2),
            Self::Lost => hasher.add(&3),
        }
    }
}

#[derive(Clone)]
pub struct Tanks {
    pub(super) seed: u64,
    /// They are fought in order, and the last one wins the game.
    pub(super) arenas: Arc<[Level]>,
    pub(super) arena_index: usize,
    /// The tick at which this arena began, for its tip.
    pub(super) entered_at: u32,
    pub(super) world: World<Role>,
    pub(super) phase: Phase,
    pub(super) score: u32,
    pub(super) player: Player,
    pub(super) enemies: Vec<EnemyAi>,
    /// The player's last shot, and the tick at which the enemy will react to it.
    pub(super) flash: Option<Clue>,
    pub(super) flash_noticed_at: Option<u32>,
    /// The number that the arena gives the wave being fought.
    pub(super) wave: u32,
    /// How many of the arena's reserves have come in.
    pub(super) reserves_used: usize,
    pub(super) pilot: Pilot,
}

impl Tanks {
    /// Starts in one of the arenas, which must be there.
    pub fn new(arenas: Arc<[Level]>, arena_index: usize, seed: u64) -> Self {
        let level = &arenas[arena_index];
        let arena_seed = seed.wrapping_add((arena_index as u64) << 32);
        let mut game = Self {
            seed,
            arenas: arenas.clone(),
            arena_index,
            entered_at: 0,
            world: arena::world_of(level, arena_seed),
            phase: Phase::Fighting,
            score: 0,
            player: Player::default(),
            enemies: Vec::new(),
            flash: None,
            flash_noticed_at: None,
            wave: level.tanks.iter().map(|tank| tank.wave).min().unwrap_or(1),
            reserves_used: 0,
            pilot: Pilot::default(),
        };
        game.deploy(Model::Player, level.start);
        for tank in game.tanks_of_wave() {
            game.deploy(Model::Enemy(tank.model), tank.at);
        }
        game
    }

    pub(super) fn arena(&self) -> &Level {
        &self.arenas[self.arena_index]
    }

    /// Brings in a tank, facing along the axis that points most nearly at the middle.
    pub(super) fn deploy(&mut self, model: Model, at: DVec2) {
        let inward = Angle::of(self.world.floor.area.center() - at);
        let heading = deg((inward.degrees() / 90.0).round() * 90.0);
        let tag = self.world.spawn(bodies::tank(model, at, heading));
        match model {
            Model::Player => self.player.enter(tag, self.world.tick),
            Model::Enemy(_) => {
                let enemy = self.enemies.push_mut(EnemyAi::new(tag, model));
                if let Some(flash) = self.flash {
                    enemy.notice(flash);
                }
            }
        }
    }

    pub(super) fn tanks_of_wave(&self) -> Vec<Tank> {
        let tanks = self.arena().tanks.iter().copied();
        tanks.filter(|tank| tank.wave == self.wave).collect()
    }

    pub(super) fn next_wave(&self) -> Option<u32> {
        let waves = self.arena().tanks.iter().map(|tank| tank.wave);
        waves.filter(|&wave| wave > self.wave).min()
    }

    pub(super) fn player_tank(&self) -> Option<EntityRef<'_, Role>> {
        self.world.get(self.player.tank?)
    }

    pub(super) fn player_position(&self) -> Option<DVec2> {
        self.world.position(self.player.tank?)
    }

    /// Those in the arena, and those whose places are marked.
    pub(super) fn enemies_about(&self) -> usize {
        let is_arrival = |role| matches!(role, Role::Arrival { .. });
        self.enemies.len() + self.world.count(is_arrival)
    }

    /// Those about, and all that are yet to come.
    pub(super) fn enemies_left(&self) -> usize {
        let arena = self.arena();
        // Reserves replace losses, so with no tank to lose they never come.
        if arena.tanks.is_empty() {
            return 0;
        }
        let in_later_waves = arena.tanks.iter().filter(|tank| tank.wave > self.wave);
        self.enemies_about() + in_later_waves.count() + arena.reserves.len() - self.reserves_used
    }
}
