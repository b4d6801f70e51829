//! A floor of 20 by 10, with the start on the left and the exit on the right.

use crate::frame::{Look, Thing};
use crate::games::stealth::Stealth;
use crate::geometry::DVec2;
use crate::input::{Button, Buttons, Input};
use crate::level::Source;
use crate::time::{TICK, TICK_RATE};
use std::sync::Arc;

pub fn game(rest: &str) -> Stealth {
    let text = format!("format = 2\nsize = [20, 10]\nstart = [2, 5]\nexit = [18, 5]\n{rest}");
    Stealth::new(Arc::new(Source::parse(text.as_bytes()).unwrap().level))
}

/// One that looks straight at the start.
pub fn camera(range: u32) -> String {
    format!("[[camera]]\nat = [7, 5]\nrange = {range}\nfacing = 180\nfov = 40\n")
}

pub fn hold(game: &mut Stealth, buttons: &[Button], ticks: u32) {
    let mut held = Buttons::default();
    for &button in buttons {
        held = held.with(button, true);
    }
    for _ in 0..ticks {
        game.step(&Input {
            held,
            ..Input::default()
        });
    }
}

/// Holds the pointer down on a place.
pub fn press(game: &mut Stealth, at: DVec2, ticks: u32) {
    for _ in 0..ticks {
        game.step(&Input {
            held: Buttons::default().with(Button::Click, true),
            pointer: Some(at.into()),
            ..Input::default()
        });
    }
}

/// Straight there, unless the run ends first.
pub fn walk(game: &mut Stealth, to: DVec2) {
    for _ in 0..10 * TICK_RATE {
        let way = to - game.thief_at();
        if way.length() < 0.01 || game.outcome().is_some() {
            return;
        }
        game.step(&Input::steered(way / (game.level.thief.speed * TICK)));
    }
    panic!("stuck at {}", game.thief_at());
}

#[track_caller]
pub fn wait_until(game: &mut Stealth, is_so: impl Fn(&Stealth) -> bool) {
    for _ in 0..30 * TICK_RATE {
        if is_so(game) {
            return;
        }
        game.step(&Input::default());
    }
    panic!("it never happened: {:?}", game.frame().hud.banner);
}

pub fn shown(game: &Stealth, look: Look) -> Vec<Thing> {
    let mut things = game.frame().things;
    things.retain(|thing| thing.look == look);
    things
}
