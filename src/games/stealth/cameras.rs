//! Dragging cameras in play, so that they stand where they would in a level's file.

use super::setup::Role;
use crate::geometry::DVec2;
use crate::input::Command;
use crate::level::{Camera, Faces, Level};
use crate::world::{Dragging, World};

/// Carries out the commands about dragging. `confine` says where a camera that was moved to a place
/// may go, and from there it settles on any face within reach.
pub fn drag_cameras(
    dragging: &mut Dragging,
    world: &mut World<Role>,
    level: &Level,
    commands: &[Command],
    confine: fn(&Camera, DVec2) -> DVec2,
) {
    if commands.is_empty() && dragging.grip().is_none() {
        return;
    }
    let tags = world.tags_where(|role| role == Role::Camera);
    let before: Vec<Option<DVec2>> = tags.iter().map(|&tag| world.position(tag)).collect();
    dragging.obey(world, commands);
    for (index, &tag) in tags.iter().enumerate() {
        if let Some(mut entity) = world.get_mut(tag)
            && Some(entity.position()) != before[index]
        {
            let allowed = confine(&level.cameras[index], entity.position());
            entity.set_position(Faces::of(level).camera_place(allowed));
        }
    }
}
