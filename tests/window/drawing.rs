//! A level of each game is drawn with the editor's tools, saved, opened again and played.

use crate::desktop::Desktop;
use crate::editor::{editing, save};
use crate::level::{FOOTER, Pixel, pixel_in_editor as at, pixel_in_play};

const BARE_FLOOR: &str = "format = 1\nsize = [20, 10]\nstart = [2, 2]\nexit = [2, 9]\n";

// The buttons of the switch for the game.
const BLIND_SPOT: Pixel = [474.0, 21.0];
const HEIST: Pixel = [542.0, 21.0];
const LOCKDOWN: Pixel = [610.0, 21.0];
const TANKS: Pixel = [681.0, 21.0];

/// A wall right across the floor, with a doorway between the start and the exit.
fn divided_floor(game: Pixel) -> Desktop {
    let desktop = editing(BARE_FLOOR);
    desktop.click(game);
    desktop.keys("w");
    desktop.drag(&[at(0.0, 5.0), at(20.0, 5.0)]);
    desktop.keys("d");
    desktop.drag(&[at(2.0, 4.0), at(2.0, 6.0)]);
    desktop
}

/// Checks that the file has each of some lines, and then plays it from a new editor.
#[track_caller]
fn save_reopen_and_play(desktop: &mut Desktop, lines: &[&str], scene: &str) {
    let text = save(desktop);
    let walls = ["line = [[0, 5], [1, 5]]", "line = [[3, 5], [20, 5]]"];
    for line in walls.iter().chain(lines) {
        assert!(
            text.lines().any(|own| own == *line),
            "no `{line}` in\n{text}"
        );
    }
    desktop.start(&["edit", "level.toml"]);
    assert_eq!(save(desktop), text);
    desktop.keys("Return");
    assert_eq!(desktop.wait_for("screen play "), scene);
}

#[track_caller]
fn walk_up_and_escape(desktop: &mut Desktop) {
    desktop.xdotool("keydown Up");
    let outcome = desktop.wait_for("outcome ");
    assert!(outcome.contains("unseen: true"), "{outcome}");
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn a_heist_is_drawn_and_won() {
    let mut desktop = divided_floor(HEIST);
    desktop.keys("l");
    desktop.click(at(2.0, 7.0));
    desktop.keys("g");
    for corner in [at(14.0, 1.0), at(18.0, 1.0), at(18.0, 3.0)] {
        desktop.click(corner);
    }
    desktop.keys("Return b");
    desktop.drag(&[at(8.0, 7.0), at(10.0, 8.0)]);
    desktop.keys("v");
    desktop.drag(&[at(7.0, 6.0), at(11.0, 9.0)]);
    // People hold the keys for several frames.
    desktop.xdotool("keydown ctrl+c sleep .5 keyup ctrl+c");
    desktop.click(at(14.5, 8.0));
    desktop.keys("ctrl+v");
    let lines = [
        "loot = [[2, 7]]",
        "path = [[14, 1], [18, 1], [18, 3]]",
        "rect = [8, 7, 2, 1]",
        "rect = [13.5, 7.5, 2, 1]",
    ];
    save_reopen_and_play(&mut desktop, &lines, "level");
    walk_up_and_escape(&mut desktop);
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn a_room_of_blind_spot_is_drawn_and_won() {
    let mut desktop = divided_floor(BLIND_SPOT);
    desktop.keys("l");
    desktop.click(at(2.0, 7.0));
    desktop.keys("c");
    desktop.click(at(15.0, 9.9));
    desktop.keys("1");
    desktop.click(at(17.0, 2.0));
    desktop.keys("3");
    desktop.drag(&[at(10.0, 7.0), at(18.0, 7.0)]);
    let lines = [
        "game = \"blind-spot\"",
        "at = [15, 10]",
        "[[tank]]",
        "path = [[10, 7], [18, 7]]",
    ];
    save_reopen_and_play(&mut desktop, &lines, "blind-spot-level");
    walk_up_and_escape(&mut desktop);
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn a_lockdown_puzzle_is_drawn_and_solved() {
    let mut desktop = divided_floor(LOCKDOWN);
    desktop.keys("k");
    desktop.drag(&[at(6.0, 0.1), at(14.0, 0.1)]);
    let lines = ["mount = [[6, 0], [14, 0]]", "at = [10, 0]", "facing = 90"];
    save_reopen_and_play(&mut desktop, &lines, "lockdown-level");
    desktop.xdotool("sleep 2");
    // The puzzle keeps one row below its floor.
    let in_play = |x, y| pixel_in_play(FOOTER / 2.0, x, y);
    desktop.drag(&[in_play(10.0, 0.0), in_play(4.0, 0.0)]);
    desktop.wait_for("cone ");
    desktop.drag(&[in_play(6.0, 4.4), in_play(2.0, 4.5)]);
    assert_eq!(desktop.wait_for("outcome "), "Secured");
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn an_arena_is_drawn_and_played() {
    let mut desktop = divided_floor(TANKS);
    desktop.keys("1");
    desktop.drag(&[at(8.0, 1.0), at(10.0, 3.0)]);
    desktop.keys("4");
    desktop.click(at(6.0, 2.0));
    let lines = ["game = \"tanks\"", "material = \"brick\"", "at = [6, 2]"];
    save_reopen_and_play(&mut desktop, &lines, "tanks-level");
    desktop.xdotool("keydown Right keydown space");
    desktop.wait_for("results");
}
