use super::*;
use crate::games::stealth::Stealth;
use crate::geometry::{Shape, deg};
use crate::lens::Lens;
use crate::level::Camera;
use crate::level::Level;
use crate::platform::run_to_end;
use crate::replay::Demo;
use crate::route::Verdict;
use crate::scene::Outcome;
use crate::survey::Route;
use crate::survey::Survey;
use crate::time::TICK_RATE;

fn level(text: &str) -> Level {
    let source = Source::parse(text.as_bytes()).unwrap();
    assert_eq!(source.warnings, []);
    source.level
}

fn route(level: &Level) -> Route {
    run_to_end(Route::search(level))
}

fn demo_ends_with(entry: &Entry) -> Option<Outcome> {
    let mut demo = Demo::new(entry.setup(0).build().unwrap());
    (0..120 * TICK_RATE).find_map(|_| {
        demo.advance();
        demo.scene.outcome()
    })
}

#[test]
fn every_heist_can_be_won_unseen_and_has_no_warnings() {
    for entry in Group::Stealth.entries() {
        assert!(
            matches!(
                demo_ends_with(entry),
                Some(Outcome::Escaped { unseen: true, .. })
            ),
            "{}",
            entry.name
        );
        assert_eq!(
            run_to_end(Survey::of(&level(entry.text))).warnings,
            [],
            "{}",
            entry.name
        );
    }
}

#[test]
fn every_heist_after_the_first_catches_a_thief_who_walks_the_shortest_path() {
    let escapes = |entry: &&Entry| {
        let level = level(entry.text);
        let shortest = route(&Level {
            cameras: Vec::new(),
            guards: Vec::new(),
            ..level.clone()
        })
        .path;
        let mut game = Stealth::new(Arc::new(level));
        (0..60 * TICK_RATE).for_each(|_| game.step(&game.follow(&shortest)));
        game.outcome() != Some(Outcome::Caught)
    };
    assert_eq!(
        Group::Stealth
            .entries()
            .skip(1)
            .filter(escapes)
            .map(|entry| entry.name.as_str())
            .collect::<Vec<_>>(),
        [""; 0]
    );
}

#[test]
fn every_puzzle_starts_open_and_is_solved_by_dragging() {
    for entry in Group::Lockdown.entries() {
        assert_eq!(
            route(&level(entry.text)).verdict,
            Verdict::Found,
            "{}",
            entry.name
        );
        assert_eq!(
            demo_ends_with(entry),
            Some(Outcome::Secured),
            "{}",
            entry.name
        );
    }
}

/// A camera everywhere on its rail at once, looking every way: more than any placing can see.
fn everywhere(camera: &Camera) -> impl Iterator<Item = Camera> + use<> {
    let (camera, rail) = (*camera, camera.mount.unwrap());
    let lens = Lens {
        fov: deg(360.0),
        range: camera.lens.range + 0.05,
        ..camera.lens
    };
    (0..=150).map(move |step| Camera {
        at: rail.at(f64::from(step) / 150.0),
        lens,
        ..camera
    })
}

#[test]
fn every_puzzle_needs_every_camera_and_no_rail_sees_its_ends() {
    for puzzle in &PUZZLES {
        let level = level(puzzle.text);
        for left_out in &level.cameras {
            let cameras = level
                .cameras
                .iter()
                .filter(|camera| *camera != left_out)
                .flat_map(everywhere)
                .collect();
            assert_eq!(
                route(&Level {
                    cameras,
                    ..level.clone()
                })
                .verdict,
                Verdict::Found,
                "{} without {}",
                puzzle.name,
                left_out.at
            );
        }
        let walls = level.opaque();
        for camera in level.cameras.iter().flat_map(everywhere) {
            let lit = walls.lit(&camera.lens.swept(camera.at));
            let mut ends = level.loot.iter().chain([&level.start, &level.exit]);
            assert!(
                ends.all(|at| lit.sees(&Shape::disc(*at, level.thief.radius)).is_none()),
                "{} from {}",
                puzzle.name,
                camera.at
            );
        }
    }
}
