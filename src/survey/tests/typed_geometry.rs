//! Cameras and outlines as people type them.

use super::levels::{assert_near, camera, coverage, layout_warnings, parse, room, route, wall};
use crate::geometry::{deg, round_to, xy};
use crate::route::Verdict;

#[test]
fn a_camera_typed_to_three_places_is_on_its_slope() {
    let level = parse(include_str!("../../../tests/cases/camera-on-slope.toml"));
    assert_near(coverage(&level).seen_ever, 10.3, 0.05);
    assert_eq!(route(&level).verdict, Verdict::None);
}

#[test]
fn a_camera_anywhere_round_a_pillar_sees_half_of_its_disc() {
    for step in 0..24 {
        let facing = f64::from(step) * 15.1;
        let radius = if step % 2 == 0 { 0.99 } else { 1.01 };
        let at = xy(10.0, 5.0) + deg(facing).direction() * radius;
        let typed = at.to_array().map(|value| round_to(value, 100.0));
        let level = room(&[
            &wall("circle = [10, 5, 1]"),
            &camera(typed, 3.0, facing, 360.0),
        ]);
        let measured = coverage(&level);
        let area = measured.seen_ever / 100.0 * measured.floor_area;
        assert_near(area, std::f64::consts::PI * 4.5, 0.05);
    }
}

#[test]
fn the_good_place_for_a_buried_camera_is_not_in_the_next_wall() {
    let level = room(&[
        &wall("rect = [8, 0, 1, 10]"),
        &wall("rect = [9, 0, 3, 10]"),
        &camera([9.1, 5.0], 3.0, 0.0, 90.0),
    ]);
    assert_eq!(
        layout_warnings(&level),
        ["camera 1 at (9.1, 5) is inside a wall, and sees nothing; \
          the nearest good place is (8, 5)"]
    );
}

#[test]
fn a_pinched_outline_takes_the_floor_that_it_is_drawn_over() {
    let level = parse(include_str!("../../../tests/cases/pinched-outline.toml"));
    assert_near(coverage(&level).floor_area, 192.0, 0.01);
}

#[test]
fn nothing_passes_between_the_pieces_of_a_crossed_outline() {
    let outline = "polygon = [[9, -1], [11, -1], [9, 5], [11, 11], [9, 11], [11, 5]]";
    let level = room(&[&wall(outline), &camera([4.0, 2.0], 30.0, 0.0, 360.0)]);
    assert!(coverage(&level).seen_ever < 50.01);
    assert!(route(&level).verdict.is_secure());
}
