//! The editor, judged by the files that it saves.

use crate::desktop::Desktop;
use crate::level::{LEVEL, Pixel, pixel_in_editor as at};
use std::fs;

/// The pixel at a distance and bearing from (10, 5), where the camera is.
fn around(distance: f64, degrees: f64) -> Pixel {
    at(
        10.0 + distance * degrees.to_radians().cos(),
        5.0 + distance * degrees.to_radians().sin(),
    )
}

pub fn editing(level: &str) -> Desktop {
    let mut desktop = Desktop::new();
    fs::write(desktop.file("level.toml"), level).unwrap();
    desktop.start(&["edit", "level.toml"]);
    desktop
}

/// Saves, and returns the file's text.
pub fn save(desktop: &mut Desktop) -> String {
    desktop.keys("ctrl+s");
    fs::read_to_string(desktop.wait_for("said Saved ")).unwrap()
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn each_handle_of_a_camera_changes_its_number_in_the_file() {
    let mut desktop = editing(LEVEL);
    desktop.xdotool("keydown shift");
    let facing = [around(2.2, 0.0), around(3.0, 90.0)];
    let fov = [around(3.2, 120.0), around(3.0, 135.0)];
    let range = [around(4.0, 90.0), around(3.0, 90.0)];
    let sweep_from = [around(1.0, 90.0), around(2.0, 60.0)];
    let sweep_to = [around(1.0, 90.0), around(2.0, 150.0)];
    let position = [at(10.0, 5.0), at(12.0, 3.0)];
    for path in [facing, fov, range, sweep_from, sweep_to, position] {
        desktop.drag(&path);
    }
    desktop.xdotool("keyup shift");
    let expected = LEVEL
        .replace("[10, 5]", "[12, 3]")
        .replace("range = 4", "range = 3")
        .replace("facing = 0", "facing = 105")
        .replace("fov = 60", "fov = 90");
    assert_eq!(save(&mut desktop), expected + "sweep = 90\nperiod = 6\n");
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn walls_guards_and_the_start_are_dragged_on_the_grid() {
    let rest = "
[[wall]]
rect = [4, 1, 3, 1]

[[wall]]
circle = [17, 8, 1]

[[guard]]
path = [[15, 1], [19, 1]]
";
    let mut desktop = editing(&format!("{LEVEL}{rest}"));
    desktop.drag(&[at(5.0, 1.5), at(6.0, 2.0)]);
    desktop.drag(&[at(8.0, 2.5), at(9.0, 3.0)]);
    desktop.click(at(17.0, 8.0));
    desktop.drag(&[at(18.0, 8.0), at(18.5, 8.0)]);
    desktop.drag(&[at(19.0, 1.0), at(19.0, 3.0)]);
    desktop.drag(&[at(2.0, 5.0), at(3.0, 4.0)]);
    let rest = rest
        .replace("4, 1, 3, 1", "5, 1.5, 4, 1.5")
        .replace("8, 1]", "8, 1.5]")
        .replace("[19, 1]", "[19, 3]");
    assert_eq!(
        save(&mut desktop),
        LEVEL.replace("[2, 5]", "[3, 4]") + &rest
    );
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn keys_tune_a_camera_and_the_work_survives_a_kill() {
    let mut desktop = editing(LEVEL);
    desktop.keys("n q q q e Right Up Up ctrl+z Return");
    assert_eq!(desktop.wait_for("screen "), "play level");
    desktop.keys("Escape");
    assert_eq!(desktop.wait_for("screen "), "editor");
    desktop.keys("Escape Escape");
    assert_eq!(desktop.wait_for("dialog "), "Save your changes?");
    desktop.start(&["edit", "level.toml"]);
    desktop.wait_for("said Recovered");
    let expected = LEVEL
        .replace("facing = 0", "facing = 2")
        .replace("[10, 5]", "[10.1, 5.1]");
    assert_eq!(save(&mut desktop), expected);
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn shortcuts_neither_type_nor_swallow_letters_and_a_quick_shift_counts() {
    let mut desktop = editing(LEVEL);
    desktop.xdotool("key n key --delay 1 shift+q shift+q shift+q sleep .3 key Escape");
    // The panel takes a few frames to go from the camera's values to the level's.
    desktop.xdotool("sleep 1");
    let name_field = [1200.0, 94.0];
    desktop.click(name_field);
    desktop.keys("x ctrl+a h a l k BackSpace l");
    let level = save(&mut desktop);
    assert!(level.contains("name = \"hall\""), "{level}");
    assert!(level.contains("facing = 45"), "{level}");
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn save_as_and_open_work_from_inside_the_window() {
    let mut desktop = editing(LEVEL);
    desktop.keys("n q ctrl+shift+s");
    assert_eq!(desktop.wait_for("dialog "), "Save as");
    desktop.keys("c o p y Return");
    assert_eq!(
        desktop.wait_for("said Saved "),
        desktop.file("copy.toml").display().to_string()
    );
    desktop.keys("ctrl+o");
    desktop.wait_for("dialog Open");
    desktop.keys("l e v e l Down Return");
    desktop.keys("n e");
    assert_eq!(
        save(&mut desktop),
        LEVEL.replace("facing = 0", "facing = 359")
    );
    assert_eq!(
        fs::read_to_string(desktop.file("copy.toml")).unwrap(),
        LEVEL.replace("facing = 0", "facing = 1")
    );
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn a_level_is_shared_through_the_clipboard_and_reaches_the_shelf() {
    let mut desktop = editing(LEVEL);
    desktop.keys("ctrl+shift+c");
    desktop.wait_for("said Copied");
    desktop.keys("Escape");
    desktop.wait_for("screen menu");
    desktop.keys("ctrl+v");
    desktop.wait_for("screen play level");
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn a_size_is_typed_with_a_comma_and_brings_the_exit_along() {
    let mut desktop = editing(LEVEL);
    let width_field = [1120.0, 146.0];
    desktop.click(width_field);
    desktop.keys("1 4 Tab");
    desktop.keys("8 comma 5 Return");
    let expected = LEVEL
        .replace("[20, 10]", "[14, 8.5]")
        .replace("[2, 9]", "[2, 7.5]");
    assert_eq!(save(&mut desktop), expected);
}

/// As a hand does, for several frames.
fn hold_control_and(desktop: &Desktop, key: &str) {
    desktop.xdotool(&format!(
        "keydown ctrl keydown {key} sleep .4 keyup {key} keyup ctrl sleep .2"
    ));
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn text_is_copied_between_fields_and_outlasts_copying_nothing() {
    let mut desktop = editing(LEVEL);
    let name_field = [1200.0, 94.0];
    let tip_field = [1200.0, 120.0];
    desktop.click(name_field);
    desktop.keys("ctrl+a h a l l ctrl+a");
    hold_control_and(&desktop, "c");
    desktop.keys("Return");
    hold_control_and(&desktop, "c");
    desktop.click(tip_field);
    hold_control_and(&desktop, "v");
    let level = save(&mut desktop);
    assert!(level.contains("tip = \"hall\""), "{level}");
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn a_number_that_is_still_being_typed_is_saved() {
    let mut desktop = editing(LEVEL);
    let width_field = [1120.0, 146.0];
    desktop.click(width_field);
    desktop.keys("2 4");
    assert_eq!(save(&mut desktop), LEVEL.replace("[20, 10]", "[24, 10]"));
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn a_button_aims_the_camera_as_one_step_and_another_saves_the_plan() {
    let level = LEVEL
        .replace("[10, 5]", "[20, 0]")
        .replace("fov = 60", "fov = 90");
    let mut desktop = editing(&level);
    desktop.keys("a");
    desktop.xdotool("sleep 1");
    let turn_button = [1036.0, 94.0];
    desktop.click(turn_button);
    assert_eq!(
        desktop.wait_for("said Turned "),
        "1 camera: 6.3% seen, from 0.0%"
    );
    assert_eq!(
        save(&mut desktop),
        level.replace("facing = 0", "facing = 135")
    );

    let plan_button = [814.0, 21.0];
    desktop.click(plan_button);
    let name = desktop.wait_for("said Saved ");
    let plan = fs::read_to_string(desktop.file(&name)).unwrap();
    assert!(plan.contains("<svg") && plan.contains("6.3%"), "{plan}");

    desktop.keys("ctrl+z");
    assert_eq!(save(&mut desktop), level);
}
