//! The hash by which a replay is verified. Unlike `std::hash`, it is the same on every platform and
//! in every release.

use crate::collision::Tag;
use crate::geometry::{Angle, DVec2, Rect, Shape};
use crate::lens::Lens;
use rand::Rng as _;
use rand::rngs::Xoshiro256PlusPlus;

/// FNV-1a on whole words, with a rotation so that their high bits count too.
pub struct StateHasher {
    hash: u64,
}

impl Default for StateHasher {
    fn default() -> Self {
        Self {
            hash: 0xCBF2_9CE4_8422_2325,
        }
    }
}

impl StateHasher {
    pub fn add(&mut self, value: &(impl HashState + ?Sized)) {
        value.hash_state(self);
    }

    pub fn finish(&self) -> u32 {
        (self.hash ^ (self.hash >> 32)) as u32
    }

    fn add_word(&mut self, word: u64) {
        let mixed = (self.hash ^ word).wrapping_mul(0x0100_0000_01B3);
        self.hash = mixed.rotate_left(23);
    }
}

/// A part of a scene's state.
pub trait HashState {
    fn hash_state(&self, hasher: &mut StateHasher);
}

macro_rules! hash_as_word {
    ($($kind:ty),*) => {$(
        impl HashState for $kind {
            fn hash_state(&self, hasher: &mut StateHasher) {
                hasher.add_word(*self as u64);
            }
        }
    )*};
}
hash_as_word!(bool, u8, u32, u64, usize, i32, i64);

impl HashState for f64 {
    fn hash_state(&self, hasher: &mut StateHasher) {
        // Adding zero turns -0 into 0.
        hasher.add_word((self + 0.0).to_bits());
    }
}

impl HashState for DVec2 {
    fn hash_state(&self, hasher: &mut StateHasher) {
        hasher.add(&self.x);
        hasher.add(&self.y);
    }
}

impl HashState for Angle {
    fn hash_state(&self, hasher: &mut StateHasher) {
        hasher.add(&self.degrees());
    }
}

impl HashState for Tag {
    fn hash_state(&self, hasher: &mut StateHasher) {
        hasher.add(&self.0);
    }
}

impl HashState for Rect {
    fn hash_state(&self, hasher: &mut StateHasher) {
        hasher.add(&self.min());
        hasher.add(&self.max());
    }
}

/// Its bounds, which change whenever it is moved, turned or resized.
impl HashState for Shape {
    fn hash_state(&self, hasher: &mut StateHasher) {
        hasher.add(&self.bounds());
    }
}

impl HashState for Lens {
    fn hash_state(&self, hasher: &mut StateHasher) {
        hasher.add(&[self.range, self.period, self.phase][..]);
        hasher.add(&[self.facing, self.fov, self.sweep][..]);
    }
}

impl HashState for Xoshiro256PlusPlus {
    fn hash_state(&self, hasher: &mut StateHasher) {
        // Its state is private, but its next number stands for it.
        hasher.add(&self.clone().next_u64());
    }
}

impl<T: HashState> HashState for [T] {
    fn hash_state(&self, hasher: &mut StateHasher) {
        hasher.add(&self.len());
        for item in self {
            hasher.add(item);
        }
    }
}

impl<T: HashState> HashState for Option<T> {
    fn hash_state(&self, hasher: &mut StateHasher) {
        hasher.add(self.as_slice());
    }
}
