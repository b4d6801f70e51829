//! What the main loop asks of a screen.

use super::context::AppContext;
use super::frame_context::FrameContext;
use super::input_mode::InputMode;
use super::transition::Transition;
use crate::view::{Canvas, Pointer, Vec2, vec2};

/// In points. The largest text leaves this much of a 16:9 window.
const USUAL_LEAST_SIZE: Vec2 = vec2(850.0, 475.0);

pub trait Screen {
    /// For the log.
    fn name(&self) -> String;

    /// It has come to the top, for the first time or again.
    fn enter(&mut self, _app: &mut AppContext) {}

    /// Acts on the frame's events, and lets its time pass.
    fn update(&mut self, app: &mut AppContext, frame: &FrameContext) -> Option<Transition>;

    /// It always follows an update. The pointer is only for lighting what it is over.
    fn draw(&self, app: &AppContext, canvas: &mut Canvas, pointer: Pointer);

    fn input_mode(&self) -> InputMode {
        InputMode::Menu
    }

    /// The room that it needs, in points. Text is enlarged only as far as leaves that.
    fn least_size(&self) -> Vec2 {
        USUAL_LEAST_SIZE
    }

    /// Whether nothing will move until the user does something.
    fn is_still(&self) -> bool {
        false
    }

    /// What follows the `#` in the web page's address, so that reloading comes back here. `None`
    /// leaves it as it is.
    fn link(&self) -> Option<String> {
        None
    }

    fn has_unsaved_work(&self) -> bool {
        false
    }

    /// The window is closing. A screen with unsaved work says no, and asks the user.
    fn may_close(&mut self, _app: &mut AppContext) -> bool {
        true
    }
}
