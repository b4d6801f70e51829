//! The state of a game of asteroids.

use super::choice::Choice;
use super::player::Player;
use super::roles::{Foe, FoeKind, Role};
use super::waves::{self, Goal, Quarry, WAVES, Wave};
use crate::collision::{Layers, Tag};
use crate::frame::{EffectKind, Look};
use crate::geometry::{Angle, DVec2, Shape, xy};
use crate::scene::{HashState, StateHasher};
use crate::world::{EntityRef, OPAQUE, World};

pub(super) const SIZE: DVec2 = xy(52.0, 28.0);
pub(super) const MIDDLE: DVec2 = xy(SIZE.x / 2.0, SIZE.y / 2.0);

#[derive(Clone, Debug, PartialEq)]
pub(super) enum Phase {
    Flying,
    /// The goal is met, and a shock wave sweeps up what is left.
    Cleared,
    Choosing(Choice),
    /// The eighth wave is cleared. The player may go on from here.
    Won,
    Lost,
}

impl HashState for Phase {
    fn hash_state(&self, hasher: &mut StateHasher) {
        match self {
            Self::Flying => hasher.add(&0),
            Self::Cleared => hasher.add(&1),
            Self::Won => hasher.add(&2),
            Self::Lost => hasher.add(&3),
            Self::Choosing(choice) => hasher.add(choice),
        }
    }
}

#[derive(Clone)]
pub struct Asteroids {
    pub(super) world: World<Role>,
    pub(super) phase: Phase,
    /// A tick.
    pub(super) phase_began: u32,
    pub(super) score: u32,
    pub(super) player: Player,
    /// From 1.
    pub(super) wave_number: u32,
    /// Toward the wave's goal.
    pub(super) tally: u32,
    /// Where the shock wave of a cleared wave spreads from.
    pub(super) shock_center: DVec2,
    /// These two decide only a medal and a line of the last banner.
    pub(super) first_wreck_wave: Option<u32>,
    pub(super) last_hurt_by: Option<Look>,
}

impl Asteroids {
    pub(super) fn wave(&self) -> &'static Wave {
        waves::wave(self.wave_number)
    }

    /// How many times all eight waves have been flown.
    pub(super) fn lap(&self) -> u32 {
        (self.wave_number - 1) / WAVES
    }

    pub(super) fn goal(&self) -> Goal {
        let mut goal = self.wave().goal;
        if goal.boss().is_none() {
            goal.count += goal.count * self.lap() / 3;
        }
        goal
    }

    /// Counts one toward the goal, if the goal is of these.
    pub(super) fn count_toward_goal(&mut self, quarry: Quarry) {
        if self.phase == Phase::Flying && self.wave().goal.quarry == quarry {
            self.tally += 1;
        }
    }

    pub(super) fn enter(&mut self, phase: Phase) {
        self.phase = phase;
        self.phase_began = self.world.tick;
    }

    /// In ticks.
    pub(super) fn phase_age(&self) -> u32 {
        self.world.tick - self.phase_began
    }

    pub(super) fn ship(&self) -> Option<EntityRef<'_, Role>> {
        self.world.get(self.player.ship?)
    }

    pub(super) fn foe(&self, tag: Tag) -> Option<Foe> {
        self.world.get(tag)?.role.foe()
    }

    pub(super) fn first_foe(&self, kind: FoeKind) -> Option<EntityRef<'_, Role>> {
        self.world.actors().find(|actor| actor.role.is_foe(kind))
    }

    pub(super) fn change_foe(&mut self, tag: Tag, change: impl FnOnce(&mut Foe)) {
        if let Some(mut entity) = self.world.get_mut(tag)
            && let Role::Foe(foe) = &mut entity.role
        {
            change(foe);
        }
    }

    pub(super) fn is_warden_shielded(&self) -> bool {
        let relay = self.first_foe(FoeKind::Relay);
        let relay = relay.and_then(|relay| relay.role.foe());
        relay.is_some_and(|relay| !relay.is_painted(self.world.tick))
    }

    /// The shortest way from one place to another, which may be over an edge.
    pub(super) fn offset(&self, from: DVec2, to: DVec2) -> DVec2 {
        self.world.floor.space().offset(from, to)
    }

    /// Whether something that blocks the radar stands on the shortest way between two places.
    pub(super) fn is_screened(&self, from: DVec2, to: DVec2) -> bool {
        let way = self.offset(from, to);
        self.world
            .bodies()
            .is_blocked(&Shape::dot(from), way, OPAQUE)
    }

    /// How far a place is from the nearest thing on some layers.
    pub(super) fn room_at(&self, at: DVec2, layers: Layers) -> f64 {
        let nearest = self.world.bodies().nearest(at, layers);
        nearest.map_or(f64::INFINITY, |nearest| nearest.distance)
    }

    pub(super) fn sound_warning(&mut self, at: DVec2) {
        self.world
            .add_effect(EffectKind::Warning, at, Angle::ZERO, 0.0);
    }

    pub(super) fn has(&self, role: Role) -> bool {
        self.world.count(|other| other == role) > 0
    }
}
