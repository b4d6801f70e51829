//! `conewatch aim`.

use crate::program::{repository, run_line};
use serde_json::Value;
use std::fs;
use std::path::Path;

const SHOP: &str = "# The shop\r
format = 1\r
size = [20, 10]\r
start = [1, 5]\r
exit = [19, 5]\r
\r
[[camera]]  # over the door\r
at = [0, 0]\r
range = 30\r
facing = 200  # a guess\r
fov = 90\r
";

fn json_of(folder: &Path, line: &str) -> Value {
    serde_json::from_str(&run_line(folder, line).done()).unwrap()
}

#[test]
fn every_case_comes_within_a_tenth_of_a_point_of_an_exact_solver() {
    let folder = tempfile::tempdir().unwrap();
    let text = fs::read(repository("tests/cases/aim/expected.json")).unwrap();
    let cases: Value = serde_json::from_slice(&text).unwrap();
    for (name, case) in cases.as_object().unwrap() {
        let level = repository("tests/cases/aim").join(name);
        fs::copy(level, folder.path().join("in.toml")).unwrap();
        let line = format!(
            "aim in.toml -o out.toml --json {}",
            case["flags"].as_str().unwrap()
        );
        let claimed = json_of(folder.path(), line.trim());
        let checked = json_of(folder.path(), "check out.toml --json");
        assert_eq!(claimed["seen_ever"], checked["seen_ever"], "{name}");
        let seen = checked["seen_ever"].as_f64().unwrap();
        assert!(
            seen >= case["seen_ever"].as_f64().unwrap() - 0.1,
            "{name}: {seen}"
        );

        let first = fs::read(folder.path().join("out.toml")).unwrap();
        json_of(folder.path(), line.trim());
        assert_eq!(
            fs::read(folder.path().join("out.toml")).unwrap(),
            first,
            "{name}"
        );
    }
}

#[test]
fn a_file_is_rewritten_in_place_with_nothing_changed_but_its_cameras() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("shop.toml");
    fs::write(&path, SHOP).unwrap();
    run_line(folder.path(), "aim shop.toml -o shop.toml").done();
    assert_eq!(
        fs::read_to_string(&path).unwrap(),
        SHOP.replace("= 200", "= 45")
    );
    let again = run_line(folder.path(), "aim shop.toml -o shop.toml").done();
    assert!(again.contains("No camera was changed"));
}

#[test]
fn a_cover_that_cannot_be_met_is_written_as_near_as_can_be_and_exits_1() {
    let folder = tempfile::tempdir().unwrap();
    let bush = "[[wall]]\nrect = [15, 0, 5, 10]\nmaterial = 'bush'";
    let text = SHOP.replace("format = 1", "format = 2") + bush;
    fs::write(folder.path().join("shop.toml"), text).unwrap();
    let line = "aim shop.toml -o out.toml --cover 90 --fov 90 --range 30";
    run_line(folder.path(), line).fails(1, &["75% of the floor is seen, not 90%"]);
    run_line(folder.path(), "check out.toml --cover 75").done();
}

#[test]
fn bad_flags_are_refused_and_nothing_is_written() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("shop.toml"), SHOP).unwrap();
    for (flags, words) in [
        ("--add 2 --cover 50", "cannot be used with"),
        ("--add 1000", "1000 cameras"),
        ("--cover -1", "from 0 to 100"),
        ("--add 1 --fov 361", "at most 360"),
        ("--add 1 --range nan", "from 0.001"),
    ] {
        let line = format!("aim shop.toml -o out.toml {flags}");
        run_line(folder.path(), &line).fails(2, &[words]);
    }
    run_line(folder.path(), "aim tanks/1 -o out.toml").fails(2, &["tank arena"]);
    assert!(!folder.path().join("out.toml").exists());
    run_line(folder.path(), "aim shop.toml -o plan.SVG").fails(2, &["check --svg"]);
    assert!(!folder.path().join("plan.SVG").exists());
}

#[test]
fn a_sealed_level_is_secure_and_one_that_cannot_be_sealed_is_not_written() {
    let folder = tempfile::tempdir().unwrap();
    let report = json_of(
        folder.path(),
        "aim lockdown/petty-cash -o out.toml --seal --json",
    );
    assert_eq!(report["sealed"], true);
    run_line(folder.path(), "check out.toml --expect secure").done();
    let written = fs::read_to_string(folder.path().join("out.toml")).unwrap();
    assert!(written.contains("}, purchase = \"bought\" },"), "{written}");

    fs::write(
        folder.path().join("shop.toml"),
        SHOP.replace("range = 30", "range = 1"),
    )
    .unwrap();
    run_line(folder.path(), "aim shop.toml -o no.toml --seal").fails(1, &["no way was found"]);
    assert!(!folder.path().join("no.toml").exists());
}
