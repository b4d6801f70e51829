//! Who hears each event: a text field, the timeline, the picture under the floor, the mouse or the keys.

use super::action::EditorAction;
use super::keys;
use super::mouse::FloorView;
use super::state::EditorScreen;
use crate::app::context::AppContext;
use crate::app::gui::GuiCapture;
use crate::app::playback::Response;
use crate::level::has_level_line;
use crate::platform::window::{Event, InputEvent, Key, MouseButton};
use crate::view::Viewport;

impl EditorScreen {
    pub(super) fn handle_event(
        &mut self,
        input: InputEvent,
        app: &mut AppContext,
        capture: GuiCapture,
        viewport: &Viewport,
    ) {
        // Saving works even while typing or paused.
        if input.event == Event::Shortcut(Key::S) {
            return self.act(EditorAction::Save, app);
        }
        if capture.keyboard && input.event.is_typing() {
            return;
        }
        if input.event == Event::Shortcut(Key::V) {
            return self.paste(&app.clipboard.text());
        }
        let position = self.past.position(&self.file.document);
        match self.playback.handle_event(input.event, app, position) {
            Response::Ignored => {}
            Response::Handled => return,
            Response::Request(request) => return self.past.carry_out(request),
        }
        let document = &mut self.file.document;
        match input.event {
            Event::FocusLost => self.mouse.let_go(&mut document.editor),
            Event::MouseUp(_) if self.playback.is_paused => self.mouse.let_go(&mut document.editor),
            event if self.playback.is_paused => self.handle_paused_event(event, viewport),
            Event::KeyDown(Key::Escape) | Event::Shortcut(Key::Z) if self.aimer.is_searching() => {
                self.act(EditorAction::CancelAiming, app);
            }
            Event::MouseDown(..) | Event::Wheel(_) if capture.pointer => {}
            event if self.underlay.handle_event(event, viewport) => {}
            Event::MouseDown(..) | Event::MouseUp(_) | Event::Wheel(_) | Event::MouseMove(_) => {
                let floor = FloorView {
                    shown: &self.shown,
                    area: viewport.area,
                };
                self.mouse.handle_event(input, &mut document.editor, &floor);
            }
            _ => {
                if let Some(action) =
                    keys::handle_event(input, document, &mut self.preview, &mut app.clipboard)
                {
                    self.act(action, app);
                }
            }
        }
    }

    /// A level's line opens that level, and copied things join this one.
    fn paste(&mut self, text: &str) {
        if has_level_line(text) {
            if let Some(closed) = self.file.paste_level(text) {
                self.move_on(closed);
            }
        } else if !self.playback.is_paused {
            self.file.document.editor.paste(text);
        }
    }

    /// The past can be looked at, but not edited.
    fn handle_paused_event(&mut self, event: Event, viewport: &Viewport) {
        match event {
            Event::KeyDown(Key::Escape) => self.playback.toggle_pause(self.past.step),
            Event::MouseDown(MouseButton::Left, at) if viewport.area.contains(at) => {
                let position = self.past.position(&self.file.document);
                self.playback.inspect(&self.shown, viewport, at, position);
            }
            _ => {}
        }
    }
}
