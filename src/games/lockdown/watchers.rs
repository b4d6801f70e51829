//! Cameras and guards as they are at any moment. With no thief to see, they keep their timetables.

use crate::collision::Tag;
use crate::frame::{Cone, ConeKind, DrawLayer, Frame, Look, Mood, Thing};
use crate::games::stealth::Role;
use crate::geometry::Shape;
use crate::level::{Guard, Patrol};
use crate::time::TICK;
use crate::world::World;

/// Guards are not in the world, so their tags come after any that it could have.
const FIRST_GUARD_TAG: u32 = 1 << 24;

/// Turns a frame's cameras, and their cones, to where they face at `time` seconds.
pub(super) fn pose_cameras(frame: &mut Frame, world: &World<Role>, time: f64) {
    for cone in &mut frame.cones {
        let Some(camera) = world.get(cone.tag) else {
            continue;
        };
        let Some(eye) = camera.eye else {
            continue;
        };
        cone.sector = eye.lens.sector(camera.position(), time);
        if let Ok(index) = frame
            .things
            .binary_search_by_key(&cone.tag, |thing| thing.tag)
        {
            frame.things[index].aim = eye.lens.facing_at(time);
        }
    }
}

pub(super) fn show_guards(frame: &mut Frame, guards: &[Guard], time: f64) {
    for (index, guard) in guards.iter().enumerate() {
        let tag = Tag(FIRST_GUARD_TAG + index as u32);
        let patrol = Patrol::of(guard);
        let (at, facing) = patrol.pose(time);
        let (next_at, _) = patrol.pose(time + TICK);
        let mut thing = Thing::new(tag, Look::Guard, Shape::disc(at, Guard::RADIUS));
        thing.heading = facing;
        thing.aim = facing;
        if next_at != at {
            thing.mood = Mood::Moving;
        }
        frame.things.push(thing.on(DrawLayer::Actors));
        frame.cones.push(Cone::of(
            tag,
            ConeKind::Patrol,
            &guard.lens(facing),
            at,
            0.0,
        ));
    }
}
