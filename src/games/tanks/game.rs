//! The state of a game of tanks.

use super::arena;
use super::bodies::{self, Role};
use super::enemy::EnemyAi;
use super::model::Model;
use super::player::Player;
use crate::geometry::{Angle, DVec2, deg};
use crate::level::Level;
use crate::navigation::NavPath;
use crate::scene::{HashState, StateHasher};
use crate::world::World;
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
    /// How many of the arena's reserves have come in, and the tick at which the next one may.
    pub(super) reserves_used: usize,
    pub(super) reinforce_at: u32,
    /// The demo pilot's own note.
    pub(super) pilot_path: NavPath,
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
            reserves_used: 0,
            reinforce_at: 0,
            pilot_path: NavPath::default(),
        };
        game.deploy(Model::Player, level.start);
        for tank in &level.tanks {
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
            Model::Enemy(_) => self.enemies.push(EnemyAi::new(tag, model)),
        }
    }

    pub(super) fn player_position(&self) -> Option<DVec2> {
        self.world.position(self.player.tank?)
    }

    /// Those in the arena and those yet to come.
    pub(super) fn enemies_left(&self) -> usize {
        // Reserves come in at the first tanks' posts, so with none of those they never do.
        if self.arena().tanks.is_empty() {
            return self.enemies.len();
        }
        self.enemies.len() + self.arena().reserves.len() - self.reserves_used
    }
}
