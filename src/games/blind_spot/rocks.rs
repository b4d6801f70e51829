//! Rocks, which drift along their lanes and can be split.

use super::bodies::{self, Role};
use crate::collision::Tag;
use crate::frame::EffectKind;
use crate::geometry::{Angle, DVec2};
use crate::level::Rock;
use crate::scene::{HashState, StateHasher};
use crate::world::World;

/// In world units. A smaller rock turns to dust.
const LEAST_SPLIT_RADIUS: f64 = 1.2;
/// Of a half, as a share of the whole's radius.
const HALF_RADIUS: f64 = 0.7;
/// How far each half ends up from the lane, in radii of the whole.
const HALF_SPREAD: f64 = 1.5;
// In seconds.
const SPREAD_TIME: f64 = 1.5;
/// From the split until the halves crumble, and the lane sends a new rock.
const HALVES_LAST: f64 = 20.0;
/// From the last piece turning to dust until the lane sends a new rock.
const RESUPPLY_TIME: f64 = 6.0;
/// The halves show that they will crumble for this long before they do.
const WARNING_TIME: f64 = 3.0;

/// A level's rock, and whatever is left of it.
#[derive(Clone, Debug)]
pub(super) struct Lane {
    pub pieces: Vec<Piece>,
    /// The time at which it split, or began.
    split_at: f64,
    /// The time at which it is whole again.
    renewed_at: Option<f64>,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Piece {
    pub tag: Tag,
    /// From the lane, once the halves have spread.
    offset: DVec2,
}

impl Lane {
    pub fn spawn(world: &mut World<Role>, rock: &Rock) -> Self {
        let at = rock.position_at(world.time());
        let whole = Piece {
            tag: world.spawn(bodies::rock(at, rock.radius)),
            offset: DVec2::ZERO,
        };
        Self {
            pieces: vec![whole],
            split_at: 0.0,
            renewed_at: None,
        }
    }

    /// Gives each piece the velocity that puts it in its place after so many seconds.
    pub fn steer(&mut self, world: &mut World<Role>, rock: &Rock, seconds: f64) {
        if self.renewed_at.is_some_and(|time| world.time() >= time) {
            self.renew(world, rock);
        }
        let time = world.time() + seconds;
        let unspread = 1.0 - ((time - self.split_at) / SPREAD_TIME).min(1.0);
        for piece in &self.pieces {
            let to = rock.position_at(time) + piece.offset * (1.0 - unspread * unspread / 2.0);
            if let Some(mut body) = world.get_mut(piece.tag) {
                let velocity = (to - body.position()) / seconds;
                body.set_velocity(velocity);
            }
        }
    }

    /// Breaks a piece, if it is one of this lane's. `blow` is the way that it was struck.
    pub fn smash(&mut self, world: &mut World<Role>, rock: &Rock, tag: Tag, blow: DVec2) {
        let Some(index) = self.pieces.iter().position(|piece| piece.tag == tag) else {
            return;
        };
        let was_whole = self.pieces.remove(index).offset == DVec2::ZERO;
        let Some(at) = crumble(world, tag) else {
            return;
        };
        let now = world.time();
        if was_whole && rock.radius >= LEAST_SPLIT_RADIUS {
            let aside = blow.normalize_or(DVec2::X).perp() * rock.radius * HALF_SPREAD;
            for offset in [aside, -aside] {
                let half = bodies::rock(at + offset / 2.0, rock.radius * HALF_RADIUS);
                let tag = world.spawn(half);
                self.pieces.push(Piece { tag, offset });
            }
            self.split_at = now;
            self.renewed_at = Some(now + HALVES_LAST);
        } else if self.pieces.is_empty() {
            self.renewed_at = Some(now + RESUPPLY_TIME);
        }
    }

    /// From 0, when the pieces are sound, to 1 as they crumble.
    pub fn decay(&self, now: f64) -> f64 {
        match self.renewed_at {
            Some(time) => (1.0 - (time - now) / WARNING_TIME).clamp(0.0, 1.0),
            None => 0.0,
        }
    }

    fn renew(&mut self, world: &mut World<Role>, rock: &Rock) {
        for piece in &self.pieces {
            crumble(world, piece.tag);
        }
        *self = Self::spawn(world, rock);
        let at = rock.position_at(world.time());
        world.add_effect(EffectKind::Debris, at, Angle::ZERO, rock.radius * 1.5);
    }
}

/// Returns where it was.
fn crumble(world: &mut World<Role>, tag: Tag) -> Option<DVec2> {
    let radius = world.get(tag)?.radius();
    let at = world.remove(tag)?;
    world.add_effect(EffectKind::Debris, at, Angle::ZERO, radius * 1.3);
    Some(at)
}

impl HashState for Lane {
    fn hash_state(&self, hasher: &mut StateHasher) {
        for piece in &self.pieces {
            hasher.add(&piece.offset);
        }
        hasher.add(&self.split_at);
        hasher.add(&self.renewed_at);
    }
}
