//! What each key and each move of the mouse does in a scene.

use super::*;

impl Stage {
    pub(super) fn react(
        &mut self,
        event: &Event,
        shell: &mut Shell,
        turn: &Turn,
        layout: &Layout,
    ) -> Option<Go> {
        let (frame, view, snap) = (self.session.now(), &layout.viewport, turn.modifiers.snap());
        shell.controls.note(event);
        match *event {
            Event::Key(Key::Escape) => return Some(Go::Back),
            Event::Key(Key::F2) if self.origin == Origin::Editor => return Some(Go::Back),
            Event::Key(Key::F2) if self.session.setup.has_level() => return self.edit(shell),
            Event::Key(Key::R) => self.start(shell, self.session.setup.clone()),
            Event::Key(Key::Enter)
                if self
                    .session
                    .scene()
                    .outcome()
                    .and_then(Outcome::won)
                    .is_some() =>
            {
                match self.next() {
                    Some(next) => self.start(shell, next),
                    None if self.session.scene().outcome().and_then(Outcome::won) == Some(true) => {
                        return Some(Go::Back);
                    }
                    None => self.start(shell, self.session.setup.clone()),
                }
            }
            Event::Key(Key::G) => {
                self.hinting = !self.hinting;
                self.commands.push(Command::ToggleHint);
            }
            Event::Key(key)
                if matches!(
                    frame.panel.iter().flat_map(|panel| &panel.controls).next(),
                    Some(Control {
                        kind: ControlKind::Actions(_) | ControlKind::Choice(..),
                        ..
                    })
                ) =>
            {
                let digit = [Key::Key1, Key::Key2, Key::Key3, Key::Key4, Key::Key5]
                    .iter()
                    .position(|digit| *digit == key);
                self.commands
                    .extend(digit.map(|digit| Command::Set(0, digit as u32)));
            }
            Event::Chord(Key::Z, _) => self.commands.push(Command::Undo),
            Event::Chord(Key::S, _) => match self.session.scene().scenario() {
                Some(text) => {
                    let queued = shell.exports.add(
                        "cones",
                        "txt",
                        Box::new(move |draft, _| {
                            Box::pin(async move { draft.write(text.as_bytes()) })
                        }),
                    );
                    shell.report_failure(queued);
                }
                None => self.save_replay(shell),
            },
            Event::Press(MouseButton::Left, at) if view.area.contains(at) => {
                self.pressed = view::pick(frame, view, view.world(at))
                    .map(|handle| (handle.grip, view.world(at).into()));
                self.click = [!self.deck.paused; 2];
                self.deck.inspect(shell, frame, layout, at);
            }
            Event::Move(at) => {
                self.pointer_idle = 0.0;
                if let Some((grip, from)) = self
                    .pressed
                    .take_if(|(_, from)| view.point(from.at()).distance(at) > 2.0)
                {
                    (self.dragging, self.click) = (true, [true; 2]);
                    self.commands.push(Command::Grab(grip, from));
                }
                if self.dragging {
                    self.commands
                        .pop_if(|last| matches!(last, Command::DragTo(..)));
                    self.commands
                        .push(Command::DragTo(view.world(at).into(), snap));
                }
            }
            Event::Release(MouseButton::Left) | Event::FocusLost => {
                (self.pressed, self.click[0]) = (None, false);
                self.commands
                    .extend(std::mem::take(&mut self.dragging).then_some(Command::Release));
            }
            Event::Wheel(notches) => {
                let under = turn
                    .pointer
                    .at
                    .filter(|at| view.area.contains(*at))
                    .and_then(|at| view::camera_under(frame, view, view.world(at)));
                self.commands
                    .extend(
                        frame
                            .input
                            .grip
                            .map(|grip| grip.owner)
                            .or(under)
                            .map(|owner| {
                                Command::Turn(
                                    Grip {
                                        owner,
                                        part: Part::Facing,
                                    },
                                    notches,
                                    snap,
                                )
                            }),
                    );
            }
            _ => {}
        }
        None
    }

    pub(super) fn edit(&self, shell: &mut Shell) -> Option<Go> {
        let opening = match &self.origin {
            Origin::Command {
                file: Some(file), ..
            } => Opening::File(file.clone()),
            _ => Opening::Text(self.session.setup.text.clone()),
        };
        let document = Document::open(opening, crate::platform::files::config_folder());
        document
            .map_err(|error| shell.report(Err(error)))
            .ok()
            .map(|document| Go::Swap(Box::new(Workshop::new(document))))
    }

    pub(super) fn hints(&self) -> Vec<Hint> {
        let editor = self.session.setup.has_level().then_some((
            "F2",
            if self.origin == Origin::Editor {
                "back to the editor"
            } else {
                "edit"
            },
        ));
        let keys = [
            ("Esc", "back"),
            ("R", "restart"),
            ("P", "pause, rewind"),
            ("H", "hitboxes"),
            ("T", "slow"),
            ("F5", "PNG"),
            ("F6", "GIF"),
        ];
        keys.into_iter()
            .chain(editor)
            .chain([("F1", "hide panels"), ("M", "mute")])
            .map(|(key, does)| Hint::named(key, does))
            .collect()
    }
}
