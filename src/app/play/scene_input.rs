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
    /// `None` until the mouse moves, and again once the keys aim.
    pointer_idle_seconds: Option<f64>,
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
            pointer_idle_seconds: None,
            pressed_handle: None,
            is_dragging: false,
            is_click_held: false,
            has_clicked: false,
        }
    }

    pub fn is_dragging(&self) -> bool {
        self.is_dragging
    }

    /// Call it every frame. A view that moves under a still mouse moves the pointer in the world.
    pub fn track_pointer(&mut self, pointer: Pointer, viewport: &Viewport, seconds: f64) {
        let before = self.pointer;
        self.pointer = pointer.at.map(|at| viewport.world(at).into());
        if let Some(idle) = &mut self.pointer_idle_seconds {
            *idle = if self.pointer == before {
                *idle + seconds
            } else {
                0.0
            };
        }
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
        self.pointer_idle_seconds = Some(0.0);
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

    /// Lets go of the button, and of whatever it holds.
    pub fn release(&mut self) {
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
        if keys.has(Button::AimLeft) || keys.has(Button::AimRight) {
            self.pointer_idle_seconds = None;
        }
        let has_moved = self
            .pointer_idle_seconds
            .is_some_and(|idle| idle < POINTER_REST);
        let is_pointer_in_use = has_moved || clicks || !self.commands.is_empty();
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

#[cfg(test)]
mod tests {
    use super::*;
    use crate::geometry::xy;
    use crate::view::{Area, pos2};

    /// The pointer in a step's input, after a long rest while the view moves to some `x`.
    fn pointer_x_with_view_at(input: &mut SceneInput, x: f64, keys: Buttons) -> Option<f64> {
        let pointer = Pointer {
            at: Some(Pos2::ZERO),
            ..Pointer::default()
        };
        input.track_pointer(pointer, &view_at(x), 2.0 * POINTER_REST);
        Some(input.take(Pace::Tick, keys).pointer?.at().x)
    }

    fn view_at(x: f64) -> Viewport {
        let area = Area::from_two_pos(pos2(-100.0, -100.0), pos2(100.0, 100.0));
        Viewport::new(area, xy(x, 0.0), 10.0)
    }

    #[test]
    fn a_still_mouse_aims_through_a_moving_view_until_the_keys_take_over() {
        let none = Buttons::default();
        let turning = none.with(Button::AimLeft, true);
        let mut input = SceneInput::new();
        assert_eq!(pointer_x_with_view_at(&mut input, 1.0, none), None);
        input.move_to(Pos2::ZERO, Snap::default(), &view_at(1.0));
        assert_eq!(pointer_x_with_view_at(&mut input, 2.0, none), Some(2.0));
        assert_eq!(pointer_x_with_view_at(&mut input, 2.0, none), None);
        assert_eq!(pointer_x_with_view_at(&mut input, 3.0, none), Some(3.0));
        assert_eq!(pointer_x_with_view_at(&mut input, 4.0, turning), None);
        assert_eq!(pointer_x_with_view_at(&mut input, 5.0, none), None);
    }
}
