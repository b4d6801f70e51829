//! Verifying replays, summing them up, and exporting those of earlier releases.

use crate::program::{gif_delays, repository, run_line};
use serde_json::{Value, json};
use std::fs;
use tempfile::TempDir;

/// A folder in which `tests/formats/NAME.replay` is `sample.replay`.
fn folder_with_sample(name: &str) -> TempDir {
    let folder = tempfile::tempdir().unwrap();
    let sample = repository(&format!("tests/formats/{name}.replay"));
    fs::copy(sample, folder.path().join("sample.replay")).unwrap();
    folder
}

/// The game, scene, seconds, outcome and score that `--json` gives.
fn summary(folder: &TempDir, file: &str) -> Value {
    let printed = run_line(folder.path(), &format!("replay {file} --json")).done();
    let all: Value = serde_json::from_str(&printed).unwrap();
    let keys = ["game", "scene", "seconds", "outcome", "score"];
    json!(keys.map(|key| all.get(key).unwrap()))
}

#[test]
fn a_replay_verifies_and_a_cut_one_is_an_error() {
    let folder = tempfile::tempdir().unwrap();
    run_line(folder.path(), "record sandbox -o a.replay --seconds 5").done();
    let verdict = run_line(folder.path(), "replay a.replay --verify").done();
    assert_eq!(verdict, "a.replay: all 300 steps match\n");

    let bytes = fs::read(folder.path().join("a.replay")).unwrap();
    fs::write(folder.path().join("cut.replay"), &bytes[..bytes.len() / 2]).unwrap();
    run_line(folder.path(), "replay cut.replay --verify").fails(2, &["cut.replay", "cut off"]);
}

#[test]
fn a_shortened_replay_verifies() {
    let folder = tempfile::tempdir().unwrap();
    run_line(folder.path(), "record tanks -o a.replay --seconds 2").done();
    run_line(folder.path(), "record a.replay -o b.replay --seconds 1").done();
    let verdict = run_line(folder.path(), "replay b.replay --verify").done();
    assert_eq!(verdict, "b.replay: all 60 steps match\n");
}

#[test]
fn a_new_replay_says_its_game_and_how_it_went() {
    let folder = tempfile::tempdir().unwrap();
    let runs = [
        ("stealth/lobby", 20.0, "heist", "won", json!(null)),
        ("stealth/lobby", 0.5, "heist", "running", json!(null)),
        ("tanks/1", 0.1, "tanks", "running", json!(0)),
        ("lab/cones", 1.0, "lab", "running", json!(null)),
    ];
    for (scene, seconds, game, outcome, score) in runs {
        let record = format!("record {scene} -o a.replay --seconds {seconds}");
        run_line(folder.path(), &record).done();
        let expected = json!([game, scene, seconds, outcome, score]);
        assert_eq!(summary(&folder, "a.replay"), expected);
    }
}

#[test]
fn a_level_file_is_recorded_as_its_own_game() {
    let folder = tempfile::tempdir().unwrap();
    let puzzle = repository("assets/lockdown/two-doors.toml");
    fs::copy(puzzle, folder.path().join("puzzle.toml")).unwrap();
    run_line(
        folder.path(),
        "record puzzle.toml -o a.replay --seconds 0.1",
    )
    .done();
    assert_eq!(summary(&folder, "a.replay")[0], "lockdown");
}

#[test]
fn the_samples_say_what_can_be_told_of_them() {
    let samples = [
        (
            "replay-1",
            json!(["sandbox", "sandbox", 4.0, "running", null]),
        ),
        (
            "replay-1-other-rules",
            json!(["tanks", "tanks/3", 4.0, "running", 100]),
        ),
        (
            "replay-1-caught",
            json!(["heist", "level", 3.0, "lost", null]),
        ),
        (
            "replay-1-lockdown",
            json!(["lockdown", "lockdown/two-doors", 8.0, "won", null]),
        ),
        (
            "replay-1-lab",
            json!(["lab", "lab/hitboxes", 2.0, "running", null]),
        ),
        (
            "replay-1-specimen",
            json!(["tanks", "tanks/2", 2.0 / 60.0, null, 70]),
        ),
        (
            "replay-2-specimen",
            json!(["tanks", "tanks/2", 2.0 / 60.0, "won", 100]),
        ),
    ];
    for (name, expected) in samples {
        let folder = folder_with_sample(name);
        assert_eq!(summary(&folder, "sample.replay"), expected, "{name}");
    }
}

#[test]
fn the_samples_export_whole_under_any_rules() {
    let frame_counts = [
        ("replay-1", 100),
        ("replay-1-other-rules", 100),
        ("replay-1-specimen", 1),
        ("replay-2", 125),
        ("replay-2-specimen", 1),
    ];
    for (name, frame_count) in frame_counts {
        let folder = folder_with_sample(name);
        run_line(folder.path(), "record sample.replay -o a.gif --size 160x90").done();
        let gif = fs::read(folder.path().join("a.gif")).unwrap();
        assert_eq!(gif_delays(&gif).len(), frame_count, "{name}");
    }
}

#[test]
fn a_replay_of_other_rules_is_copied_but_not_verified() {
    let samples = [
        ("replay-1", "rules version 1"),
        ("replay-1-other-rules", "rules version 0"),
    ];
    for (name, rules) in samples {
        let folder = folder_with_sample(name);
        run_line(folder.path(), "record sample.replay -o copy.replay").done();
        let mut pictures = Vec::new();
        for file in ["sample.replay", "copy.replay"] {
            run_line(folder.path(), &format!("replay {file} --verify")).fails(1, &[rules]);
            run_line(folder.path(), &format!("record {file} -o a.png --from 4")).done();
            pictures.push(fs::read(folder.path().join("a.png")).unwrap());
        }
        assert!(pictures[0] == pictures[1], "{name}");
    }
}
