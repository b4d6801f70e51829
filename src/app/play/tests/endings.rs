use super::harness::Harness;
use crate::app::lesson::Lesson;
use crate::app::play::ending::Phase;
use crate::app::play::results::arena_reached;
use crate::app::saved::{RunKind, progress_name};
use crate::app::screen::Screen;
use crate::catalogue::{Group, SceneSetup};
use crate::level::Game;
use crate::platform::clock;
use crate::platform::window::{Event, Key};
use crate::scene::Medal;
use crate::time::{TICK, TICK_RATE};

/// A walk to the right ends under the camera.
const CORRIDOR: &str = "format = 1\nsize = [60, 10]\nstart = [2, 2]\nexit = [30, 8]\n\
                        [[camera]]\nat = [50, 8]\nrange = 7\nfacing = 270\nfov = 60\n";

/// Walks right until caught, and returns the step at which the thief was first seen.
fn walk_into_the_light(harness: &mut Harness) -> u32 {
    let mut first_seen = None;
    harness.update(0.0, &[Event::KeyDown(Key::Right)]);
    while harness.session().has_won().is_none() {
        harness.update(TICK, &[]);
        if !harness.session().now().cones[0].seen.is_empty() {
            first_seen.get_or_insert(harness.session().step());
        }
    }
    harness.update(0.0, &[Event::KeyUp(Key::Right)]);
    first_seen.unwrap()
}

fn corridor() -> Harness {
    Harness::of(SceneSetup::level(Game::Heist, CORRIDOR.to_owned(), 0))
}

fn phase(harness: &Harness) -> &Phase {
    &harness.screen.ending.as_ref().unwrap().phase
}

fn held_medals(harness: &Harness, group: Group) -> Vec<Medal> {
    let name = progress_name(&harness.session().setup);
    let mut medals = group.medals().to_vec();
    medals.retain(|medal| harness.app.progress.has_medal(&name, *medal));
    medals
}

/// A level that the pilot has won, with its best moment on show.
fn replaying_a_win(scene: &str) -> Harness {
    let mut harness = Harness::playing(scene);
    harness.let_pilot_play();
    harness.wait(1.0);
    // However long the search takes, no time passes on the screen.
    while matches!(phase(&harness), Phase::Settling { .. }) {
        clock::sleep(0.01);
        harness.update(0.0, &[]);
    }
    assert!(matches!(phase(&harness), Phase::Highlight(_)));
    harness
}

#[test]
fn rewinding_a_capture_waits_three_seconds_before_the_sighting() {
    let mut harness = corridor();
    let first_seen = walk_into_the_light(&mut harness);
    harness.wait(2.0);
    harness.tap(&[Key::Backspace]);
    harness.wait(5.0);
    assert_eq!(harness.session().step(), first_seen - 3 * TICK_RATE);
    assert!(harness.screen.is_still());

    harness.tap(&[Key::Backspace]);
    harness.wait(1.0);
    let ready_at = harness.session().step();
    assert_eq!(ready_at, first_seen - 6 * TICK_RATE);
    harness.tap(&[Key::Up]);
    harness.wait(1.0);
    let steps = harness.session().step() - ready_at;
    assert!(
        (30..50).contains(&steps),
        "it does not start slowly: {steps}"
    );
    assert_eq!(harness.screen.runner.results.kind, RunKind::Assisted);
}

#[test]
fn a_rewind_that_is_cancelled_loses_nothing() {
    let mut harness = corridor();
    walk_into_the_light(&mut harness);
    harness.wait(2.0);
    let step = harness.session().step();
    harness.tap(&[Key::Backspace]);
    harness.wait(1.0);
    harness.tap(&[Key::Escape]);
    assert_eq!(harness.session().step(), step);
    assert!(matches!(phase(&harness), Phase::Card(_)));
}

#[test]
fn rewinding_a_lost_game_goes_to_three_seconds_before_the_fatal_hit() {
    let mut harness = Harness::playing("tanks/5");
    while harness.session().has_won().is_none() {
        harness.update(TICK, &[]);
    }
    let fatal_hit = harness.session().step();
    harness.wait(5.0);
    assert!(harness.screen.is_still());
    harness.tap(&[Key::Right, Key::Enter]);
    harness.wait(1.0);
    assert_eq!(harness.session().step(), fatal_hit - 3 * TICK_RATE);
}

#[test]
fn a_player_who_is_still_steering_does_not_steer_the_card() {
    for (seconds, key) in [(0.0, Key::Right), (2.0, Key::D)] {
        let mut harness = replaying_a_win("stealth/gallery");
        harness.tap(&[Key::Space]);
        harness.wait(seconds);
        harness.tap(&[key, key, Key::Enter]);
        assert_eq!(harness.session().setup.name, "stealth/jewel-room");
    }
}

#[test]
fn the_ghost_is_offered_after_two_captures() {
    let mut harness = corridor();
    for is_offered in [false, true] {
        walk_into_the_light(&mut harness);
        harness.tap(&[Key::Enter]);
        harness.wait(1.0);
        let shown = harness.screen.hints.shown();
        assert_eq!(shown.contains(&Lesson::ShowTheWay), is_offered);
    }
}

#[test]
fn a_win_shows_its_best_moment_and_then_the_card() {
    let mut harness = replaying_a_win("stealth/gallery");
    harness.wait(5.0);
    assert!(matches!(phase(&harness), Phase::Card(_)));
    assert_eq!(
        held_medals(&harness, Group::Stealth),
        [Medal::Escaped, Medal::WithinPar]
    );
}

#[test]
fn any_key_skips_the_best_moment_and_enter_goes_straight_on() {
    for key in [Key::Space, Key::Escape] {
        let mut harness = replaying_a_win("stealth/gallery");
        harness.tap(&[key]);
        assert!(matches!(phase(&harness), Phase::Card(_)));
        assert!(harness.screen.overlay.is_none());
    }
    let mut harness = replaying_a_win("stealth/gallery");
    harness.tap(&[Key::Enter]);
    assert_eq!(harness.session().setup.name, "stealth/jewel-room");
}

#[test]
fn a_run_of_arenas_waits_for_the_best_moment_of_each_and_then_goes_on() {
    let mut harness = replaying_a_win("tanks/1");
    let step = harness.session().step();
    harness.wait(1.0);
    assert_eq!(harness.session().step(), step);
    harness.tap(&[Key::Space]);
    harness.wait(3.0);
    assert_eq!(arena_reached(harness.session()), Some(2));
    assert!(harness.screen.ending.is_none());
}

#[test]
fn an_assisted_run_earns_only_the_medal_for_winning() {
    let mut harness = Harness::playing("stealth");
    harness.screen.runner.results.kind = RunKind::Assisted;
    harness.let_pilot_play();
    assert_eq!(held_medals(&harness, Group::Stealth), [Medal::Escaped]);
}

#[test]
fn the_medals_of_an_arena_follow_what_the_tank_went_through() {
    let mut fewest = usize::MAX;
    for arena in Group::Tanks.entries() {
        let mut harness = Harness::playing(&arena.name);
        harness.let_pilot_play();
        let medals = held_medals(&harness, Group::Tanks);
        fewest = fewest.min(medals.len());
        assert!(Group::Tanks.medals().starts_with(&medals), "{medals:?}");
        let tank = harness.session().now().player();
        if tank.is_some_and(|tank| tank.health < 1.0) {
            assert!(!medals.contains(&Medal::NeverHit), "{}", arena.name);
        }
        let is_lost = harness.session().has_won() == Some(false);
        assert_eq!(medals.is_empty(), is_lost, "{}", arena.name);
    }
    assert!(fewest < 3);
}

#[test]
fn the_stored_solution_of_a_puzzle_earns_every_medal() {
    let mut harness = Harness::playing("lockdown");
    harness.let_pilot_play();
    assert_eq!(
        held_medals(&harness, Group::Lockdown),
        Group::Lockdown.medals()
    );
}
