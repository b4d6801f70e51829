//! What a gamepad can do.

/// Named as on an Xbox pad, where A is the bottom one of the four.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PadButton {
    A,
    B,
    X,
    Y,
    LeftBumper,
    RightBumper,
    LeftTrigger,
    RightTrigger,
    Select,
    Start,
    Up,
    Down,
    Left,
    Right,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PadAxis {
    LeftX,
    LeftY,
    RightX,
    RightY,
}

/// A button may be said to go down or up when it already has.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum PadEvent {
    Down(PadButton),
    Up(PadButton),
    /// From -1 to 1, with y up.
    Moved(PadAxis, f64),
    Unplugged,
}

impl PadEvent {
    /// For a button or a trigger that is pressed this far, from 0 to 1.
    pub fn pressed(button: PadButton, depth: f64) -> Self {
        if depth > 0.5 {
            Self::Down(button)
        } else {
            Self::Up(button)
        }
    }
}
