//! What every built-in puzzle is held to.

use super::settings::{Thief, nudged, random_setting, solution};
use crate::catalogue::{Entry, Group};
use crate::drag::Part;
use crate::frame::{EffectKind, Look};
use crate::geometry::{Shape, deg};
use crate::lens::Lens;
use crate::level::{Camera, Level, Source};
use crate::platform::run_to_end;
use crate::replay::Demo;
use crate::route::Verdict;
use crate::scene::Rng;
use crate::survey::Survey;
use crate::time::TICK_RATE;
use rand::SeedableRng;

/// The puzzles that only teach.
const OPENING: usize = 4;
/// What `record` takes unless it is told otherwise.
const CLIP_SECONDS: u32 = 15;
const RANDOM_SETTINGS: usize = 300;
/// How far a hand may miss: in units, degrees, turns of a dial, and units.
const SLIPS: [(Part, f64); 4] = [
    (Part::Position, 0.25),
    (Part::Facing, 2.0),
    (Part::Phase, 0.03),
    (Part::Range, 0.2),
];

fn level(entry: &Entry) -> Level {
    let source = Source::parse(entry.text.as_bytes()).unwrap();
    assert_eq!(source.warnings, []);
    source.level
}

fn puzzle_named(name: &str) -> Level {
    level(Entry::find(&format!("lockdown/{name}")).unwrap())
}

fn verdict(level: &Level, setting: &[Camera]) -> Verdict {
    Thief::new(level).verdict(setting)
}

#[test]
fn every_puzzle_starts_open_and_has_no_warnings() {
    assert_eq!(Group::Lockdown.entries().count(), 12);
    for entry in Group::Lockdown.entries() {
        let survey = run_to_end(Survey::of(&level(entry), |_| {}));
        assert_eq!(survey.route.verdict, Verdict::Found, "{}", entry.name);
        assert_eq!(survey.warnings, [], "{}", entry.name);
    }
}

#[test]
fn the_pilot_catches_the_thief_and_earns_every_medal_within_a_clip() {
    for entry in Group::Lockdown.entries() {
        let mut demo = Demo::new(entry.setup(0).build().unwrap());
        for step in 0..CLIP_SECONDS * TICK_RATE {
            // Searches in the middle of a drag would only slow the test.
            if step > 0 && demo.scene.frame().input.grip.is_some() {
                demo.advance_with(None);
            } else {
                demo.advance();
            }
            if demo.scene.outcome().is_some() {
                break;
            }
        }
        assert_eq!(
            demo.scene.medals(),
            Group::Lockdown.medals(),
            "{}",
            entry.name
        );
        let effects = demo.scene.frame().effects;
        let is_caught = effects
            .iter()
            .any(|effect| effect.kind == EffectKind::Caught);
        assert!(is_caught, "{}", entry.name);
    }
}

#[test]
fn every_stored_solution_is_allowed_and_forgives_a_slip_of_the_hand() {
    for entry in Group::Lockdown.entries() {
        let level = level(entry);
        let solved = solution(&level);
        assert!(level.allows(&solved), "{}", entry.name);
        for (index, camera) in solved.iter().enumerate() {
            for (part, slip) in SLIPS {
                if camera.pricing.is_for_sale() || !camera.may_change(part) {
                    continue;
                }
                for by in [-slip, slip] {
                    let mut setting = solved.clone();
                    setting[index] = nudged(*camera, part, by);
                    let what = format!("{}: {part:?} of camera {index}, by {by}", entry.name);
                    assert_eq!(verdict(&level, &setting), Verdict::None, "{what}");
                }
            }
        }
    }
}

#[test]
fn after_the_opening_fewer_than_one_random_setting_in_a_hundred_wins() {
    for entry in Group::Lockdown.entries().skip(OPENING) {
        let level = level(entry);
        let mut thief = Thief::new(&level);
        let mut rng = Rng::seed_from_u64(1);
        let mut wins = 0;
        for _ in 0..RANDOM_SETTINGS {
            if thief.verdict(&random_setting(&level, &mut rng)) != Verdict::Found {
                wins += 1;
            }
        }
        assert!(wins * 100 < RANDOM_SETTINGS, "{}: {wins}", entry.name);
    }
}

/// A camera everywhere on its rail at once, looking every way as far as all the money would let it:
/// more than any setting can see.
fn everywhere(camera: &Camera, level: &Level) -> Vec<Camera> {
    let rail = camera.mount.unwrap();
    let mut range = camera.lens.range;
    if camera.may_change(Part::Range) {
        range = f64::from(level.budget) / f64::from(camera.pricing.range_price);
    }
    let at_step = |step: u32| Camera {
        at: rail.at(f64::from(step) / 150.0),
        lens: Lens::fixed(range + 0.05, 0.0, 360.0),
        ..Camera::default()
    };
    (0..=150).map(at_step).collect()
}

#[test]
fn every_opening_puzzle_needs_every_camera() {
    for entry in Group::Lockdown.entries().take(OPENING) {
        let level = level(entry);
        for left_out in 0..level.cameras.len() {
            let mut others = level.cameras.clone();
            others.remove(left_out);
            let setting: Vec<Camera> = others
                .iter()
                .flat_map(|camera| everywhere(camera, &level))
                .collect();
            assert_eq!(
                verdict(&level, &setting),
                Verdict::Found,
                "{} without {left_out}",
                entry.name
            );
        }
    }
}

#[test]
fn no_rail_of_a_puzzle_sees_its_start_its_loot_or_its_exit() {
    for entry in Group::Lockdown.entries() {
        let level = level(entry);
        let mut frame = entry.setup(0).build().unwrap().frame();
        frame.things.retain(|thing| thing.look != Look::Rock);
        let walls = frame.walls();
        for camera in level
            .cameras
            .iter()
            .flat_map(|camera| everywhere(camera, &level))
        {
            let lit = walls.lit(&camera.lens.swept(camera.at));
            for &at in level.loot.iter().chain([&level.start, &level.exit]) {
                let thief = Shape::disc(at, level.thief.radius);
                assert_eq!(lit.sees(&thief), None, "{} from {}", entry.name, camera.at);
            }
        }
    }
}

#[test]
fn sweeps_that_are_placed_well_but_not_timed_let_the_thief_in() {
    for name in ["pas-de-deux", "signal-box", "the-sprinter"] {
        let level = puzzle_named(name);
        let mut setting = solution(&level);
        for (camera, given) in setting.iter_mut().zip(&level.cameras) {
            camera.lens.phase = given.lens.phase;
        }
        assert_eq!(verdict(&level, &setting), Verdict::Found, "{name}");
    }
}

#[test]
fn only_the_rocks_keep_shadow_play_open() {
    let mut level = puzzle_named("shadow-play");
    level.rocks.clear();
    assert_eq!(verdict(&level, &level.cameras), Verdict::None);
}

#[test]
fn sweeps_aimed_straight_at_the_windows_would_stop_anyone_but_the_sprinter() {
    let mut level = puzzle_named("the-sprinter");
    let mut setting = solution(&level);
    setting[0].lens.facing = deg(90.0);
    setting[1].lens.facing = deg(270.0);
    setting[1].lens.phase = setting[0].lens.phase + 0.25;
    assert_eq!(verdict(&level, &setting), Verdict::Found);
    level.thief.speed = puzzle_named("two-doors").thief.speed;
    assert_eq!(verdict(&level, &setting), Verdict::None);
}
