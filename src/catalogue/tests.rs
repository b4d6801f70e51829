use super::{CATALOGUE, Entry, Group, SceneSetup};
use crate::games::stealth::Stealth;
use crate::input::Input;
use crate::level::{Level, Source};
use crate::platform::run_to_end;
use crate::replay::Demo;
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
    assert_eq!(with_levels.len(), 46);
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
fn no_arena_has_a_warning() {
    for entry in Group::Tanks.entries() {
        assert_eq!(Warning::of_arena(&level(entry)), [], "{}", entry.name);
    }
}
