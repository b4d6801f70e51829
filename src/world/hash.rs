//! A world's state, for the hash that verifies a replay.

use super::entity::Entity;
use super::state::World;
use crate::scene::{HashState, StateHasher};

impl<R: Copy + HashState> HashState for World<R> {
    fn hash_state(&self, hasher: &mut StateHasher) {
        hasher.add(&self.tick);
        hasher.add(&self.rng);
        hasher.add(&self.next_tag);
        for entity in self.actors.iter().chain(self.scenery.iter()) {
            hasher.add(entity);
            if let Some(body) = self.bodies.get(entity.handle) {
                hasher.add(&body.shape);
                hasher.add(&body.velocity);
                hasher.add(&body.layer_bits()[..]);
            }
        }
    }
}

impl<R: HashState> HashState for Entity<R> {
    fn hash_state(&self, hasher: &mut StateHasher) {
        hasher.add(&self.tag);
        hasher.add(&self.role);
        hasher.add(&self.heading);
        hasher.add(&self.aim);
        hasher.add(&self.health);
        hasher.add(&self.eye.map(|eye| eye.lens));
        hasher.add(&self.attachment.map(|on| on.offset));
    }
}
