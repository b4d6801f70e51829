//! What each key and each move of the mouse does in the editor.

use super::*;

impl Workshop {
    pub(super) fn key(&mut self, event: Event, turn: &Turn) {
        let editor = &mut self.document.editor;
        let step = if turn.modifiers.shift { 15.0 } else { 1.0 };
        match event {
            Event::Key(key) | Event::Repeat(key)
                if let Some(arrow) = [Key::Right, Key::Up, Key::Left, Key::Down]
                    .iter()
                    .position(|arrow| *arrow == key) =>
            {
                editor.nudge(
                    [DVec2::X, DVec2::Y, DVec2::NEG_X, DVec2::NEG_Y][arrow],
                    turn.modifiers.snap(),
                );
            }
            Event::Key(Key::Q) | Event::Repeat(Key::Q) => editor.turn_selection(step),
            Event::Key(Key::E) | Event::Repeat(Key::E) => editor.turn_selection(-step),
            Event::Key(Key::N) => editor.select_next_camera(),
            Event::Key(Key::F) => editor.fit(),
            Event::Key(Key::C) => self.shaded = !self.shaded,
            Event::Key(Key::Space) => self.live = !self.live,
            Event::Key(Key::Delete | Key::Backspace) => editor.delete(),
            Event::Key(Key::Enter | Key::F2) => self.play(),
            Event::Key(Key::Escape) if self.document.notice.is_some() => {
                self.document.notice = None
            }
            Event::Key(Key::Escape) if editor.selection.is_some() => editor.selection = None,
            Event::Key(Key::Escape) => self.ask_then(SearchJob::Leave),
            Event::Chord(Key::Z, false) => editor.undo(),
            Event::Chord(Key::Z, true) | Event::Chord(Key::Y, _) => editor.redo(),
            Event::Chord(Key::D, _) => editor.duplicate(),
            Event::Chord(Key::N, _) => self.ask_then(SearchJob::New),
            Event::Chord(Key::O, _) => self.ask_then(SearchJob::Open),
            Event::Chord(Key::S, true) => self.browse_to_save(),
            _ => {}
        }
    }

    pub(super) fn mouse(&mut self, event: Event, turn: &Turn, view: &Viewport) {
        let (editor, snap) = (&mut self.document.editor, turn.modifiers.snap());
        match event {
            Event::Press(button, at) if view.area.contains(at) => {
                match view::pick(&self.shown, view, view.world(at))
                    .filter(|_| button == MouseButton::Left)
                {
                    Some(handle) => {
                        editor.grab(handle.grip, view.world(at));
                        self.pressed = Some(at);
                    }
                    None => {
                        editor.selection = editor.selection.filter(|_| button != MouseButton::Left);
                        self.panning = Some(at);
                    }
                }
            }
            Event::Move(at) => {
                self.pressed.take_if(|from| from.distance(at) > 2.0);
                if let Some(from) = &mut self.panning {
                    editor.pan(view.world(std::mem::replace(from, at)) - view.world(at));
                } else if self.pressed.is_none() {
                    editor.drag_to(
                        view.world(at),
                        snap,
                        f64::from(theme::GRAB) * 0.8 / view.zoom,
                    );
                }
            }
            Event::Release(MouseButton::Left | MouseButton::Middle | MouseButton::Right)
            | Event::FocusLost => {
                editor.release();
                (self.pressed, self.panning) = (None, None);
            }
            Event::Wheel(notches)
                if let Some(at) = turn
                    .pointer
                    .at
                    .filter(|at| view.area.contains(*at))
                    .map(|at| view.world(at)) =>
            {
                // Over a camera's handle the wheel turns it, as in the game. Elsewhere it zooms.
                let grip = view::pick(&self.shown, view, at)
                    .map(|handle| handle.grip)
                    .filter(|grip| !turn.modifiers.control && grip.part != Part::Body);
                match grip.and_then(|Grip { owner, .. }| Item::of(owner)) {
                    Some(camera @ Item::Camera(_)) => {
                        editor.turn(camera, |lens| lens.turned(notches, snap))
                    }
                    _ => editor.zoom(at, 1.15_f64.powi(notches.clamp(-20, 20))),
                }
            }
            _ => {}
        }
    }
}
