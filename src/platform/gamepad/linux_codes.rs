//! From the kernel's input events to ours. The codes are those of `linux/input-event-codes.h`.

use super::event::{PadAxis, PadButton, PadEvent};
use std::collections::BTreeMap;

const EV_KEY: u16 = 1;
const EV_ABS: u16 = 3;

const ABS_X: u16 = 0x00;
const ABS_Y: u16 = 0x01;
const ABS_Z: u16 = 0x02;
const ABS_RX: u16 = 0x03;
const ABS_RY: u16 = 0x04;
const ABS_RZ: u16 = 0x05;
const ABS_GAS: u16 = 0x09;
const ABS_BRAKE: u16 = 0x0a;
const ABS_HAT0X: u16 = 0x10;
const ABS_HAT0Y: u16 = 0x11;

/// Sony's and Nintendo's drivers name the top and left buttons by their places. Others give the
/// same two codes to X and Y, which are the other way round.
const VENDORS_BY_PLACE: [u16; 2] = [0x054c, 0x057e];

/// What one pad says of itself.
pub struct PadModel {
    pub vendor: u16,
    /// The least and the most that each of its axes reports.
    pub ranges: BTreeMap<u16, [i32; 2]>,
}

impl PadModel {
    pub fn decode(&self, kind: u16, code: u16, value: i32) -> Vec<PadEvent> {
        match kind {
            EV_KEY => Vec::from_iter(self.decode_button(code, value)),
            EV_ABS => self.decode_axis(code, value),
            _ => Vec::new(),
        }
    }

    fn has_trigger_axes(&self) -> bool {
        let has = |axis| self.ranges.contains_key(&axis);
        has(ABS_GAS) || (has(ABS_RZ) && has(ABS_RX))
    }

    fn decode_button(&self, code: u16, value: i32) -> Option<PadEvent> {
        let is_by_place = VENDORS_BY_PLACE.contains(&self.vendor);
        let button = match code {
            0x130 => PadButton::A,
            0x131 => PadButton::B,
            0x133 if is_by_place => PadButton::Y,
            0x134 if is_by_place => PadButton::X,
            0x133 => PadButton::X,
            0x134 => PadButton::Y,
            0x136 => PadButton::LeftBumper,
            0x137 => PadButton::RightBumper,
            // A trigger that has an axis too would be let go by it while it is half pressed.
            0x138 if !self.has_trigger_axes() => PadButton::LeftTrigger,
            0x139 if !self.has_trigger_axes() => PadButton::RightTrigger,
            0x13a => PadButton::Select,
            0x13b => PadButton::Start,
            0x220 | 0x2c2 => PadButton::Up,
            0x221 | 0x2c3 => PadButton::Down,
            0x222 | 0x2c0 => PadButton::Left,
            0x223 | 0x2c1 => PadButton::Right,
            _ => return None,
        };
        Some(PadEvent::pressed(button, value.into()))
    }

    fn decode_axis(&self, code: u16, value: i32) -> Vec<PadEvent> {
        let Some(&[least, most]) = self.ranges.get(&code) else {
            return Vec::new();
        };
        let span = (f64::from(most) - f64::from(least)).max(1.0);
        let depth = ((f64::from(value) - f64::from(least)) / span).clamp(0.0, 1.0);
        let tilt = 2.0 * depth - 1.0;
        let either = |negative, positive| {
            vec![
                PadEvent::pressed(negative, -tilt),
                PadEvent::pressed(positive, tilt),
            ]
        };
        // Over Bluetooth, many pads have their right stick where others have their triggers.
        let is_stick_on_z = !self.ranges.contains_key(&ABS_RX);
        let event = match code {
            ABS_X => PadEvent::Moved(PadAxis::LeftX, tilt),
            ABS_Y => PadEvent::Moved(PadAxis::LeftY, -tilt),
            ABS_RX => PadEvent::Moved(PadAxis::RightX, tilt),
            ABS_RY => PadEvent::Moved(PadAxis::RightY, -tilt),
            ABS_Z if is_stick_on_z => PadEvent::Moved(PadAxis::RightX, tilt),
            ABS_RZ if is_stick_on_z => PadEvent::Moved(PadAxis::RightY, -tilt),
            ABS_Z | ABS_BRAKE => PadEvent::pressed(PadButton::LeftTrigger, depth),
            ABS_RZ | ABS_GAS => PadEvent::pressed(PadButton::RightTrigger, depth),
            ABS_HAT0X => return either(PadButton::Left, PadButton::Right),
            ABS_HAT0Y => return either(PadButton::Up, PadButton::Down),
            _ => return Vec::new(),
        };
        vec![event]
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use PadEvent::{Down, Moved, Up};

    fn model(vendor: u16, axes: &[u16], range: [i32; 2]) -> PadModel {
        let mut ranges: BTreeMap<_, _> = axes.iter().map(|axis| (*axis, range)).collect();
        ranges.insert(ABS_HAT0X, [-1, 1]);
        PadModel { vendor, ranges }
    }

    fn heard(pad: &PadModel, events: &[(u16, u16, i32)]) -> Vec<PadEvent> {
        let mut heard = Vec::new();
        for &(kind, code, value) in events {
            heard.extend(pad.decode(kind, code, value));
        }
        heard
    }

    const WIRED_AXES: [u16; 6] = [ABS_X, ABS_Y, ABS_Z, ABS_RX, ABS_RY, ABS_RZ];

    #[test]
    fn the_left_button_of_the_four_is_x_whoever_made_the_pad() {
        let xbox = model(0x045e, &WIRED_AXES, [-32768, 32767]);
        let sony = model(0x054c, &WIRED_AXES, [0, 255]);
        let tap = [Down(PadButton::X), Up(PadButton::X)];
        assert_eq!(heard(&xbox, &[(1, 307, 1), (0, 0, 0), (1, 307, 0)]), tap);
        assert_eq!(heard(&sony, &[(1, 308, 1), (0, 0, 0), (1, 308, 0)]), tap);
    }

    #[test]
    fn sticks_run_from_minus_one_to_one_with_y_up() {
        for range in [[-32768, 32767], [0, 255], [0, 65535]] {
            let pad = model(0, &WIRED_AXES, range);
            assert_eq!(
                heard(&pad, &[(3, 1, range[0]), (3, 3, range[0])]),
                [Moved(PadAxis::LeftY, 1.0), Moved(PadAxis::RightX, -1.0)]
            );
        }
    }

    #[test]
    fn the_right_trigger_is_found_on_a_wire_over_bluetooth_and_as_a_button() {
        let pulled = [Down(PadButton::RightTrigger)];
        let wired = model(0x054c, &WIRED_AXES, [0, 255]);
        assert_eq!(heard(&wired, &[(1, 313, 1), (3, 5, 255)]), pulled);

        let wireless = model(0x045e, &[ABS_Z, ABS_RZ, ABS_GAS], [0, 1023]);
        assert_eq!(heard(&wireless, &[(3, 9, 1023)]), pulled);
        assert_eq!(
            heard(&wireless, &[(3, 5, 0)]),
            [Moved(PadAxis::RightY, 1.0)]
        );

        for right_stick in [[ABS_RX, ABS_RY], [ABS_Z, ABS_RZ]] {
            let with_buttons = model(0, &right_stick, [0, 255]);
            assert_eq!(heard(&with_buttons, &[(1, 313, 1)]), pulled);
        }
    }

    #[test]
    fn a_hat_is_two_buttons() {
        let pad = model(0, &[], [0, 0]);
        let [left, right] = [PadButton::Left, PadButton::Right];
        assert_eq!(
            heard(&pad, &[(3, 16, -1), (3, 16, 0)]),
            [Down(left), Up(right), Up(left), Up(right)]
        );
    }
}
