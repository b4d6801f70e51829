//! Mines, which creep toward the ship and light their fuses when it is near.

use super::game::Asteroids;
use super::hits::{Culprit, MINE_BLAST};
use super::roles::Foe;
use crate::collision::Tag;
use crate::frame::EffectKind;
use crate::geometry::{Angle, DVec2};

pub(super) const FUSE_TICKS: u32 = 60;
/// In world units.
const SCENT_DISTANCE: f64 = 13.0;
const TRIGGER_DISTANCE: f64 = MINE_BLAST - 0.4;
/// In units a second.
const CREEP: f64 = 1.7;

impl Asteroids {
    pub(super) fn steer_mine(&mut self, tag: Tag, mine: Foe, ship: Option<DVec2>) {
        let Some(at) = self.world.position(tag) else {
            return;
        };
        let tick = self.world.tick;
        let mut wanted = DVec2::ZERO;
        match (mine.ticks_to_fire(tick), ship) {
            (Some(0), _) => {
                self.world.remove(tag);
                self.explode_mine(at, Culprit::Hazard);
            }
            (None, Some(ship)) => {
                let to_ship = self.offset(at, ship);
                if to_ship.length() < TRIGGER_DISTANCE {
                    self.change_foe(tag, |mine| mine.fires_at = Some(tick + FUSE_TICKS));
                    self.world
                        .add_effect(EffectKind::Spotted, at, Angle::ZERO, MINE_BLAST);
                } else if to_ship.length() < SCENT_DISTANCE {
                    wanted = to_ship.normalize() * CREEP;
                }
            }
            _ => {}
        }
        self.accelerate(tag, wanted, 0.05);
    }
}
