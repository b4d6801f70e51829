//! Saving, reloading and recovering.

use super::sample::LEVEL;
use crate::drag::Snap;
use crate::editor::{Document, Notice, Opening, SaveError};
use crate::level::Material;
use std::fs;
use std::path::{Path, PathBuf};
use tempfile::TempDir;

/// A temporary folder with a level file in it.
struct Folder {
    temporary: TempDir,
    file: PathBuf,
}

impl Folder {
    fn new() -> Self {
        let temporary = tempfile::tempdir().unwrap();
        let file = temporary.path().join("musée.toml");
        fs::write(&file, LEVEL).unwrap();
        Self { temporary, file }
    }

    fn path(&self) -> &Path {
        self.temporary.path()
    }

    fn open(&self) -> Document {
        Document::open(
            Opening::File(self.file.clone()),
            Some(self.path().join("config")),
        )
        .unwrap()
    }

    fn open_and_turn(&self) -> Document {
        let mut document = self.open();
        document.editor.select_next_camera();
        document.editor.turn_selection(1.0, Snap::Fine);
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
    let folder = Folder::new();
    let mut document = folder.open();
    fs::write(&folder.file, LEVEL.replace("facing = 0", "facing = 45")).unwrap();
    document.tend();
    assert_eq!(facing(&document), 45.0);
    fs::write(&folder.file, LEVEL.replace("facing = 0", "facing = oops")).unwrap();
    document.tend();
    assert_eq!(facing(&document), 45.0);
    assert!(is_troubled(&document, "line 16"));

    document.editor.select_next_camera();
    document.editor.turn_selection(-1.0, Snap::Fine);
    fs::write(&folder.file, LEVEL).unwrap();
    document.tend();
    assert_eq!(facing(&document), 44.0);
    assert!(is_troubled(&document, "unsaved edits"));
    assert!(matches!(
        document.save(folder.path()),
        Err(SaveError::Conflict)
    ));
    assert_eq!(fs::read_to_string(&folder.file).unwrap(), LEVEL);
}

#[test]
fn work_is_recovered_after_a_kill_but_not_taken_from_a_living_editor() {
    let folder = Folder::new();
    let first = folder.open_and_turn();
    assert_eq!(facing(&folder.open()), 0.0);
    drop(first);
    let mut recovered = folder.open();
    assert_eq!(facing(&recovered), 1.0);
    assert!(recovered.is_unsaved());
    recovered.save(folder.path()).unwrap();
    drop(recovered);
    assert!(!folder.open().is_unsaved());
    assert_eq!(
        fs::read_to_string(&folder.file).unwrap(),
        LEVEL.replace("facing = 0", "facing = 1")
    );
}

#[test]
fn a_level_whose_file_has_gone_is_unsaved_and_backed_up() {
    let folder = Folder::new();
    let mut document = folder.open();
    fs::remove_file(&folder.file).unwrap();
    document.tend();
    assert!(document.is_unsaved());
    drop(document);
    assert_eq!(folder.open().editor.edition().text(), LEVEL);
}

#[test]
fn a_failed_save_keeps_the_work_and_says_why() {
    let folder = Folder::new();
    let mut document = folder.open_and_turn();
    let mut permissions = fs::metadata(&folder.file).unwrap().permissions();
    permissions.set_readonly(true);
    fs::set_permissions(&folder.file, permissions).unwrap();
    assert!(
        document
            .save(folder.path())
            .unwrap_err()
            .to_string()
            .contains("read-only")
    );
    assert!(document.is_unsaved());
    assert_eq!(facing(&document), 1.0);
}

#[test]
fn a_built_in_level_is_saved_as_a_copy_that_overwrites_nothing() {
    let folder = Folder::new();
    let save = || {
        let mut document = Document::open(Opening::Text(LEVEL.to_owned()), None).unwrap();
        document.save(folder.path()).unwrap();
        document.path.unwrap()
    };
    assert_eq!(
        [save(), save()],
        ["untitled.toml", "untitled-2.toml"].map(|name| folder.path().join(name))
    );
}

#[test]
fn undoing_a_reload_brings_back_the_earlier_text() {
    let folder = Folder::new();
    let mut document = folder.open();
    let rewritten = LEVEL.replace("facing = 0 # east", "facing = 90 # north");
    fs::write(&folder.file, &rewritten).unwrap();
    document.tend();
    assert!(!document.is_unsaved());

    document.editor.undo();
    assert_eq!(document.editor.edition().text(), LEVEL);
    assert!(document.is_unsaved());
    document.editor.redo();
    assert_eq!(document.editor.edition().text(), rewritten);
    assert!(!document.is_unsaved());
}

#[test]
fn saving_says_when_a_stray_value_holds_the_format_down() {
    let folder = tempfile::tempdir().unwrap();
    let text = format!("{LEVEL}solution = 'turn it'\n");
    let mut document = Document::open(Opening::Text(text), Some(folder.path().into())).unwrap();
    document.save(folder.path()).unwrap();
    assert!(matches!(document.notice, Some(Notice::Fine(_))));
    document
        .editor
        .change(|level| level.walls[0].material = Material::Bush);
    document.save(folder.path()).unwrap();
    let Some(Notice::Trouble(trouble)) = &document.notice else {
        panic!("{:?}", document.notice);
    };
    assert!(trouble.contains("still as format 1") && trouble.contains("`solution`"));
}
