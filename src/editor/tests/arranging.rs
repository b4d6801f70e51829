//! Selecting several things, and moving, mirroring, turning and copying them.

use super::sample::{EMPTY, LEVEL, editing, one_of_everything, reopened, stroke};
use crate::drag::{Grip, Part, Snap};
use crate::editor::{Editor, Findings, Item};
use crate::geometry::{DVec2, Rect, xy};
use crate::level::{Game, Kind};

const CAMERA: Item = Item {
    kind: Kind::Camera,
    index: 0,
};
const WALL: Item = Item {
    kind: Kind::Wall,
    index: 0,
};

fn body_of(item: Item) -> Option<Grip> {
    Some(Grip {
        owner: item.tag(),
        part: Part::Body,
    })
}

fn bounds(editor: &Editor) -> Rect {
    Item::bounds_of(editor.selection(), editor.level()).unwrap()
}

#[test]
fn a_box_takes_what_is_in_it_and_a_drag_moves_them_all_in_one_step() {
    let mut editor = editing(LEVEL);
    stroke(&mut editor, &[[3.0, 1.5], [16.0, 8.0]]);
    assert_eq!(editor.selection(), [CAMERA, WALL]);

    editor.press(xy(10.5, 4.0), Snap::Fine, body_of(WALL));
    editor.point_at(Some(xy(11.0, 4.0)), Snap::Fine);
    editor.point_at(Some(xy(12.6, 5.1)), Snap::Fine);
    editor.lift();
    let moved = LEVEL
        .replace("10.2, 2,", "12.2, 3,")
        .replace("[4, 5]", "[6, 6]");
    assert_eq!(editor.edition().text(), moved);
    assert_eq!(editor.selection(), [CAMERA, WALL]);
    editor.undo();
    assert_eq!(editor.edition().text(), LEVEL);
}

#[test]
fn a_click_selects_and_moves_nothing_and_with_shift_it_adds_or_takes_away() {
    let mut editor = editing(LEVEL);
    let mut click = |item: Item, snap| {
        editor.press(xy(10.5, 4.0), snap, body_of(item));
        editor.point_at(Some(xy(10.55, 4.05)), snap);
        editor.lift();
        assert_eq!(editor.revision(), 0);
        editor.selection().to_vec()
    };
    assert_eq!(click(WALL, Snap::Fine), [WALL]);
    assert_eq!(click(CAMERA, Snap::Coarse), [CAMERA, WALL]);
    assert_eq!(click(WALL, Snap::Coarse), [CAMERA]);
}

#[test]
fn a_cancelled_drag_leaves_no_trace() {
    let mut editor = editing(LEVEL);
    editor.press(xy(10.5, 4.0), Snap::Fine, body_of(WALL));
    editor.point_at(Some(xy(14.0, 4.0)), Snap::Fine);
    assert_ne!(editor.edition().text(), LEVEL);
    editor.cancel();
    editor.point_at(Some(xy(15.0, 4.0)), Snap::Fine);
    editor.lift();
    editor.redo();
    assert_eq!(editor.edition().text(), LEVEL);
}

#[test]
fn undo_never_leaves_another_thing_selected() {
    let mut editor = editing(LEVEL);
    editor.select([WALL]);
    editor.delete();
    editor.select([WALL]);
    editor.undo();
    assert_eq!(editor.selection(), []);
}

#[test]
fn deleting_what_is_held_leaves_no_other_thing_selected() {
    let mut editor = editing(LEVEL);
    editor.press(xy(10.5, 4.0), Snap::Fine, body_of(WALL));
    editor.delete();
    editor.lift();
    assert_eq!(editor.selection(), []);
}

#[test]
fn two_mirrors_or_four_turns_bring_anything_back() {
    for mut editor in one_of_everything() {
        let tool = editor.tool();
        let level = editor.level().clone();
        for axis in [DVec2::X, DVec2::X, DVec2::Y, DVec2::Y] {
            editor.mirror(axis);
            assert_eq!(reopened(&editor), **editor.level(), "{tool:?}");
        }
        assert_eq!(*editor.level(), level, "{tool:?}");

        let size = bounds(&editor).size();
        editor.turn_about_middle(90.0);
        assert!(
            bounds(&editor).size().abs_diff_eq(xy(size.y, size.x), 1e-9),
            "{tool:?}"
        );
        for _ in 0..3 {
            editor.turn_about_middle(90.0);
        }
        assert_eq!(*editor.level(), level, "{tool:?}");

        editor.turn_about_middle(15.0);
        assert_eq!(reopened(&editor), **editor.level(), "{tool:?}");
    }
}

#[test]
fn a_mirrored_level_moves_as_its_mirror_image() {
    let rest = "game = \"blind-spot\"\n\
        [[camera]]\nat = [4, 5]\nrange = 4\nfacing = 20\nfov = 60\nsweep = 50\nphase = 0.1\n\
        [[rock]]\nradius = 1\nat = [12, 5]\norbit = [10, 6]\n\
        [[rock]]\nradius = 1\npath = [[5, 3], [9, 3], [9, 6]]";
    let mut editor = editing(&format!("{EMPTY}{rest}"));
    editor.time = 1.7;
    let before = editor.frame(&Findings::default());
    editor.select_all();
    let middle = bounds(&editor).center().x;
    editor.mirror(DVec2::X);
    let after = editor.frame(&Findings::default());
    let across = after.things[0].at.x + before.things[0].at.x;
    assert!((across / 2.0 - middle).abs() <= 0.125);
    for (old, new) in before.things.iter().zip(&after.things) {
        assert!(
            new.at.abs_diff_eq(xy(across - old.at.x, old.at.y), 1e-9),
            "{:?}",
            old.look
        );
    }
    let [old, new] = [before, after].map(|frame| frame.cones[0].sector.facing().direction());
    assert!(new.abs_diff_eq(xy(-old.x, old.y), 1e-9));
}

#[test]
fn the_floors_edge_squashes_nothing() {
    let mut editor = editing(&format!(
        "{EMPTY}[[guard]]\npath = [[14, 3], [18, 3], [16, 6]]"
    ));
    let guard = Item::new(Kind::Guard, 0);
    editor.press(xy(14.0, 3.0), Snap::Fine, body_of(guard));
    editor.point_at(Some(xy(19.0, 3.0)), Snap::Fine);
    editor.lift();
    for _ in 0..9 {
        editor.nudge(DVec2::Y, Snap::Coarse);
    }
    assert_eq!(
        editor.level().guards[0].path,
        [xy(16.0, 7.0), xy(20.0, 7.0), xy(18.0, 10.0)]
    );
}

#[test]
fn anything_is_pasted_whole_at_the_pointer_in_another_level() {
    for from in one_of_everything() {
        let tool = from.tool();
        let Some(text) = from.copy() else {
            assert!(matches!(tool.label(), "Start" | "Exit"));
            continue;
        };
        let mut to = editing(EMPTY);
        to.set_game(from.level().game);
        let empty = to.level().clone();
        to.point_at(Some(bounds(&from).center() + xy(3.1, 0.9)), Snap::Fine);
        to.paste(&text);
        assert!(
            bounds(&to)
                .min()
                .abs_diff_eq(bounds(&from).min() + xy(3.0, 1.0), 1e-9),
            "{tool:?}"
        );
        assert_eq!(reopened(&to), **to.level(), "{tool:?}");
        to.point_at(Some(bounds(&from).center()), Snap::Fine);
        to.undo();
        assert_eq!(*to.level(), empty, "{tool:?}");
        to.paste(&text);
        assert_eq!(to.level(), from.level(), "{tool:?}");
        to.duplicate();
        assert_eq!(to.selected().unwrap().index, 1, "{tool:?}");
    }
}

#[test]
fn a_paste_that_adds_nothing_says_why() {
    let mut editor = editing(LEVEL);
    editor.select([CAMERA]);
    let camera = editor.copy().unwrap();
    editor.set_game(Game::Tanks);
    let revision = editor.revision();
    for (text, why) in [
        ("", "holds nothing"),
        ("hello", "holds nothing"),
        (&camera, "no use"),
    ] {
        editor.paste(text);
        assert!(editor.remark.take().unwrap().contains(why));
    }
    assert_eq!(editor.revision(), revision);
}
