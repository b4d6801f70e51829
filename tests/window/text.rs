//! Text that has no font, and text made larger.

use crate::desktop::Desktop;
use crate::editor::{editing, save};
use crate::level::LEVEL;
use std::fs;

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn a_character_that_no_font_has_is_warned_of_and_kept() {
    // Unicode will never assign it.
    let level = format!("tip = \"\u{FDD0}\"\n{LEVEL}");
    let mut desktop = editing(&level);
    let warning = desktop.wait_for("said Warning: no installed font has ");
    assert!(warning.contains("U+FDD0"), "{warning}");
    assert_eq!(save(&mut desktop), level);
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn the_arrow_for_larger_text_stays_under_the_pointer_up_to_the_largest_size() {
    let mut desktop = Desktop::new();
    desktop.start(&[]);
    desktop.keys("Up Up Return");
    desktop.wait_for("screen settings");
    desktop.xdotool("sleep 1");
    for _ in 0..6 {
        desktop.click([598.0, 370.0]);
    }
    desktop.keys("Left Escape");
    desktop.wait_for("screen menu");
    let settings = fs::read_to_string(desktop.file("config/settings.toml")).unwrap();
    assert!(settings.contains("text_size = 1.4\n"), "{settings}");
}
