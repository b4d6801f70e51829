//! `conewatch check`.

use crate::program::{Ran, ask, repository, run, run_line};
use serde_json::{Value, json};
use std::fs;

fn json_report(level: &str) -> Value {
    let text = ask(&["check", level, "--json"], "").done();
    serde_json::from_str(&text).unwrap()
}

/// Checks a level with this text, in a file called `level.toml`.
fn check_text(text: &str) -> Ran {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("level.toml"), text).unwrap();
    run(folder.path(), &["check", "level.toml"])
}

fn assert_can_be_walked(path: &Value, level: &str) {
    const THIEF_SPEED: f64 = 4.0;
    let path: Vec<[f64; 3]> = serde_json::from_value(path.clone()).unwrap();
    assert!(path.len() >= 2, "{level}");
    assert_eq!(path[0][0], 0.0, "{level}");
    for leg in path.windows(2) {
        let [from_time, from_x, from_y] = leg[0];
        let [to_time, to_x, to_y] = leg[1];
        let seconds = to_time - from_time;
        let length = (to_x - from_x).hypot(to_y - from_y);
        assert!(seconds > 0.0, "{level}: {leg:?}");
        assert!(length <= THIEF_SPEED * seconds, "{level}: {leg:?}");
    }
}

#[test]
fn every_level_gets_its_figures_and_a_path_that_can_be_walked() {
    let text = fs::read(repository("tests/cases/levels/expected.json")).unwrap();
    let levels: Value = serde_json::from_slice(&text).unwrap();
    let mut paths_walked = 0;
    for (level, figures) in levels.as_object().unwrap() {
        let report = json_report(&format!("tests/cases/levels/{level}"));
        for (key, expected) in figures.as_object().unwrap() {
            if let Some(expected) = expected.as_f64() {
                let actual = report[key].as_f64().unwrap();
                assert!((actual - expected).abs() < 0.05, "{level}: {key} {actual}");
            } else {
                assert_eq!(&report[key], expected, "{level}: {key}");
            }
        }
        if report["route"] == "found" {
            assert_can_be_walked(&report["path"], level);
            paths_walked += 1;
        }
    }
    assert!(paths_walked > 0);
}

#[test]
fn a_large_busy_level_gets_a_quick_route_and_no_progress_in_a_pipe() {
    let ran = ask(
        &["check", "tests/cases/faults/ten-times.toml", "--json"],
        "",
    );
    assert_eq!(ran.error, "");
    let report: Value = serde_json::from_str(&ran.done()).unwrap();
    assert_eq!(report["coarsened"], json!([]));
    assert_can_be_walked(&report["path"], "ten-times");
    let last = report["path"].as_array().unwrap().last().unwrap();
    assert!(last[0].as_f64().unwrap() < 112.0, "{last}");
}

#[test]
fn expect_sets_the_exit_status() {
    let cases = [
        ("timed-door", "route", 0),
        ("timed-door", "secure", 1),
        ("bare-corridor", "route", 1),
        ("bare-corridor", "secure", 0),
        ("glass-case", "route", 1),
        ("glass-case", "secure", 0),
    ];
    for (level, expectation, status) in cases {
        let file = format!("tests/cases/levels/{level}.toml");
        let ran = ask(&["check", &file, "--expect", expectation], "");
        assert_eq!(ran.status, Some(status), "{level}, {expectation}");
    }
}

#[test]
fn a_verdict_of_none_says_how_far_it_looked() {
    let report = ask(&["check", "tests/cases/levels/bare-corridor.toml"], "").done();
    assert!(report.contains("on a 0.16-unit grid within a horizon of"));
}

#[test]
fn rush_is_in_the_report_and_the_json() {
    let rushed = "tests/cases/faults/rush-through-cone.toml";
    assert_eq!(json_report(rushed)["rush"], true);
    let report = ask(&["check", rushed], "").done();
    assert!(report.contains("Rush                yes"), "{report}");
    let walled = json_report("tests/cases/levels/glass-case.toml");
    assert_eq!(walled["rush"], false);
    let open = json_report("tests/cases/levels/timed-door.toml");
    assert_eq!(open.get("rush"), Some(&Value::Null));
}

#[test]
fn the_route_is_saved_as_a_replay_and_a_plan() {
    let folder = tempfile::tempdir().unwrap();
    let folder = folder.path();
    let level = repository("tests/cases/levels/timed-door.toml");
    let mut arguments = vec!["check", level.to_str().unwrap()];
    arguments.extend(["--replay", "thief.replay"]);
    arguments.extend(["--svg", "plan é.svg"]);
    run(folder, &arguments).done();

    let verified = run(folder, &["replay", "thief.replay", "--verify"]).done();
    assert!(verified.contains("steps match"));
    let plan = fs::read_to_string(folder.join("plan é.svg")).unwrap();
    assert!(plan.contains(">Camera 1</text>"));
}

#[test]
fn a_plan_is_not_written_under_the_name_of_another_kind_of_file() {
    let folder = tempfile::tempdir().unwrap();
    for name in ["plan.pdf", "plan.PNG"] {
        let ran = run(folder.path(), &["check", "stealth/lobby", "--svg", name]);
        ran.fails(2, &[name, "plan.svg"]);
        assert!(!folder.path().join(name).exists());
    }
}

#[test]
fn rooms_with_rocks_get_their_verdicts_and_no_rush() {
    let text = fs::read(repository("tests/cases/rocks/expected.json")).unwrap();
    let rooms: Value = serde_json::from_slice(&text).unwrap();
    for (room, verdict) in rooms.as_object().unwrap() {
        let report = json_report(&format!("tests/cases/rocks/{room}"));
        assert_eq!(&report["route"], verdict, "{room}");
        assert_eq!(report["rush"], Value::Null, "{room}");
        if verdict == "found" {
            assert_can_be_walked(&report["path"], room);
        }
    }
    let report = ask(&["check", "tests/cases/rocks/pebble.toml"], "").done();
    assert!(report.contains("the room may still be won"), "{report}");
}

#[test]
fn a_rooms_route_wins_as_a_replay_and_for_a_pilot_with_no_plan() {
    let folder = tempfile::tempdir().unwrap();
    let folder = folder.path();
    let orbit = fs::read_to_string(repository("tests/cases/rocks/orbit.toml")).unwrap();
    let idle = format!("plan = [{{ wait = 1 }}]\n{orbit}");
    fs::write(folder.join("orbit.toml"), orbit).unwrap();
    fs::write(folder.join("idle.toml"), idle).unwrap();
    run_line(folder, "check idle.toml --replay route.replay").done();
    run_line(folder, "record orbit.toml -o pilot.replay").done();

    for replay in ["route.replay", "pilot.replay"] {
        let text = run(folder, &["replay", replay, "--json"]).done();
        let summary: Value = serde_json::from_str(&text).unwrap();
        assert_eq!(summary["game"], "blind-spot", "{replay}");
        assert_eq!(summary["outcome"], "won", "{replay}");
    }
}

#[test]
fn a_level_of_format_one_opens_whole() {
    let report = json_report("tests/formats/level-1.toml");
    assert_eq!(report["warnings"], json!([]));
    assert_eq!(report["route"], "found");
    assert_eq!(report["cameras"].as_array().unwrap().len(), 2);
    assert_eq!(report["guards"].as_array().unwrap().len(), 2);
}

#[test]
fn a_tank_arena_has_nothing_to_check() {
    let arena = "format = 2\ngame = \"tanks\"\nsize = [9, 9]\nstart = [1, 1]\n\
                 [[tank]]\nat = [7, 7]\nmodel = \"scout\"";
    check_text(arena).fails(2, &["level.toml", "no thief or cameras to check"]);
    ask(&["check", "tanks/1"], "").fails(2, &["no thief or cameras to check"]);
}

#[test]
fn levels_past_a_limit_are_refused_by_name() {
    let head = "format = 1\nsize = [9, 9]\nstart = [1, 1]\nexit = [8, 8]\n";
    let cases = [
        ("[[wall]]\n".repeat(20_001), "limit of 20000"),
        ("[[camera]]\n".repeat(1001), "limit of 1000"),
        ("#".repeat(16 << 20), "limit of 16 MB"),
        ("loot = [[1e10, 1]]".to_owned(), "limit of ±1e9"),
    ];
    for (rest, limit) in cases {
        check_text(&format!("{head}{rest}")).fails(2, &["level.toml", limit]);
    }
}

#[test]
fn a_level_is_never_written_over() {
    let folder = tempfile::tempdir().unwrap();
    let folder = folder.path();
    let level = repository("tests/formats/level-1.toml");
    fs::copy(level, folder.join("mine.toml")).unwrap();
    run(folder, &["check", "mine.toml", "--svg", "./mine.toml"]).fails(2, &["is the input"]);
    run(folder, &["check", "mine.toml", "--svg", "yours.toml"]).fails(2, &["named as a level"]);
}

#[test]
fn cover_gates_on_the_floor_and_on_each_room_that_asks() {
    let folder = tempfile::tempdir().unwrap();
    let check = |till_cover: u32, flags: &str| {
        let text = format!(
            "format = 2\nsize = [10, 10]\nstart = [9, 1]\nexit = [9, 9]\n\
             camera = [{{ at = [5, 5], range = 20, facing = 180, fov = 180 }}]\n\
             room = [{{ name = 'Till', rect = [2, 0, 4, 3], cover = {till_cover} }}]"
        );
        fs::write(folder.path().join("shop.toml"), text).unwrap();
        run_line(folder.path(), &format!("check shop.toml {flags}"))
    };
    assert!(check(75, "--cover 50").done().contains("75.0% seen"));
    check(75, "--cover 51").fails(1, &["50% of the floor is seen, not 51%"]);
    check(76, "--cover 50").fails(1, &["75% of Till is seen, not 76%"]);
    check(75, "--cover 101").fails(2, &["from 0 to 100"]);
    let report: Value = serde_json::from_str(&check(76, "--json").done()).unwrap();
    let till = json!({"name": "Till", "seen_ever": 75.0, "cover": 76.0});
    assert_eq!(report["rooms"], json!([till]));
}
