//! A room with nothing in it but what a test puts there, and ways to play it.

use crate::games::blind_spot::bodies::Role;
use crate::games::blind_spot::room::{Cause, Ending, Room};
use crate::geometry::DVec2;
use crate::input::{Button, Buttons, Input};
use crate::level::Source;
use crate::time::TICK_RATE;
use std::sync::Arc;

/// It looks down on (12, 8), which is a unit inside the end of its range.
pub const CAMERA: &str = "[[camera]]\nat = [12, 16]\nrange = 9\nfacing = 270\nfov = 40\n";
pub const TURRET: &str = "[[tank]]\nat = [2, 8]\nchassis = 'turret'\n";

/// The thief starts at (12, 8).
pub fn room(own_keys: &str, elements: &[&str]) -> Room {
    let text = format!(
        "format = 2\ngame = 'blind-spot'\nsize = [30, 16]\nstart = [12, 8]\nexit = [29, 1]\n\
         {own_keys}\n{}",
        elements.concat()
    );
    let source = Source::parse(text.as_bytes()).unwrap();
    assert_eq!(source.warnings, []);
    Room::new(Arc::new(source.level))
}

pub fn play(room: &mut Room, input: &Input, seconds: f64) {
    for _ in 0..(seconds * f64::from(TICK_RATE)).round() as u32 {
        room.step(input);
    }
}

pub fn stand(room: &mut Room, seconds: f64) {
    play(room, &Input::default(), seconds);
}

/// Is marked, and steps out of the light toward the bottom. The mark is left at about (12, 6.6).
pub fn leave_mark(room: &mut Room) {
    stand(room, 0.35);
    play(room, &Input::steered(DVec2::NEG_Y), 1.4);
}

/// Also waits for the shell to land.
pub fn bait(room: &mut Room) {
    leave_mark(room);
    stand(room, 2.5);
}

pub fn pressing(button: Button, pointer: Option<DVec2>) -> Input {
    Input {
        held: Buttons::default().with(button, true),
        pointer: pointer.map(Into::into),
        ..Input::default()
    }
}

pub fn count(room: &Room, wanted: Role) -> usize {
    room.world.count(|role| role == wanted)
}

pub fn cause_of_death(room: &Room) -> Option<Cause> {
    match room.ending? {
        Ending::Killed(death) => Some(death.cause),
        Ending::Escaped => None,
    }
}
