//! Playing, replaying and exporting, judged by the log and the files.

use crate::desktop::{Desktop, PROGRAM};
use crate::level::{FOOTER, LEVEL, Pixel, pixel_in_play};
use std::fs;
use std::process::Command;

/// While paused on the timeline.
fn at(x: f64, y: f64) -> Pixel {
    pixel_in_play(FOOTER, x, y)
}

fn playing() -> Desktop {
    let mut desktop = Desktop::new();
    fs::write(desktop.file("level.toml"), LEVEL).unwrap();
    desktop.start(&["play", "level.toml"]);
    desktop
}

fn practising() -> Desktop {
    let mut desktop = playing();
    desktop.keys("Escape F4");
    desktop.wait_for("practice");
    desktop
}

/// Waits for the camera to be logged after an edit.
#[track_caller]
fn expect_cone(desktop: &mut Desktop, words: &str) {
    let cone = desktop.wait_for("cone ");
    // The space keeps "facing 18" from passing for "facing 180".
    assert!(format!("{cone} ").contains(&format!("{words} ")), "{cone}");
}

fn next_tick(desktop: &mut Desktop) -> u32 {
    desktop.wait_for("tick ").parse().unwrap()
}

/// Whether a file is being written.
fn has_draft(desktop: &Desktop) -> bool {
    let mut files = fs::read_dir(desktop.file("")).unwrap();
    files.any(|file| file.unwrap().file_name().to_string_lossy().starts_with('.'))
}

fn wait_for_draft(desktop: &Desktop) {
    for _ in 0..200 {
        if has_draft(desktop) {
            return;
        }
        desktop.xdotool("sleep .05");
    }
    panic!("the export never began");
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn keys_win_a_heist_whose_best_is_kept_and_whose_replay_verifies() {
    let mut desktop = playing();
    desktop.xdotool("keydown Up");
    assert!(
        desktop
            .wait_for("outcome ")
            .contains("unseen: true, fair: true")
    );
    desktop.xdotool("keyup Up");
    desktop.keys("ctrl+s");
    let replay = desktop.wait_for("said Saved ");
    let verified = Command::new(PROGRAM)
        .args(["replay", &replay, "--verify"])
        .status();
    assert!(verified.unwrap().success());
    let progress = fs::read_to_string(desktop.file("config/progress.toml")).unwrap();
    assert!(progress.contains("unseen = true"), "{progress}");
    desktop.keys("r");
    assert_eq!(desktop.wait_for("screen "), "play level");

    desktop.start(&["replay", &replay]);
    desktop.wait_for("paused at step");
    desktop.keys("Return");
    assert_eq!(desktop.wait_for("screen "), "play level");
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn the_mouse_tethers_a_camera_and_turns_it_off_the_way_out() {
    let room = "format = 2\ngame = 'blind-spot'\nsize = [20, 10]\nstart = [4, 2]\nexit = [19, 2]\n\
                charges = 1\n[[camera]]\nat = [9, 6]\nrange = 12\nfacing = 330\nfov = 70\n\
                [[tank]]\nat = [14, 5]\nchassis = 'turret'\nfacing = 250\n";
    let mut desktop = Desktop::new();
    fs::write(desktop.file("room.toml"), room).unwrap();
    desktop.start(&["play", "room.toml"]);
    let [from_x, from_y] = pixel_in_play(0.0, 9.0, 6.0);
    let [to_x, to_y] = pixel_in_play(0.0, 9.0, 9.0);
    desktop.xdotool(&format!(
        "mousemove --window WINDOW {from_x:.0} {from_y:.0} sleep 1.5 mousedown 1 sleep .8 \
         mousemove --window WINDOW {to_x:.0} {to_y:.0} sleep .8 mouseup 1 sleep .3 keydown Right"
    ));
    let outcome = desktop.wait_for("outcome ");
    desktop.xdotool("keyup Right");
    assert!(outcome.contains("unseen: true"), "{outcome}");
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn escape_pauses_and_the_menu_leads_to_the_settings_and_out() {
    let mut desktop = playing();
    desktop.keys("Escape");
    let step = desktop.wait_for("pause menu at step ");
    desktop.keys("Up Up Return");
    assert_eq!(desktop.wait_for("screen "), "settings");
    desktop.keys("Escape");
    assert_eq!(desktop.wait_for("screen "), "play level");
    desktop.keys("Escape");
    assert_eq!(desktop.wait_for("running at step "), step);
    desktop.keys("Escape Up Return");
    // On a slow machine the run may have become long enough to be asked about.
    desktop.keys("Return");
    assert_eq!(desktop.wait_for("screen "), "menu");
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn a_capture_is_rewound_and_played_on_to_a_win_that_sets_no_best() {
    let mut desktop = playing();
    desktop.xdotool("keydown Right");
    assert_eq!(desktop.wait_for("outcome "), "Caught");
    desktop.xdotool("keyup Right");
    desktop.wait_for("results");
    desktop.keys("BackSpace");
    let step = desktop.wait_for("ready at step ");
    desktop.xdotool("keydown Up");
    assert_eq!(desktop.wait_for("running at step "), step);
    assert!(desktop.wait_for("outcome ").starts_with("Escaped"));
    desktop.xdotool("keyup Up");
    desktop.wait_for("results");
    let progress = fs::read_to_string(desktop.file("config/progress.toml")).unwrap();
    assert!(progress.ends_with("]\nwon = true\n"), "{progress}");
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn a_camera_dragged_while_paused_sees_the_player_at_once_and_says_why() {
    let mut desktop = practising();
    desktop.keys("p");
    desktop.xdotool("keydown shift");
    // Out of the window and back again on the way.
    desktop.drag(&[
        at(12.2, 5.0),
        at(10.0, 8.0),
        [1400.0, 800.0],
        at(9.0, 7.0),
        at(6.0, 5.1),
    ]);
    expect_cone(&mut desktop, "at 10 5 range 4 facing 180 fov 60 sees 0");
    desktop.drag(&[at(6.0, 5.0), at(2.0, 5.0)]);
    desktop.xdotool("keyup shift");
    expect_cone(&mut desktop, "range 8 facing 180 fov 60 sees 1");
    desktop.click(at(4.0, 6.2));
    assert_eq!(
        desktop.wait_for("why "),
        "Sees player: distance 7.6 ≤ 8.0, 0° off axis ≤ 30°, no wall between"
    );
    desktop.xdotool("click 4");
    expect_cone(&mut desktop, "facing 185");
    desktop.keys("ctrl+z");
    expect_cone(&mut desktop, "range 8 facing 180");
    desktop.keys("ctrl+z");
    expect_cone(&mut desktop, "range 4 facing 180 fov 60 sees 0");
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn a_drag_that_is_let_go_outside_the_window_ends() {
    let mut desktop = practising();
    let running = |x| pixel_in_play(0.0, x, 5.0);
    desktop.drag(&[running(10.0), running(12.0), [1400.0, 360.0]]);
    desktop.xdotool("mousemove --window WINDOW 300 300 sleep .2");
    expect_cone(&mut desktop, " 5 range 4 facing 0");
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn the_menu_starts_a_game_that_steps_both_ways_and_exports() {
    let mut desktop = Desktop::new();
    desktop.start(&[]);
    desktop.keys("Down Down Return");
    assert_eq!(desktop.wait_for("screen "), "play tanks/1");
    desktop.xdotool("sleep 1");
    desktop.keys("p period period comma");
    let first = next_tick(&mut desktop);
    assert_eq!(next_tick(&mut desktop), first + 1);
    assert_eq!(next_tick(&mut desktop), first);

    desktop.keys("F5 F5 F6");
    let gif = "conewatch-tanks-1.gif";
    for name in ["conewatch-tanks-1.png", "conewatch-tanks-1-2.png", gif] {
        let expected = desktop.file(name).display().to_string();
        assert_eq!(desktop.wait_for("said Saved "), expected);
    }
    assert!(fs::read(desktop.file(gif)).unwrap().starts_with(b"GIF89a"));
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn an_interrupt_during_an_export_leaves_no_partial_file() {
    let mut desktop = Desktop::new();
    desktop.start(&["play", "tanks/6"]);
    desktop.xdotool("sleep 4 key --delay 20 F6 F6 F6 F6");
    wait_for_draft(&desktop);
    assert_eq!(desktop.interrupt().code(), Some(2));
    assert!(!has_draft(&desktop));
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn a_window_shrunk_to_nothing_comes_back() {
    let mut desktop = Desktop::new();
    for arguments in [&[][..], &["play", "lab/swarm"], &["edit", "stealth/vault"]] {
        desktop.start(arguments);
        for size in ["1 1", "700 9", "9 700", "1280 720"] {
            desktop.xdotool(&format!("windowsize WINDOW {size} sleep .6"));
        }
        assert_eq!(desktop.exit_status(), None, "{:#?}", desktop.log);
        // A window that has hung is running too. This one still answers.
        desktop.xdotool("mousemove --window WINDOW 2 2");
        desktop.keys(if arguments.is_empty() {
            "Return"
        } else {
            "Escape"
        });
        desktop.wait_for("screen ");
    }
}
