//! Other layouts than the US one, and what happens at the window's edge. Keys are pressed by their
//! X11 codes, which are positions.

use crate::desktop::Desktop;
use crate::level::{LEVEL, pixel_in_play};
use std::fs;

// By what a US keyboard has there.
pub const KEY_W: u8 = 25;
pub const KEY_Y: u8 = 29;
const KEY_S: u8 = 39;
const KEY_D: u8 = 40;
pub const KEY_CTRL: u8 = 37;

pub fn with_level(layout: &str) -> Desktop {
    let desktop = Desktop::new();
    desktop.set_layout(layout);
    fs::write(desktop.file("level.toml"), LEVEL).unwrap();
    desktop
}

/// Turns the camera of a practice run, and lets go outside the window. Returns the log's account.
pub fn drag_out_of_the_window(desktop: &mut Desktop) -> String {
    desktop.keys("Escape F4");
    desktop.wait_for("practice");
    let [x, y] = pixel_in_play(0.0, 10.0, 5.0);
    desktop.drag(&[[x, y], [x + 100.0, y], [1380.0, y]]);
    desktop.wait_for("cone ")
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn the_same_keys_walk_and_save_on_french_and_russian_layouts() {
    for layout in ["fr", "ru"] {
        let mut desktop = with_level(layout);
        desktop.start(&["play", "level.toml"]);
        // If the wrong one of the two were let go, the thief would miss the exit.
        desktop.xdotool(&format!("keydown {KEY_W} keydown {KEY_D} keyup {KEY_D}"));
        assert!(
            desktop.wait_for("outcome ").contains("unseen: true"),
            "{layout}"
        );
        desktop.xdotool(&format!(
            "keyup {KEY_W} keydown {KEY_CTRL} key {KEY_S} keyup {KEY_CTRL}"
        ));
        assert!(
            desktop.wait_for("said Saved ").ends_with(".replay"),
            "{layout}"
        );
    }
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn a_layout_can_be_changed_while_the_game_runs() {
    let mut desktop = with_level("us");
    desktop.start(&["play", "level.toml"]);
    desktop.set_layout("fr");
    desktop.xdotool(&format!("sleep .5 keydown {KEY_W}"));
    assert!(desktop.wait_for("outcome ").contains("unseen: true"));
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn a_drag_ends_outside_the_window_and_nothing_can_be_dropped_on_it() {
    let mut desktop = with_level("us");
    desktop.start(&["play", "level.toml"]);
    assert!(!drag_out_of_the_window(&mut desktop).contains("at 10 5 "));
    let properties = desktop.properties();
    assert!(
        properties.contains("conewatch") && properties.contains("not found"),
        "{properties}"
    );
}
