//! Drags, keys and the panel, judged by the text that they would save.

use super::sample::{
    LEVEL, choose, clicks, drag, editing, one_of_everything, reopened, set, take_up, type_number,
};
use crate::drag::{Part, Snap};
use crate::editor::{Editor, Findings, Item, Measured};
use crate::frame::{Frame, Look};
use crate::games::tanks::Tanks;
use crate::geometry::{deg, xy};
use crate::level::{Kind, Level, MOST_CAMERAS, Widget, insert_point};
use crate::platform::run_to_end;
use crate::scene::Scene;
use crate::survey::Obstacles;

const ARENA: &str = r#"format = 2
game = "tanks"
size = [38, 22]
start = [3, 11]
reserves = ["scout", "scout"]

tank = [
  { at = [35, 3], model = "scout" },
  { at = [35, 19], model = "scout" },
]

wall = [
  { material = "brick", rect = [4, 4, 2, 2] },
  { material = "brick", rect = [10, 10, 2, 2] },
]
"#;
const EVERY_KEY: &str = include_str!("../../../tests/formats/level-2.toml");
const EVERY_HEIST_KEY: &str = include_str!("../../../tests/formats/level-2-heist.toml");
const EVERY_ARENA_KEY: &str = include_str!("../../../tests/formats/level-2-tanks.toml");

const EVERY_ROOM_KEY: &str = include_str!("../../../tests/formats/level-2-blind-spot.toml");

const CAMERA: Item = Item {
    kind: Kind::Camera,
    index: 0,
};

fn wall(index: usize) -> Item {
    Item::new(Kind::Wall, index)
}

fn add(editor: &mut Editor, label: &str) {
    take_up(editor, label);
    clicks(editor, &[[7.0, 7.0]]);
}

#[test]
fn a_whole_drag_is_one_undo_step() {
    let mut editor = editing(LEVEL);
    let path = [xy(6.0, 6.0), xy(5.0, 7.0), xy(4.0, 8.0)];
    drag(&mut editor, CAMERA, Part::Facing, &path);
    assert_eq!(
        editor.edition().text(),
        LEVEL.replace("facing = 0", "facing = 90")
    );
    editor.undo();
    assert_eq!(editor.edition().text(), LEVEL);
    editor.redo();
    assert_eq!(editor.level().cameras[0].lens.facing, deg(90.0));
}

#[test]
fn cameras_snap_to_corners_and_faces_and_still_see() {
    for (to, expected) in [
        (xy(10.1, 6.4), xy(10.2, 6.3)),
        (xy(10.3, 4.04), xy(10.2, 4.0)),
        (xy(7.07, 9.8), xy(7.0, 10.0)),
        (xy(7.123, 7.0), xy(7.12, 7.0)),
        (xy(16.6, 5.6), xy(16.708, 5.708)),
    ] {
        let mut editor = editing(LEVEL);
        drag(&mut editor, CAMERA, Part::Position, &[to]);
        let level = reopened(&editor);
        assert_eq!(level.cameras[0].typed_at, expected);
        assert!(Obstacles::of(&level).has_room_for(level.cameras[0].at, 0.0));
    }
}

#[test]
fn each_sweep_limit_moves_alone() {
    let mut editor = editing(LEVEL);
    drag(&mut editor, CAMERA, Part::SweepTo, &[xy(4.0, 8.0)]);
    drag(&mut editor, CAMERA, Part::SweepFrom, &[xy(6.0, 3.0)]);
    let expected = LEVEL.replace("facing = 0", "facing = 22.5") + "sweep = 135\nperiod = 6\n";
    assert_eq!(editor.edition().text(), expected);
}

#[test]
fn the_wheel_turns_a_camera() {
    let mut editor = editing(LEVEL);
    editor.turn(CAMERA, -2, Snap::Fine);
    assert_eq!(
        editor.edition().text(),
        LEVEL.replace("facing = 0", "facing = 350")
    );
}

#[test]
fn walls_move_and_resize_on_the_grid() {
    let mut editor = editing(LEVEL);
    drag(&mut editor, wall(0), Part::Body, &[xy(8.1, 1.4)]);
    drag(&mut editor, wall(0), Part::Corner(2), &[xy(12.1, 3.9)]);
    drag(&mut editor, wall(1), Part::Radius, &[xy(17.8, 5.0)]);
    let expected = LEVEL
        .replace("10.2, 2, 1, 4.3", "8, 1.5, 4, 2.5")
        .replace("16, 5, 1]", "16, 5, 1.75]");
    assert_eq!(editor.edition().text(), expected);
}

#[test]
fn a_line_moves_by_any_piece_and_a_closed_one_stays_closed() {
    let level = |points: &str| {
        LEVEL.replace("format = 1", "format = 2") + &format!("\n[[wall]]\nline = {points}\n")
    };
    let mut editor = editing(&level("[[2, 2], [6, 2], [6, 4], [2, 2]]"));
    drag(&mut editor, wall(2), Part::Body, &[xy(3.1, 2.9)]);
    assert_eq!(
        editor.edition().text(),
        level("[[3, 3], [7, 3], [7, 5], [3, 3]]")
    );
    drag(&mut editor, wall(2), Part::Corner(0), &[xy(1.4, 4.1)]);
    assert_eq!(
        editor.edition().text(),
        level("[[1.5, 4], [7, 3], [7, 5], [1.5, 4]]")
    );
}

#[test]
fn an_arena_keeps_its_layout_when_edited() {
    let mut editor = editing(ARENA);
    assert_eq!(editor.edition().text(), ARENA);
    drag(
        &mut editor,
        Item::new(Kind::Start, 0),
        Part::Body,
        &[xy(3.0, 9.0)],
    );
    drag(
        &mut editor,
        Item::new(Kind::Tank, 1),
        Part::Body,
        &[xy(33.0, 20.0)],
    );
    choose(&mut editor, "Model", "heavy");
    editor.duplicate();
    editor.select([wall(1)]);
    choose(&mut editor, "Material", "steel");
    editor.select([]);
    choose(&mut editor, "Reserve 3", "gunner");
    choose(&mut editor, "Reserve 1", "none");

    let tanks = "[33, 20], model = \"heavy\" },\n  { at = [32, 19], model = \"heavy\" },";
    let expected = ARENA
        .replace("start = [3, 11]", "start = [3, 9]")
        .replace("[35, 19], model = \"scout\" },", tanks)
        .replace("\"brick\", rect = [10, 10", "\"steel\", rect = [10, 10")
        .replace("[\"scout\", \"scout\"]", "[\"scout\", \"gunner\"]");
    assert_eq!(editor.edition().text(), expected);
    assert_eq!(reopened(&editor), **editor.level());
}

#[test]
fn a_typed_number_is_rounded_and_clamped_and_no_other_is_touched() {
    let level = LEVEL.replace("range = 4", "range = 4.00001");
    let mut editor = editing(&level);
    editor.select([CAMERA]);
    type_number(&mut editor, "View", 400.0);
    type_number(&mut editor, "Facing", 12.34567);
    type_number(&mut editor, "Range", f64::NAN);
    let expected = level
        .replace("fov = 60", "fov = 360")
        .replace("facing = 0", "facing = 12.346");
    assert_eq!(editor.edition().text(), expected);
}

/// A different value of the same kind.
fn disturb(widget: &mut Widget) {
    match widget {
        Widget::Number { value, .. } => *value += if *value == 100.0 { -0.25 } else { 0.25 },
        Widget::Pair(pair) => *pair += 0.25,
        Widget::Switch(is_on) => *is_on = !*is_on,
        Widget::Text(text) => text.push('!'),
        Widget::Choice { chosen, names } => *chosen = (*chosen + 1) % names.len(),
        Widget::Points { points, is_loop } => insert_point(points, 0, *is_loop),
    }
}

fn assert_each_row_changes_the_file(text: &str, selection: Option<Item>) {
    let mut editor = editing(text);
    let level = editor.level().clone();
    editor.select(selection);
    let rows = editor.properties();
    assert!(!rows.is_empty(), "{selection:?}");
    for (index, row) in rows.iter().enumerate() {
        let mut widget = row.widget.clone();
        disturb(&mut widget);
        editor.set_property(index, widget);
        editor.seal();
        assert_ne!(*editor.level(), level, "{selection:?} {row:?}");
        assert_eq!(reopened(&editor), **editor.level(), "{selection:?} {row:?}");
        editor.undo();
    }
}

#[test]
fn every_row_of_the_panel_changes_the_file() {
    let mut kinds_seen = Vec::new();
    // Moving a great tank's generator to another circuit would rightly be warned of.
    let room = EVERY_ROOM_KEY.replace("great", "turret");
    for text in [EVERY_KEY, EVERY_ARENA_KEY, EVERY_HEIST_KEY, &room] {
        assert_each_row_changes_the_file(text, None);
        for &kind in Kind::ALL {
            for item in Item::all_of(kind, editing(text).level()) {
                assert_each_row_changes_the_file(text, Some(item));
                kinds_seen.push(kind);
            }
        }
    }
    for kind in Kind::ALL {
        assert!(kinds_seen.contains(kind), "no sample has a {kind:?}");
    }
}

#[test]
fn a_camera_stays_on_its_rail_however_it_is_moved() {
    let mut editor = editing(&format!("{LEVEL}mount = [[4, 2], [4, 8]]\n"));
    let at = |editor: &Editor| reopened(editor).cameras[0].at;
    drag(&mut editor, CAMERA, Part::Position, &[xy(7.0, 7.0)]);
    assert_eq!(at(&editor), xy(4.0, 7.0));
    editor.nudge(xy(1.0, -1.0), Snap::Coarse);
    assert_eq!(at(&editor), xy(4.0, 6.0));
    set(&mut editor, "At", |widget| {
        *widget = Widget::Pair(xy(9.0, 9.0));
    });
    assert_eq!(at(&editor), xy(4.0, 8.0));
    set(&mut editor, "Rail to", |widget| {
        *widget = Widget::Pair(xy(4.0, 3.0));
    });
    assert_eq!(at(&editor), xy(4.0, 3.0));
}

#[test]
fn an_arena_shows_the_blocks_that_the_game_cuts() {
    let blocks = |mut frame: Frame| {
        frame
            .things
            .retain(|thing| matches!(thing.look, Look::Brick | Look::Steel));
        frame
            .things
            .into_iter()
            .map(|thing| thing.shape)
            .collect::<Vec<_>>()
    };
    let editor = editing(EVERY_ARENA_KEY);
    let game = Tanks::new([Level::clone(editor.level())].into(), 0, 0);
    let shown = blocks(editor.frame(&Findings::default()));
    assert_eq!(shown.len(), 8 + 2);
    assert_eq!(shown, blocks(game.frame()));
}

#[test]
fn a_frame_lists_things_by_tag_and_each_belongs_to_an_item() {
    let editor = editing(EVERY_KEY);
    let frame = editor.frame(&Findings::default());
    assert!(frame.things.len() > 10);
    assert!(frame.things.is_sorted_by(|a, b| a.tag < b.tag));
    for thing in &frame.things {
        assert!(Item::of(thing.tag).unwrap().is_in(editor.level()));
    }
    for &kind in Kind::ALL {
        let last = Item::new(kind, 19_999);
        assert_eq!(Item::of(last.tag()), Some(last));
    }
}

#[test]
fn every_switch_of_everything_that_can_be_drawn_leaves_a_file_that_opens() {
    for mut editor in one_of_everything() {
        for selection in [editor.selected(), None] {
            editor.select(selection);
            for (index, row) in editor.properties().iter().enumerate() {
                if let Widget::Switch(is_on) = row.widget {
                    editor.set_property(index, Widget::Switch(!is_on));
                    assert_eq!(editor.properties()[index].widget, Widget::Switch(!is_on));
                    assert_eq!(reopened(&editor), **editor.level(), "{row:?}");
                    editor.undo();
                }
            }
        }
    }
}

#[test]
fn nothing_is_added_past_a_limit() {
    let mut editor = editing(LEVEL);
    editor.change(|level| level.cameras.resize(MOST_CAMERAS, level.cameras[0]));
    editor.select([CAMERA]);
    editor.duplicate();
    assert_eq!(editor.selected(), Some(CAMERA));
    add(&mut editor, "Camera");
    assert_eq!(editor.level().cameras.len(), MOST_CAMERAS);
    assert!(editor.remark.unwrap().contains("cannot hold any more"));
}

#[test]
fn a_smaller_floor_brings_the_exit_along_and_says_what_else_is_in_the_way() {
    let resize = |editor: &mut Editor, x, y| {
        set(editor, "Size", |widget| *widget = Widget::Pair(xy(x, y)));
    };
    let mut editor = editing("format = 1\nsize = [32, 20]\nstart = [2, 2]\nexit = [30, 18]");
    resize(&mut editor, 14.0, 20.0);
    resize(&mut editor, 14.0, 9.0);
    let level = reopened(&editor);
    assert_eq!(
        [level.size, level.start, level.exit],
        [xy(14.0, 9.0), xy(2.0, 2.0), xy(12.0, 7.0)]
    );
    assert_eq!(editor.remark, None);

    let mut editor = editing(LEVEL);
    resize(&mut editor, 2.0, 10.0);
    assert_eq!(editor.level().size, xy(4.0, 10.0));
    assert!(editor.remark.unwrap().starts_with("Camera 1 would be off"));

    let mut editor = editing(&format!("{LEVEL}[[guard]]\npath = [[9, 3]]"));
    resize(&mut editor, 2.0, 10.0);
    assert_eq!(editor.level().size, xy(9.0, 10.0));
    assert!(editor.remark.unwrap().starts_with("Guard 1 would be off"));
}

#[test]
fn a_guards_figures_are_never_shown_as_a_new_cameras() {
    let mut editor = editing(&format!("{LEVEL}[[guard]]\npath = [[3, 3]]"));
    let measured = run_to_end(Measured::of(editor.level()));
    let rows = |editor: &Editor| {
        let shares = measured.shares(editor.level()).into_iter();
        shares
            .map(|(item, share)| format!("{} {}", item.title(), share.is_some()))
            .collect::<Vec<_>>()
    };
    assert_eq!(rows(&editor), ["Camera 1 true", "Guard 1 true"]);
    add(&mut editor, "Camera");
    assert_eq!(
        rows(&editor),
        ["Camera 1 false", "Camera 2 false", "Guard 1 false"]
    );
}

#[test]
fn a_camera_follows_a_face_beside_it_and_its_numbers_are_not_rewritten() {
    let level = LEVEL.replace("[4, 5]", "[10.21, 5]");
    let mut editor = editing(&level);
    let shown_at = |editor: &Editor| editor.frame(&Findings::default()).cones[0].sector.apex();
    assert_eq!(shown_at(&editor), xy(10.2, 5.0));
    editor.turn(CAMERA, 1, Snap::Fine);
    assert_eq!(
        editor.edition().text(),
        level.replace("facing = 0", "facing = 5")
    );
    editor.select([wall(0)]);
    editor.delete();
    assert_eq!(shown_at(&editor), xy(10.21, 5.0));
}
