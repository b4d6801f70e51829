use crate::desk::{Desk, LEVEL, pixel};
use std::fs;

fn at(x: f64, y: f64) -> [f64; 2] {
    pixel(980.0, x, y)
}

/// The pixel at a distance and bearing from (10, 5), where the camera is.
fn around(distance: f64, degrees: f64) -> [f64; 2] {
    at(
        10.0 + distance * degrees.to_radians().cos(),
        5.0 + distance * degrees.to_radians().sin(),
    )
}

fn editing(level: &str) -> Desk {
    let mut desk = Desk::new();
    fs::write(desk.file("level.toml"), level).unwrap();
    desk.start(&["edit", "level.toml"]);
    desk
}

fn saved(desk: &mut Desk) -> String {
    desk.keys("ctrl+s");
    fs::read_to_string(desk.until("said Saved ")).unwrap()
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn each_handle_of_a_camera_changes_its_number_in_the_file() {
    let mut desk = editing(LEVEL);
    desk.xdotool("keydown shift");
    desk.drag(&[around(2.2, 0.0), around(3.0, 90.0)]);
    desk.drag(&[around(3.2, 120.0), around(3.0, 135.0)]);
    desk.drag(&[around(4.0, 90.0), around(3.0, 90.0)]);
    desk.drag(&[around(1.0, 90.0), around(2.0, 60.0)]);
    desk.drag(&[around(1.0, 90.0), around(2.0, 150.0)]);
    desk.drag(&[at(10.0, 5.0), at(12.0, 3.0)]);
    desk.xdotool("keyup shift");
    let expected = LEVEL
        .replace("[10, 5]", "[12, 3]")
        .replace("range = 4", "range = 3")
        .replace("facing = 0", "facing = 105")
        .replace("fov = 60", "fov = 90");
    assert_eq!(saved(&mut desk), expected + "sweep = 90\nperiod = 6\n");
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn walls_guards_and_loot_are_dragged_on_the_grid() {
    let rest = "\n[[wall]]\nrect = [4, 1, 3, 1]\n\n[[wall]]\ncircle = [17, 8, 1]\n\n\
        [[guard]]\npath = [[15, 1], [19, 1]]\n";
    let mut desk = editing(&format!("{LEVEL}{rest}"));
    desk.drag(&[at(5.0, 1.5), at(6.0, 2.0)]);
    desk.drag(&[at(8.0, 2.5), at(9.0, 3.0)]);
    desk.drag(&[at(17.0, 8.0)]);
    desk.drag(&[at(18.0, 8.0), at(18.5, 8.0)]);
    desk.drag(&[at(19.0, 1.0), at(19.0, 3.0)]);
    desk.drag(&[at(2.0, 5.0), at(3.0, 4.0)]);
    let rest = rest
        .replace("4, 1, 3, 1", "5, 1.5, 4, 1.5")
        .replace("8, 1]", "8, 1.5]")
        .replace("[19, 1]", "[19, 3]");
    assert_eq!(saved(&mut desk), LEVEL.replace("[2, 5]", "[3, 4]") + &rest);
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn keys_tune_a_camera_and_the_work_survives_a_kill() {
    let mut desk = editing(LEVEL);
    desk.keys("n q q q e Right Up Up ctrl+z Return");
    assert_eq!(desk.until("screen "), "play level");
    desk.keys("Escape");
    assert_eq!(desk.until("screen "), "editor");
    desk.keys("Escape Escape");
    assert_eq!(desk.until("dialog "), "Save your changes?");
    desk.start(&["edit", "level.toml"]);
    desk.until("said Recovered");
    assert_eq!(
        saved(&mut desk),
        LEVEL
            .replace("facing = 0", "facing = 2")
            .replace("[10, 5]", "[10.1, 5.1]")
    );
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn shortcuts_neither_type_nor_swallow_letters_and_a_quick_shift_counts() {
    let mut desk = editing(LEVEL);
    desk.xdotool("key n key --delay 1 shift+q shift+q shift+q sleep .3 key Escape");
    let name_field = [1150.0, 209.0];
    desk.drag(&[name_field]);
    desk.keys("x ctrl+a h a l k BackSpace l");
    let level = saved(&mut desk);
    assert!(
        level.contains("name = \"hall\"") && level.contains("facing = 45"),
        "{level}"
    );
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn save_as_and_open_work_from_inside_the_window() {
    let mut desk = editing(LEVEL);
    desk.keys("n q ctrl+shift+s");
    assert_eq!(desk.until("dialog "), "Save as");
    desk.keys("c o p y Return");
    assert_eq!(
        desk.until("said Saved "),
        desk.file("copy.toml").display().to_string()
    );
    desk.keys("ctrl+o");
    desk.until("dialog Open");
    desk.keys("l e v e l Return");
    desk.keys("n e");
    assert_eq!(
        saved(&mut desk),
        LEVEL.replace("facing = 0", "facing = 359")
    );
    assert_eq!(
        fs::read_to_string(desk.file("copy.toml")).unwrap(),
        LEVEL.replace("facing = 0", "facing = 1")
    );
}
