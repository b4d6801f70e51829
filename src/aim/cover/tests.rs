//! Whole searches on small levels.

use super::{Aimed, Extra, Task, aim};
use crate::geometry::{Shape, hits, xy};
use crate::lens::Lens;
use crate::level::{Level, Source};
use crate::platform::run_to_end;
use crate::survey::{Coverage, shortfalls};
use std::cell::RefCell;

/// A floor of 20 × 10 with these lines added.
fn floor(rest: &str) -> Level {
    let text = format!("format = 2\nsize = [20, 10]\nstart = [1, 5]\nexit = [19, 5]\n{rest}");
    Source::parse(text.as_bytes()).unwrap().level
}

fn solve(level: &Level, task: Task) -> Aimed {
    run_to_end(aim(level, task, |_| {}))
}

fn adding(count: usize, range: f64, fov: f64) -> Task {
    let lens = Lens::fixed(range, 0.0, fov);
    Task {
        turns: false,
        extra: Extra::Exactly { count, lens },
    }
}

fn covering(cover: f64, range: f64, fov: f64) -> Task {
    let lens = Lens::fixed(range, 0.0, fov);
    Task {
        turns: false,
        extra: Extra::Fewest { cover, lens },
    }
}

#[test]
fn a_sweep_counts_as_all_that_it_passes_over_and_glass_hides_nothing() {
    let level = floor(
        "wall = [{ rect = [4, 0, 0.2, 10], glass = true }]
         camera = [{ at = [0, 0], range = 30, facing = 200, fov = 30, sweep = 60 }]",
    );
    let aimed = solve(&level, Task::TURN);
    assert!(aimed.coverage.seen_ever > 99.99);
    let mut turned = level.cameras[0];
    turned.lens.facing = aimed.cameras[0].lens.facing;
    assert_eq!(aimed.cameras, [turned]);
}

#[test]
fn a_locked_camera_stays_and_the_others_work_round_it() {
    let level = floor(
        "camera = [
           { at = [10, 0], range = 30, facing = 135, fov = 90, locked = true },
           { at = [10, 0], range = 30, facing = 135, fov = 90 },
           { at = [10, 0], range = 30, facing = 270, fov = 90, locked = true },
         ]",
    );
    let aimed = solve(&level, Task::TURN);
    assert_eq!(aimed.cameras[0], level.cameras[0]);
    assert_eq!(aimed.cameras[1].lens.facing.degrees(), 45.0);
    assert_eq!(aimed.cameras[2], level.cameras[2]);
}

#[test]
fn a_camera_slides_to_the_best_place_on_its_rail() {
    let level = floor(
        "camera = [{ at = [9, 0], range = 30, facing = 90, fov = 90, mount = [[0, 0], [12, 0]] }]",
    );
    let aimed = solve(&level, Task::TURN);
    assert_eq!(aimed.cameras[0].typed_at, xy(0.0, 0.0));
    assert!(aimed.coverage.seen_ever > 99.99);
}

#[test]
fn cameras_that_cannot_do_better_are_left_as_they_were() {
    let level = floor(
        "wall = [{ rect = [14, 2, 4, 4] }]
         camera = [
           { at = [5, 5], range = 3, facing = 12.345, fov = 40 },
           { at = [16, 4], range = 3, facing = 77, fov = 40 },
           { at = [11, 8], range = 2, facing = 10, fov = 360 },
         ]",
    );
    assert_eq!(solve(&level, Task::TURN).cameras, level.cameras);
}

#[test]
fn a_room_with_cover_comes_before_the_floor_but_takes_no_more_than_it_asks() {
    let with_cover = |cover: u32| {
        let level = floor(&format!(
            "camera = [{{ at = [4, 5], range = 30, facing = 0, fov = 100 }}]
             room = [{{ rect = [0, 8, 4, 2], cover = {cover} }}]"
        ));
        solve(&level, Task::TURN).coverage
    };
    let whole = with_cover(100);
    let half = with_cover(50);
    assert!(whole.rooms[0].seen_ever > 99.9995);
    assert!((50.0..51.0).contains(&half.rooms[0].seen_ever));
    assert!(whole.seen_ever < half.seen_ever);
    assert!(half.seen_ever < with_cover(0).seen_ever);
}

#[test]
fn added_cameras_stand_on_faces_of_every_shape_and_each_answer_is_better() {
    let level = floor(
        "wall = [
           { circle = [5, 5, 1.3] },
           { polygon = [[12, 3], [15.1, 4.3], [13, 7.7]] },
           { line = [[8, 2], [9, 5], [8.3, 8]] },
           { rect = [17, 2, 1, 6], glass = true },
         ]",
    );
    let told = RefCell::new(Vec::new());
    let tell = |aimed: &Aimed| told.borrow_mut().push(aimed.coverage.seen_ever);
    let aimed = run_to_end(aim(&level, adding(7, 4.0, 170.0), tell));
    let told = told.into_inner();
    assert!(told.len() >= 2 && told.is_sorted());
    assert_eq!(aimed.cameras.len(), 7);

    let mut faces = level.floor().edges();
    for wall in &level.walls[..3] {
        faces.extend_from_slice(wall.pieces());
    }
    for camera in &aimed.cameras {
        let body = Shape::disc(camera.typed_at, 0.001);
        assert!(faces.iter().any(|face| hits(face, &body)), "{}", camera.at);
    }
    // What is written is the place as typed.
    let mut reread = Level {
        cameras: aimed.cameras,
        ..level
    };
    reread.place_cameras();
    assert_eq!(
        run_to_end(Coverage::of(&reread)).seen_ever,
        aimed.coverage.seen_ever
    );
}

#[test]
fn the_fewest_cameras_see_all_of_three_shut_rooms() {
    let level = floor("wall = [{ rect = [6, 0, 0.3, 10] }, { rect = [13, 0, 0.3, 10] }]");
    let aimed = solve(&level, covering(100.0, 15.0, 90.0));
    assert_eq!(aimed.cameras.len(), 3);
    assert_eq!(shortfalls(&level, &aimed.coverage, 100.0), [""; 0]);
    assert_eq!(solve(&level, covering(60.0, 15.0, 90.0)).cameras.len(), 2);
    assert_eq!(solve(&level, covering(0.0, 15.0, 90.0)).cameras.len(), 0);
}

#[test]
fn a_cover_that_cannot_be_met_gets_all_that_can_be_seen() {
    let level = floor("wall = [{ rect = [15, 0, 5, 10], material = 'bush' }]");
    let aimed = solve(&level, covering(90.0, 30.0, 90.0));
    assert_eq!(aimed.cameras.len(), 1);
    assert!((aimed.coverage.seen_ever - 75.0).abs() < 0.06);
}

#[test]
fn a_level_with_no_cameras_or_no_floor_is_left_alone() {
    assert_eq!(solve(&floor(""), Task::TURN).cameras, []);
    let solid = floor("wall = [{ rect = [0, 0, 20, 10] }]");
    assert_eq!(solve(&solid, adding(2, 5.0, 90.0)).cameras, []);
    assert_eq!(solve(&solid, covering(50.0, 5.0, 90.0)).cameras, []);
}
