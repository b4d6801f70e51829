//! A level, and ways to edit it as a user would.

use crate::drag::{Part, Snap};
use crate::editor::{Editor, Findings, Item};
use crate::geometry::DVec2;
use crate::level::{Level, Source, Widget};

pub const LEVEL: &str = "# mine\nformat = 1\nsize = [20, 10]\nstart = [1, 1]\nexit = [19, 9]\n\n\
    [[wall]]\nrect = [10.2, 2, 1, 4.3]\n\n[[wall]]\ncircle = [16, 5, 1]\n\n\
    [[camera]]\nat = [4, 5]\nrange = 4\nfacing = 0 # east\nfov = 60\n";

pub fn editing(text: &str) -> Editor {
    Editor::new(Source::parse(text.as_bytes()).unwrap())
}

/// The level that saving and opening again would give.
pub fn reopened(editor: &Editor) -> Level {
    let text = editor.edition().text();
    let source = Source::parse(text.as_bytes()).expect(&text);
    assert_eq!(source.warnings, [], "{text}");
    source.level
}

/// Takes an item's last handle for `part` through some places, and lets go.
pub fn drag(editor: &mut Editor, item: Item, part: Part, through: &[DVec2]) {
    editor.selection = Some(item);
    let mut handles = editor.frame(&Findings::default(), false).handles;
    handles.retain(|handle| handle.grip.part == part && Item::of(handle.grip.owner) == Some(item));
    let handle = handles.last().unwrap();
    editor.grab(handle.grip, handle.at);
    for to in through {
        editor.drag_to(*to, Snap::Fine, 0.3);
        editor.seal();
    }
    editor.release();
}

/// Changes the row of the panel that has this label.
pub fn set(editor: &mut Editor, label: &str, change: impl FnOnce(&mut Widget)) {
    let rows = editor.properties();
    let row = rows.iter().position(|row| row.label == label).unwrap();
    let mut widget = rows[row].widget.clone();
    change(&mut widget);
    editor.set_property(row, widget);
    editor.seal();
}

pub fn type_number(editor: &mut Editor, label: &str, typed: f64) {
    set(editor, label, |widget| match widget {
        Widget::Number { value, .. } => *value = typed,
        other => panic!("{other:?} is not a number"),
    });
}

pub fn choose(editor: &mut Editor, label: &str, name: &str) {
    set(editor, label, |widget| match widget {
        Widget::Choice { chosen, names } => {
            *chosen = names.iter().position(|known| *known == name).unwrap();
        }
        other => panic!("{other:?} is not a choice"),
    });
}
