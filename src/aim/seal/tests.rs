//! Sealing the built-in puzzles, and small levels.

use super::seal;
use crate::catalogue::Group;
use crate::level::{Camera, Level, Source};
use crate::platform::run_to_end;
use crate::route::Verdict;
use crate::survey::Route;

fn sealed(level: &Level) -> Option<Vec<Camera>> {
    run_to_end(seal(level, |_| {}))
}

/// A heist across a floor of 20 × 6, which a range of 7 spans.
fn corridor(cameras: &str) -> Level {
    let head = "format = 2\ngame = 'heist'\nsize = [20, 6]\nstart = [1, 3]\nexit = [19, 3]";
    let text = format!("{head}\ncamera = [{cameras}]");
    Source::parse(text.as_bytes()).unwrap().level
}

#[test]
fn every_built_in_puzzle_is_sealed_within_its_rules_and_without_its_solution() {
    for entry in Group::Lockdown.entries() {
        let mut level = Source::parse(entry.text.as_bytes()).unwrap().level;
        for camera in &mut level.cameras {
            camera.solution = None;
        }
        let cameras = sealed(&level).expect(&entry.name);
        assert!(level.allows(&cameras), "{}", entry.name);
        level.cameras = cameras;
        let verdict = run_to_end(Route::search(&level)).verdict;
        assert_eq!(verdict, Verdict::None, "{}", entry.name);
    }
}

#[test]
fn only_the_camera_that_is_needed_is_turned_and_a_sealed_level_is_left_alone() {
    let mut level = corridor(
        "{ at = [10, 0], range = 7, facing = 180, fov = 20 },
         { at = [19, 6], range = 0.5, facing = 200, fov = 20 }",
    );
    let cameras = sealed(&level).unwrap();
    assert_ne!(cameras[0], level.cameras[0]);
    assert_eq!(cameras[1], level.cameras[1]);
    level.cameras = cameras.clone();
    assert_eq!(sealed(&level), Some(cameras));
}

#[test]
fn there_is_no_way_with_no_camera_a_locked_one_or_one_that_is_too_short() {
    for cameras in [
        "",
        "{ at = [10, 0], range = 7, facing = 180, fov = 20, locked = true }",
        "{ at = [10, 0], range = 4, facing = 180, fov = 20 }",
    ] {
        assert_eq!(sealed(&corridor(cameras)), None, "{cameras}");
    }
}
