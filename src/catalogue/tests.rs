use super::{CATALOGUE, Entry, Group, SceneSetup};
use crate::games::stealth::Stealth;
use crate::geometry::{Shape, deg};
use crate::input::Input;
use crate::lens::Lens;
use crate::level::{Camera, Level, Source};
use crate::platform::run_to_end;
use crate::replay::Demo;
use crate::route::Verdict;
use crate::scene::Outcome;
use crate::survey::{Route, Survey, Warning};
use crate::time::TICK_RATE;
use std::sync::Arc;

fn level(entry: &Entry) -> Level {
    let source = Source::parse(entry.text.as_bytes()).unwrap();
    assert_eq!(source.warnings, []);
    source.level
}

fn route(level: &Level) -> Route {
    run_to_end(Route::search(level))
}

fn demo_outcome(setup: &SceneSetup) -> Option<Outcome> {
    let mut demo = Demo::new(setup.build().unwrap());
    for _ in 0..120 * TICK_RATE {
        demo.advance();
        if let Some(outcome) = demo.scene.outcome() {
            return Some(outcome);
        }
    }
    None
}

#[test]
fn each_built_in_level_plays_as_the_same_game_from_its_file() {
    let with_levels: Vec<&Entry> = CATALOGUE
        .iter()
        .filter(|entry| !entry.text.is_empty())
        .collect();
    assert_eq!(with_levels.len(), 38);
    for entry in with_levels {
        let from_file = SceneSetup::level(level(entry).game, entry.text.to_owned(), 1);
        assert_eq!(from_file.group(), Some(entry.group), "{}", entry.name);
        let [built_in, from_file] = [entry.setup(1), from_file].map(|setup| {
            let mut scene = setup.build().unwrap();
            scene.step(&Input::still(Vec::new()));
            scene.frame()
        });
        assert_eq!(built_in.things, from_file.things, "{}", entry.name);
        assert_eq!(built_in.hud.hints, from_file.hud.hints, "{}", entry.name);
    }
}

#[test]
fn every_heist_can_be_won_unseen_and_has_no_warnings() {
    for entry in Group::Stealth.entries() {
        let outcome = demo_outcome(&entry.setup(0));
        let is_unseen = matches!(outcome, Some(Outcome::Escaped { unseen: true, .. }));
        assert!(is_unseen, "{}: {outcome:?}", entry.name);
        let survey = run_to_end(Survey::of(&level(entry), |_| {}));
        assert_eq!(survey.warnings, [], "{}", entry.name);
    }
}

#[test]
fn every_heist_after_the_first_catches_a_thief_who_walks_the_shortest_path() {
    for entry in Group::Stealth.entries().skip(1) {
        let mut unwatched = level(entry);
        unwatched.cameras.clear();
        unwatched.guards.clear();
        let shortest = route(&unwatched).path;
        assert!(!shortest.is_empty(), "{}", entry.name);
        let mut game = Stealth::new(Arc::new(level(entry)));
        for _ in 0..60 * TICK_RATE {
            game.step(&game.follow(&shortest));
        }
        assert_eq!(game.outcome(), Some(Outcome::Caught), "{}", entry.name);
    }
}

#[test]
fn every_puzzle_starts_open_and_is_solved_by_dragging() {
    for entry in Group::Lockdown.entries() {
        assert_eq!(
            route(&level(entry)).verdict,
            Verdict::Found,
            "{}",
            entry.name
        );
        let outcome = demo_outcome(&entry.setup(0));
        assert_eq!(outcome, Some(Outcome::Secured), "{}", entry.name);
    }
}

/// A camera everywhere on its rail at once, looking every way: more than any placing can see.
fn everywhere(camera: &Camera) -> Vec<Camera> {
    let rail = camera.mount.unwrap();
    let lens = Lens {
        fov: deg(360.0),
        range: camera.lens.range + 0.05,
        ..camera.lens
    };
    let at_step = |step: u32| Camera {
        at: rail.at(f64::from(step) / 150.0),
        lens,
        ..*camera
    };
    (0..=150).map(at_step).collect()
}

#[test]
fn every_puzzle_needs_every_camera() {
    for entry in Group::Lockdown.entries() {
        for left_out in 0..level(entry).cameras.len() {
            let mut level = level(entry);
            level.cameras.remove(left_out);
            level.cameras = level.cameras.iter().flat_map(everywhere).collect();
            let verdict = route(&level).verdict;
            assert_eq!(verdict, Verdict::Found, "{} without {left_out}", entry.name);
        }
    }
}

#[test]
fn no_rail_of_a_puzzle_sees_its_start_its_loot_or_its_exit() {
    for entry in Group::Lockdown.entries() {
        let level = level(entry);
        let walls = entry.setup(0).build().unwrap().frame().walls();
        for camera in level.cameras.iter().flat_map(everywhere) {
            let lit = walls.lit(&camera.lens.swept(camera.at));
            for &at in level.loot.iter().chain([&level.start, &level.exit]) {
                let thief = Shape::disc(at, level.thief.radius);
                assert_eq!(lit.sees(&thief), None, "{} from {}", entry.name, camera.at);
            }
        }
    }
}

#[test]
fn no_arena_has_a_warning() {
    for entry in Group::Tanks.entries() {
        assert_eq!(Warning::of_arena(&level(entry)), [], "{}", entry.name);
    }
}
