//! Each built-in heist has a safe way, a quicker way with gadgets, and no lazy way.

use crate::catalogue::{Entry, Group};
use crate::games::heist::Heist;
use crate::games::stealth::Stealth;
use crate::games::stealth::setup::WALLS;
use crate::geometry::{DVec2, xy};
use crate::input::{Command, Input};
use crate::level::{Level, Source};
use crate::navigation::{NavPath, Traveller};
use crate::platform::run_to_end;
use crate::replay::Demo;
use crate::route::{Verdict, Waypoint};
use crate::scene::{Medal, Outcome, Scene};
use crate::survey::{Route, Survey};
use crate::time::TICK_RATE;
use std::sync::Arc;

const LONGEST_RUN: u32 = 90 * TICK_RATE;
/// At the start, in seconds.
const WAITS: [f64; 6] = [0.0, 0.5, 1.0, 2.0, 3.0, 5.0];

fn heists() -> impl Iterator<Item = (&'static str, Level)> {
    Group::Stealth.entries().map(|entry: &Entry| {
        let source = Source::parse(entry.text.as_bytes()).unwrap();
        assert_eq!(source.warnings, [], "{}", entry.name);
        (entry.name.as_str(), source.level)
    })
}

/// Those that the pilot earns, by the level's plan or else by its unseen route.
fn medals_of(scene: Heist) -> Vec<Medal> {
    let mut demo = Demo::new(Box::new(scene));
    for _ in 0..LONGEST_RUN {
        if demo.scene.outcome().is_none() {
            demo.advance();
        }
    }
    assert!(demo.scene.outcome().is_some());
    demo.scene.medals()
}

fn shortest_way(level: &Level) -> Vec<Waypoint> {
    let mut unwatched = level.clone();
    unwatched.cameras.clear();
    unwatched.guards.clear();
    run_to_end(Route::search(&unwatched)).path.to_vec()
}

fn delayed(way: &[Waypoint], seconds: f64) -> Vec<Waypoint> {
    let mut way = way.to_vec();
    for waypoint in &mut way {
        waypoint.time += seconds;
    }
    way
}

/// With no thought for cones.
fn run_blindly(level: &Level, way: &[Waypoint]) -> Stealth {
    let mut game = Stealth::new(Arc::new(level.clone()));
    for _ in 0..LONGEST_RUN {
        if game.outcome().is_none() {
            game.step(&game.follow(way));
        }
    }
    game
}

#[test]
fn the_unseen_route_earns_the_star_but_misses_par() {
    for (name, mut level) in heists() {
        let survey = run_to_end(Survey::of(&level, |_| {}));
        assert_eq!(survey.warnings, [], "{name}");
        level.mission.plan.clear();
        let medals = medals_of(Heist::new(Arc::new(level)));
        assert_eq!(medals, [Medal::Escaped, Medal::NeverSeen], "{name}");
    }
}

#[test]
fn the_way_with_gadgets_makes_par_but_earns_no_star() {
    for (name, level) in heists() {
        let medals = medals_of(Heist::new(Arc::new(level)));
        assert_eq!(medals, [Medal::Escaped, Medal::WithinPar], "{name}");
    }
}

#[test]
fn practice_earns_no_medal() {
    let (_, level) = heists().next().unwrap();
    let mut scene = Heist::new(Arc::new(level));
    scene.step(&Input::still(vec![Command::Practise]));
    assert_eq!(medals_of(scene), []);
}

#[test]
fn a_thief_who_runs_the_shortest_way_is_caught() {
    for (name, level) in heists() {
        let way = shortest_way(&level);
        for wait in WAITS {
            let outcome = run_blindly(&level, &delayed(&way, wait)).outcome();
            assert_eq!(outcome, Some(Outcome::Caught), "{name} after {wait} s");
        }
    }
}

#[test]
fn a_thief_who_heads_straight_for_each_goal_never_wins() {
    for (name, level) in heists() {
        let mut game = Stealth::new(Arc::new(level));
        for _ in 0..LONGEST_RUN {
            game.step(&game.dash());
        }
        assert_ne!(game.outcome().and_then(Outcome::won), Some(true), "{name}");
    }
}

/// Runs to a place and stays there. Returns whether the alarm ends before a guard comes.
fn outlasts_alarm(mut game: Stealth, hiding_place: DVec2) -> bool {
    let mut path = None;
    while game.outcome().is_none() && game.alarm.is_some() && game.world.tick < LONGEST_RUN {
        let thief = game.world.get(game.thief).unwrap();
        let traveller = Traveller::new(game.world.bodies(), thief, WALLS);
        let path = path.get_or_insert_with(|| NavPath::find(&traveller, hiding_place));
        let way = path.next(&traveller).unwrap_or(traveller.at) - traveller.at;
        game.step(&Input::steered(way.normalize_or_zero()));
    }
    game.alarm.is_none()
}

/// The thief has run blindly into an alarm, and on for a quarter of a second.
fn startled(level: &Level, way: &[Waypoint]) -> Stealth {
    let mut game = Stealth::new(Arc::new(level.clone()));
    let has_noticed = |game: &Stealth| {
        let alarm = game.alarm;
        alarm.is_some_and(|alarm| game.world.tick > alarm.began + TICK_RATE / 4)
    };
    while game.outcome().is_none() && !has_noticed(&game) {
        game.step(&game.follow(way));
    }
    game
}

#[test]
fn every_heist_has_somewhere_to_outlast_an_alarm_but_not_where_it_was_raised() {
    for (name, level) in heists() {
        let way = shortest_way(&level);
        let has_a_refuge = |wait: &f64| {
            let game = startled(&level, &delayed(&way, *wait));
            assert!(!outlasts_alarm(game.clone(), game.thief_at()), "{name}");
            let grid = (0..25).map(|index| xy(f64::from(index / 5), f64::from(index % 5)));
            let mut places = grid.map(|cell| (cell * 0.23 + 0.04) * level.size);
            places.any(|place| outlasts_alarm(game.clone(), place))
        };
        assert!(WAITS.iter().any(has_a_refuge), "{name}");
    }
}

#[test]
fn the_backups_who_stay_after_an_alarm_leave_an_unseen_way() {
    for (name, mut level) in heists() {
        assert!(!level.backups.is_empty(), "{name}");
        for backup in std::mem::take(&mut level.backups) {
            level.guards.push(backup.guard);
        }
        let verdict = run_to_end(Route::search(&level)).verdict;
        assert_eq!(verdict, Verdict::Found, "{name}");
    }
}
