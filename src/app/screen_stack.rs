//! The open screens, and the one place where screens are made.

use super::context::AppContext;
use super::direct::DirectScreen;
use super::editor::EditorScreen;
use super::finale::FinaleScreen;
use super::frame_context::FrameContext;
use super::generating::GeneratingScreen;
use super::input_mode::InputMode;
use super::menu::MenuScreen;
use super::play::PlayScreen;
use super::replay::ReplayScreen;
use super::reveal::Reveal;
use super::screen::Screen;
use super::settings_screen::SettingsScreen;
use super::transition::{Destination, Start, Transition};
use crate::platform::log;
use crate::view::{Canvas, Pointer, Vec2};

/// The screen on top is shown. The menu is at the bottom until the window closes.
pub struct ScreenStack {
    screens: Vec<Box<dyn Screen>>,
    /// It waits for the next update, so that the screen that is drawn is the one that was updated.
    pending: Option<Transition>,
}

impl ScreenStack {
    pub fn new(start: Start, app: &mut AppContext) -> Self {
        let mut screens: Vec<Box<dyn Screen>> = vec![Box::new(MenuScreen::new())];
        if let Some(destination) = start.destination() {
            screens.push(build(destination, app));
        }
        let mut stack = Self {
            screens,
            pending: None,
        };
        stack.enter_top(app);
        stack
    }

    pub fn is_empty(&self) -> bool {
        self.screens.is_empty()
    }

    pub fn least_size(&self) -> Vec2 {
        self.screens
            .last()
            .map_or(Vec2::ZERO, |top| top.least_size())
    }

    pub fn link(&self) -> Option<String> {
        self.screens.last()?.link()
    }

    pub fn has_unsaved_work(&self) -> bool {
        self.screens.iter().any(|screen| screen.has_unsaved_work())
    }

    pub fn input_mode(&self) -> InputMode {
        let top = self.screens.last();
        top.map(|top| top.input_mode()).unwrap_or_default()
    }

    /// Opens a screen over whatever is there, so that nothing is lost. It must come before an update.
    pub fn open(&mut self, destination: Destination, app: &mut AppContext) {
        self.apply_pending(app);
        self.apply(Transition::Push(destination), app);
    }

    pub fn is_still(&self) -> bool {
        self.pending.is_none() && self.screens.last().is_some_and(|top| top.is_still())
    }

    pub fn update(&mut self, app: &mut AppContext, frame: &FrameContext) {
        self.apply_pending(app);
        if let Some(top) = self.screens.last_mut() {
            self.pending = top.update(app, frame);
        }
    }

    pub fn draw(&self, app: &AppContext, canvas: &mut Canvas, pointer: Pointer) {
        if let Some(top) = self.screens.last() {
            top.draw(app, canvas, pointer);
        }
    }

    /// Closes screens until one refuses.
    pub fn quit(&mut self, app: &mut AppContext) {
        self.apply_pending(app);
        self.apply(Transition::Quit, app);
    }

    /// Closes every screen. Nobody can be asked, but trying makes the editor back its work up.
    pub fn abandon(&mut self, app: &mut AppContext) {
        self.pending = None;
        for mut screen in self.screens.drain(..) {
            screen.may_close(app);
        }
    }

    fn apply_pending(&mut self, app: &mut AppContext) {
        if let Some(transition) = self.pending.take() {
            self.apply(transition, app);
        }
    }

    fn apply(&mut self, transition: Transition, app: &mut AppContext) {
        match transition {
            Transition::Push(destination) => self.screens.push(build(destination, app)),
            Transition::Replace(destination) => {
                self.screens.pop();
                self.screens.push(build(destination, app));
            }
            Transition::Back => {
                self.screens.pop();
            }
            Transition::Quit => {
                while let Some(top) = self.screens.last_mut()
                    && top.may_close(app)
                {
                    self.screens.pop();
                }
            }
        }
        app.reveal = Reveal::opening_cone();
        self.enter_top(app);
    }

    fn enter_top(&mut self, app: &mut AppContext) {
        app.held_keys.release_all();
        app.notice_area = None;
        if let Some(top) = self.screens.last_mut() {
            log::line(format_args!("screen {}", top.name()));
            top.enter(app);
        }
    }
}

fn build(destination: Destination, app: &AppContext) -> Box<dyn Screen> {
    match destination {
        Destination::Settings => Box::new(SettingsScreen::new()),
        Destination::Finale => Box::new(FinaleScreen::new(app)),
        Destination::Generating(floor) => Box::new(GeneratingScreen::new(floor)),
        Destination::Play(session, origin) => Box::new(PlayScreen::new(*session, origin, app)),
        Destination::Editor(document) => Box::new(EditorScreen::new(*document)),
        Destination::Import(blank, file) => Box::new(EditorScreen::importing(*blank, file)),
        Destination::Replay(replay) => Box::new(ReplayScreen::new(*replay)),
        Destination::Direct(project) => Box::new(DirectScreen::new(*project)),
    }
}
