//! Gamepads on Windows and macOS.

use super::event::{PadAxis, PadButton, PadEvent};
use gilrs::{Axis, Button, EventType, Gilrs};

pub struct Gamepads {
    /// `None` if the system has no way to reach them.
    gilrs: Option<Gilrs>,
}

impl Gamepads {
    pub fn open() -> Self {
        Self {
            gilrs: Gilrs::new().ok(),
        }
    }

    pub fn take_events(&mut self) -> Vec<PadEvent> {
        let mut events = Vec::new();
        while let Some(reported) = self.gilrs.as_mut().and_then(Gilrs::next_event) {
            events.extend(decode(reported.event));
        }
        events
    }
}

fn decode(event: EventType) -> Option<PadEvent> {
    Some(match event {
        EventType::ButtonChanged(button, depth, _) => {
            PadEvent::pressed(button_of(button)?, depth.into())
        }
        EventType::AxisChanged(axis, tilt, _) => PadEvent::Moved(axis_of(axis)?, tilt.into()),
        EventType::Disconnected => PadEvent::Unplugged,
        _ => return None,
    })
}

fn button_of(button: Button) -> Option<PadButton> {
    Some(match button {
        Button::South => PadButton::A,
        Button::East => PadButton::B,
        Button::West => PadButton::X,
        Button::North => PadButton::Y,
        Button::LeftTrigger => PadButton::LeftBumper,
        Button::RightTrigger => PadButton::RightBumper,
        Button::LeftTrigger2 => PadButton::LeftTrigger,
        Button::RightTrigger2 => PadButton::RightTrigger,
        Button::Select => PadButton::Select,
        Button::Start => PadButton::Start,
        Button::DPadUp => PadButton::Up,
        Button::DPadDown => PadButton::Down,
        Button::DPadLeft => PadButton::Left,
        Button::DPadRight => PadButton::Right,
        _ => return None,
    })
}

fn axis_of(axis: Axis) -> Option<PadAxis> {
    Some(match axis {
        Axis::LeftStickX => PadAxis::LeftX,
        Axis::LeftStickY => PadAxis::LeftY,
        Axis::RightStickX => PadAxis::RightX,
        Axis::RightStickY => PadAxis::RightY,
        _ => return None,
    })
}
