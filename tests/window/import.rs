//! Maps and pictures in the editor.

use crate::desktop::Desktop;
use crate::editor::{editing, save};
use std::fs;
use std::path::Path;

fn copy_in(desktop: &Desktop, name: &str) {
    let cases = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/cases/import");
    fs::copy(cases.join(name), desktop.file(name)).unwrap();
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn a_picture_is_scaled_by_two_clicks_and_a_distance() {
    let mut desktop = Desktop::new();
    copy_in(&desktop, "photo.jpg");
    desktop.start(&["edit", "photo.jpg"]);
    desktop.wait_for("underlay shown");
    desktop.xdotool("mousemove 300 300 click 1 mousemove 700 300 click 1");
    desktop.wait_for("dialog How far apart are they?");
    desktop.keys("5 0 Return");
    desktop.wait_for("said The picture is now");

    let saved: toml_edit::DocumentMut = save(&mut desktop).parse().unwrap();
    assert_eq!(saved["underlay"]["picture"].as_str(), Some("photo.jpg"));
    let width = saved["underlay"]["width"].to_string();
    assert_eq!(saved["size"][0].to_string().trim(), width.trim());
    let width: f64 = width.trim().parse().unwrap();
    assert!((70.0..120.0).contains(&width), "{width}");
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn a_level_whose_picture_has_gone_opens_and_keeps_its_name() {
    let level = "format = 2\nsize = [20, 10]\nstart = [1, 1]\nexit = [19, 9]\n\
        [underlay]\npicture = \"gone.png\"\nwidth = 20\n";
    let mut desktop = editing(level);
    desktop.wait_for("underlay not shown");
    assert_eq!(save(&mut desktop), level);
}
