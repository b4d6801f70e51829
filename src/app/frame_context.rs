//! All that an update knows of the outside.

use crate::drag::Snap;
use crate::platform::window::{InputEvent, Modifiers};
use crate::view::{Area, Pointer, TextMeasurer};

/// One drawn frame's input.
pub struct FrameContext<'a> {
    /// Since the last frame.
    pub seconds: f64,
    pub events: Vec<InputEvent>,
    /// As the events have left it.
    pub pointer: Pointer,
    /// The whole window, in points.
    pub screen: Area,
    pub pixels_per_point: f32,
    /// For laying out buttons.
    pub text: TextMeasurer<'a>,
}

/// Shift makes a drag coarse.
pub fn snap_for(modifiers: Modifiers) -> Snap {
    if modifiers.shift {
        Snap::Coarse
    } else {
        Snap::Fine
    }
}
