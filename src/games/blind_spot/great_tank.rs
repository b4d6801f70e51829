//! The ring of cameras that a great tank carries.

use super::bodies::Role;
use super::cameras::SecurityCamera;
use crate::collision::Tag;
use crate::geometry::{Angle, deg};
use crate::lens::Lens;
use crate::level::{Chassis, Level};
use crate::world::World;

const RING_CAMERAS: u32 = 3;
const RING_LENS: Lens = Lens::fixed(7.5, 0.0, 46.0);
/// In degrees a second. It turns this much faster for each generator that is lost.
const RING_TURN: f64 = 14.0;
const RING_TURN_GAIN: f64 = 6.0;

pub(super) fn ring_of_cameras(world: &mut World<Role>, tank: Tag) -> Vec<SecurityCamera> {
    let mut ring = Vec::new();
    for index in 0..RING_CAMERAS {
        let outward = deg(360.0 * f64::from(index) / f64::from(RING_CAMERAS)).direction();
        let offset = outward * Chassis::Great.radius() * 0.95;
        ring.push(SecurityCamera::mounted(world, tank, offset, RING_LENS));
    }
    ring
}

/// Turns each great tank's deck for so many seconds, with the cameras on it looking outward.
pub(super) fn turn_rings(world: &mut World<Role>, level: &Level, seconds: f64) {
    let standing = world.count(|role| matches!(role, Role::Generator(_)));
    let lost = level.generators.len() - standing;
    let turn = deg((RING_TURN + RING_TURN_GAIN * lost as f64) * seconds);
    for tag in world.tags_where(|role| role == Role::Tank(Chassis::Great)) {
        if let Some(mut deck) = world.get_mut(tag) {
            deck.heading += turn;
        }
    }
    for tag in world.tags_where(|role| role == Role::Camera) {
        if let Some(mount) = world.get(tag).and_then(|camera| camera.attachment)
            && let Some(heading) = world.get(mount.parent).map(|deck| deck.heading)
            && let Some(mut camera) = world.get_mut(tag)
        {
            camera.look_toward(heading + Angle::of(mount.offset));
        }
    }
}
