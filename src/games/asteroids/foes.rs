//! How enemy ships fight. Each reloads in a shadow, comes out, shows its aim, and fires.

use super::bodies;
use super::game::{Asteroids, SIZE};
use super::roles::{Foe, FoeKind, Role, Side};
use crate::collision::Tag;
use crate::frame::EffectKind;
use crate::games::aiming::lead;
use crate::geometry::{Angle, DVec2, deg};
use crate::time::{TICK, seconds};
use crate::world::{EntityRef, OPAQUE};
use rand::RngExt;

// Before it fires.
const SALLY_TICKS: u32 = 80;
pub(super) const AIMING_TICKS: u32 = 40;

// In world units.
const CIRCLING_DISTANCE: f64 = 10.0;
pub(super) const FOE_RANGE: f64 = 19.0;
/// It will not hide behind what is nearer than this to the ship.
const NEAREST_COVER: f64 = 5.0;
const COVER_GAP: f64 = 0.7;
const BOSS_MARGIN: f64 = 6.0;

/// In units a second.
const FOE_SPEED: f64 = 7.0;
/// How much of the way to the velocity that it wants a foe's goes in a tick.
const AGILITY: f64 = 0.06;
/// It stops dead to aim, or its line would slide off the ship.
const STOPPING_AGILITY: f64 = 0.4;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Stance {
    Hiding,
    /// Looking for a line of fire.
    Sallying,
    Aiming,
}

impl Stance {
    pub fn of(foe: Foe, tick: u32) -> Self {
        match foe.ticks_to_fire(tick) {
            Some(ticks) if ticks < AIMING_TICKS => Self::Aiming,
            Some(ticks) if ticks < SALLY_TICKS => Self::Sallying,
            _ => Self::Hiding,
        }
    }
}

/// The way of each shot in a volley, in degrees from its aim.
pub(super) fn volley(kind: FoeKind) -> &'static [f64] {
    match kind {
        FoeKind::Raider | FoeKind::Phantom => &[0.0],
        FoeKind::Wraith => &[-36.0, -18.0, 0.0, 18.0, 36.0],
        FoeKind::Warden => &[-135.0, -90.0, -45.0, 0.0, 45.0, 90.0, 135.0, 180.0],
        FoeKind::Mine | FoeKind::Relay => &[],
    }
}

/// The nearest place in which a boss is whole, and clear of the HUD.
pub(super) fn in_full_view(at: DVec2) -> DVec2 {
    at.clamp(DVec2::splat(BOSS_MARGIN), SIZE - BOSS_MARGIN)
}

/// A velocity that keeps a boss from being cut in two by an edge.
pub(super) fn away_from_edges(kind: FoeKind, at: DVec2) -> DVec2 {
    if kind.is_boss() {
        (in_full_view(at) - at) * 5.0
    } else {
        DVec2::ZERO
    }
}

/// The radius of a circle that holds most of it, whichever way it is turned.
fn girth(cover: EntityRef<Role>) -> f64 {
    cover.body.shape.bounds().size().max_element() / 2.0
}

impl Asteroids {
    /// In units a second.
    pub(super) fn foe_shot_speed(&self) -> f64 {
        (11.0 + 0.4 * f64::from(self.wave_number)).min(20.0)
    }

    /// Flies a raider, a phantom or the Wraith.
    pub(super) fn skirmish(&mut self, tag: Tag, foe: Foe, ship: DVec2) {
        let Some(entity) = self.world.get(tag) else {
            return;
        };
        let at = entity.position();
        let stance = Stance::of(foe, self.world.tick);
        let wanted = match stance {
            Stance::Hiding => match self.best_cover(entity, ship) {
                Some(cover) => self.velocity_to_hide(entity, cover, ship),
                None => self.velocity_to_circle(entity, ship),
            },
            Stance::Sallying => self.velocity_to_circle(entity, ship),
            Stance::Aiming => DVec2::ZERO,
        };
        if stance == Stance::Aiming {
            self.accelerate(tag, wanted, STOPPING_AGILITY);
        } else {
            let kept_in_view = wanted + away_from_edges(foe.kind, at);
            self.accelerate(tag, kept_in_view.clamp_length_max(FOE_SPEED), AGILITY);
        }
        let has_line = || self.offset(at, ship).length() < FOE_RANGE && !self.is_screened(at, ship);
        if foe.ticks_to_fire(self.world.tick) == Some(AIMING_TICKS) && !has_line() {
            self.change_foe(tag, |foe| foe.fires_at = foe.fires_at.map(|tick| tick + 1));
        }
        self.work_guns(tag, foe);
    }

    /// `agility` is the share of the change that is made in this tick.
    pub(super) fn accelerate(&mut self, tag: Tag, wanted: DVec2, agility: f64) {
        if let Some(mut entity) = self.world.get_mut(tag) {
            entity.set_velocity(entity.velocity().lerp(wanted, agility));
        }
    }

    /// Turns to the ship until the aim is shown. From then it holds, so that it can be dodged.
    pub(super) fn work_guns(&mut self, tag: Tag, foe: Foe) {
        let tick = self.world.tick;
        match foe.ticks_to_fire(tick) {
            None => self.reload(tag),
            Some(0) => {
                self.fire_volley(tag, foe.kind);
                self.reload(tag);
            }
            Some(ticks) if ticks >= AIMING_TICKS => self.take_aim(tag),
            Some(ticks) => {
                if ticks + 1 == AIMING_TICKS
                    && foe.kind.is_boss()
                    && let Some(at) = self.world.position(tag)
                {
                    self.sound_warning(at);
                }
            }
        }
    }

    /// It is quicker in later waves and, for a boss, as its health falls.
    fn reload(&mut self, tag: Tag) {
        let mut ticks = 230_u32.saturating_sub(6 * self.wave_number).max(110);
        if let Some(entity) = self.world.get(tag)
            && entity.role.foe().is_some_and(|foe| foe.kind.is_boss())
        {
            ticks = 110 + (80.0 * entity.health) as u32;
        }
        let ready = self.world.tick + ticks + self.world.rng.random_range(0..70);
        self.change_foe(tag, |foe| foe.fires_at = Some(ready));
    }

    /// At where the ship will be if it holds its course.
    fn take_aim(&mut self, tag: Tag) {
        let Some((ship, at)) = self.ship().zip(self.world.position(tag)) else {
            return;
        };
        let flown = ship.velocity() * seconds(AIMING_TICKS);
        let offset = self.offset(at, ship.position()) + flown * 0.5;
        let aim = lead(offset, ship.velocity() * 0.5, self.foe_shot_speed());
        if let Some(mut entity) = self.world.get_mut(tag) {
            entity.heading = entity.heading.toward(Angle::of(aim), 6.0);
        }
    }

    fn fire_volley(&mut self, tag: Tag, kind: FoeKind) {
        let Some(heading) = self.world.get(tag).map(|entity| entity.heading) else {
            return;
        };
        for &degrees in volley(kind) {
            self.fire_foe_shot(tag, heading + deg(degrees));
        }
    }

    pub(super) fn fire_foe_shot(&mut self, tag: Tag, aim: Angle) {
        let Some(entity) = self.world.get(tag) else {
            return;
        };
        let muzzle = entity.position() + aim.direction() * (entity.radius() + 0.1);
        let speed = self.foe_shot_speed();
        let flight = FOE_RANGE / speed / TICK;
        let until = self.world.tick + flight as u32;
        let velocity = aim.direction() * speed;
        self.world
            .spawn(bodies::shot(Side::Enemy, muzzle, velocity, until));
        self.world.add_effect(EffectKind::Muzzle, muzzle, aim, 0.9);
    }

    pub(super) fn velocity_to_circle(&self, foe: EntityRef<Role>, ship: DVec2) -> DVec2 {
        let offset = self.offset(foe.position(), ship);
        let toward = offset.normalize_or_zero();
        let side = if foe.tag.0.is_multiple_of(2) {
            1.0
        } else {
            -1.0
        };
        let too_far = offset.length() - CIRCLING_DISTANCE - foe.radius();
        toward * too_far + toward.perp() * side * 4.5
    }

    /// Of what is wide enough to hide it, that whose shadow is nearest.
    fn best_cover(&self, foe: EntityRef<Role>, ship: DVec2) -> Option<EntityRef<'_, Role>> {
        let mut best = None;
        let mut shortest = f64::INFINITY;
        for cover in self.world.actors() {
            if !cover.is_on(OPAQUE) || cover.radius() < foe.radius() {
                continue;
            }
            let from_ship = self.offset(ship, cover.position()).length() - cover.radius();
            let way = self.offset(foe.position(), self.hiding_place(foe, cover, ship));
            if (NEAREST_COVER..FOE_RANGE).contains(&from_ship) && way.length() < shortest {
                best = Some(cover);
                shortest = way.length();
            }
        }
        best
    }

    fn hiding_place(&self, foe: EntityRef<Role>, cover: EntityRef<Role>, ship: DVec2) -> DVec2 {
        let away = self.offset(ship, cover.position()).normalize_or_zero();
        cover.position() + away * (girth(cover) + foe.radius() + COVER_GAP)
    }

    /// It goes round its cover, not into it.
    fn velocity_to_hide(&self, foe: EntityRef<Role>, cover: EntityRef<Role>, ship: DVec2) -> DVec2 {
        let mut way = self.offset(foe.position(), self.hiding_place(foe, cover, ship));
        let to_cover = self.offset(foe.position(), cover.position());
        let gap = to_cover.length() - girth(cover) - foe.radius();
        if gap < 2.0 * COVER_GAP && way.dot(to_cover) > 0.0 {
            let along = to_cover.perp().normalize_or_zero();
            way = along * way.length().copysign(way.dot(along));
        }
        cover.velocity() + way * 2.5
    }
}
