//! The tools, worked with presses and moves of the pointer.

use super::sample::{
    EMPTY, GAMES, LEVEL, choose, clicks, editing, one_of_everything, reopened, stroke, take_up,
};
use crate::drag::Snap;
use crate::editor::{Editor, Findings, Tool};
use crate::frame::{Look, Note};
use crate::geometry::{deg, xy};
use crate::level::{Game, Kind, Material};

/// What has been added to an empty level's file, on one line.
fn added(editor: &Editor) -> String {
    let text = editor.edition().text().replace(EMPTY, "");
    text.split_whitespace().collect::<Vec<_>>().join(" ")
}

fn badges(editor: &Editor) -> Vec<String> {
    let mut texts = Vec::new();
    for note in editor.frame(&Findings::default()).notes {
        if let Note::Badge(_, text, _) = note {
            texts.push(text);
        }
    }
    texts
}

#[test]
fn every_tool_of_every_game_adds_something_that_saves_and_is_one_undo_step() {
    let mut kinds = Vec::new();
    for mut editor in one_of_everything() {
        let tool = editor.tool();
        kinds.push(editor.selected().unwrap().kind);
        assert_eq!(reopened(&editor), **editor.level(), "{tool:?}");
        let mut before = editing(EMPTY);
        before.set_game(editor.level().game);
        assert_ne!(editor.level(), before.level(), "{tool:?}");
        editor.undo();
        assert_eq!(editor.level(), before.level(), "{tool:?}");
    }
    for kind in Kind::ALL {
        assert!(kinds.contains(kind), "no tool adds a {kind:?}");
    }
}

#[test]
fn no_two_tools_share_a_key() {
    for game in GAMES {
        let mut keys: Vec<char> = Tool::all_for(game)
            .into_iter()
            .filter_map(|(_, key)| key)
            .collect();
        keys.sort_unstable();
        assert!(keys.is_sorted_by(|a, b| a < b), "{game:?} {keys:?}");
    }
}

#[test]
fn a_block_is_dragged_out_or_clicked_at_two_corners() {
    let mut dragged = editing(EMPTY);
    take_up(&mut dragged, "Block");
    stroke(&mut dragged, &[[6.1, 4.9], [2.1, 2.4]]);
    assert_eq!(added(&dragged), "[[wall]] rect = [2, 2.5, 4, 2.5]");

    let mut clicked = editing(EMPTY);
    take_up(&mut clicked, "Block");
    clicks(&mut clicked, &[[6.1, 4.9]]);
    clicked.point_at(Some(xy(2.1, 2.4)), Snap::Fine);
    assert_eq!(badges(&clicked), ["4 × 2.5"]);
    assert_eq!(added(&clicked), "");
    clicks(&mut clicked, &[[2.1, 2.4]]);
    assert_eq!(clicked.level(), dragged.level());
}

#[test]
fn a_run_of_wall_shows_its_lengths_and_ends_on_its_first_point_or_its_last() {
    let mut editor = editing(EMPTY);
    take_up(&mut editor, "Wall");
    clicks(&mut editor, &[[2.0, 2.0], [8.0, 2.0], [9.0, 9.0]]);
    editor.take_back_point();
    editor.point_at(Some(xy(11.0, 6.0)), Snap::Fine);
    assert_eq!(badges(&editor), ["6", "5  ·  53°"]);
    clicks(&mut editor, &[[8.0, 6.0], [2.1, 2.1]]);
    clicks(&mut editor, &[[12.0, 2.0], [12.0, 5.0], [12.0, 5.0]]);
    stroke(&mut editor, &[[14.0, 2.0], [25.0, 2.0]]);
    let lines = [
        "[[2, 2], [8, 2], [8, 6], [2, 2]]",
        "[[12, 2], [12, 5]]",
        "[[14, 2], [20, 2]]",
    ];
    let walls = lines.map(|line| format!("[[wall]] line = {line} thickness = 0.4"));
    assert_eq!(added(&editor), walls.join(" "));
}

#[test]
fn cancelling_drops_the_sketch_and_then_the_tool() {
    let mut editor = editing(EMPTY);
    take_up(&mut editor, "Polygon");
    clicks(&mut editor, &[[2.0, 2.0], [8.0, 2.0], [8.0, 6.0]]);
    assert!(editor.cancel());
    assert_eq!(editor.tool().label(), "Polygon");

    take_up(&mut editor, "Block");
    editor.press(xy(2.0, 2.0), Snap::Fine, None);
    editor.point_at(Some(xy(5.0, 5.0)), Snap::Fine);
    assert!(editor.cancel());
    editor.lift();
    assert!(editor.cancel());
    assert_eq!(editor.tool(), Tool::Select);
    assert!(!editor.cancel());
    assert_eq!(editor.revision(), 0);
}

#[test]
fn a_sketch_that_makes_nothing_says_why() {
    let mut editor = editing(EMPTY);
    take_up(&mut editor, "Polygon");
    clicks(
        &mut editor,
        &[[2.0, 2.0], [8.0, 6.0], [8.0, 2.0], [2.0, 6.0], [2.0, 2.0]],
    );
    assert!(editor.remark.take().unwrap().contains("do not cross"));
    take_up(&mut editor, "Room");
    stroke(&mut editor, &[[2.0, 2.0], [8.0, 2.0]]);
    assert!(editor.remark.take().unwrap().contains("no area"));
    assert_eq!(editor.revision(), 0);
}

#[test]
fn a_camera_snaps_to_a_wall_and_faces_away_from_it_unless_it_is_aimed() {
    let mut editor = editing(LEVEL);
    take_up(&mut editor, "Camera");
    clicks(&mut editor, &[[10.0, 5.0]]);
    stroke(&mut editor, &[[7.0, 9.9], [7.0, 5.0]]);
    let cameras = reopened(&editor).cameras;
    assert_eq!(
        (cameras[1].at, cameras[1].lens.facing),
        (xy(10.2, 5.0), deg(180.0))
    );
    assert_eq!(
        (cameras[2].at, cameras[2].lens.facing),
        (xy(7.0, 10.0), deg(270.0))
    );
    assert_eq!(cameras[2].lens.range, 5.0);
    editor.cancel();
    assert_eq!(badges(&editor), ["1", "2", "3"]);
}

#[test]
fn a_camera_keeps_to_its_side_of_a_thin_wall_and_finds_inner_corners() {
    let mut editor = editing(EMPTY);
    take_up(&mut editor, "Wall");
    clicks(
        &mut editor,
        &[[4.0, 2.0], [4.0, 8.0], [9.0, 8.0], [9.0, 8.0]],
    );
    take_up(&mut editor, "Camera");
    clicks(&mut editor, &[[3.78, 4.1], [4.22, 4.1], [4.35, 7.7]]);
    let places: Vec<_> = editor
        .level()
        .cameras
        .iter()
        .map(|camera| camera.at)
        .collect();
    assert_eq!(places, [xy(3.8, 4.0), xy(4.2, 4.0), xy(4.2, 7.8)]);
}

#[test]
fn the_next_thing_is_like_the_last_until_the_tool_is_changed() {
    let mut editor = editing(EMPTY);
    take_up(&mut editor, "Block");
    stroke(&mut editor, &[[2.0, 2.0], [3.0, 3.0]]);
    choose(&mut editor, "Material", "glass");
    stroke(&mut editor, &[[4.0, 2.0], [5.0, 3.0]]);
    take_up(&mut editor, "Pillar");
    stroke(&mut editor, &[[8.0, 2.0], [9.0, 2.0]]);
    let materials: Vec<Material> = editor
        .level()
        .walls
        .iter()
        .map(|wall| wall.material)
        .collect();
    assert_eq!(
        materials,
        [Material::Glass, Material::Glass, Material::Solid]
    );
}

#[test]
fn switching_the_game_keeps_what_it_has_no_use_for_out_of_the_way() {
    let mut editor = editing(LEVEL);
    editor.set_game(Game::Tanks);
    assert!(editor.frame(&Findings::default()).cones.is_empty());
    assert_eq!(editor.unused_items().len(), 1);
    editor.select_all();
    editor.delete();
    editor.set_game(Game::Lockdown);
    let level = reopened(&editor);
    assert_eq!(
        (level.game, level.cameras.len(), level.exit),
        (Game::Lockdown, 1, xy(19.0, 9.0))
    );
}

#[test]
fn a_look_at_another_game_leaves_the_exit_where_it_was() {
    let mut editor = editing(LEVEL);
    editor.change(|level| level.exit = xy(7.0, 3.0));
    let before = editor.level().clone();
    for game in GAMES {
        editor.set_game(game);
        editor.set_game(before.game);
        assert_eq!(*editor.level(), before, "{game:?}");
    }
}

#[test]
fn a_hidden_thief_is_neither_shown_nor_moved() {
    let mut editor = editing(LEVEL);
    editor.show_thief(false);
    let frame = editor.frame(&Findings::default());
    assert!(
        !frame
            .things
            .iter()
            .any(|thing| matches!(thing.look, Look::Thief | Look::Exit))
    );
    assert!(frame.hud.stats.is_empty());
    editor.select_all();
    editor.nudge(xy(1.0, 0.0), Snap::Coarse);
    assert_eq!(editor.level().start, xy(1.0, 1.0));
    assert_eq!(editor.level().cameras[0].at, xy(5.0, 5.0));
}
