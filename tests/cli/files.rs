//! `conewatch FILE`, and files that are given to the wrong command.

use crate::program::{repository, run_line};
use std::fs;
use tempfile::TempDir;

/// One file of each kind, with a name that does not say which.
fn folder_of_files() -> TempDir {
    let folder = tempfile::tempdir().unwrap();
    let copies = [
        ("tests/formats/level-1.toml", "a"),
        ("tests/formats/replay-2.replay", "b"),
        ("tests/cases/see-three-cameras.txt", "c"),
        ("tests/cases/hit-edges.txt", "d"),
    ];
    for (source, name) in copies {
        fs::copy(repository(source), folder.path().join(name)).unwrap();
    }
    fs::write(folder.path().join("e"), b"GIF89a\x10\0\x10\0\xF7\0\0").unwrap();
    folder
}

#[test]
fn a_file_given_to_the_wrong_command_is_told_the_right_one() {
    let folder = folder_of_files();
    let record = "record -o out.png";
    let mistakes = [
        ("a", "`conewatch play a`", &["replay", "see", "hit"][..]),
        (
            "b",
            "`conewatch replay b`",
            &["play", "edit", "check", "see", "hit"],
        ),
        (
            "c",
            "`conewatch see c`",
            &["play", "edit", "check", "hit", "replay", record],
        ),
        (
            "d",
            "`conewatch hit d`",
            &["play", "edit", "check", "see", "replay", record],
        ),
        (
            "e",
            "is a GIF",
            &["play", "edit", "check", "see", "hit", "replay", record],
        ),
    ];
    for (file, advice, commands) in mistakes {
        for command in commands {
            run_line(folder.path(), &format!("{command} {file}")).fails(2, &[advice]);
        }
    }
}

#[test]
fn a_file_alone_goes_to_the_command_for_its_content() {
    let folder = folder_of_files();
    let summary = run_line(folder.path(), "b --json").done();
    assert!(summary.contains(r#""game":"tanks""#));
    run_line(folder.path(), "c").fails(2, &["`conewatch see c`"]);
    let advice = "about shapes, not a level, a replay or a script; try `conewatch hit d`";
    run_line(folder.path(), "d").fails(2, &[advice]);
    run_line(folder.path(), "e").fails(2, &["is a GIF"]);
    run_line(folder.path(), "missing.toml").fails(2, &["cannot read missing.toml"]);
}

#[test]
#[cfg(target_os = "linux")]
fn a_level_or_a_replay_alone_gets_as_far_as_the_window() {
    let folder = folder_of_files();
    fs::copy(folder.path().join("a"), folder.path().join("level.replay")).unwrap();
    for file in ["a", "b", "level.replay"] {
        run_line(folder.path(), file).fails(2, &["no display"]);
    }
}

#[test]
#[cfg(target_os = "linux")]
fn a_file_is_not_mistaken_for_the_scene_or_the_subcommand_of_its_name() {
    let folder = folder_of_files();
    for name in ["tanks", "list"] {
        fs::copy(folder.path().join("e"), folder.path().join(name)).unwrap();
    }
    run_line(folder.path(), "play tanks").fails(2, &["no display"]);
    run_line(folder.path(), "tanks").fails(2, &["is a GIF"]);
    assert!(run_line(folder.path(), "list").done().contains("lab/cones"));
}

#[test]
#[cfg(target_os = "linux")]
fn nothing_is_lost_from_a_pipe() {
    use crate::program::ask;

    let question = "point 0 0 vs circle 0 0 1\n";
    assert_eq!(ask(&["hit", "/dev/stdin"], question).done(), "hit\n");
    ask(&["hit", "/dev/stdin"], "point 0 0\n").fails(2, &["line 1"]);

    let replay = fs::read(repository("tests/formats/replay-2.replay")).unwrap();
    let summary = ask(&["replay", "/dev/stdin", "--json"], replay).done();
    assert!(summary.contains(r#""game":"tanks""#));
}

#[test]
fn two_outputs_to_one_file_are_refused_and_nothing_is_written() {
    let folder = tempfile::tempdir().unwrap();
    for replay in ["out", "./out"] {
        let line = format!("check stealth/lobby --svg out --replay {replay}");
        run_line(folder.path(), &line).fails(2, &["are the same file"]);
    }
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 0);
}
