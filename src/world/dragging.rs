//! Dragging a world's entities.

use super::entity::Handles;
use super::state::World;
use crate::collision::Tag;
use crate::drag::{Drag, Draggable, Dragger, Edit, Grip, Handle, Part, Snap};
use crate::frame::Frame;
use crate::geometry::DVec2;
use crate::input::Command;
use crate::lens::Lens;

/// About 200 steps. Every checkpoint copies them.
const MOST_UNDO_BYTES: usize = 200 * size_of::<Pose>();

/// All that a drag can change about an entity.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Pose {
    at: DVec2,
    lens: Option<Lens>,
}

impl<R: Copy> World<R> {
    fn set_pose(&mut self, tag: Tag, pose: Pose) -> Edit {
        if self.snapshot(tag) == Some(pose) {
            return Edit::Unchanged;
        }
        let Some(mut entity) = self.get_mut(tag) else {
            return Edit::Unchanged;
        };
        entity.set_position(pose.at);
        if let Some(eye) = &mut entity.eye
            && let Some(lens) = pose.lens
        {
            eye.lens = lens;
        }
        Edit::Changed
    }
}

impl<R: Copy> Draggable for World<R> {
    type Snapshot = Pose;

    fn snapshot(&self, owner: Tag) -> Option<Pose> {
        let entity = self.get(owner)?;
        if entity.handles == Handles::None {
            return None;
        }
        Some(Pose {
            at: entity.position(),
            lens: entity.eye.map(|eye| eye.lens),
        })
    }

    fn restore(&mut self, owner: Tag, pose: Pose) {
        self.set_pose(owner, pose);
    }

    fn drag(&mut self, start: &Pose, drag: &Drag) -> Edit {
        let mut pose = *start;
        match &mut pose.lens {
            Some(lens) => (pose.at, *lens) = drag.camera(start.at, *lens),
            None => pose.at = drag.moved(start.at),
        }
        pose.at = self.floor.area.nearest(pose.at);
        self.set_pose(drag.grip.owner, pose)
    }

    fn turn(&mut self, owner: Tag, notches: i32, snap: Snap) -> Edit {
        let Some(mut pose) = self.snapshot(owner) else {
            return Edit::Unchanged;
        };
        pose.lens = pose.lens.map(|lens| lens.turned(notches, snap));
        self.set_pose(owner, pose)
    }
}

#[derive(Clone, Debug)]
pub struct Dragging {
    dragger: Dragger<Pose>,
    /// Where a held body is kept, whatever its velocity.
    pinned_at: Option<DVec2>,
}

impl Default for Dragging {
    fn default() -> Self {
        Self {
            dragger: Dragger::new(MOST_UNDO_BYTES),
            pinned_at: None,
        }
    }
}

impl Dragging {
    /// Carries out the commands that are about dragging. Call it before every step.
    pub fn obey<R: Copy>(&mut self, world: &mut World<R>, commands: &[Command]) {
        for command in commands {
            command.apply_drag(&mut self.dragger, world);
            if !self.dragger.is_mid_drag() {
                self.pinned_at = None;
            } else if let Command::DragTo(..) = command {
                self.pinned_at = self.grip().and_then(|grip| world.position(grip.owner));
            }
        }
        if let Some(at) = self.pinned_at
            && let Some(grip) = self.grip()
            && let Some(mut held) = world.get_mut(grip.owner)
        {
            held.set_position(at);
        }
    }

    pub fn grip(&self) -> Option<Grip> {
        self.dragger.grip()
    }

    /// Goes up with every change.
    pub fn revision(&self) -> u32 {
        self.dragger.revision()
    }

    /// Adds the handles of everything that can be dragged.
    pub fn add_handles<R: Copy>(&self, world: &World<R>, frame: &mut Frame) {
        frame.input.grip = self.grip();
        for actor in world.actors() {
            let at = actor.position();
            match (actor.handles, actor.eye) {
                (Handles::Camera, Some(eye)) => {
                    let handles = eye.lens.play_handles(actor.tag, at, &world.floor.area);
                    frame.handles.extend(handles);
                }
                (Handles::Body, _) => {
                    let handle = Handle::new(actor.tag, Part::Body, at, 0.0);
                    frame.handles.push(handle);
                }
                _ => {}
            }
        }
    }
}
