//! What each key does in the editor.

use super::action::EditorAction;
use super::preview::Preview;
use crate::app::frame_context::snap_for;
use crate::editor::{Document, Editor};
use crate::geometry::DVec2;
use crate::platform::window::{Event, InputEvent, Key, Modifiers};

pub const EDITING_HINTS: [(&str, &str); 6] = [
    ("N", "next camera"),
    ("Q E", "turn"),
    ("← ↑ ↓ →", "nudge"),
    ("Del", "delete"),
    ("Ctrl+D", "duplicate"),
    ("Shift", "coarse"),
];

pub const SCREEN_HINTS: [(&str, &str); 7] = [
    ("Enter", "play"),
    ("Wheel", "zoom"),
    ("Drag", "pan"),
    ("F", "fit"),
    ("P", "rewind"),
    ("F6", "GIF"),
    ("Esc", "back"),
];

/// Makes the key's edit, or returns what it asks of the screen.
pub fn handle_event(
    input: InputEvent,
    document: &mut Document,
    preview: &mut Preview,
) -> Option<EditorAction> {
    let editor = &mut document.editor;
    match input.event {
        Event::Shortcut(Key::Z) => editor.undo(),
        Event::ShiftShortcut(Key::Z) => editor.redo(),
        Event::ShiftShortcut(Key::C) => return Some(EditorAction::CopyAsText),
        Event::ShiftShortcut(Key::S) => return Some(EditorAction::SaveAs),
        Event::Shortcut(key) | Event::ShiftShortcut(key) => match key {
            Key::Y => editor.redo(),
            Key::D => editor.duplicate(),
            Key::N => return Some(EditorAction::New),
            Key::O => return Some(EditorAction::Open),
            _ => {}
        },
        Event::KeyDown(Key::Escape) => return escape(document),
        Event::KeyDown(Key::Enter | Key::F2) => return Some(EditorAction::Play),
        Event::KeyDown(Key::Delete | Key::Backspace) => editor.delete(),
        Event::KeyDown(Key::N) => editor.select_next_camera(),
        Event::KeyDown(Key::F) => editor.fit(),
        Event::KeyDown(Key::C) => preview.is_shaded = !preview.is_shaded,
        Event::KeyDown(Key::Space) => preview.is_time_running = !preview.is_time_running,
        Event::KeyDown(key) | Event::KeyRepeat(key) => move_selection(key, input.modifiers, editor),
        _ => {}
    }
    None
}

/// It dismisses the notice, then the selection, then the editor.
fn escape(document: &mut Document) -> Option<EditorAction> {
    if document.notice.is_some() {
        document.notice = None;
    } else if document.editor.selection.is_some() {
        document.editor.selection = None;
    } else {
        return Some(EditorAction::Leave);
    }
    None
}

fn move_selection(key: Key, modifiers: Modifiers, editor: &mut Editor) {
    let snap = snap_for(modifiers);
    let degrees = if modifiers.shift { 15.0 } else { 1.0 };
    match key {
        Key::Right => editor.nudge(DVec2::X, snap),
        Key::Up => editor.nudge(DVec2::Y, snap),
        Key::Left => editor.nudge(DVec2::NEG_X, snap),
        Key::Down => editor.nudge(DVec2::NEG_Y, snap),
        Key::Q => editor.turn_selection(degrees),
        Key::E => editor.turn_selection(-degrees),
        _ => {}
    }
}
