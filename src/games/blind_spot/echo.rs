//! The echo: a decoy that runs on ahead of the thief, and that cameras mark and follow.

use super::bodies::{self, Role, SOLID, TANKS};
use crate::collision::Tag;
use crate::frame::{EffectKind, Mood};
use crate::geometry::{Angle, DVec2, Shape};
use crate::scene::{HashState, StateHasher};
use crate::world::World;

// In seconds.
const RUN_TIME: f64 = 1.5;
/// It stands where its run ends, and then fades.
const LIFE: f64 = 6.0;
/// In units a second.
const SPEED: f64 = 4.0;

#[derive(Clone, Copy, Debug)]
pub(super) struct Echo {
    pub tag: Tag,
    /// The time at which it set out.
    pub sent_at: f64,
}

impl Echo {
    /// The way that the thief is facing.
    pub fn send(world: &mut World<Role>, thief: Tag) -> Option<Self> {
        let thief = world.get(thief)?;
        let at = thief.position();
        let blueprint = bodies::echo(at, thief.radius(), thief.aim);
        world.add_effect(EffectKind::Zap, at, Angle::ZERO, 1.0);
        Some(Self {
            tag: world.spawn(blueprint),
            sent_at: world.time(),
        })
    }

    /// Until then, another press sends no other: it would be a slip of the finger.
    pub fn has_stopped(self, now: f64) -> bool {
        now - self.sent_at >= RUN_TIME
    }

    pub fn fade(self, world: &mut World<Role>) {
        if let Some(at) = world.remove(self.tag) {
            world.add_effect(EffectKind::Zap, at, Angle::ZERO, 1.0);
        }
    }

    /// It is `None` once it has faded or been shot.
    pub fn steer(self, world: &mut World<Role>) -> Option<Self> {
        let age = world.time() - self.sent_at;
        if age >= LIFE {
            self.fade(world);
            return None;
        }
        let mut body = world.get_mut(self.tag)?;
        let (speed, mood) = if age < RUN_TIME {
            (SPEED, Mood::Moving)
        } else {
            (0.0, Mood::Calm)
        };
        let velocity = body.heading.direction() * speed;
        body.set_velocity(velocity);
        body.appearance.mood = mood;
        Some(self)
    }
}

/// The way that an echo sent now would run, sliding along what it meets, if all stood still.
pub(super) fn way(world: &World<Role>, thief: Tag) -> Vec<DVec2> {
    const STRIDES: u32 = 30;
    /// In world units. It is kept from what it meets, so that it can then slide.
    const GAP: f64 = 1e-3;
    let Some(thief) = world.get(thief) else {
        return Vec::new();
    };
    let stride = thief.aim.direction() * SPEED * RUN_TIME / f64::from(STRIDES);
    let mut at = thief.position();
    let mut places = vec![at];
    for _ in 0..STRIDES {
        let mut motion = stride;
        for _ in 0..2 {
            let figure = Shape::disc(at, thief.radius() - GAP);
            let cast = world.bodies().cast_shape(&figure, motion, SOLID | TANKS);
            let Ok(Some(hit)) = cast else {
                at += motion;
                break;
            };
            at += motion * hit.impact.time - motion.normalize_or_zero() * GAP;
            motion = (motion * (1.0 - hit.impact.time)).reject_from_normalized(hit.impact.normal);
        }
        places.push(at);
    }
    places
}

impl HashState for Echo {
    fn hash_state(&self, hasher: &mut StateHasher) {
        hasher.add(&self.sent_at);
    }
}
