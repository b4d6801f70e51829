//! The Wraith, which only a narrow beam reveals, and the Warden, whose shield the radar cuts.

use super::bodies;
use super::foes::away_from_edges;
use super::game::Asteroids;
use super::roles::{Foe, FoeKind, Newcomer};
use crate::collision::Tag;
use crate::frame::EffectKind;
use crate::geometry::{Angle, DVec2, deg};
use crate::time::TICK_RATE;

/// The Wraith jumps away, and leaves a mine, each time that it loses one of these parts of its health.
const WRAITH_STAGES: f64 = 5.0;

/// In units a second.
const WARDEN_SPEED: f64 = 1.6;
const RELAY_SPEED: f64 = 13.0;
/// How fast the Warden's eye follows the ship, in degrees a tick. It gains half as it is hurt.
const EYE_TURN: f64 = 0.36;
/// Between the shots that it fires at a ship that it sees.
const WARDEN_RELOAD_TICKS: u32 = 34;
/// The relay keeps this far from the ship, in world units, and this many degrees round from the
/// Warden: too far round to be in the radar of a ship that only points its nose.
const RELAY_DISTANCE: f64 = 7.0;
const RELAY_BEARING: f64 = 85.0;
const TICKS_ON_EACH_FLANK: u32 = 8 * TICK_RATE;

impl Asteroids {
    /// It looks away at first, to give the player time to take it in.
    pub(super) fn place_warden(&mut self, at: DVec2) {
        let ship = self.ship().map_or(at, |ship| ship.position());
        let away = Angle::of(self.offset(ship, at));
        let warden = self.world.spawn(bodies::foe(FoeKind::Warden, at));
        if let Some(mut warden) = self.world.get_mut(warden) {
            warden.look_toward(away);
        }
        self.world.spawn(bodies::foe(FoeKind::Relay, at));
    }

    pub(super) fn blow_up_boss(&mut self, at: DVec2, radius: f64) {
        for degrees in [10.0, 82.0, 154.0, 226.0, 298.0] {
            let outward = deg(degrees);
            let place = at + outward.direction() * radius;
            self.world
                .add_effect(EffectKind::Blast, place, outward, radius);
        }
        self.world
            .add_effect(EffectKind::Blast, at, Angle::ZERO, radius * 2.5);
    }

    /// Call it when the Wraith has been hurt.
    pub(super) fn let_wraith_escape(&mut self, tag: Tag, health_before: f64) {
        let stage = |health: f64| (health * WRAITH_STAGES).ceil();
        let Some(wraith) = self.world.get(tag) else {
            return;
        };
        if stage(wraith.health) == stage(health_before) {
            return;
        }
        let from = wraith.position();
        let to = self.place_for(Newcomer::Foe(FoeKind::Wraith));
        if let Some(mut wraith) = self.world.get_mut(tag) {
            wraith.set_position(to);
        }
        self.change_foe(tag, |wraith| wraith.painted_until = 0);
        self.world.spawn(bodies::foe(FoeKind::Mine, from));
        for at in [from, to] {
            self.world
                .add_effect(EffectKind::Warp, at, Angle::ZERO, 4.0);
        }
    }

    pub(super) fn steer_warden(&mut self, tag: Tag, foe: Foe, ship: DVec2) {
        let Some(warden) = self.world.get(tag) else {
            return;
        };
        let to_ship = Angle::of(self.offset(warden.position(), ship));
        let gaze = warden
            .aim
            .toward(to_ship, EYE_TURN * (1.5 - 0.5 * warden.health));
        let wanted =
            self.velocity_to_circle(warden, ship) + away_from_edges(foe.kind, warden.position());
        self.accelerate(tag, wanted.clamp_length_max(WARDEN_SPEED), 0.02);
        if let Some(mut warden) = self.world.get_mut(tag) {
            warden.look_toward(gaze);
        }
        self.work_guns(tag, foe);
        let sees_ship = self.world.seen_by(tag).next().is_some();
        if sees_ship && self.world.tick.is_multiple_of(WARDEN_RELOAD_TICKS) {
            self.fire_foe_shot(tag, to_ship);
        }
    }

    pub(super) fn steer_relay(&mut self, tag: Tag, ship: DVec2) {
        let Some((relay, warden)) = self.world.get(tag).zip(self.first_foe(FoeKind::Warden)) else {
            return;
        };
        let is_on_the_left = (self.phase_age() / TICKS_ON_EACH_FLANK).is_multiple_of(2);
        let side = if is_on_the_left { 1.0 } else { -1.0 };
        let bearing = Angle::of(self.offset(ship, warden.position())) + deg(RELAY_BEARING * side);
        let post = ship + bearing.direction() * RELAY_DISTANCE;
        let wanted = self.offset(relay.position(), post) * 3.0;
        self.accelerate(tag, wanted.clamp_length_max(RELAY_SPEED), 0.15);
    }
}
