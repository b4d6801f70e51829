//! From the web page's reports to our events. The numbers are the Gamepad API's standard mapping.

use super::event::{PadAxis, PadButton, PadEvent};
use serde::Deserialize;

#[derive(Deserialize)]
#[serde(rename_all = "snake_case")]
enum Change {
    Button(u8, f64),
    Axis(u8, f64),
    Unplugged,
}

/// Of a list of changes, as JSON.
pub fn decode(changes: &str) -> Vec<PadEvent> {
    let changes: Vec<Change> = serde_json::from_str(changes).unwrap_or_default();
    changes.into_iter().filter_map(event_of).collect()
}

fn event_of(change: Change) -> Option<PadEvent> {
    Some(match change {
        Change::Button(number, depth) => PadEvent::pressed(button_of(number)?, depth),
        Change::Axis(0, tilt) => PadEvent::Moved(PadAxis::LeftX, tilt),
        Change::Axis(1, tilt) => PadEvent::Moved(PadAxis::LeftY, -tilt),
        Change::Axis(2, tilt) => PadEvent::Moved(PadAxis::RightX, tilt),
        Change::Axis(3, tilt) => PadEvent::Moved(PadAxis::RightY, -tilt),
        Change::Axis(..) => return None,
        Change::Unplugged => PadEvent::Unplugged,
    })
}

fn button_of(number: u8) -> Option<PadButton> {
    Some(match number {
        0 => PadButton::A,
        1 => PadButton::B,
        2 => PadButton::X,
        3 => PadButton::Y,
        4 => PadButton::LeftBumper,
        5 => PadButton::RightBumper,
        6 => PadButton::LeftTrigger,
        7 => PadButton::RightTrigger,
        8 => PadButton::Select,
        9 => PadButton::Start,
        12 => PadButton::Up,
        13 => PadButton::Down,
        14 => PadButton::Left,
        15 => PadButton::Right,
        _ => return None,
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_browsers_y_runs_down_and_its_other_buttons_are_passed_over() {
        let changes = r#"[{"axis":[1,-1]},{"button":[7,0.8]},{"button":[16,1]},"unplugged"]"#;
        let expected = [
            PadEvent::Moved(PadAxis::LeftY, 1.0),
            PadEvent::Down(PadButton::RightTrigger),
            PadEvent::Unplugged,
        ];
        assert_eq!(decode(changes), expected);
    }
}
