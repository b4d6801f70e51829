//! The play screen's update: what time passes for.

use super::ending::{Ending, Phase};
use super::results::is_between_arenas;
use super::results_card::SETTLED;
use super::state::{Overlay, PlayScreen, position};
use crate::app::context::AppContext;
use crate::app::frame_context::FrameContext;
use crate::app::input_mode::InputMode;
use crate::app::screen::Screen;
use crate::app::transition::{Origin, Transition};
use crate::catalogue::Entry;
use crate::frame::HudStyle;
use crate::view::{Area, Canvas, Layout, PanelLayout, Pointer, Toolbar};

impl Screen for PlayScreen {
    fn name(&self) -> String {
        format!("play {}", self.session().setup.name)
    }

    fn enter(&mut self, app: &mut AppContext) {
        if let Origin::Named {
            file: Some(file), ..
        } = &self.origin
        {
            app.remember_level(file);
        }
    }

    fn update(&mut self, app: &mut AppContext, frame: &FrameContext) -> Option<Transition> {
        let layout = self.layout(app, frame.screen, self.session().now());
        self.runner
            .input
            .track_pointer(frame.pointer, &layout.viewport, frame.seconds);
        let was_covered = self.overlay.is_some() || self.question.is_some();
        for &input in &frame.events {
            if let Some(transition) = self.handle_event(input, app, frame, &layout) {
                self.record_outcome(app);
                return Some(transition);
            }
        }
        match (&mut self.question, &mut self.overlay) {
            (Some(question), _) => question.focus.age += frame.seconds,
            (None, Some(Overlay::Menu(menu))) => menu.focus.age += frame.seconds,
            (None, Some(Overlay::Rewind(rewind))) => {
                rewind.update(app, &mut self.runner, frame.seconds);
            }
            // The click that closed a menu is not for what was under it, and the long frame of an
            // idle window is not for the game.
            (None, None) if was_covered => {}
            (None, None) => self.advance(app, frame, &layout),
        }
        self.sound(app, frame.screen, &layout);
        self.playback.transition.take()
    }

    fn draw(&self, app: &AppContext, canvas: &mut Canvas, pointer: Pointer) {
        self.draw_all(app, canvas, pointer);
    }

    fn input_mode(&self) -> InputMode {
        if self.overlay.is_some() || self.question.is_some() {
            InputMode::Menu
        } else if self.playback.is_paused {
            InputMode::Tools
        } else if self.ending.as_ref().is_some_and(Ending::is_on_show) {
            InputMode::Menu
        } else {
            self.mode_of_scene()
        }
    }

    fn link(&self) -> Option<String> {
        Entry::find(&self.session().setup.name).map(|entry| entry.name.clone())
    }

    fn is_still(&self) -> bool {
        match &self.overlay {
            Some(Overlay::Rewind(rewind)) => rewind.has_arrived(self.session()),
            Some(Overlay::Menu(_)) => true,
            None if self.question.is_some() => true,
            None if self.playback.is_paused => !self.runner.has_work(),
            None => self.runner.has_run_out() && self.has_card_settled(),
        }
    }

    fn may_close(&mut self, app: &mut AppContext) -> bool {
        self.record_outcome(app);
        true
    }
}

impl PlayScreen {
    fn has_card_settled(&self) -> bool {
        let phase = self.ending.as_ref().map(|ending| &ending.phase);
        matches!(phase, Some(Phase::Card(focus)) if focus.age > SETTLED)
    }

    fn sound(&self, app: &mut AppContext, screen: Area, layout: &Layout) {
        let group = self.session().setup.group();
        if let Some(highlight) = self.ending.as_ref().and_then(Ending::highlight) {
            highlight.sound(app, group, screen);
            return;
        }
        let is_covered = self.overlay.is_some() || self.question.is_some();
        let is_paused = is_covered || self.playback.is_paused;
        app.speaker
            .hear(group, self.session().now(), &layout.viewport, is_paused);
    }

    /// Lets time pass, while nothing is laid over the game.
    fn advance(&mut self, app: &mut AppContext, frame: &FrameContext, layout: &Layout) {
        self.update_panel(frame, layout);
        let position = position(&self.runner.session);
        if let Some(request) = self
            .playback
            .update_footer(app, frame, layout.footer, position)
        {
            self.carry_out(request, app);
        }
        if self.ending.as_ref().and_then(Ending::highlight).is_none() {
            self.runner.advance(app, &mut self.playback, frame.seconds);
        }
        self.update_ending(app, frame.seconds);
        if !self.playback.is_paused && layout.style == HudStyle::Corners && self.ending.is_none() {
            self.hints
                .update(app, self.runner.session.now(), frame.seconds);
        }
    }

    fn update_panel(&mut self, frame: &FrameContext, layout: &Layout) {
        let Some(panel) = &self.runner.session.now().panel else {
            return;
        };
        let mut command = None;
        if let Some(area) = layout.panel {
            command = PanelLayout::new(area, panel, frame.text).command(frame.pointer);
        } else if let Some(area) = layout.toolbar {
            command = Toolbar::new(area, panel, frame.text).command(frame.pointer);
        }
        if let Some(command) = command {
            self.runner.input.use_panel(command, frame.pointer);
        }
    }

    fn update_ending(&mut self, app: &mut AppContext, seconds: f64) {
        if self.playback.is_paused {
            return;
        }
        let session = &self.runner.session;
        let known = self.ending.as_ref().map(|ending| ending.step);
        let ended_at = if is_between_arenas(session) {
            known.or(Some(session.step()))
        } else {
            session.ended_at()
        };
        if ended_at != known {
            let level_began = self.runner.arena_began;
            self.ending = ended_at.map(|step| Ending::new(session, level_began, step));
        }
        if let Some(ending) = &mut self.ending {
            ending.update(app, session, seconds);
        }
    }
}
