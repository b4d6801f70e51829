//! What each action does.

use super::action::Action;
use super::pause_menu::PauseMenu;
use super::question::Question;
use super::results;
use super::rewind::Rewind;
use super::state::{Overlay, PlayScreen, position};
use crate::app::context::AppContext;
use crate::app::playback::{PlaybackControls, Request};
use crate::app::reveal::Reveal;
use crate::app::saved::RunKind;
use crate::app::transition::{Destination, Origin, Transition};
use crate::catalogue::SceneSetup;
use crate::editor::{Document, Opening};
use crate::input::Command;
use crate::platform::{clock, files, log};
use crate::replay::{Footage, Session};
use crate::scene::Outcome;

impl PlayScreen {
    /// Performs an action, or first asks if it would spoil a long run.
    pub(super) fn request(&mut self, action: Action, app: &mut AppContext) -> Option<Transition> {
        let action = match action {
            Action::Edit if self.origin == Origin::Editor => Action::Leave,
            Action::Restart if self.has_cleared_floor() => return None,
            Action::Practise if self.session().scene().is_practice() => Action::Restart,
            Action::Practise if !self.can_practise() => return None,
            other => other,
        };
        let is_straight = self.runner.results.kind == RunKind::Straight;
        let spoils_run = match action {
            Action::Restart | Action::Leave => true,
            Action::SlowMotion => is_straight && !self.playback.is_slow,
            // In play the key may be a slip. From the menu or a rewind, it is meant.
            Action::Rewind => is_straight && self.overlay.is_none(),
            _ => false,
        };
        let may_be_a_slip = action == Action::Practise && self.overlay.is_none();
        if may_be_a_slip || (spoils_run && self.has_much_to_lose()) {
            self.runner.input.release();
            self.question = Some(Question::new(action, self.stake()));
            return None;
        }
        self.perform(action, app)
    }

    pub(super) fn perform(&mut self, action: Action, app: &mut AppContext) -> Option<Transition> {
        let session = &self.runner.session;
        let overlays = &mut app.options.overlays;
        match action {
            Action::Pause => self.open_menu(),
            Action::Resume => self.resume(app),
            Action::Rewind => self.rewind(),
            Action::Timeline => self.open_timeline(),
            Action::Restart if self.runner.results.endless_run().is_some() => {
                return self.leave_floor(app);
            }
            Action::Restart => self.start_run(session.setup.clone(), app),
            Action::GoOn => return self.go_on(app),
            Action::Settings => return Some(Transition::Push(Destination::Settings)),
            Action::Leave => return Some(Transition::Back),
            Action::Hitboxes => overlays.hitboxes = !overlays.hitboxes,
            Action::SlowMotion => self.playback.is_slow = !self.playback.is_slow,
            Action::ShowTheWay => self.toggle_the_way(),
            Action::Practise => self.begin_practice(app),
            Action::SavePicture => self.playback.save_picture(app, position(session)),
            Action::SaveGif => self.playback.save_recent_gif(app, position(session)),
            Action::SaveHighlight => PlaybackControls::save_highlight(app, position(session)),
            Action::Direct => {
                self.overlay = None;
                self.playback.direct(app, position(session));
            }
            Action::SaveReplay => self.save_scenario_or_replay(app),
            Action::Edit => return self.open_editor(app),
        }
        None
    }

    /// What the timeline asks for.
    pub(super) fn carry_out(&mut self, request: Request, app: &mut AppContext) {
        match request {
            Request::Seek(step) => self.runner.seek(step),
            Request::StepForward => self.runner.step_forward(app, &self.playback),
            Request::Extra => self.save_replay(app),
        }
    }

    fn open_menu(&mut self) {
        self.runner.input.release();
        self.overlay = Some(Overlay::Menu(PauseMenu::new()));
        log::line(format_args!("pause menu at step {}", self.session().step()));
    }

    fn resume(&mut self, app: &mut AppContext) {
        self.overlay = None;
        app.held_keys.forget_taps();
        let step = self.session().step();
        if self.playback.is_paused {
            self.playback.toggle_pause(step);
        } else {
            log::line(format_args!("running at step {step}"));
        }
    }

    fn open_timeline(&mut self) {
        self.overlay = None;
        if !self.playback.is_paused {
            self.playback.toggle_pause(self.session().step());
        }
    }

    fn rewind(&mut self) {
        let session = &self.runner.session;
        if let Some(Overlay::Rewind(rewind)) = &mut self.overlay {
            rewind.go_further(session);
        } else if *session.steps().start() < session.step() {
            self.overlay = Some(Overlay::Rewind(Rewind::of(session)));
            self.runner.input.release();
        }
    }

    fn go_on(&mut self, app: &mut AppContext) -> Option<Transition> {
        let session = &self.runner.session;
        if session.now().hud.offer.is_some() || results::can_play_on(session) {
            self.runner.input.commands.push(Command::GoOn);
            return None;
        }
        let has_won = session.has_won()?;
        if self.runner.results.endless_run().is_some() {
            return self.leave_floor(app);
        }
        match results::next_level(session) {
            Some(next) => self.start_run(next, app),
            None if has_won && results::leads_to_finale(session) => {
                return Some(Transition::Replace(Destination::Finale));
            }
            None if has_won => return Some(Transition::Back),
            None => self.start_run(session.setup.clone(), app),
        }
        None
    }

    fn toggle_the_way(&mut self) {
        self.shows_the_way = !self.shows_the_way;
        self.runner.input.commands.push(Command::ToggleHint);
    }

    fn begin_practice(&mut self, app: &mut AppContext) {
        self.runner.input.commands.push(Command::Practise);
        if self.overlay.is_some() {
            self.resume(app);
        }
        log::line(format_args!("practice"));
    }

    fn save_replay(&self, app: &mut AppContext) {
        let session = self.session();
        let queued = match session.saver(u32::MAX) {
            Ok(saver) => app.exports.add(&session.setup.name, "replay", saver),
            Err(error) => Err(error),
        };
        app.report_if_failed(queued);
    }

    fn save_scenario_or_replay(&self, app: &mut AppContext) {
        match self.session().scene().scenario() {
            Some(scenario) => {
                let queued = app.exports.add_text("cones", "txt", scenario);
                app.report_if_failed(queued);
            }
            None => self.save_replay(app),
        }
    }

    pub(super) fn record_outcome(&mut self, app: &mut AppContext) {
        self.runner.results.record(app, &self.runner.session);
    }

    /// Leaves this run for a fresh one.
    pub(super) fn start_run(&mut self, mut setup: SceneSetup, app: &mut AppContext) {
        self.record_outcome(app);
        let origin = match &self.origin {
            Origin::Replay => Origin::Menu,
            other => other.clone(),
        };
        if !matches!(origin, Origin::Named { seeded: true, .. }) {
            setup.seed = clock::fresh_seed();
        }
        let session = match Session::new(setup) {
            Ok(session) => session,
            Err(error) => return app.report_error(&error),
        };
        let last = std::mem::replace(self, Self::new(session, origin, app));
        app.held_keys.forget_taps();
        if last.session().setup.name == self.session().setup.name {
            self.carry_over(&last);
            app.reveal = Reveal::fade();
        } else {
            app.reveal = Reveal::opening_cone();
        }
        log::line(format_args!("screen play {}", self.session().setup.name));
    }

    /// From the last try at the same level.
    fn carry_over(&mut self, last: &Self) {
        let was_lost = last.session().has_won() == Some(false);
        self.hints.losses = last.hints.losses + u32::from(was_lost);
        if last.shows_the_way {
            self.toggle_the_way();
        }
    }

    /// A run that is long or has points waits under the editor, paused. Any other gives way to it.
    fn open_editor(&mut self, app: &mut AppContext) -> Option<Transition> {
        if !self.session().setup.has_level() {
            return None;
        }
        let opening = match &self.origin {
            Origin::Named {
                file: Some(file), ..
            } => Opening::File(file.clone()),
            _ => Opening::Text(results::level_reached(self.session())),
        };
        let editor = match Document::open(opening, files::config_folder()) {
            Ok(document) => Destination::Editor(Box::new(document)),
            Err(error) => {
                app.report_error(&error);
                return None;
            }
        };
        let outcome = self.session().scene().outcome();
        if self.has_much_to_lose() || matches!(outcome, Some(Outcome::Scored { won: None, .. })) {
            self.open_menu();
            return Some(Transition::Push(editor));
        }
        Some(Transition::Replace(editor))
    }
}
