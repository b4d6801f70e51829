//! The screen on which a replay is watched.

use super::takeover::Takeover;
use crate::app::context::AppContext;
use crate::app::frame_context::FrameContext;
use crate::app::input_mode::InputMode;
use crate::app::playback::{
    self, FOOTER_ROWS, PlaybackControls, PlaybackPosition, Request, Response,
};
use crate::app::screen::Screen;
use crate::app::transition::{Destination, Origin, Transition};
use crate::frame::Frame;
use crate::platform::window::{Event, Key, MouseButton};
use crate::replay::{Footage, Replay};
use crate::view::{Area, Canvas, Layout, Pointer};

const HINTS: [(&str, &str); 9] = [
    ("Space", "pause"),
    ("R", "from the start"),
    ("Enter", "take over"),
    ("H", "hitboxes"),
    ("T", "slow"),
    ("F6", "GIF"),
    ("F7", "highlight"),
    ("F8", "direct"),
    ("Esc", "back"),
];

pub struct ReplayScreen {
    replay: Replay,
    step: u32,
    /// The frame at `step`.
    now: Frame,
    /// The frame of the step before, unless `step` was jumped to.
    before: Option<Frame>,
    playback: PlaybackControls,
    /// While there is one, the replay stands still and only Esc is heeded.
    takeover: Option<Takeover>,
}

impl Screen for ReplayScreen {
    fn name(&self) -> String {
        "replay".to_owned()
    }

    fn update(&mut self, app: &mut AppContext, frame: &FrameContext) -> Option<Transition> {
        if self.takeover.is_some() {
            return self.update_takeover(app, frame);
        }
        let layout = self.layout(app, frame.screen, &self.now);
        let was_paused = self.playback.is_paused;
        for input in &frame.events {
            if let Some(transition) = self.handle_event(input.event, app, &layout) {
                return Some(transition);
            }
            if self.takeover.is_some() {
                return None;
            }
        }
        if let Some(request) = self.update_footer(app, frame, layout.footer) {
            self.carry_out(request, app);
        }
        // Playing from the very end begins again.
        if was_paused && !self.playback.is_paused && self.step == self.last_step() {
            self.seek(0, app);
        }
        self.advance(app, frame.seconds);
        let group = self.replay.setup.group();
        app.speaker
            .hear(group, &self.now, &layout.viewport, self.playback.is_paused);
        self.playback.transition.take()
    }

    fn draw(&self, app: &AppContext, canvas: &mut Canvas, pointer: Pointer) {
        let shown = match &self.before {
            Some(before) => self.now.eased_from(before, self.playback.lag()),
            None => self.now.clone(),
        };
        let layout = self.layout(app, canvas.screen, &shown);
        let mut options = app.window_options();
        options.overlays.pointer = app.options.overlays.pointer;
        self.playback
            .draw_scene(canvas, pointer, &shown, &layout, options);
        if let Some(takeover) = &self.takeover {
            takeover.draw(canvas);
        }

        if app.options.bare {
            return;
        }
        let footer = layout.footer;
        let position = position(&self.replay, self.step);
        if self.playback.is_paused {
            self.playback
                .draw_footer(app, canvas, pointer, footer, position);
        } else {
            playback::draw_hints(app, canvas, footer, &[], &playback::named_hints(&HINTS));
            self.playback
                .draw_timeline(canvas, pointer, footer, position);
        }
    }

    fn input_mode(&self) -> InputMode {
        InputMode::Tools
    }

    fn is_still(&self) -> bool {
        self.playback.is_paused && self.takeover.is_none()
    }
}

impl ReplayScreen {
    pub fn new(mut replay: Replay) -> Self {
        Self {
            now: replay.frame(0).unwrap_or_default(),
            before: None,
            replay,
            step: 0,
            takeover: None,
            playback: PlaybackControls::with_extra_button("Take over (Enter)"),
        }
    }

    fn last_step(&self) -> u32 {
        *self.replay.steps().end()
    }

    fn layout(&self, app: &AppContext, screen: Area, shown: &Frame) -> Layout {
        let layout = Layout::new(screen, shown, app.options.bare, FOOTER_ROWS);
        if self.playback.is_paused {
            return layout.overview(shown);
        }
        layout.above_footer(shown)
    }

    fn handle_event(
        &mut self,
        event: Event,
        app: &mut AppContext,
        layout: &Layout,
    ) -> Option<Transition> {
        let position = position(&self.replay, self.step);
        match self.playback.handle_event(event, app, position) {
            Response::Ignored => {}
            Response::Handled => return None,
            Response::Request(request) => {
                self.carry_out(request, app);
                return None;
            }
        }
        match event {
            Event::KeyDown(Key::Escape) => return Some(Transition::Back),
            Event::KeyDown(Key::Enter) => self.start_takeover(),
            Event::KeyDown(Key::Space) => self.playback.toggle_pause(self.step),
            Event::KeyDown(Key::R) => self.seek(0, app),
            Event::MouseDown(MouseButton::Left, at) if layout.viewport.area.contains(at) => {
                self.playback
                    .inspect(&self.now, &layout.viewport, at, position);
            }
            _ => {}
        }
        None
    }

    /// Here the timeline is on show while time runs too, and touching it pauses.
    fn update_footer(
        &mut self,
        app: &mut AppContext,
        frame: &FrameContext,
        footer: Area,
    ) -> Option<Request> {
        let position = position(&self.replay, self.step);
        if self.playback.is_paused || app.options.bare {
            return self.playback.update_footer(app, frame, footer, position);
        }
        let step = self
            .playback
            .update_timeline(frame.pointer, footer, position)?;
        self.playback.is_paused = true;
        Some(Request::Seek(step))
    }

    fn carry_out(&mut self, request: Request, app: &mut AppContext) {
        match request {
            Request::Seek(step) => self.seek(step, app),
            Request::StepForward => self.seek(self.step + 1, app),
            Request::Extra => self.start_takeover(),
        }
    }

    /// Of the steps that fall due, only the last two have their frames built.
    fn advance(&mut self, app: &mut AppContext, seconds: f64) {
        let steps_due = self.playback.advance(seconds);
        let target = (self.step + steps_due).min(self.last_step());
        if self.playback.is_paused || target == self.step {
            return;
        }
        self.seek(target - 1, app);
        self.seek(target, app);
        if self.step == self.last_step() {
            self.playback.toggle_pause(self.step);
        }
    }

    fn seek(&mut self, step: u32, app: &mut AppContext) {
        let step = step.min(self.last_step());
        if step == self.step {
            return;
        }
        match self.replay.frame(step) {
            Ok(frame) => {
                let earlier = std::mem::replace(&mut self.now, frame);
                self.before = if step == self.step + 1 {
                    Some(earlier)
                } else {
                    None
                };
                self.step = step;
            }
            Err(error) => app.report_error(&error),
        }
    }

    fn start_takeover(&mut self) {
        self.playback.is_paused = true;
        self.takeover = Some(Takeover::start(&self.replay, self.step));
    }

    fn update_takeover(
        &mut self,
        app: &mut AppContext,
        frame: &FrameContext,
    ) -> Option<Transition> {
        let escape = Event::KeyDown(Key::Escape);
        if frame.events.iter().any(|input| input.event == escape) {
            self.takeover = None;
            app.report("The replay was not taken over".to_owned());
            return None;
        }
        let result = self.takeover.as_mut()?.poll()?;
        self.takeover = None;
        match result {
            Ok(session) => {
                let play = Destination::Play(Box::new(session), Origin::Replay);
                Some(Transition::Replace(play))
            }
            Err(error) => {
                app.report_error(&error.context("This replay cannot be taken over"));
                None
            }
        }
    }
}

fn position(replay: &Replay, step: u32) -> PlaybackPosition<'_> {
    PlaybackPosition {
        footage: replay,
        group: replay.group(),
        step,
        title: &replay.setup.name,
    }
}
