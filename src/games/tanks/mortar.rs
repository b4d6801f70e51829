//! Mortar bombs, which fly over everything and burst on whatever is in their ring.

use super::bodies::{BLAST_RADIUS, BRICK, Role, TANKS};
use super::game::Tanks;
use super::model::{AMBUSH_FACTOR, Model};
use crate::frame::EffectKind;
use crate::geometry::{Angle, DVec2, Shape};
use crate::level::TankModel;

const MORTAR: Model = Model::Enemy(TankModel::Mortar);

impl Tanks {
    pub(super) fn land_bombs(&mut self) {
        let tick = self.world.tick;
        let is_down = |role| matches!(role, Role::Bomb { lands_at } if tick >= lands_at);
        for bomb in self.world.tags_where(is_down) {
            self.world.remove(bomb);
        }
        let is_due = |role| matches!(role, Role::Landing { lands_at } if tick >= lands_at);
        for landing in self.world.tags_where(is_due) {
            if let Some(at) = self.world.remove(landing) {
                self.explode(at);
            }
        }
    }

    /// It comes from above, where no cone looks, so to an enemy it is an ambush.
    fn explode(&mut self, at: DVec2) {
        self.world
            .add_effect(EffectKind::Bombshell, at, Angle::ZERO, BLAST_RADIUS);
        self.world
            .add_effect(EffectKind::Scorch, at, Angle::ZERO, BLAST_RADIUS * 0.6);
        let bodies = self.world.bodies();
        let mut caught = Vec::new();
        for handle in bodies.overlapping(&Shape::disc(at, BLAST_RADIUS), TANKS | BRICK) {
            caught.extend(bodies.get(handle).and_then(|body| body.tag()));
        }
        caught.sort_unstable();
        for tag in caught {
            match self.world.get(tag).map(|entity| entity.role) {
                Some(Role::Brick) => self.damage_brick(tag, MORTAR),
                Some(Role::Tank(Model::Player)) => self.damage_player(tag, MORTAR),
                Some(Role::Tank(model)) => self.damage_enemy(tag, model, AMBUSH_FACTOR),
                _ => {}
            }
        }
    }
}
