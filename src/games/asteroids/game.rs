//! The state of a game of asteroids.

use super::bodies::{Foe, Role};
use super::player::Player;
use crate::collision::Layers;
use crate::geometry::{DVec2, xy};
use crate::scene::{HashState, StateHasher};
use crate::world::{EntityRef, World};

pub(super) const WAVES: u32 = 8;
pub(super) const SIZE: DVec2 = xy(52.0, 28.0);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Phase {
    Flying,
    BetweenWaves { until: u32 },
    Won,
    Lost,
}

impl HashState for Phase {
    fn hash_state(&self, hasher: &mut StateHasher) {
        match *self {
            Self::Flying => hasher.add(&0),
            Self::BetweenWaves { until } => hasher.add(&[1, until][..]),
            Self::Won => hasher.add(&2),
            Self::Lost => hasher.add(&3),
        }
    }
}

#[derive(Clone)]
pub struct Asteroids {
    pub(super) world: World<Role>,
    pub(super) phase: Phase,
    pub(super) score: u32,
    pub(super) player: Player,
    /// From 1.
    pub(super) wave: u32,
    /// Enemy ships still to come in this wave, the last first, and the tick at which the next does.
    pub(super) foes_to_come: Vec<Foe>,
    pub(super) next_foe_at: u32,
}

impl Asteroids {
    pub(super) fn ship(&self) -> Option<EntityRef<'_, Role>> {
        self.world.get(self.player.ship?)
    }

    /// The shortest way from one place to another, which may be over an edge.
    pub(super) fn offset(&self, from: DVec2, to: DVec2) -> DVec2 {
        self.world.floor.space().offset(from, to)
    }

    /// How far a place is from the nearest thing on some layers.
    pub(super) fn room_at(&self, at: DVec2, layers: Layers) -> f64 {
        let nearest = self.world.bodies().nearest(at, layers);
        nearest.map_or(f64::INFINITY, |nearest| nearest.distance)
    }

    pub(super) fn has(&self, role: Role) -> bool {
        self.world.count(|other| other == role) > 0
    }
}
