use super::harness::Harness;
use crate::app::lesson::Lesson;
use crate::app::saved::PlayerProgress;
use crate::catalogue::SceneSetup;
use crate::level::Game;
use crate::platform::window::{Event, Key};
use crate::time::TICK_RATE;

/// Walking right leads out, past whatever else there is.
fn corridor(rest: &str) -> Harness {
    let text = format!("format = 2\nsize = [40, 10]\nstart = [2, 5]\nexit = [38, 5]\n{rest}");
    Harness::of(SceneSetup::level(Game::Heist, text, 0))
}

fn is_practice(harness: &Harness) -> bool {
    harness.session().scene().is_practice()
}

#[test]
fn the_key_for_practice_asks_first_and_a_restart_ends_it() {
    let mut harness = corridor("");
    harness.tap(&[Key::F4, Key::Escape]);
    harness.wait(0.1);
    assert!(!is_practice(&harness));
    harness.tap(&[Key::Escape, Key::F4]);
    harness.wait(0.1);
    assert!(is_practice(&harness));
    harness.tap(&[Key::R]);
    assert!(!is_practice(&harness));
}

#[test]
fn a_win_in_practice_leaves_no_trace_in_the_progress() {
    let mut harness = corridor("");
    harness.tap(&[Key::Escape, Key::F4]);
    harness.update(0.0, &[Event::KeyDown(Key::Right)]);
    harness.wait(9.5);
    assert_eq!(harness.session().has_won(), Some(true));
    assert_eq!(harness.app.progress, PlayerProgress::default());
}

#[test]
fn a_capture_long_after_the_alarm_is_rewound_to_before_it() {
    let camera = "[[camera]]\nat = [20, 10]\nrange = 6\nfacing = 270\nfov = 60\n";
    let mut harness = corridor(&format!("{camera}[[backup]]\npath = [[1, 9]]"));
    harness.update(0.0, &[Event::KeyDown(Key::Right)]);
    harness.wait(8.9);
    harness.update(0.0, &[Event::KeyUp(Key::Right)]);
    harness.wait(12.0);
    assert_eq!(harness.session().has_won(), Some(false));
    harness.tap(&[Key::Backspace]);
    harness.wait(1.0);
    assert!(harness.session().step() < TICK_RATE);
}

#[test]
fn the_coin_is_mentioned_near_a_guard_until_one_is_thrown() {
    let mut harness = corridor("[[guard]]\npath = [[16, 9]]");
    let is_shown = |harness: &Harness| harness.screen.hints.shown().contains(&Lesson::ThrowCoin);
    harness.wait(0.5);
    assert!(!is_shown(&harness));
    harness.update(0.0, &[Event::KeyDown(Key::Right)]);
    harness.wait(1.5);
    assert!(is_shown(&harness));
    harness.tap(&[Key::E]);
    harness.wait(1.0);
    assert!(!is_shown(&harness));
}
