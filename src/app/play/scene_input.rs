//! From the mouse to the pointer and the commands of a step's input.

use crate::app::frame_context::snap_for;
use crate::drag::{Grip, Part, Snap};
use crate::frame::Frame;
use crate::input::{Button, Buttons, Command, Input, InputPoint, Pace};
use crate::platform::window::{Event, InputEvent, MouseButton};
use crate::view::{self, Pointer, Pos2, Viewport};

/// A pointer left alone for so many seconds is not recorded, so that it does not sit in clips.
const POINTER_REST: f64 = 1.5;

/// Gathers all that has happened since the last step.
pub struct SceneInput {
    pub commands: Vec<Command>,
    /// Where the pointer is in the world.
    pub pointer: Option<InputPoint>,
    pointer_idle_seconds: f64,
    /// It is not grabbed until the pointer moves, so that a click changes nothing.
    pressed_handle: Option<PressedHandle>,
    is_dragging: bool,
    is_click_held: bool,
    /// Since the last step, even if let go again.
    has_clicked: bool,
}

#[derive(Clone, Copy)]
struct PressedHandle {
    grip: Grip,
    at: InputPoint,
}

/// What the pointer is over.
pub struct SceneView<'a> {
    pub shown: &'a Frame,
    pub viewport: &'a Viewport,
    pub pointer: Pointer,
    pub is_paused: bool,
}

impl SceneInput {
    pub fn new() -> Self {
        Self {
            commands: Vec::new(),
            pointer: None,
            pointer_idle_seconds: POINTER_REST,
            pressed_handle: None,
            is_dragging: false,
            is_click_held: false,
            has_clicked: false,
        }
    }

    pub fn is_dragging(&self) -> bool {
        self.is_dragging
    }

    /// Call it every frame.
    pub fn track_pointer(&mut self, pointer: Pointer, viewport: &Viewport, seconds: f64) {
        self.pointer = pointer.at.map(|at| viewport.world(at).into());
        self.pointer_idle_seconds += seconds;
    }

    pub fn handle_event(&mut self, input: InputEvent, scene: &SceneView) {
        let snap = snap_for(input.modifiers);
        match input.event {
            Event::MouseDown(MouseButton::Left, at) if scene.viewport.area.contains(at) => {
                self.press(at, scene);
            }
            Event::MouseMove(at) => self.move_to(at, snap, scene.viewport),
            Event::MouseUp(MouseButton::Left) | Event::FocusLost => self.release(),
            Event::Wheel(notches) => self.turn(notches, snap, scene),
            _ => {}
        }
    }

    fn press(&mut self, at: Pos2, scene: &SceneView) {
        let world_at = scene.viewport.world(at);
        let handle = view::pick(scene.shown, scene.viewport, world_at);
        self.pressed_handle = handle.map(|handle| PressedHandle {
            grip: handle.grip,
            at: world_at.into(),
        });
        // While paused, a click only asks why.
        self.is_click_held = !scene.is_paused;
        self.has_clicked = !scene.is_paused;
    }

    fn move_to(&mut self, at: Pos2, snap: Snap, viewport: &Viewport) {
        self.pointer_idle_seconds = 0.0;
        if let Some(pressed) = self.pressed_handle
            && viewport.point(pressed.at.at()).distance(at) > view::DRAG_THRESHOLD
        {
            self.pressed_handle = None;
            self.is_dragging = true;
            self.is_click_held = true;
            self.has_clicked = true;
            self.commands.push(Command::Grab(pressed.grip, pressed.at));
        }
        if self.is_dragging {
            // Only the latest position matters.
            self.commands
                .pop_if(|last| matches!(last, Command::DragTo(..)));
            self.commands
                .push(Command::DragTo(viewport.world(at).into(), snap));
        }
    }

    fn release(&mut self) {
        self.pressed_handle = None;
        self.is_click_held = false;
        if self.is_dragging {
            self.is_dragging = false;
            self.commands.push(Command::Release);
        }
    }

    /// The wheel turns what is being dragged, or else the camera under the pointer.
    fn turn(&mut self, notches: i32, snap: Snap, scene: &SceneView) {
        let owner = match (scene.shown.input.grip, scene.pointer.at) {
            (Some(dragged), _) => Some(dragged.owner),
            (None, Some(at)) if scene.viewport.area.contains(at) => {
                view::camera_under(scene.shown, scene.viewport, scene.viewport.world(at))
            }
            _ => None,
        };
        if let Some(owner) = owner {
            let grip = Grip {
                owner,
                part: Part::Facing,
            };
            self.commands.push(Command::Turn(grip, notches, snap));
        }
    }

    /// Takes what the pointer did to one of the panel's controls.
    pub fn use_panel(&mut self, command: Command, pointer: Pointer) {
        if !pointer.just_pressed {
            // Only a slider's latest position matters.
            self.commands
                .pop_if(|last| matches!(last, Command::Set(..)));
        }
        self.commands.push(command);
    }

    /// The input for one step, given the buttons that the keyboard holds.
    pub fn take(&mut self, pace: Pace, keys: Buttons) -> Input {
        let clicks = self.is_click_held || self.has_clicked;
        self.has_clicked = false;
        let is_pointer_in_use =
            self.pointer_idle_seconds < POINTER_REST || clicks || !self.commands.is_empty();
        Input {
            pace,
            held: keys.with(Button::Click, clicks),
            stick: None,
            pointer: if is_pointer_in_use {
                self.pointer
            } else {
                None
            },
            commands: std::mem::take(&mut self.commands),
        }
    }
}
