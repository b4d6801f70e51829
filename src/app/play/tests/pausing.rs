use super::harness::Harness;
use crate::app::play::action::Action;
use crate::app::play::pause_menu::PauseMenu;
use crate::app::saved::RunKind;
use crate::app::screen::Screen;
use crate::app::transition::{Destination, Transition};
use crate::platform::window::{Event, Key, MouseButton};
use crate::time::{TICK, TICK_RATE};
use crate::view::{Area, Pos2, vec2};

const LONG_RUN_STEPS: u32 = 1200;

fn long_heist() -> Harness {
    let mut harness = Harness::playing("stealth");
    harness.wait(20.0);
    assert_eq!(harness.session().step(), LONG_RUN_STEPS);
    harness
}

#[test]
fn escape_stops_time_and_leaves_the_window_idle_until_it_is_pressed_again() {
    let mut harness = Harness::playing("tanks");
    harness.wait(0.5);
    assert!(harness.tap(&[Key::Escape]).is_none());
    harness.wait(1.0);
    assert_eq!(harness.session().step(), 30);
    assert!(harness.screen.is_still());
    harness.tap(&[Key::Escape]);
    harness.wait(0.5);
    assert_eq!(harness.session().step(), 60);
}

#[test]
fn keys_that_work_the_menu_do_not_reach_the_game() {
    let mut harness = Harness::playing("stealth");
    let start = harness.session().now().player().unwrap().at;
    harness.tap(&[Key::Escape, Key::Down, Key::Up, Key::Enter]);
    harness.wait(0.5);
    assert_eq!(harness.session().step(), 30);
    assert_eq!(harness.session().now().player().unwrap().at, start);
}

#[test]
fn no_key_pressed_twice_while_firing_spoils_a_long_run() {
    #[rustfmt::skip]
    let keys = [
        Key::Escape, Key::R, Key::T, Key::P, Key::G, Key::H, Key::Enter, Key::KpEnter,
        Key::Backspace, Key::Delete, Key::F1, Key::F2, Key::Period, Key::Key1,
    ];
    for key in keys {
        let mut harness = long_heist();
        let transition = harness.tap(&[key, Key::Space, key, Key::Space]);
        assert!(
            matches!(transition, None | Some(Transition::Push(_))),
            "{key:?}"
        );
        harness.wait(0.2);
        assert!(harness.session().step() >= LONG_RUN_STEPS, "{key:?}");
        assert_eq!(
            harness.screen.runner.results.kind,
            RunKind::Straight,
            "{key:?}"
        );
    }
}

#[test]
fn the_first_step_back_of_a_long_run_only_opens_the_timeline() {
    let mut harness = long_heist();
    harness.tap(&[Key::Comma]);
    assert!(harness.screen.playback.is_paused);
    assert_eq!(harness.session().step(), LONG_RUN_STEPS);
    harness.tap(&[Key::Comma]);
    assert_eq!(harness.session().step(), LONG_RUN_STEPS - 1);
}

#[test]
fn a_short_run_restarts_at_once_and_a_long_one_when_the_player_agrees() {
    let mut short = Harness::playing("stealth");
    short.wait(5.0);
    short.tap(&[Key::R]);
    assert_eq!(short.session().step(), 0);

    let mut long = long_heist();
    long.tap(&[Key::R, Key::Escape]);
    long.wait(0.5);
    assert_eq!(long.session().step(), LONG_RUN_STEPS + 30);
    long.tap(&[Key::R, Key::Enter]);
    assert_eq!(long.session().step(), 0);
}

#[test]
fn backspace_rewinds_a_short_run_at_once_and_a_long_one_when_the_player_agrees() {
    let mut short = Harness::playing("stealth");
    short.wait(5.0);
    short.tap(&[Key::Backspace]);
    short.wait(1.0);
    assert_eq!(short.session().step(), 2 * TICK_RATE);

    let mut long = long_heist();
    long.tap(&[Key::Backspace]);
    long.wait(1.0);
    assert_eq!(long.session().step(), LONG_RUN_STEPS);
    long.tap(&[Key::D, Key::Enter]);
    long.wait(1.0);
    assert_eq!(long.session().step(), LONG_RUN_STEPS - 3 * TICK_RATE);
}

#[test]
fn the_menu_leads_to_the_settings_and_out_of_the_game() {
    let mut harness = long_heist();
    let settings = harness.tap(&[Key::Escape, Key::Up, Key::Up, Key::Enter]);
    assert!(matches!(
        settings,
        Some(Transition::Push(Destination::Settings))
    ));
    assert!(harness.tap(&[Key::Down, Key::Enter]).is_none());
    assert!(matches!(harness.tap(&[Key::Enter]), Some(Transition::Back)));
}

#[test]
fn a_click_works_the_menu_but_not_as_it_opens() {
    let mut harness = Harness::playing("tanks");
    let screen = Area::from_min_size(Pos2::ZERO, vec2(1280.0, 720.0));
    let buttons = PauseMenu::buttons(&harness.app, screen, &harness.screen.pause_options());
    let hitboxes = buttons
        .iter()
        .find(|button| button.action == Action::Hitboxes);
    let click = Event::MouseDown(MouseButton::Left, hitboxes.unwrap().area.center());
    harness.update(TICK, &[Event::KeyDown(Key::Escape), click]);
    assert!(!harness.app.options.overlays.hitboxes);
    harness.wait(0.5);
    harness.update(TICK, &[click]);
    assert!(harness.app.options.overlays.hitboxes);
}

#[test]
fn losing_the_focus_pauses() {
    let mut harness = Harness::playing("asteroids");
    harness.update(TICK, &[Event::FocusLost]);
    harness.wait(0.5);
    assert_eq!(harness.session().step(), 0);
}

#[test]
fn opening_an_arena_in_the_editor_keeps_the_run() {
    let mut harness = Harness::playing("tanks");
    assert!(matches!(harness.tap(&[Key::F2]), Some(Transition::Push(_))));
    harness.wait(0.5);
    assert_eq!(harness.session().step(), 0);
}

#[test]
fn escape_leaves_an_exhibit() {
    let mut harness = Harness::playing("lab/boxes");
    harness.wait(20.0);
    assert!(matches!(
        harness.tap(&[Key::Escape]),
        Some(Transition::Back)
    ));
}
