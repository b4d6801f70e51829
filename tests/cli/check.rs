use crate::{ask, repository, run};
use serde_json::Value;

fn json(level: &str) -> Value {
    serde_json::from_str(&ask(&["check", level, "--json"], "").done()).unwrap()
}

#[test]
fn every_level_gets_its_figures_and_a_path_that_can_be_walked() {
    let expected: Value = serde_json::from_slice(
        &std::fs::read(repository("tests/cases/levels/expected.json")).unwrap(),
    )
    .unwrap();
    for (name, expected) in expected.as_object().unwrap() {
        let report = json(&format!("tests/cases/levels/{name}"));
        for (key, value) in expected.as_object().unwrap() {
            assert!(
                report[key] == *value
                    || (report[key].as_f64().unwrap() - value.as_f64().unwrap()).abs() < 0.05,
                "{name}: {key}"
            );
        }
        if report["route"] == "found" {
            let path: Vec<[f64; 3]> = serde_json::from_value(report["path"].clone()).unwrap();
            assert_eq!(path[0][0], 0.0);
            assert!(
                path.windows(2).all(|leg| leg[1][0] > leg[0][0]
                    && (leg[1][1] - leg[0][1]).hypot(leg[1][2] - leg[0][2])
                        <= 4.0 * (leg[1][0] - leg[0][0])),
                "{name}"
            );
        }
    }
}

#[test]
fn expect_sets_the_exit_status() {
    let status = |level: &str, expect| {
        ask(
            &[
                "check",
                &format!("tests/cases/levels/{level}.toml"),
                "--expect",
                expect,
            ],
            "",
        )
        .status
        .unwrap()
    };
    let statuses = ["timed-door", "bare-corridor", "glass-case"]
        .map(|level| [status(level, "route"), status(level, "secure")]);
    assert_eq!(statuses, [[0, 1], [1, 0], [1, 0]]);
    assert!(
        ask(&["check", "tests/cases/levels/bare-corridor.toml"], "")
            .done()
            .contains("on a 0.16-unit grid within a horizon of")
    );
}

#[test]
fn the_route_is_saved_as_a_replay_and_a_plan() {
    let (folder, level) = (
        tempfile::tempdir().unwrap(),
        repository("tests/cases/levels/timed-door.toml"),
    );
    run(
        folder.path(),
        &[
            "check",
            level.to_str().unwrap(),
            "--replay",
            "thief.replay",
            "--svg",
            "plan é.svg",
        ],
    )
    .done();
    assert!(
        run(folder.path(), &["replay", "thief.replay", "--verify"])
            .done()
            .contains("steps match")
    );
    assert!(
        std::fs::read_to_string(folder.path().join("plan é.svg"))
            .unwrap()
            .contains(">Camera 1</text>")
    );
}

#[test]
fn a_level_of_format_one_opens_whole() {
    let report = json("tests/formats/level-1.toml");
    assert_eq!(
        (&report["warnings"], &report["route"]),
        (&Value::Array(Vec::new()), &Value::from("found"))
    );
    assert_eq!(
        [
            report["cameras"].as_array().unwrap().len(),
            report["guards"].as_array().unwrap().len()
        ],
        [2, 2]
    );
}

#[test]
fn levels_past_a_limit_are_refused_by_name() {
    let folder = tempfile::tempdir().unwrap();
    let refused = |rest: String, saying: &str| {
        std::fs::write(
            folder.path().join("big.toml"),
            format!("format = 1\nsize = [9, 9]\nstart = [1, 1]\nexit = [8, 8]\n{rest}"),
        )
        .unwrap();
        run(folder.path(), &["check", "big.toml"]).fails(2, &["big.toml", saying]);
    };
    refused("[[wall]]\n".repeat(20_001), "limit of 20000");
    refused("[[camera]]\n".repeat(1001), "limit of 1000");
    refused("#".repeat(16 << 20), "limit of 16 MB");
    refused("loot = [[1e10, 1]]".into(), "limit of ±1e9");
    std::fs::copy(
        repository("tests/formats/level-1.toml"),
        folder.path().join("mine.toml"),
    )
    .unwrap();
    run(
        folder.path(),
        &["check", "mine.toml", "--svg", "./mine.toml"],
    )
    .fails(2, &["is the input"]);
}
