use super::levels::{assert_near, camera, coverage, room, survey, wall};
use std::f64::consts::PI;

#[test]
fn each_camera_is_credited_with_what_only_it_sees() {
    let survey = survey(&room(&[
        &camera([10.0, 5.0], 4.0, 0.0, 180.0),
        &camera([10.0, 5.0], 4.0, 90.0, 180.0),
    ]));
    let quarter_area = PI * 4.0 * 4.0 / 4.0;
    let quarter_percentage = quarter_area / 200.0 * 100.0;
    assert_eq!(survey.coverage.watchers.len(), 2);
    for share in &survey.coverage.watchers {
        assert_near(share.sees, 2.0 * quarter_percentage, 0.01);
        assert_near(share.adds, quarter_percentage, 0.01);
    }
    let blind_spot = survey.shading.largest_blind_spot.unwrap();
    assert_near(blind_spot.area, 200.0 - 3.0 * quarter_area, 1.0);
}

#[test]
fn a_bush_is_floor_that_hides_what_is_in_and_behind_it() {
    let coverage = coverage(&room(&[
        &wall("rect = [10, 0, 2, 10]\nmaterial = \"bush\""),
        &camera([5.0, 5.0], 30.0, 0.0, 360.0),
    ]));
    assert_near(coverage.floor_area, 200.0, 1e-6);
    assert_near(coverage.seen_ever, 50.0, 0.01);
}

#[test]
fn a_room_is_measured_by_its_own_floor_even_where_it_overlaps_or_leaves_the_floor() {
    let coverage = coverage(&room(&[
        &wall("rect = [10, 0, 2, 10]"),
        &camera([5.0, 5.0], 30.0, 0.0, 360.0),
        "[[room]]\nrect = [7, 2.001, 6, 3]",
        "[[room]]\nrect = [-5, -5, 13, 10]",
        "[[room]]\nrect = [10.5, 1, 1, 1]",
    ]));
    let expected = [(12.0, 75.0), (40.0, 100.0), (0.0, 0.0)];
    assert_eq!(coverage.rooms.len(), expected.len());
    for (room, (floor_area, seen_ever)) in coverage.rooms.iter().zip(expected) {
        assert_near(room.floor_area, floor_area, 1e-6);
        assert_near(room.seen_ever, seen_ever, 1e-6);
    }
}
