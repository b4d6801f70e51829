use super::helpers::{Shoot, text_of};
use crate::frame::{Frame, Look};
use crate::geometry::xy;
use crate::input::Button;
use crate::script::cameras::Pose;

fn camera(frame: &Frame, number: usize) -> Pose {
    let mut cameras = frame.things.iter().filter(|it| it.look == Look::Camera);
    Pose::of(frame, cameras.nth(number - 1).unwrap().tag).unwrap()
}

#[test]
fn a_dragged_camera_ends_exactly_where_and_when_the_cue_says() {
    let cue = "at = 0.5, camera = 1, to = [12, 8], facing = 135, fov = 40, range = 5, seconds";
    for (scene, seconds) in [
        ("sandbox", 1.5),
        ("sandbox", 0.0),
        ("lab/cones", 1.5),
        ("stealth/lobby", 0.3),
    ] {
        let mut shoot = Shoot::of(scene, 2.5, &[&format!("{cue} = {seconds}")]);
        assert_eq!(shoot.warnings, [""; 0], "{scene}");
        assert_eq!(
            camera(&shoot.frame(0.5), 1).at,
            camera(&shoot.frame(0.0), 1).at
        );
        // Even the quickest takes two ticks a handle.
        let end = camera(&shoot.frame(0.5 + f64::max(seconds, 0.15)), 1);
        assert_eq!(end.at, xy(12.0, 8.0), "{scene}");
        let figures = [end.facing.degrees(), end.fov.degrees(), end.range];
        for (figure, wanted) in figures.into_iter().zip([135.0, 40.0, 5.0]) {
            assert!((figure - wanted).abs() < 1e-6, "{scene}: {end:?}");
        }
    }
}

#[test]
fn the_pointer_is_seen_to_carry_the_camera() {
    let mut shoot = Shoot::of("sandbox", 2.0, &["at = 0, camera = 1, to = [12, 8]"]);
    let midway = shoot.frame(0.65);
    assert!(midway.input.held.has(Button::Click));
    assert!(
        midway
            .input
            .pointer
            .unwrap()
            .distance(camera(&midway, 1).at)
            < 0.02
    );
    assert!(camera(&midway, 1).at.distance(xy(12.0, 8.0)) > 1.0);
    assert_eq!(shoot.frame(2.0).input.pointer, None);
}

#[test]
fn a_drag_waits_for_the_one_before_it() {
    let cues = [
        "at = 0.5, camera = 2, to = [20, 9]",
        "at = 0, camera = 1, to = [12, 8]",
    ];
    let mut shoot = Shoot::of("sandbox", 2.0, &cues);
    let second_at_start = camera(&shoot.frame(0.0), 2).at;
    assert_eq!(camera(&shoot.frame(1.0), 1).at, xy(12.0, 8.0));
    assert_eq!(camera(&shoot.frame(1.0), 2).at, second_at_start);
    assert_eq!(camera(&shoot.frame(2.0), 2).at, xy(20.0, 9.0));

    let cut_short = Shoot::of("sandbox", 0.75, &cues);
    assert!(cut_short.warnings[0].starts_with("line 6: the scene ends before"));
    assert!(cut_short.warnings[1].starts_with("line 5: the scene ends before"));
}

#[test]
fn a_games_rules_hold_for_a_script_which_is_told_so() {
    let cue = ["at = 0, camera = 1, to = [9, 9], seconds = 0.5"];
    for (scene, rule) in [
        ("lockdown", "rails"),
        ("blind-spot/friendly-fire", "tether"),
    ] {
        let warning = &Shoot::of(scene, 0.7, &cue).warnings[0];
        assert!(
            warning.starts_with("line 5: camera 1 ends at ["),
            "{warning}"
        );
        assert!(warning.contains(rule), "{warning}");
    }
}

#[test]
fn in_blind_spot_a_camera_in_reach_is_turned_by_the_tether() {
    let folder = tempfile::tempdir().unwrap();
    let room = folder.path().join("room.toml");
    let level = "format = 2\ngame = \"blind-spot\"\nsize = [20, 10]\nstart = [3, 3]\n\
        exit = [18, 3]\ncharges = 1\n[[camera]]\nat = [6, 6]\nfacing = 0\nfov = 40\nrange = 6\n";
    std::fs::write(&room, level).unwrap();
    let keys = format!("scene = '{}'\nseconds = 2", room.display());
    let mut shoot =
        Shoot::of_text(&text_of(&keys, &["at = 0.2, camera = 1, facing = 100"])).unwrap();
    assert_eq!(shoot.warnings, [""; 0]);
    let facing = camera(&shoot.frame(2.0), 1).facing.degrees();
    assert!((facing - 100.0).abs() < 0.1, "{facing}");
}

#[test]
fn held_keys_add_up_and_take_the_steering_from_the_pilot() {
    let cues = ["at = 0, hold = \"left\"", "at = 0.5, hold = \"up\""];
    let keys = "scene = \"sandbox\"\nseconds = 2\npilot = true";
    let mut shoot = Shoot::of_text(&text_of(keys, &cues)).unwrap();
    let mut held_at = |time| {
        let held = shoot.frame(time).input.held;
        [Button::Left, Button::Up].map(|button| held.has(button))
    };
    assert_eq!(held_at(0.5), [true, false]);
    assert_eq!(held_at(1.0), [true, true]);
    assert_eq!(held_at(1.5), [false, true]);
    assert_eq!(held_at(1.6), [false, false]);

    let [before, after] = [0.1, 0.3].map(|time| shoot.frame(time).player().unwrap().at);
    assert!(
        after.x < before.x && after.y == before.y,
        "{before} {after}"
    );
}
