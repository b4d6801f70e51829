//! Watching a replay. It shows the recorded frames, so it works under any rules.

use super::deck::{Deck, Reading, Request};
use super::events::{Event, Key};
use super::shell::{Go, Screen, Shell, Turn};
use super::stage::{Origin, Stage};
use crate::frame::{Frame, Hint};
use crate::replay::{Footage, Replay};
use crate::view::{Layout, Options};
use macroquad::input::MouseButton;

pub struct Theatre {
    replay: Replay,
    step: u32,
    /// The frame at `step`, and the one before it.
    frames: [Frame; 2],
    deck: Deck,
}

impl Theatre {
    pub fn new(mut replay: Replay) -> Self {
        let first = replay.frame(0).unwrap_or_default();
        Self {
            replay,
            step: 0,
            frames: [first.clone(), first],
            deck: Deck::default(),
        }
    }

    fn seek(&mut self, shell: &mut Shell, step: u32) {
        let step = step.min(*self.replay.steps().end());
        match self.replay.frame(step) {
            Ok(frame) => {
                let before = std::mem::replace(&mut self.frames[1], frame);
                self.frames[0] = if step == self.step + 1 {
                    before
                } else {
                    self.frames[1].clone()
                };
                self.step = step;
            }
            Err(error) => shell.report(Err(error)),
        }
    }

    fn obey(&mut self, request: Request, shell: &mut Shell) -> Option<Go> {
        match request {
            Request::Seek(step) => self.seek(shell, step),
            Request::Forward => self.seek(shell, self.step + 1),
            Request::Extra => match self
                .replay
                .resume(self.step)
                .and_then(|session| Ok(session?))
            {
                Ok(session) => {
                    return Some(Go::Swap(Box::new(Stage::new(session, Origin::Replay))));
                }
                Err(error) => shell.report(Err(error.context("This replay cannot be taken over"))),
            },
        }
        None
    }
}

impl Screen for Theatre {
    fn name(&self) -> String {
        "replay".to_owned()
    }

    fn update(&mut self, shell: &mut Shell, turn: &mut Turn) -> Option<Go> {
        let layout = Layout::new(turn.canvas.screen, &self.frames[1], shell.options.bare, 2);
        let (title, last, was_paused) = (
            self.replay.setup.name.clone(),
            *self.replay.steps().end(),
            self.deck.paused,
        );
        let (mut requests, mut go) = (Vec::new(), None);
        for event in turn.events {
            match *event {
                _ if self.deck.takes(
                    event,
                    shell,
                    &Reading {
                        footage: &self.replay,
                        step: self.step,
                        title: &title,
                    },
                    &mut requests,
                ) => {}
                Event::Key(Key::Escape) => go = Some(Go::Back),
                Event::Key(Key::Space) => self.deck.toggle(shell, self.step),
                Event::Key(Key::R) => requests.push(Request::Seek(0)),
                Event::Key(Key::Enter) => requests.push(Request::Extra),
                Event::Press(MouseButton::Left, at) if layout.viewport.area.contains(at) => {
                    self.deck.inspect(shell, &self.frames[1], &layout, at)
                }
                _ => {}
            }
        }
        for _ in 0..self.deck.ticks(turn.seconds) {
            if !self.deck.paused && self.step < last {
                self.seek(shell, self.step + 1);
                shell.speaker.play_between(&self.frames[0], &self.frames[1]);
                if self.step == last {
                    self.deck.toggle(shell, last);
                }
            }
        }
        let frame = self.frames[1].eased_from(&self.frames[0], self.deck.lag());
        let layout = Layout::new(turn.canvas.screen, &frame, shell.options.bare, 2);
        self.deck.draw(
            shell,
            turn,
            &frame,
            &layout,
            Options {
                show_pointer: shell.options.show_pointer,
                ..shell.live_options()
            },
        );
        let hints = [
            ("Space", "pause"),
            ("R", "from the start"),
            ("Enter", "take over"),
            ("H", "hitboxes"),
            ("T", "slow"),
            ("F5", "PNG"),
            ("F6", "GIF"),
            ("Esc", "back"),
        ];
        let reading = Reading {
            footage: &self.replay,
            step: self.step,
            title: &title,
        };
        requests.extend(self.deck.footer(
            shell,
            turn,
            layout.footer,
            [&[], &hints.map(|(key, does)| Hint::named(key, does))],
            &reading,
            Some("Take over (Enter)"),
        ));
        if !self.deck.paused && !shell.options.bare {
            self.deck.show_progress(turn, layout.footer, &reading);
        }
        // Playing from the very end begins again.
        requests.extend(
            (was_paused && !self.deck.paused && self.step == last).then_some(Request::Seek(0)),
        );
        requests
            .into_iter()
            .fold(go, |go, request| go.or_else(|| self.obey(request, shell)))
    }

    fn is_still(&self) -> bool {
        self.deck.paused
    }
}
