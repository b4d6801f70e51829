//! From what is reported of the mouse to what it did.

use super::event::{Event, MouseButton};
use super::native::Devices;
use super::reports::{MouseReport, Report};
use crate::platform::System;

/// The system is asked before its reports are read, so a release gets this many frames to arrive in
/// the usual way, after the last move.
const FRAMES_TO_WAIT: u32 = 2;

pub struct Mouse {
    /// What the system reports for one notch of the wheel.
    notch: f32,
    /// The part of a notch left over from a touchpad.
    wheel_remainder: f32,
    held: Vec<MouseButton>,
    /// For which the system has said that no button is down, while one is thought to be.
    frames_in_doubt: u32,
}

impl Mouse {
    pub fn new(system: System) -> Self {
        Self {
            notch: match system {
                System::Linux => 1.0,
                System::Windows => 120.0,
                System::MacOs => 10.0,
                // The page turns a browser's lines and pages into pixels.
                System::Web => 100.0,
            },
            wheel_remainder: 0.0,
            held: Vec::new(),
            frames_in_doubt: 0,
        }
    }

    /// `later` are the frame's reports that follow this one.
    pub fn read(
        &mut self,
        report: MouseReport,
        later: &[Report],
        pixels_per_point: f32,
        devices: &impl Devices,
    ) -> Vec<Event> {
        match report {
            MouseReport::Move(at) => vec![Event::MouseMove(at / pixels_per_point)],
            MouseReport::Down(button, at) => {
                self.held.retain(|held| *held != button);
                self.held.push(button);
                self.frames_in_doubt = 0;
                vec![Event::MouseDown(button, at / pixels_per_point)]
            }
            // This is how X11 reports coming back into the window with no button held.
            MouseReport::Up(MouseButton::Unknown) => self.release_all(),
            MouseReport::Up(button) if is_real_release(button, later, devices) => {
                self.held.retain(|held| *held != button);
                vec![Event::MouseUp(button)]
            }
            MouseReport::Up(_) => Vec::new(),
            MouseReport::Wheel(_, distance) => self.turn_wheel(distance),
        }
    }

    /// Call it after each frame's reports. X11 and Windows say nothing of a release outside the window.
    pub fn find_lost_releases(&mut self, devices: &impl Devices) -> Vec<Event> {
        if self.held.is_empty() || !devices.are_all_buttons_up() {
            self.frames_in_doubt = 0;
            return Vec::new();
        }
        self.frames_in_doubt += 1;
        if self.frames_in_doubt < FRAMES_TO_WAIT {
            return Vec::new();
        }
        self.release_all()
    }

    pub fn release_all(&mut self) -> Vec<Event> {
        self.held.drain(..).map(Event::MouseUp).collect()
    }

    /// `distance` is in the system's own unit.
    pub fn turn_wheel(&mut self, distance: f32) -> Vec<Event> {
        let notches = distance / self.notch;
        let turned = self.wheel_remainder + notches;
        self.wheel_remainder = turned.fract();
        let mut events = vec![Event::Scroll(notches)];
        if turned.abs() >= 1.0 {
            events.push(Event::Wheel(turned as i32));
        }
        events
    }
}

/// X11 reports coming back into the window in mid-drag as a release. A real one leaves the button up
/// until the next press.
fn is_real_release(button: MouseButton, later: &[Report], devices: &impl Devices) -> bool {
    for report in later {
        match report {
            Report::Mouse(MouseReport::Down(other, _)) if *other == button => return true,
            Report::Mouse(MouseReport::Up(other)) if *other == button => return false,
            _ => {}
        }
    }
    !devices.is_down_after_reports(button)
}
