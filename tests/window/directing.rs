//! Directing a clip, and watching a script.

use crate::desktop::{Desktop, PROGRAM};
use std::fs;
use std::process::Command;

/// In seconds.
fn length_of_gif(desktop: &Desktop, name: &str) -> f64 {
    let bytes = fs::read(desktop.file(name)).unwrap();
    let mut gif = gif::DecodeOptions::new().read_info(&bytes[..]).unwrap();
    let mut hundredths = 0;
    while let Some(frame) = gif.read_next_frame().unwrap() {
        hundredths += frame.delay;
    }
    f64::from(hundredths) / 100.0
}

fn run(desktop: &Desktop, line: &str) {
    let mut command = Command::new(PROGRAM);
    command.args(line.split(' ')).current_dir(desktop.file(""));
    assert!(command.status().unwrap().success(), "{line}");
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn an_opened_explanation_is_in_the_gif_and_in_the_script_that_is_saved_of_it() {
    let mut desktop = Desktop::new();
    let level = "format = 1\nsize = [32, 18]\nstart = [1, 1]\nexit = [31, 1]\n\
        [[camera]]\nat = [16, 14]\nfacing = 270\nfov = 90\nrange = 9\n";
    fs::write(desktop.file("hall.toml"), level).unwrap();
    run(&desktop, "record hall.toml -o hall.replay --seconds 1");
    desktop.start(&["hall.replay"]);
    desktop.wait_for("paused");
    desktop.click([640.0, 340.0]);
    assert!(desktop.wait_for("why ").starts_with("Does not see"));
    desktop.keys("F6");
    desktop.wait_for("said Saved ");
    assert_eq!(length_of_gif(&desktop, "conewatch-level.gif"), 4.0);

    desktop.keys("F8");
    assert_eq!(desktop.wait_for("screen "), "direct");
    desktop.keys("ctrl+s");
    desktop.wait_for("said Saved ");
    let script = "conewatch-level-script.toml";
    run(&desktop, &format!("record {script} -o again.gif"));
    let [first, again] = ["conewatch-level.gif", "again.gif"].map(|name| desktop.file(name));
    assert!(fs::read(first).unwrap() == fs::read(again).unwrap());

    desktop.start(&[script]);
    assert!(desktop.has_logged("screen direct"));
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn one_key_saves_a_highlight() {
    let mut desktop = Desktop::new();
    run(&desktop, "record tanks -o run.replay --seconds 12");
    desktop.start(&["run.replay"]);
    desktop.keys("F7 p");
    desktop.wait_for("said Saved ");
    let length = length_of_gif(&desktop, "conewatch-tanks-1-highlight.gif");
    assert!((4.0..8.0).contains(&length), "{length}");
}
