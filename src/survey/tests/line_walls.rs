//! A line wall is many pieces that overlap, and must count as the one wall that they make.

use super::levels::{assert_near, camera, coverage, layout_warnings, room, route, wall};
use crate::geometry::{DVec2, deg, xy};
use crate::route::Verdict;

fn line(points: &[DVec2], thickness: f64) -> String {
    let points: Vec<[f64; 2]> = points.iter().map(DVec2::to_array).collect();
    wall(&format!("line = {points:?}\nthickness = {thickness}"))
}

/// Two stretches, each 3 long, with a turn of so many degrees between them.
fn corner(turn: f64) -> [DVec2; 3] {
    let middle = xy(10.0, 5.0);
    [
        middle - deg(10.0).direction() * 3.0,
        middle,
        middle + deg(10.0 + turn).direction() * 3.0,
    ]
}

#[test]
fn a_mitred_corner_takes_up_its_length_times_its_thickness() {
    for turn in [-140.0, -90.0, -30.0, 30.0, 90.0, 140.0] {
        let coverage = coverage(&room(&[&line(&corner(turn), 0.5)]));
        assert_near(coverage.floor_area, 200.0 - 6.0 * 0.5, 0.002);
    }
}

#[test]
fn a_closed_line_keeps_light_in() {
    let coverage = coverage(&room(&[
        &wall("line = [[6, 2], [14, 2], [6, 8], [6, 2]]\nthickness = 0.4"),
        &camera([8.0, 4.0], 30.0, 0.0, 360.0),
    ]));
    // The triangle has sides of 6, 8 and 10, so an area of 24 and an inradius of 2.
    let floor = 200.0 - 24.0 * 0.4;
    let inside = 24.0 * f64::powi(1.8 / 2.0, 2);
    assert_near(coverage.floor_area, floor, 0.002);
    assert_near(coverage.seen_ever, inside / floor * 100.0, 0.002);
}

#[test]
fn the_route_goes_round_a_line_and_never_through_its_joints() {
    let open = route(&room(&[&wall("line = [[9, 0], [12, 3], [8, 5], [11, 8]]")]));
    assert_eq!(open.verdict, Verdict::Found);
    assert!(open.path.iter().any(|waypoint| waypoint.at.y > 8.3));

    let shut = route(&room(&[&wall(
        "line = [[9, 0], [12, 3], [8, 5], [11, 10]]",
    )]));
    assert_eq!(shut.verdict, Verdict::Blocked);
}

#[test]
fn no_corner_is_a_hairline_gap() {
    for turn in (-175..=175).step_by(25) {
        for thickness in [0.05, 0.2, 1.0] {
            let level = room(&[&line(&corner(f64::from(turn)), thickness)]);
            let warnings = layout_warnings(&level);
            assert!(warnings.is_empty(), "{turn}°, {thickness}: {warnings:?}");
        }
    }
}

#[test]
fn a_curve_of_short_stretches_has_no_hairline_gaps() {
    for radius in [0.3, 1.0, 3.0] {
        let mut points = Vec::new();
        for degrees in (0..270).step_by(3) {
            points.push(xy(10.0, 5.0) + deg(f64::from(degrees)).direction() * radius);
        }
        let warnings = layout_warnings(&room(&[&line(&points, 0.2)]));
        assert!(warnings.is_empty(), "{radius}: {warnings:?}");
    }
}

#[test]
fn a_corner_whose_tip_touches_a_wall_leaves_no_hairline_gap() {
    // The mitre's tip is in the floor's edge, and both stretches end just short of it.
    let warnings = layout_warnings(&room(&[&wall("line = [[8, 3], [10, 0.12], [12, 3]]")]));
    assert!(warnings.is_empty(), "{warnings:?}");
}

#[test]
fn a_line_that_nearly_meets_something_is_warned_of_once() {
    let cases = [
        (
            "line = [[8, 0], [10, 4], [12, 4], [12, 0.05]]",
            "wall 1 and the floor's edge",
        ),
        (
            "line = [[8, 2], [12, 2], [12, 6], [8, 6], [8, 2.15]]",
            "two parts of wall 1",
        ),
    ];
    for (line, sides) in cases {
        let warnings = layout_warnings(&room(&[&wall(line)]));
        assert_eq!(warnings.len(), 1, "{warnings:?}");
        assert!(warnings[0].starts_with("a hairline gap of 0.05 "));
        assert!(warnings[0].ends_with(sides));
    }
}
