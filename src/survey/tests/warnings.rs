use super::levels::{camera, layout_warnings, room, survey, texts, wall};
use crate::survey::Warning;

#[test]
fn every_kind_of_warning_is_given() {
    let level = room(&[
        "loot = [[19, 9]]",
        &wall("rect = [16, 7, 1, 3]"),
        &wall("rect = [17.05, 7, 2.95, 0.5]"),
        &wall("rect = [12, 0.02, 1, 1]"),
        &camera([16.25, 8.0], 3.0, 0.0, 90.0),
        &camera([6.0, 5.0], 6.0, 180.0, 90.0),
        &camera([5.0, 5.0], 2.0, 180.0, 20.0),
        &camera([10.0, 10.0], 2.0, 90.0, 20.0),
        "[[guard]]\npath = [[11, 0.6], [14, 0.6]]\nrange = 1",
    ]);
    let expected = [
        "camera 1 at (16.25, 8) is inside a wall, and sees nothing; the nearest good place is (16, 8)",
        "camera 3 at (5, 5) adds nothing: other cameras already watch all that it sees",
        "camera 4 at (10, 10) adds nothing: it sees no floor",
        "the start at (2, 5) is watched from the first moment",
        "guard 1 at (11, 0.6) walks through a wall",
        "a hairline gap of 0.05 at (17.02, 7) lies between wall 1 and wall 2",
        "a hairline gap of 0.02 at (12, 0.01) lies between wall 3 and the floor's edge",
        "loot 1 at (19, 9) cannot be reached",
    ];
    assert_eq!(texts(&survey(&level).warnings), expected);
}

#[test]
fn a_start_in_a_wall_or_under_a_sweep_is_warned_of() {
    let in_wall = room(&[&wall("circle = [2, 5, 0.5]")]);
    assert_eq!(
        layout_warnings(&in_wall),
        ["the start at (2, 5) is inside a wall"]
    );
    let swept = room(&[&camera([6.0, 5.0], 6.0, 90.0, 20.0), "sweep = 200"]);
    assert_eq!(
        layout_warnings(&swept),
        ["the start at (2, 5) is watched some of the time"]
    );
}

fn warnings_of_nested_sweeps(inner_phase: f64) -> Vec<String> {
    layout_warnings(&room(&[
        &camera([10.0, 9.0], 4.0, 275.0, 20.0),
        &format!("sweep = 60\nphase = {inner_phase}"),
        &camera([10.0, 9.0], 5.0, 270.0, 40.0),
        "sweep = 60",
    ]))
}

#[test]
fn a_sweep_inside_another_adds_nothing_only_while_they_keep_time() {
    assert_eq!(
        warnings_of_nested_sweeps(0.0),
        ["camera 1 at (10, 9) adds nothing: other cameras already watch all that it sees"]
    );
    assert!(warnings_of_nested_sweeps(0.5).is_empty());
}

#[test]
fn a_camera_off_its_rail_is_warned_of() {
    let on_rail = |rail| layout_warnings(&room(&[&camera([14.5, 0.0], 3.0, 90.0, 60.0), rail]));
    assert_eq!(
        on_rail("mount = [[1, 0], [2, 0]]"),
        ["camera 1 at (14.5, 0) is off its rail, so the puzzle starts it at (2, 0)"]
    );
    assert!(on_rail("mount = [[1, 0], [15, 0]]").is_empty());
}

#[test]
fn an_arena_is_warned_of_having_no_tank_or_one_in_a_wall() {
    let warnings = |rest: &str| texts(&Warning::of_arena(&room(&["game = 'tanks'", rest])));
    assert_eq!(
        warnings(""),
        ["the arena has no [[tank]], so it is won at once"]
    );
    let tanks = "tank = [{ at = [9, 8] }, { at = [9, 5] }]";
    let bush = format!(
        "{tanks}\n{}",
        wall("rect = [1, 4, 9, 2]\nmaterial = 'bush'")
    );
    assert!(warnings(&bush).is_empty());
    assert_eq!(
        warnings(&bush.replace("bush", "brick")),
        [
            "the start at (2, 5) is inside a wall, or too near one for a tank to fit",
            "tank 2 at (9, 5) is inside a wall, or too near one for a tank to fit",
        ]
    );
}
