//! Where a camera stands when it is typed on or near a wall.

use super::sample::{edited, level_text, parse};
use crate::geometry::{DVec2, xy};

const BLOCK: &str = "{ rect = [4, 4, 4, 4] }";

fn text(walls: &str, at: [f64; 2]) -> String {
    let camera = format!("[[camera]]\nat = {at:?}\nrange = 5\nfacing = 0\nfov = 60");
    level_text(2, &format!("wall = [{walls}]\n{camera}"))
}

#[track_caller]
fn assert_stands(walls: &str, typed: [f64; 2], expected: DVec2) {
    let at = parse(&text(walls, typed)).level.cameras[0].at;
    assert!(at.distance(expected) < 1e-12, "{at}");
}

#[test]
fn a_face_takes_a_camera_from_either_side_up_to_its_reach() {
    assert_stands(BLOCK, [4.02, 5.0], xy(4.0, 5.0));
    assert_stands(BLOCK, [3.98, 5.0], xy(4.0, 5.0));
    assert_stands(BLOCK, [4.021, 5.0], xy(4.021, 5.0));
    assert_stands(BLOCK, [3.979, 5.0], xy(3.979, 5.0));
    assert_stands("{ circle = [5, 5, 1] }", [5.594, 5.792], xy(5.6, 5.8));
    assert_stands(
        "{ rect = [4, 4, 4, 4], glass = true }",
        [4.01, 5.0],
        xy(4.01, 5.0),
    );
}

#[test]
fn a_face_that_another_wall_covers_takes_none() {
    let beside = format!("{BLOCK}, {{ rect = [8, 4, 4, 4] }}");
    assert_stands(&beside, [7.99, 6.0], xy(7.99, 6.0));
    assert_stands(&beside, [7.999, 7.99], xy(7.999, 8.0));
    let across = format!("{BLOCK}, {{ rect = [6, 6, 4, 4] }}");
    assert_stands(&across, [7.99, 6.005], xy(8.0, 6.0));
    let round = format!("{BLOCK}, {{ circle = [8, 6, 1] }}");
    assert_stands(&round, [7.99, 6.99], xy(8.0, 7.0));
}

#[test]
fn saving_keeps_the_numbers_that_were_typed() {
    let text = text(BLOCK, [4.01, 5.0]);
    let saved = edited(&text, |level| level.cameras[0].lens.range = 6.0);
    assert_eq!(saved, text.replace("range = 5", "range = 6"));
}
