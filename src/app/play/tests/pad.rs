//! Each game, played with a gamepad's events alone.

use super::harness::Harness;
use crate::app::input_mode::InputMode;
use crate::app::pad::PadContext;
use crate::app::screen::Screen;
use crate::catalogue::{Group, SceneSetup};
use crate::frame::Thing;
use crate::geometry::{Angle, DVec2};
use crate::input::Button;
use crate::level::Game;
use crate::platform::gamepad::PadEvent::{self, Down, Moved, Unplugged, Up};
use crate::platform::gamepad::{PadAxis, PadButton};
use crate::time::TICK;
use crate::view::{Area, Pos2, vec2};

impl Harness {
    /// Sends the events in the first of the frames that fill so many seconds.
    fn pad(&mut self, seconds: f64, mut events: &[PadEvent]) {
        for _ in 0..(seconds / TICK).ceil() as u32 {
            self.app.input_mode = self.screen.input_mode();
            let context = PadContext {
                mode: self.app.input_mode,
                bindings: &self.app.settings.keys,
                seconds: TICK,
                pointer: None,
                screen: Area::from_min_size(Pos2::ZERO, vec2(1280.0, 720.0)),
            };
            let translated = self.app.pad.translate(events, &context);
            self.update(TICK, &translated);
            events = &[];
        }
    }

    fn press(&mut self, button: PadButton) {
        self.pad(0.1, &[Down(button)]);
        self.pad(0.1, &[Up(button)]);
    }

    fn player(&self) -> Thing {
        self.session().now().player().unwrap().clone()
    }

    fn first_facing(&self) -> Angle {
        self.session().now().cones[0].sector.facing()
    }
}

#[track_caller]
fn assert_points(angle: Angle, way: DVec2) {
    assert!(angle.direction().dot(way) > 0.995, "{angle:?}");
}

fn corridor() -> Harness {
    let text = "format = 2\nsize = [20, 10]\nstart = [2, 5]\nexit = [18, 5]\n";
    Harness::of(SceneSetup::level(Game::Heist, text.to_owned(), 0))
}

#[test]
fn half_a_tilt_creeps_and_a_whole_one_wins_a_heist() {
    let walked = |tilt| {
        let mut harness = corridor();
        harness.pad(1.0, &[Moved(PadAxis::LeftX, tilt)]);
        harness.player().at.x - 2.0
    };
    assert!((0.4..0.6).contains(&(walked(0.57) / walked(1.0))));

    let mut harness = corridor();
    harness.pad(6.0, &[Moved(PadAxis::LeftX, 1.0)]);
    assert_eq!(harness.session().has_won(), Some(true));
    assert_eq!(harness.screen.input_mode(), InputMode::Menu);
}

#[test]
fn a_tethers_a_camera_and_either_stick_turns_it() {
    let room = "format = 2\ngame = 'blind-spot'\nsize = [20, 10]\nstart = [4, 2]\nexit = [19, 2]\n\
                charges = 1\n[[camera]]\nat = [7, 5]\nrange = 6\nfacing = 0\nfov = 40\n";
    let mut harness = Harness::of(SceneSetup::level(Game::BlindSpot, room.to_owned(), 0));
    harness.pad(0.1, &[Down(PadButton::A)]);
    harness.pad(1.5, &[Moved(PadAxis::LeftY, 1.0)]);
    assert_points(harness.first_facing(), DVec2::Y);
    harness.pad(
        1.5,
        &[Moved(PadAxis::LeftY, 0.0), Moved(PadAxis::RightX, 1.0)],
    );
    assert_points(harness.first_facing(), DVec2::X);
}

#[test]
fn a_turret_keeps_the_right_sticks_aim_while_its_tank_drives() {
    let mut harness = Harness::playing("tanks");
    harness.pad(0.6, &[Moved(PadAxis::RightY, -1.0)]);
    let from = harness.player().at;
    harness.pad(
        0.5,
        &[Moved(PadAxis::RightY, 0.0), Moved(PadAxis::LeftX, 1.0)],
    );
    assert!(harness.player().at.x > from.x + 0.5);
    assert_points(harness.player().aim, DVec2::NEG_Y);
}

#[test]
fn a_ship_flies_the_way_of_the_left_stick_and_its_radar_follows_the_right() {
    let mut harness = Harness::playing("asteroids");
    let from = harness.player().at;
    harness.pad(
        1.5,
        &[Moved(PadAxis::LeftX, -1.0), Moved(PadAxis::RightY, -1.0)],
    );
    assert_points(harness.player().heading, DVec2::NEG_X);
    assert!(harness.player().at.x < from.x - 1.0);
    assert_points(harness.first_facing(), DVec2::NEG_Y);
}

#[test]
fn in_lockdown_a_bumper_turns_a_camera_and_b_undoes_it() {
    let mut harness = Harness::playing("lockdown");
    assert_eq!(harness.screen.input_mode(), InputMode::PlayingWithPointer);
    let before = harness.first_facing();
    harness.press(PadButton::LeftBumper);
    assert_ne!(harness.first_facing(), before);
    harness.press(PadButton::B);
    assert_eq!(harness.first_facing(), before);
}

#[test]
fn in_an_exhibit_the_right_stick_aims_no_tank_or_ship() {
    for exhibit in Group::Lab.entries() {
        let mut harness = Harness::playing(&exhibit.name);
        harness.pad(0.05, &[Moved(PadAxis::RightX, 1.0)]);
        let frame = harness.session().now();
        let sticks = &harness.screen.runner.sticks;
        assert_eq!(
            frame.player().and_then(|player| sticks.aimed_at(player)),
            None
        );
        assert!(!frame.input.held.has(Button::Click), "{}", exhibit.name);
    }
}

#[test]
fn start_and_unplugging_both_pause_and_a_new_pad_resumes() {
    for pausing in [Down(PadButton::Start), Unplugged] {
        let mut harness = corridor();
        harness.pad(0.2, &[Moved(PadAxis::LeftX, 1.0)]);
        harness.pad(0.2, &[pausing]);
        let step = harness.session().step();
        harness.pad(0.5, &[]);
        assert_eq!(harness.session().step(), step);
        harness.press(PadButton::A);
        assert!(harness.session().step() > step);
    }
}
