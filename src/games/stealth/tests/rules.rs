//! The rules that hold with no alarm.

use super::bare_floor::{camera, game, hold};
use crate::drag::{Grip, Part, Snap};
use crate::frame::Mood;
use crate::games::stealth::{Role, Stealth};
use crate::geometry::{deg, xy};
use crate::input::{Button, Command, Input};
use crate::scene::Outcome;

/// The tick at which a thief who stands still is caught.
fn caught_after(rest: &str) -> Option<u32> {
    let mut game = game(rest);
    hold(&mut game, &[], 200);
    (game.outcome() == Some(Outcome::Caught)).then_some(game.world.tick)
}

#[test]
fn the_exit_opens_only_after_the_loot() {
    let mut without = game("loot = [[10, 9]]");
    hold(&mut without, &[Button::Right], 300);
    assert_eq!(without.outcome(), None);
    let mut with = game("loot = [[10, 5.9]]");
    hold(&mut with, &[Button::Right], 300);
    assert!(matches!(
        with.outcome(),
        Some(Outcome::Escaped {
            ticks: 225 | 226,
            unseen: true,
            fair: true
        })
    ));
}

#[test]
fn the_thief_slides_along_a_wall_of_any_kind() {
    for wall in [
        "rect = [3, 0, 1, 10]",
        "line = [[3.1, 0], [3.1, 6], [3.1, 10]]",
    ] {
        let mut game = game(&format!("[[wall]]\n{wall}"));
        hold(&mut game, &[Button::Right, Button::Up], 60);
        assert!(game.thief_at().distance(xy(2.6, 5.0 + 8.0_f64.sqrt())) < 1e-4);
    }
}

#[test]
fn suspicion_fills_faster_up_close() {
    assert!(caught_after(&camera(50)).unwrap() < caught_after(&camera(5)).unwrap());
}

#[test]
fn glass_hides_nothing_and_a_bush_stops_nobody() {
    let behind = |kind: &str| format!("{}[[wall]]\nrect = [4, 0, 1, 10]\n{kind}", camera(9));
    assert_eq!(caught_after(&behind("")), None);
    assert!(caught_after(&behind("glass = true")).is_some());
    assert_eq!(caught_after(&behind("material = 'bush'")), None);
    let mut game = game(&behind("material = 'bush'"));
    hold(&mut game, &[Button::Right], 40);
    assert!(game.thief_at().x > 4.5);
}

#[test]
fn a_drag_works_only_in_practice_where_it_changes_the_verdict_at_once_and_can_be_undone() {
    let mut game = game(&camera(9));
    let grip = Grip {
        owner: game.frame().cones[0].tag,
        part: Part::Facing,
    };
    let turn_away = Input::still(vec![
        Command::Grab(grip, xy(4.0, 5.0).into()),
        Command::DragTo(xy(7.1, 9.0).into(), Snap::Coarse),
        Command::Release,
    ]);
    let facing_and_sightings = |game: &Stealth| {
        let cone = &game.frame().cones[0];
        (cone.sector.facing(), cone.seen.len())
    };
    game.step(&turn_away);
    assert_eq!(facing_and_sightings(&game), (deg(180.0), 1));
    assert_eq!(game.frame().handles, []);
    game.step(&Input::still(vec![Command::Practise]));
    assert_eq!(game.frame().hud.stats.pop().unwrap().value, "PRACTICE");
    game.step(&turn_away);
    assert_eq!(facing_and_sightings(&game), (deg(90.0), 0));
    game.step(&Input::still(vec![Command::Undo]));
    assert_eq!(facing_and_sightings(&game), (deg(180.0), 1));
    game.step(&turn_away);
    hold(&mut game, &[Button::Down], 40);
    hold(&mut game, &[Button::Right], 240);
    hold(&mut game, &[Button::Up], 60);
    assert!(matches!(
        game.outcome(),
        Some(Outcome::Escaped { fair: false, .. })
    ));
}

#[test]
fn a_guard_goes_to_look_and_then_goes_back() {
    let mut game = game("[[guard]]\npath = [[9, 5]]\nfacing = 180\nrange = 6.7\nfov = 20");
    let tag = game.world.tags_where(|role| role == Role::Guard)[0];
    hold(&mut game, &[], 2);
    // Out of the way, to watch the guard alone.
    let mut thief = game.world.get_mut(game.thief).unwrap();
    thief.set_position(xy(19.0, 1.0));

    hold(&mut game, &[], 170);
    let guard = game.world.get(tag).unwrap();
    assert!(guard.position().distance(xy(2.4, 5.0)) < 0.3);
    assert_eq!(guard.appearance.mood, Mood::Curious);

    hold(&mut game, &[], 400);
    let guard = game.world.get(tag).unwrap();
    assert!(guard.position().distance(xy(9.0, 5.0)) < 1e-6);
    assert_eq!(guard.appearance.mood, Mood::Calm);
}

#[test]
fn a_thief_who_was_glimpsed_is_not_told_that_it_was_clean() {
    let mut game = game("[[camera]]\nat = [10, 0]\nrange = 6\nfacing = 90\nfov = 1");
    hold(&mut game, &[Button::Right], 300);
    let banner = game.frame().hud.banner.unwrap();
    assert_eq!(banner.title, "Got away");
    assert!(banner.lines[0].ends_with("Seen on the way"));
}

#[test]
fn a_camera_typed_just_inside_a_pillar_catches_the_thief() {
    let pillar = |radius| format!("{}[[wall]]\ncircle = [8, 5, {radius}]", camera(8));
    assert!(caught_after(&pillar(1.015)).is_some());
    assert_eq!(caught_after(&pillar(1.03)), None);
}
