use crate::editor::{Document, Editor, Opening};
use crate::geometry::xy;
use crate::level::Source;
use std::fs;

const OVER_PICTURE: &str = "format = 2\nsize = [20, 10]\nstart = [1, 1]\nexit = [19, 9]\n\
    [underlay]\npicture = \"plan.png\"\nwidth = 20\n";
const THINGS: &str =
    "[[wall]]\nrect = [4, 2, 1, 6]\n[[camera]]\nat = [5, 4]\nrange = 6\nfacing = 0\nfov = 60\n";

fn editor(text: &str) -> Editor {
    Editor::new(Source::parse(text.as_bytes()).unwrap())
}

#[test]
fn a_floor_made_from_a_picture_is_scaled_with_it_in_one_step() {
    let mut editor = editor(&format!("{OVER_PICTURE}{THINGS}"));
    let before = editor.level().clone();
    editor.scale_picture(0.5, 0.5);
    let level = editor.level();
    assert_eq!(level.underlay.as_ref().unwrap().width, 10.0);
    assert_eq!(
        [level.size, level.start, level.exit],
        [xy(10.0, 5.0), xy(0.5, 0.5), xy(9.5, 4.5)]
    );
    assert_eq!(level.walls[0].pieces()[0].bounds().max(), xy(2.5, 4.0));
    assert_eq!(
        (level.cameras[0].at, level.cameras[0].lens.range),
        (xy(2.5, 2.0), 6.0)
    );
    editor.undo();
    assert_eq!(*editor.level(), before);

    editor.scale_picture(1e6, 0.5);
    assert_eq!(*editor.level(), before);
    assert!(editor.remark.is_some());
}

#[test]
fn a_picture_under_another_floor_is_scaled_alone() {
    let mut editor = editor(OVER_PICTURE);
    editor.scale_picture(2.0, 1.0);
    assert_eq!(editor.level().underlay.as_ref().unwrap().width, 40.0);
    assert_eq!(editor.level().size, xy(20.0, 10.0));
}

#[test]
fn tracing_twice_adds_no_wall_twice() {
    let traced = editor(&format!("{OVER_PICTURE}{THINGS}")).level().clone();
    let mut editor = editor(OVER_PICTURE);
    editor.add_traced(&traced);
    editor.add_traced(&traced);
    let saved = Source::parse(editor.edition().text().as_bytes())
        .unwrap()
        .level;
    assert_eq!(saved.walls, traced.walls);
}

#[test]
fn tracing_places_only_the_ends_that_the_user_has_not() {
    let mut traced = editor(&format!("{OVER_PICTURE}{THINGS}"));
    traced.change(|level| (level.start, level.exit) = (xy(2.0, 3.0), xy(8.0, 3.0)));
    let mut editor = editor(OVER_PICTURE);
    editor.scale_picture(0.73, 0.5);
    editor.change(|level| level.exit = xy(9.0, 1.0));
    editor.add_traced(traced.level());
    assert_eq!(editor.level().start, xy(2.0, 3.0));
    assert_eq!(editor.level().exit, xy(9.0, 1.0));
}

#[test]
fn a_level_saved_in_another_folder_still_names_its_picture() {
    let folder = tempfile::tempdir().unwrap();
    let first = folder.path().join("a.toml");
    let second = folder.path().join("inner/b.toml");
    fs::create_dir(folder.path().join("inner")).unwrap();
    fs::write(&first, OVER_PICTURE).unwrap();
    let mut document = Document::open(Opening::File(first), None).unwrap();
    document.save_as(&second).unwrap();

    assert!(!document.is_unsaved());
    assert_eq!(
        document.picture_path(),
        Some(folder.path().join("plan.png"))
    );
    assert_eq!(
        fs::read_to_string(&second).unwrap(),
        OVER_PICTURE.replace("plan", "../plan")
    );
}
