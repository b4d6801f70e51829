//! Dragging a world's entities, with undo.

use super::World;
use crate::collision::Tag;
use crate::drag::{Grip, Handle, Part};
use crate::frame::{Frame, Look};
use crate::geometry::DVec2;
use crate::input::Command;
use crate::lens::Lens;

/// The oldest undo steps go past this many, since history copies them all.
const MOST_UNDO_STEPS: usize = 200;

#[derive(Clone, Copy, Debug, PartialEq)]
struct Stance {
    at: DVec2,
    lens: Option<Lens>,
}

#[derive(Clone, Debug, Default)]
pub struct Dragging {
    /// The grip, where it was grabbed, and how its owner stood then.
    held: Option<(Grip, DVec2, Stance)>,
    /// Where a held body is kept, whatever its velocity.
    pinned: Option<DVec2>,
    undo: Vec<(Tag, Stance)>,
    /// Goes up with every change.
    pub changes: u32,
}

impl Dragging {
    /// Carries out the commands that are about dragging, on the entities that `may_drag` allows.
    pub fn obey<R: Copy>(
        &mut self,
        world: &mut World<R>,
        commands: &[Command],
        may_drag: impl Fn(R) -> bool,
    ) {
        for command in commands {
            let stance = |grip: &Grip| {
                let entity = world
                    .get(grip.owner)
                    .filter(|entity| may_drag(entity.role))?;
                Some(Stance {
                    at: entity.at,
                    lens: entity.eye.map(|eye| eye.lens),
                })
            };
            match command {
                Command::Grab(grip, at) => {
                    self.held = stance(grip).map(|stance| (*grip, at.at(), stance));
                    self.pinned = None;
                }
                Command::DragTo(pointer, snap) => {
                    let Some((grip, grabbed, from)) = self.held else {
                        continue;
                    };
                    let drag = crate::drag::Drag {
                        grip,
                        grabbed,
                        to: pointer.at(),
                        snap: *snap,
                    };
                    let (at, lens) =
                        drag.camera(from.at, from.lens.unwrap_or(Lens::fixed(1.0, 0.0, 0.0)));
                    let at = world.floor.area.nearest(at);
                    if self.pinned.replace(at).is_none() {
                        self.remember(grip.owner, from);
                    }
                    self.set(
                        world,
                        grip.owner,
                        Stance {
                            at,
                            lens: from.lens.and(Some(lens)),
                        },
                    );
                }
                Command::Release => (self.held, self.pinned) = (None, None),
                Command::Turn(grip, notches, snap) => {
                    let Some(
                        from @ Stance {
                            lens: Some(lens), ..
                        },
                    ) = stance(grip)
                    else {
                        continue;
                    };
                    match &mut self.held {
                        // Turning in mid-drag is part of that drag.
                        Some((held, _, start))
                            if held.owner == grip.owner && self.pinned.is_some() =>
                        {
                            start.lens = Some(lens.turned(*notches, *snap))
                        }
                        _ => self.remember(grip.owner, from),
                    }
                    self.set(
                        world,
                        grip.owner,
                        Stance {
                            lens: Some(lens.turned(*notches, *snap)),
                            ..from
                        },
                    );
                }
                Command::Undo => {
                    (self.held, self.pinned) = (None, None);
                    if let Some((tag, stance)) = self.undo.pop() {
                        self.set(world, tag, stance);
                    }
                }
                Command::Set(..) | Command::ToggleHint | Command::Found(_) => {}
            }
        }
        if let Some(((grip, ..), at)) = self
            .held
            .zip(self.pinned)
            .filter(|((grip, ..), _)| grip.part == Part::Body)
        {
            world.put(grip.owner, at);
        }
    }

    fn remember(&mut self, tag: Tag, stance: Stance) {
        if self.undo.len() == MOST_UNDO_STEPS {
            self.undo.remove(0);
        }
        self.undo.push((tag, stance));
    }

    fn set<R: Copy>(&mut self, world: &mut World<R>, tag: Tag, stance: Stance) {
        world.put(tag, stance.at);
        if let Some((eye, lens)) = world
            .get_mut(tag)
            .and_then(|entity| entity.eye.as_mut())
            .zip(stance.lens)
        {
            eye.lens = lens;
        }
        self.changes += 1;
    }

    pub fn grip(&self) -> Option<Grip> {
        self.held.map(|(grip, ..)| grip)
    }

    /// Adds the handles of everything that may be dragged.
    pub fn annotate<R: Copy>(
        &self,
        world: &World<R>,
        frame: &mut Frame,
        may_drag: impl Fn(R) -> bool,
    ) {
        frame.input.grip = self.grip();
        for entity in world.all().filter(|entity| may_drag(entity.role)) {
            match entity.eye.filter(|_| entity.look == Look::Camera) {
                Some(eye) => frame.handles.extend(eye.lens.play_handles(
                    entity.tag,
                    entity.at,
                    &world.floor.area,
                )),
                None => {
                    frame
                        .handles
                        .push(Handle::new(entity.tag, Part::Body, entity.position(), 0.0))
                }
            }
        }
    }
}
