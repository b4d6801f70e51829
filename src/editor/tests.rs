use super::*;
use crate::drag::Part;
use crate::geometry::{Shape, xy};
use std::fs;
use std::path::PathBuf;
use tempfile::TempDir;

const LEVEL: &str = "# mine\nformat = 1\nsize = [20, 10]\nstart = [1, 1]\nexit = [19, 9]\n\n\
    [[wall]]\nrect = [10.2, 2, 1, 4.3]\n\n[[wall]]\ncircle = [16, 5, 1]\n\n\
    [[camera]]\nat = [4, 5]\nrange = 4\nfacing = 0 # east\nfov = 60\n";

fn editor() -> Editor {
    Editor::new(Source::parse(LEVEL.as_bytes()).unwrap())
}

fn drag(editor: &mut Editor, item: Item, part: Part, through: &[DVec2]) {
    editor.selection = Some(item);
    let handles = editor.frame(&Findings::default(), false).handles;
    let handle = handles
        .iter()
        .find(|handle| {
            handle.grip
                == Grip {
                    owner: item.tag(),
                    part,
                }
        })
        .unwrap();
    editor.grab(handle.grip, handle.at);
    for to in through {
        editor.drag_to(*to, Snap::Fine, 0.3);
        editor.seal();
    }
    editor.release();
}

#[test]
fn a_whole_drag_is_one_undo_step() {
    let mut editor = editor();
    drag(
        &mut editor,
        Item::Camera(0),
        Part::Facing,
        &[xy(6.0, 6.0), xy(5.0, 7.0), xy(4.0, 8.0)],
    );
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
        let mut editor = editor();
        drag(&mut editor, Item::Camera(0), Part::Position, &[to]);
        let level = Source::parse(editor.edition().text().as_bytes())
            .unwrap()
            .level;
        assert_eq!(level.cameras[0].at, expected);
        assert!(!level.solids().hit(&Shape::dot(expected)));
    }
}

#[test]
fn each_sweep_limit_moves_alone() {
    let mut editor = editor();
    drag(&mut editor, Item::Camera(0), Part::SweepTo, &[xy(4.0, 8.0)]);
    drag(
        &mut editor,
        Item::Camera(0),
        Part::SweepFrom,
        &[xy(6.0, 3.0)],
    );
    let lens = editor.level().cameras[0].lens;
    assert_eq!((lens.facing, lens.sweep), (deg(22.5), deg(135.0)));
}

#[test]
fn walls_move_and_resize_on_the_grid() {
    let mut editor = editor();
    drag(&mut editor, Item::Wall(0), Part::Body, &[xy(8.1, 1.4)]);
    drag(
        &mut editor,
        Item::Wall(0),
        Part::Corner(2),
        &[xy(12.1, 3.9)],
    );
    drag(&mut editor, Item::Wall(1), Part::Radius, &[xy(17.8, 5.0)]);
    assert_eq!(
        editor.edition().text(),
        LEVEL
            .replace("10.2, 2, 1, 4.3", "8, 1.5, 4, 2.5")
            .replace("16, 5, 1]", "16, 5, 1.75]")
    );
}

#[test]
fn everything_can_be_added_duplicated_moved_off_the_floor_and_deleted_and_still_loads() {
    for (new, _) in NewItem::ALL {
        let mut editor = editor();
        editor.add(new);
        let first = editor.selection;
        editor.duplicate();
        editor.change(|level| first.unwrap().add_corner(level, 0));
        (0..30).for_each(|_| editor.nudge(DVec2::Y, Snap::Coarse));
        assert_eq!(
            Source::parse(editor.edition().text().as_bytes())
                .unwrap()
                .level,
            **editor.level(),
            "{new:?}"
        );
        editor.delete();
        editor.selection = first;
        editor.delete();
        assert_eq!(editor.edition().text(), LEVEL);
    }
}

struct Desk {
    folder: TempDir,
    file: PathBuf,
}

impl Desk {
    fn new() -> Self {
        let folder = tempfile::tempdir().unwrap();
        let file = folder.path().join("musée.toml");
        fs::write(&file, LEVEL).unwrap();
        Self { folder, file }
    }

    fn open(&self) -> Document {
        Document::open(
            Opening::File(self.file.clone()),
            Some(self.folder.path().join("config")),
        )
        .unwrap()
    }

    fn open_and_turn(&self) -> Document {
        let mut document = self.open();
        document.editor.select_next_camera();
        document.editor.turn_selection(1.0);
        document.tend();
        document
    }
}

fn facing(document: &Document) -> f64 {
    document.editor.level().cameras[0].lens.facing.degrees()
}

fn is_troubled(document: &Document, by: &str) -> bool {
    matches!(&document.notice, Some(Notice::Trouble(text)) if text.contains(by))
}

#[test]
fn a_changed_file_reloads_unless_it_is_broken_or_there_are_edits() {
    let desk = Desk::new();
    let mut document = desk.open();
    fs::write(&desk.file, LEVEL.replace("facing = 0", "facing = 45")).unwrap();
    document.tend();
    assert_eq!(facing(&document), 45.0);
    fs::write(&desk.file, LEVEL.replace("facing = 0", "facing = oops")).unwrap();
    document.tend();
    assert!(facing(&document) == 45.0 && is_troubled(&document, "line 16"));

    document.editor.select_next_camera();
    document.editor.turn_selection(-1.0);
    fs::write(&desk.file, LEVEL).unwrap();
    document.tend();
    assert!(facing(&document) == 44.0 && is_troubled(&document, "unsaved edits"));
    assert!(matches!(
        document.save(desk.folder.path()),
        Err(SaveError::Conflict)
    ));
    assert_eq!(fs::read_to_string(&desk.file).unwrap(), LEVEL);
}

#[test]
fn work_is_recovered_after_a_kill_but_not_taken_from_a_living_editor() {
    let desk = Desk::new();
    let first = desk.open_and_turn();
    assert_eq!(facing(&desk.open()), 0.0);
    drop(first);
    let mut recovered = desk.open();
    assert!(facing(&recovered) == 1.0 && recovered.is_unsaved());
    recovered.save(desk.folder.path()).unwrap();
    drop(recovered);
    assert!(!desk.open().is_unsaved());
    assert_eq!(
        fs::read_to_string(&desk.file).unwrap(),
        LEVEL.replace("facing = 0", "facing = 1")
    );
}

#[test]
fn a_level_whose_file_has_gone_is_unsaved_and_backed_up() {
    let desk = Desk::new();
    let mut document = desk.open();
    fs::remove_file(&desk.file).unwrap();
    document.tend();
    assert!(document.is_unsaved());
    drop(document);
    assert_eq!(desk.open().editor.edition().text(), LEVEL);
}

#[test]
fn new_things_do_not_hide_each_other_and_the_floor_shrinks_only_to_the_last() {
    let mut editor = editor();
    editor.add(NewItem::Camera);
    editor.add(NewItem::Camera);
    assert!(
        editor.level().cameras[1]
            .at
            .distance(editor.level().cameras[2].at)
            > 1.0
    );
    editor.change(|level| level.size = xy(2.0, 2.0));
    assert_eq!(
        (editor.level().size, editor.level().exit),
        (xy(19.0, 9.0), xy(19.0, 9.0))
    );
}

#[test]
fn a_failed_save_keeps_the_work_and_says_why() {
    let desk = Desk::new();
    let mut document = desk.open_and_turn();
    let mut permissions = fs::metadata(&desk.file).unwrap().permissions();
    permissions.set_readonly(true);
    fs::set_permissions(&desk.file, permissions).unwrap();
    assert!(
        document
            .save(desk.folder.path())
            .unwrap_err()
            .to_string()
            .contains("read-only")
    );
    assert!(document.is_unsaved() && facing(&document) == 1.0);
}

#[test]
fn a_built_in_level_is_saved_as_a_copy_that_overwrites_nothing() {
    let desk = Desk::new();
    let save = || {
        let mut document = Document::open(Opening::Text(LEVEL.to_owned()), None).unwrap();
        document.save(desk.folder.path()).unwrap();
        document.path.unwrap()
    };
    assert_eq!(
        [save(), save()],
        ["untitled.toml", "untitled-2.toml"].map(|name| desk.folder.path().join(name))
    );
}
