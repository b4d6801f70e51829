//! Help, the list of scenes, and slips in typing.

use crate::program::{Ran, ask, run_line, scene_names};

#[test]
fn list_names_every_scene_first() {
    let names = scene_names();
    let games = [
        "blind-spot",
        "stealth",
        "tanks",
        "asteroids",
        "sandbox",
        "lockdown",
    ];
    for expected in games.into_iter().chain(["lab/cones", "lab/swarm"]) {
        assert!(names.iter().any(|name| name == expected), "{expected}");
    }
}

#[test]
fn a_mistyped_scene_or_subcommand_gets_a_suggestion() {
    ask(&["play", "tnaks"], "").fails(2, &["did you mean `tanks`"]);
    ask(&["chekc", "museum.toml"], "").fails(2, &["similar subcommand", "'check'"]);
    ask(&["lst"], "").fails(2, &["similar subcommand", "'list'"]);
}

#[test]
fn a_scene_in_place_of_a_subcommand_is_told_how_to_play_it() {
    ask(&["tanks"], "").fails(2, &["try `conewatch play tanks`"]);
    ask(&["stealth/lobby", "--seed", "3"], "").fails(2, &["try `conewatch play stealth/lobby`"]);
}

#[test]
fn a_scene_with_no_level_is_told_which_scenes_the_command_takes() {
    ask(&["check", "asteroids"], "")
        .fails(2, &["; the blind-spot, stealth and lockdown scenes do"]);
    ask(&["edit", "asteroids"], "").fails(
        2,
        &["; the blind-spot, stealth, tanks and lockdown scenes do"],
    );
}

#[test]
#[cfg(target_os = "linux")]
fn with_no_display_the_game_says_so_in_one_line() {
    let folder = tempfile::tempdir().unwrap();
    for arguments in [&[][..], &["play", "tanks"], &["edit"]] {
        let ran = crate::program::run(folder.path(), arguments);
        assert_eq!(ran.error.lines().count(), 1);
        ran.fails(2, &["no display"]);
    }
}

#[test]
fn there_are_examples_a_version_and_completions() {
    let help = ask(&["--help"], "").done();
    assert!(help.contains("conewatch play tanks"));

    let version = ask(&["--version"], "").done();
    assert_eq!(
        version.trim(),
        concat!("conewatch ", env!("CARGO_PKG_VERSION"))
    );

    let completions = ask(&["completions", "bash"], "").done();
    assert!(completions.contains("--hitboxes"));
}

/// Checks a level of 1 by 1 with these further lines.
fn check_tiny_level(lines: &str) -> Ran {
    let folder = tempfile::tempdir().unwrap();
    let level = format!("format = 1\nsize = [1, 1]\nstart = [0.5, 0.5]\n{lines}\n");
    std::fs::write(folder.path().join("tiny.toml"), level).unwrap();
    run_line(folder.path(), "check tiny.toml")
}

#[test]
fn a_small_blind_spot_has_an_area() {
    let wall = "exit = [0.5, 0.5]\nwall = [{ rect = [0, 0, 1, 0.7] }]";
    let report = check_tiny_level(wall).done();
    assert!(report.contains("blind spot  area 0.3,"), "{report}");
}

#[test]
fn a_tiny_number_is_quoted_as_it_was_typed() {
    check_tiny_level("exit = [1e-300, 5]").fails(2, &["[1e-300, 5]"]);
    let camera = "camera = [{ at = [0, 0], range = 1e-300, facing = 0, fov = 60 }]";
    check_tiny_level(&format!("exit = [0.5, 0.5]\n{camera}")).fails(2, &["`range` is 1e-300,"]);
}
