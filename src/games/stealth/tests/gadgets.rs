//! The coin and the tether.

use super::bare_floor::{camera, game, hold, press, shown, wait_until, walk};
use crate::frame::{ConeKind, Ink, Look, Mood, Note};
use crate::games::stealth::Stealth;
use crate::geometry::{DVec2, Shape, deg, xy};
use crate::input::{Button, Command, Input};
use crate::scene::Outcome;

/// He watches the way to the exit.
const SENTRY: &str = "[[guard]]\npath = [[11, 8]]\nfacing = 270\nrange = 6.5\n";
/// It watches the way to the exit, from within the tether's reach.
const CAMERA: &str = "[[camera]]\nat = [7, 9]\nrange = 10\nfacing = 270\nfov = 50\n";

fn throw(game: &mut Stealth, at: DVec2) {
    press(game, at, 15);
    hold(game, &[], 35);
}

fn coins_shown(game: &Stealth) -> Vec<DVec2> {
    shown(game, Look::Coin).iter().map(|coin| coin.at).collect()
}

#[test]
fn a_coin_draws_a_sentry_for_long_enough_to_pass_but_forfeits_the_star() {
    let mut game = game(SENTRY);
    throw(&mut game, xy(7.0, 9.5));
    hold(&mut game, &[], 30);
    assert_eq!(shown(&game, Look::Guard)[0].mood, Mood::Curious);
    for corner in [xy(4.0, 2.0), xy(12.0, 2.0), xy(18.0, 5.0)] {
        walk(&mut game, corner);
    }
    assert!(!game.was_seen());
    assert!(matches!(
        game.outcome(),
        Some(Outcome::Escaped { unseen: false, .. })
    ));
}

#[test]
fn only_the_nearest_guard_in_earshot_comes_and_he_goes_back() {
    let mut game = game(&format!("{SENTRY}[[guard]]\npath = [[11.5, 9.4]]\n"));
    let moods = |game: &Stealth| -> Vec<Mood> {
        let guards = shown(game, Look::Guard);
        guards.iter().map(|guard| guard.mood).collect()
    };
    throw(&mut game, xy(4.0, 9.5));
    assert_eq!(moods(&game), [Mood::Calm, Mood::Calm]);
    throw(&mut game, xy(7.5, 9.0));
    assert_eq!(moods(&game), [Mood::Curious, Mood::Calm]);
    hold(&mut game, &[], 400);
    assert_eq!(shown(&game, Look::Guard)[0].at, xy(11.0, 8.0));
}

#[test]
fn a_coin_lands_in_the_middle_of_the_earshot_that_was_shown_and_short_of_a_wall() {
    let mut game = game(&format!("{SENTRY}[[wall]]\nrect = [6, 0, 1, 7]"));
    hold(&mut game, &[Button::AimRight], 1);
    hold(&mut game, &[Button::AimRight, Button::Down], 10);
    assert_eq!(game.thief_at(), xy(2.0, 5.0));
    let notes = game.frame().notes;
    hold(&mut game, &[], 35);
    let landed = coins_shown(&game)[0];
    assert!((5.4..5.6).contains(&landed.x) && landed.y < 4.5, "{landed}");
    let is_earshot = |shape: &Shape| shape.bounds().center().distance(landed) < 1e-9;
    let is_shown =
        |note: &Note| matches!(note, Note::Traced(ring, Ink::Player) if is_earshot(ring));
    assert!(notes.iter().any(is_shown));
}

#[test]
fn a_click_or_an_aim_at_the_feet_throws_nothing_and_nor_does_an_empty_pocket() {
    let mut game = game(&format!("coins = 1\n{SENTRY}"));
    press(&mut game, xy(4.0, 1.0), 5);
    hold(&mut game, &[], 1);
    throw(&mut game, xy(2.2, 5.0));
    assert_eq!(coins_shown(&game).len(), 0);
    throw(&mut game, xy(4.0, 1.0));
    throw(&mut game, xy(1.0, 1.0));
    assert_eq!(coins_shown(&game).len(), 1);
}

#[test]
fn the_tether_slows_time_and_turns_a_camera_for_good_at_the_cost_of_a_charge() {
    let mut game = game(&format!("charges = 1\n{CAMERA}"));
    press(&mut game, xy(7.0, 7.0), 30);
    press(&mut game, xy(12.0, 9.0), 30);
    assert!((game.time() - 0.2).abs() < 1e-9);
    hold(&mut game, &[], 230);
    assert_eq!(game.frame().cones[0].kind, ConeKind::Hacked);
    hold(&mut game, &[], 20);
    let cone = &game.frame().cones[0];
    assert_eq!(
        (cone.kind, cone.sector.facing()),
        (ConeKind::Camera, deg(0.0))
    );

    press(&mut game, xy(7.0, 9.0), 30);
    assert_eq!(game.frame().cones[0].kind, ConeKind::Camera);
}

#[test]
fn a_hacked_camera_sees_nothing_until_it_recovers() {
    let mut game = game(&format!("charges = 1\n{}", camera(9)));
    hold(&mut game, &[Button::Fire], 20);
    wait_until(&mut game, |game| game.outcome() == Some(Outcome::Caught));
    assert!((4.0..4.6).contains(&game.time()), "{}", game.time());
}

#[test]
fn a_tap_of_the_tether_changes_nothing_and_is_no_use_of_a_gadget() {
    let mut game = game(&format!("charges = 1\n{CAMERA}sweep = 40\n"));
    press(&mut game, xy(7.5, 6.0), 8);
    hold(&mut game, &[], 1);
    let cone = &game.frame().cones[0];
    assert!(cone.kind == ConeKind::Camera && cone.swept.is_some());
    assert!(!game.has_used_a_gadget());
}

#[test]
fn guards_keep_to_their_timetable_while_time_is_slowed() {
    let level = format!("charges = 1\n{CAMERA}[[guard]]\npath = [[12, 1], [18, 1]]\n");
    let mut slowed = game(&level);
    let mut plain = game(&level);
    hold(&mut slowed, &[Button::Fire], 300);
    hold(&mut plain, &[], 60);
    let [slowed, plain] = [slowed, plain].map(|game| shown(&game, Look::Guard)[0].at);
    assert!(slowed.distance(plain) < 1e-6);
}

#[test]
fn in_practice_the_pointer_works_no_gadget() {
    let mut game = game(&format!("charges = 1\n{CAMERA}{SENTRY}"));
    game.step(&Input::still(vec![Command::Practise]));
    throw(&mut game, xy(7.0, 9.0));
    throw(&mut game, xy(2.0, 1.0));
    assert!(!game.has_used_a_gadget());
}
