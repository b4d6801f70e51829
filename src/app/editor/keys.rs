//! What each key does in the editor.

use super::action::EditorAction;
use super::preview::Preview;
use crate::app::frame_context::snap_for;
use crate::editor::{Document, Editor, Tool};
use crate::geometry::DVec2;
use crate::platform::window::{Clipboard, Event, InputEvent, Key, Modifiers};

/// Makes the key's edit, or returns what it asks of the screen.
pub fn handle_event(
    input: InputEvent,
    document: &mut Document,
    preview: &mut Preview,
    clipboard: &mut Clipboard,
) -> Option<EditorAction> {
    let editor = &mut document.editor;
    match input.event {
        Event::KeyDown(Key::Escape) => return escape(document),
        Event::KeyDown(Key::Enter) if editor.is_sketching() => editor.finish_sketch(),
        Event::Shortcut(Key::Z) | Event::KeyDown(Key::Delete | Key::Backspace)
            if editor.is_sketching() =>
        {
            editor.take_back_point();
        }
        Event::ShiftShortcut(Key::Z) => editor.redo(),
        Event::ShiftShortcut(Key::C) => return Some(EditorAction::CopyAsText),
        Event::ShiftShortcut(Key::S) => return Some(EditorAction::SaveAs),
        Event::Shortcut(key) | Event::ShiftShortcut(key) => {
            return shortcut(key, editor, clipboard);
        }
        Event::KeyDown(Key::Enter | Key::F2) => return Some(EditorAction::Play),
        Event::KeyDown(Key::A) => return Some(EditorAction::ToggleAimPage),
        Event::KeyDown(Key::Space) => preview.is_time_running = !preview.is_time_running,
        Event::KeyDown(key) => press(key, input.modifiers, editor),
        Event::KeyRepeat(key) => move_selection(key, input.modifiers, editor),
        _ => {}
    }
    None
}

fn shortcut(key: Key, editor: &mut Editor, clipboard: &mut Clipboard) -> Option<EditorAction> {
    match key {
        Key::Z => editor.undo(),
        Key::Y => editor.redo(),
        Key::A => editor.select_all(),
        Key::D => editor.duplicate(),
        Key::C | Key::X => {
            clipboard.set_text(editor.copy()?);
            if key == Key::X {
                editor.delete();
            }
        }
        Key::N => return Some(EditorAction::New),
        Key::O => return Some(EditorAction::Open),
        _ => {}
    }
    None
}

fn press(key: Key, modifiers: Modifiers, editor: &mut Editor) {
    match key {
        Key::Delete | Key::Backspace => editor.delete(),
        Key::N => editor.select_next_camera(),
        Key::F => editor.fit(),
        Key::X if modifiers.shift => editor.mirror(DVec2::Y),
        Key::X => editor.mirror(DVec2::X),
        Key::S => editor.layers.shading = !editor.layers.shading,
        Key::Z => editor.layers.played_look = !editor.layers.played_look,
        Key::J => editor.show_thief(!editor.layers.thief),
        _ => match tool_for(key, editor) {
            Some(tool) => editor.choose_tool(tool),
            None => move_selection(key, modifiers, editor),
        },
    }
}

/// The codes of the letters' and digits' keys are those of their characters.
fn tool_for(key: Key, editor: &Editor) -> Option<Tool> {
    let character = char::from_u32(key as u32)?;
    let mut tools = Tool::all_for(editor.level().game).into_iter();
    let (tool, _) = tools.find(|(_, own_key)| *own_key == Some(character))?;
    Some(tool)
}

/// It gives up a drag, a sketch or a tool, then the notice, then the selection, then the editor.
fn escape(document: &mut Document) -> Option<EditorAction> {
    if document.editor.cancel() || document.notice.take().is_some() {
        return None;
    }
    if document.editor.selection().is_empty() {
        return Some(EditorAction::Leave);
    }
    document.editor.select([]);
    None
}

fn move_selection(key: Key, modifiers: Modifiers, editor: &mut Editor) {
    let snap = snap_for(modifiers);
    match key {
        Key::Right => editor.nudge(DVec2::X, snap),
        Key::Up => editor.nudge(DVec2::Y, snap),
        Key::Left => editor.nudge(DVec2::NEG_X, snap),
        Key::Down => editor.nudge(DVec2::NEG_Y, snap),
        Key::Q => editor.turn_selection(1.0, snap),
        Key::E => editor.turn_selection(-1.0, snap),
        _ => {}
    }
}
