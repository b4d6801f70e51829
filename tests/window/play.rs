use crate::desk::{Desk, LEVEL, pixel};
use std::fs;

fn at(x: f64, y: f64) -> [f64; 2] {
    pixel(1280.0, x, y)
}

fn playing() -> Desk {
    let mut desk = Desk::new();
    fs::write(desk.file("level.toml"), LEVEL).unwrap();
    desk.start(&["play", "level.toml"]);
    desk
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn keys_win_a_heist_whose_best_is_kept_and_whose_replay_verifies() {
    let mut desk = playing();
    desk.xdotool("keydown Up");
    assert!(desk.until("feat ").contains("unseen: true, fair: true"));
    desk.xdotool("keyup Up");
    desk.keys("ctrl+s");
    let replay = desk.until("said Saved ");
    assert!(
        std::process::Command::new(env!("CARGO_BIN_EXE_conewatch"))
            .args(["replay", &replay, "--verify"])
            .status()
            .unwrap()
            .success()
    );
    assert!(
        fs::read_to_string(desk.file("config/progress.toml"))
            .unwrap()
            .contains("unseen = true")
    );
    desk.keys("r");
    assert_eq!(desk.until("screen "), "play level");

    desk.start(&["replay", &replay]);
    desk.until("paused at step");
    desk.keys("Return");
    assert_eq!(desk.until("screen "), "play level");
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn a_camera_dragged_while_paused_sees_the_player_at_once_and_says_why() {
    let mut desk = playing();
    desk.keys("p");
    desk.xdotool("keydown shift");
    // Out of the window and back again on the way.
    desk.drag(&[
        at(12.2, 5.0),
        at(10.0, 8.0),
        [1400.0, 800.0],
        at(9.0, 7.0),
        at(6.0, 5.1),
    ]);
    assert!(
        desk.until("cone ")
            .ends_with("at 10 5 range 4 facing 180 fov 60 sees 0")
    );
    desk.drag(&[at(6.0, 5.0), at(2.0, 5.0)]);
    desk.xdotool("keyup shift");
    assert!(
        desk.until("cone ")
            .ends_with("range 8 facing 180 fov 60 sees 1")
    );
    desk.drag(&[at(4.0, 6.2)]);
    assert_eq!(
        desk.until("why "),
        "Sees player: distance 7.6 ≤ 8.0, 0° off axis ≤ 30°, no wall between"
    );
    desk.xdotool("click 4");
    assert!(desk.until("cone ").contains("facing 185"));
    desk.keys("ctrl+z");
    assert!(desk.until("cone ").contains("range 8 facing 180"));
    desk.keys("ctrl+z");
    assert!(
        desk.until("cone ")
            .ends_with("range 4 facing 180 fov 60 sees 0")
    );
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn a_drag_that_is_let_go_outside_the_window_ends() {
    let mut desk = playing();
    desk.drag(&[at(10.0, 5.0), at(12.0, 5.0), [1400.0, 356.0]]);
    desk.xdotool("mousemove --window WINDOW 300 300 sleep .2");
    assert!(desk.until("cone ").contains(" 5 range 4 facing 0"));
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn the_menu_starts_a_game_that_steps_both_ways_and_exports() {
    let mut desk = Desk::new();
    desk.start(&[]);
    desk.keys("Down Return");
    assert_eq!(desk.until("screen "), "play tanks/1");
    desk.xdotool("sleep 1");
    desk.keys("p period period comma");
    let ticks = [(); 3].map(|()| desk.until("tick ").parse::<u32>().unwrap());
    assert_eq!(ticks, [ticks[0], ticks[0] + 1, ticks[0]]);
    desk.keys("F5 F5 F6");
    let saved = [(); 3].map(|()| desk.until("said Saved "));
    assert_eq!(
        saved,
        [
            "conewatch-tanks-1.png",
            "conewatch-tanks-1-2.png",
            "conewatch-tanks-1.gif"
        ]
        .map(|name| desk.file(name).display().to_string())
    );
    assert!(fs::read(&saved[2]).unwrap().starts_with(b"GIF89a"));
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn an_interrupt_during_an_export_leaves_no_partial_file() {
    let mut desk = Desk::new();
    desk.start(&["play", "tanks/6"]);
    desk.xdotool("sleep 4 key --delay 20 F6 F6 F6 F6");
    let folder = desk.file("");
    let has_draft = || {
        fs::read_dir(&folder)
            .unwrap()
            .any(|file| file.unwrap().file_name().to_string_lossy().starts_with('.'))
    };
    let mut looks = (0..200).inspect(|_| _ = desk.xdotool("sleep .05"));
    assert!(looks.any(|_| has_draft()), "the export never began");
    assert_eq!(desk.interrupt(), Some(2));
    assert!(!has_draft());
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn a_window_shrunk_to_nothing_comes_back() {
    let mut desk = Desk::new();
    for arguments in [&[][..], &["play", "lab/swarm"], &["edit", "stealth/vault"]] {
        desk.start(arguments);
        for size in ["1 1", "700 9", "9 700", "1280 720"] {
            desk.xdotool(&format!("windowsize WINDOW {size} sleep .6"));
        }
        assert!(desk.is_running(), "{:#?}", desk.log);
    }
}
