//! What the mouse does on the editor's floor.

use crate::app::frame_context::snap_for;
use crate::drag::{Part, Snap};
use crate::editor::{Editor, Item};
use crate::frame::Frame;
use crate::geometry::DVec2;
use crate::platform::window::{Event, InputEvent, Modifiers, MouseButton};
use crate::view::{self, Area, Pointer, Pos2, Viewport, theme};

const ZOOM_PER_NOTCH: f64 = 1.15;
/// In one event.
const MOST_NOTCHES: i32 = 20;

#[derive(Default)]
pub struct EditorMouse {
    /// Where the pointer went down on a handle. It drags once it has moved.
    pressed_at: Option<Pos2>,
    /// Where the pointer last was in a pan.
    panning_from: Option<Pos2>,
}

/// What the pointer is over.
pub struct FloorView<'a> {
    pub shown: &'a Frame,
    pub area: Area,
    pub pointer: Pointer,
}

impl EditorMouse {
    pub fn handle_event(&mut self, input: InputEvent, editor: &mut Editor, floor: &FloorView) {
        // An earlier event in this frame may have panned or zoomed.
        let viewport = Viewport::fitting(floor.area, editor.focus);
        match input.event {
            Event::MouseDown(button, at) if floor.area.contains(at) => {
                self.press(button, at, editor, floor.shown, &viewport);
            }
            Event::MouseMove(at) => self.move_to(at, snap_for(input.modifiers), editor, &viewport),
            Event::Wheel(notches) => {
                if let Some(at) = floor.pointer.at
                    && floor.area.contains(at)
                {
                    let world_at = viewport.world(at);
                    let camera = camera_at(world_at, floor.shown, &viewport);
                    wheel(notches, input.modifiers, world_at, camera, editor);
                }
            }
            _ => {}
        }
    }

    pub fn release(&mut self, editor: &mut Editor) {
        editor.release();
        self.pressed_at = None;
        self.panning_from = None;
    }

    /// The left button grabs a handle. Anything else pans.
    fn press(
        &mut self,
        button: MouseButton,
        at: Pos2,
        editor: &mut Editor,
        shown: &Frame,
        viewport: &Viewport,
    ) {
        if button == MouseButton::Left {
            let world_at = viewport.world(at);
            if let Some(handle) = view::pick(shown, viewport, world_at) {
                editor.grab(handle.grip, world_at);
                self.pressed_at = Some(at);
                return;
            }
            editor.selection = None;
        }
        self.panning_from = Some(at);
    }

    fn move_to(&mut self, at: Pos2, snap: Snap, editor: &mut Editor, viewport: &Viewport) {
        if let Some(from) = self.pressed_at
            && from.distance(at) > view::DRAG_THRESHOLD
        {
            self.pressed_at = None;
        }
        if let Some(from) = self.panning_from {
            editor.pan(viewport.world(from) - viewport.world(at));
            self.panning_from = Some(at);
        } else if self.pressed_at.is_none() {
            let snapping_reach = f64::from(theme::GRAB) * 0.8 / viewport.zoom;
            editor.drag_to(viewport.world(at), snap, snapping_reach);
        }
    }
}

/// Over a camera's handle the wheel turns it, as in the game. Elsewhere, or with Ctrl, it zooms.
fn wheel(notches: i32, modifiers: Modifiers, at: DVec2, camera: Option<Item>, editor: &mut Editor) {
    if let Some(camera) = camera
        && !modifiers.control
    {
        editor.turn(camera, notches, snap_for(modifiers));
    } else {
        let notches = notches.clamp(-MOST_NOTCHES, MOST_NOTCHES);
        editor.zoom(at, ZOOM_PER_NOTCH.powi(notches));
    }
}

/// The camera that has a handle there.
fn camera_at(at: DVec2, shown: &Frame, viewport: &Viewport) -> Option<Item> {
    let grip = view::pick(shown, viewport, at)?.grip;
    match Item::of(grip.owner)? {
        item if item.is_camera() && grip.part != Part::Body => Some(item),
        _ => None,
    }
}
