//! The screen on which any game or exhibit is played.

use super::results::{self, Results};
use super::scene_input::SceneView;
use super::scene_runner::SceneRunner;
use crate::app::context::AppContext;
use crate::app::frame_context::FrameContext;
use crate::app::playback::{
    self, FOOTER_ROWS, PlaybackControls, PlaybackPosition, Request, Response,
};
use crate::app::screen::Screen;
use crate::app::transition::{Destination, Origin, Transition};
use crate::catalogue::SceneSetup;
use crate::editor::{Document, Opening};
use crate::frame::{ControlKind, Frame, Hint};
use crate::input::{Command, InputPoint};
use crate::platform::window::{Event, InputEvent, Key, MouseButton};
use crate::platform::{clock, files, log};
use crate::replay::Session;
use crate::scene::Outcome;
use crate::view::{Area, Canvas, Layout, PanelLayout, Pointer};

/// They choose among the options of the panel's first control.
const DIGIT_KEYS: [Key; 5] = [Key::Key1, Key::Key2, Key::Key3, Key::Key4, Key::Key5];

pub struct PlayScreen {
    pub(super) runner: SceneRunner,
    pub(super) playback: PlaybackControls,
    origin: Origin,
    /// Whether the route is on show. It stays so through a restart.
    is_hinting: bool,
}

impl Screen for PlayScreen {
    fn name(&self) -> String {
        format!("play {}", self.runner.session.setup.name)
    }

    fn update(&mut self, app: &mut AppContext, frame: &FrameContext) -> Option<Transition> {
        let layout = self.layout(app, frame.screen, self.runner.session.now());
        self.runner
            .input
            .track_pointer(frame.pointer, &layout.viewport, frame.seconds);
        for &input in &frame.events {
            if let Some(transition) = self.handle_event(input, app, frame.pointer, &layout) {
                self.record_outcome(app);
                return Some(transition);
            }
        }
        self.update_panel(frame, &layout);
        let position = position(&self.runner.session);
        if let Some(request) = self
            .playback
            .update_footer(app, frame, layout.footer, position)
        {
            self.carry_out(request, app);
        }
        self.runner.advance(app, &mut self.playback, frame.seconds);
        None
    }

    fn draw(&self, app: &AppContext, canvas: &mut Canvas, pointer: Pointer) {
        let session = &self.runner.session;
        let shown = self.frame_to_show();
        let layout = self.layout(app, canvas.screen, &shown);
        let mut options = app.window_options();
        options.prompt = self.runner.results.prompt(session, &app.progress);
        options.timings.clone_from(&self.runner.timings);
        self.playback
            .draw_scene(app, canvas, pointer, &shown, &layout, options);

        if app.options.bare {
            return;
        }
        if self.playback.is_paused {
            self.playback
                .draw_footer(app, canvas, pointer, layout.footer, position(session));
        } else {
            playback::draw_hints(app, canvas, layout.footer, &shown.hud.hints, &self.hints());
        }
    }

    fn is_still(&self) -> bool {
        self.playback.is_paused && !self.runner.has_work()
    }

    fn may_close(&mut self, app: &mut AppContext) -> bool {
        self.record_outcome(app);
        true
    }
}

impl PlayScreen {
    pub fn new(session: Session, origin: Origin, app: &AppContext) -> Self {
        let results = Results::new(&session.setup, &origin, &app.progress);
        let mut playback = PlaybackControls::with_extra_button("Replay file");
        playback.is_paused = origin == Origin::Replay;
        Self {
            runner: SceneRunner::new(session, results),
            playback,
            origin,
            is_hinting: false,
        }
    }

    fn handle_event(
        &mut self,
        input: InputEvent,
        app: &mut AppContext,
        pointer: Pointer,
        layout: &Layout,
    ) -> Option<Transition> {
        let position = position(&self.runner.session);
        match self.playback.handle_event(input.event, app, position) {
            Response::Ignored => {}
            Response::Handled => return None,
            Response::Request(request) => {
                self.carry_out(request, app);
                return None;
            }
        }
        app.held_keys.handle_event(input.event);
        match input.event {
            Event::KeyDown(key) => return self.handle_key(key, app),
            Event::Shortcut(key) | Event::ShiftShortcut(key) => self.handle_shortcut(key, app),
            _ => self.handle_mouse(input, pointer, layout),
        }
        None
    }

    fn handle_key(&mut self, key: Key, app: &mut AppContext) -> Option<Transition> {
        let session = &self.runner.session;
        match key {
            Key::Escape => return Some(Transition::Back),
            Key::F2 if self.origin == Origin::Editor => return Some(Transition::Back),
            Key::F2 if session.setup.has_level() => return self.open_editor(app),
            Key::R => self.start_run(session.setup.clone(), app),
            Key::Enter => return self.go_on(app),
            Key::G => self.toggle_hint(),
            _ => self.choose_by_digit(key),
        }
        None
    }

    /// Once the run is over: to the next level after a win, or to another try after a loss.
    fn go_on(&mut self, app: &mut AppContext) -> Option<Transition> {
        let session = &self.runner.session;
        let has_won = results::has_won(session)?;
        match results::next_level(session) {
            Some(next) => self.start_run(next, app),
            None if has_won => return Some(Transition::Back),
            None => self.start_run(session.setup.clone(), app),
        }
        None
    }

    fn handle_shortcut(&mut self, key: Key, app: &mut AppContext) {
        match key {
            Key::Z => self.runner.input.commands.push(Command::Undo),
            Key::S => match self.runner.session.scene().scenario() {
                Some(scenario) => {
                    let queued = app.exports.add_text("cones", scenario);
                    app.report_if_failed(queued);
                }
                None => self.save_replay(app),
            },
            _ => {}
        }
    }

    fn handle_mouse(&mut self, input: InputEvent, pointer: Pointer, layout: &Layout) {
        let scene = SceneView {
            shown: self.runner.session.now(),
            viewport: &layout.viewport,
            pointer,
            is_paused: self.playback.is_paused,
        };
        self.runner.input.handle_event(input, &scene);
        if let Event::MouseDown(MouseButton::Left, at) = input.event
            && scene.viewport.area.contains(at)
        {
            self.playback.inspect(scene.shown, scene.viewport, at);
        }
    }

    fn update_panel(&mut self, frame: &FrameContext, layout: &Layout) {
        if let Some(panel) = &self.runner.session.now().panel
            && let Some(area) = layout.panel
            && let Some(command) = PanelLayout::new(area, panel, frame.text).command(frame.pointer)
        {
            self.runner.input.use_panel(command, frame.pointer);
        }
    }

    fn choose_by_digit(&mut self, key: Key) {
        if let Some(option) = DIGIT_KEYS.iter().position(|digit| *digit == key)
            && let Some(panel) = &self.runner.session.now().panel
            && let Some(first) = panel.controls.first()
            && !matches!(first.kind, ControlKind::Slider(..))
        {
            self.runner
                .input
                .commands
                .push(Command::Set(0, option as u32));
        }
    }

    fn toggle_hint(&mut self) {
        self.is_hinting = !self.is_hinting;
        self.runner.input.commands.push(Command::ToggleHint);
    }

    fn carry_out(&mut self, request: Request, app: &mut AppContext) {
        match request {
            Request::Seek(step) => self.runner.seek(step),
            Request::StepForward => self.runner.step_forward(app, &self.playback),
            Request::Extra => self.save_replay(app),
        }
    }

    fn save_replay(&self, app: &mut AppContext) {
        let session = &self.runner.session;
        let queued = match session.saver() {
            Ok(saver) => app.exports.add(&session.setup.name, "replay", saver),
            Err(error) => Err(error),
        };
        app.report_if_failed(queued);
    }

    fn record_outcome(&mut self, app: &mut AppContext) {
        self.runner.results.record(app, &self.runner.session);
    }

    /// Leaves this run for a fresh one.
    fn start_run(&mut self, mut setup: SceneSetup, app: &mut AppContext) {
        self.record_outcome(app);
        let origin = match &self.origin {
            Origin::Replay => Origin::Menu,
            other => other.clone(),
        };
        if !matches!(origin, Origin::CommandLine { seeded: true, .. }) {
            setup.seed = clock::fresh_seed();
        }
        let keeps_hint = self.is_hinting && setup.name == self.runner.session.setup.name;
        match Session::new(setup) {
            Ok(session) => {
                *self = Self::new(session, origin, app);
                if keeps_hint {
                    self.toggle_hint();
                }
            }
            Err(error) => app.report_error(&error),
        }
        log::line(format_args!("screen {}", self.name()));
    }

    /// A run that has points to lose waits under the editor, paused. Any other gives way to it.
    fn open_editor(&mut self, app: &mut AppContext) -> Option<Transition> {
        let opening = match &self.origin {
            Origin::CommandLine {
                file: Some(file), ..
            } => Opening::File(file.clone()),
            _ => Opening::Text(results::level_reached(&self.runner.session)),
        };
        let editor = match Document::open(opening, files::config_folder()) {
            Ok(document) => Destination::Editor(Box::new(document)),
            Err(error) => {
                app.report_error(&error);
                return None;
            }
        };
        let session = &self.runner.session;
        let Some(Outcome::Scored { won: None, .. }) = session.scene().outcome() else {
            return Some(Transition::Replace(editor));
        };
        if !self.playback.is_paused {
            self.playback.toggle_pause(session.step());
        }
        Some(Transition::Push(editor))
    }

    fn layout(&self, app: &AppContext, screen: Area, shown: &Frame) -> Layout {
        let layout = Layout::new(screen, shown, app.options.bare, FOOTER_ROWS);
        if self.playback.is_paused {
            return layout.overview(shown);
        }
        layout
    }

    /// The moment between the last two steps at which this frame falls.
    fn frame_to_show(&self) -> Frame {
        let session = &self.runner.session;
        let mut shown = match session.before() {
            Some(before) => session.now().eased_from(before, self.playback.lag()),
            None => session.now().clone(),
        };
        shown.input.pointer = self.runner.input.pointer.map(InputPoint::at);
        if self.playback.is_paused {
            // It would cover what the player has paused to look at.
            shown.hud.banner = None;
        }
        shown
    }

    fn hints(&self) -> Vec<Hint> {
        let mut keys = vec![
            ("Esc", "back"),
            ("R", "restart"),
            ("P", "pause, rewind"),
            ("H", "hitboxes"),
            ("T", "slow"),
            ("F5", "PNG"),
            ("F6", "GIF"),
        ];
        if self.origin == Origin::Editor {
            keys.push(("F2", "back to the editor"));
        } else if self.runner.session.setup.has_level() {
            keys.push(("F2", "edit"));
        }
        keys.push(("F1", "hide panels"));
        keys.push(("M", "mute"));
        playback::named_hints(&keys)
    }
}

fn position(session: &Session) -> PlaybackPosition<'_> {
    PlaybackPosition {
        footage: session,
        step: session.step(),
        title: &session.setup.name,
    }
}
