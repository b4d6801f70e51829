//! Watching a replay.

use super::context::AppContext;
use super::frame_context::FrameContext;
use super::playback::{self, FOOTER_ROWS, PlaybackControls, Playhead, Request, Response};
use super::screen::Screen;
use super::transition::{Destination, Origin, Transition};
use crate::frame::Frame;
use crate::platform::window::{Event, Key, MouseButton};
use crate::replay::{Footage, Replay, Session};
use crate::view::{Area, Canvas, Layout, Pointer};
use anyhow::Result;

const HINTS: [(&str, &str); 8] = [
    ("Space", "pause"),
    ("R", "from the start"),
    ("Enter", "take over"),
    ("H", "hitboxes"),
    ("T", "slow"),
    ("F5", "PNG"),
    ("F6", "GIF"),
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
}

impl Screen for ReplayScreen {
    fn name(&self) -> String {
        "replay".to_owned()
    }

    fn update(&mut self, app: &mut AppContext, frame: &FrameContext) -> Option<Transition> {
        let layout = Layout::new(frame.screen, &self.now, app.options.bare, FOOTER_ROWS);
        let was_paused = self.playback.is_paused;
        for input in &frame.events {
            if let Some(transition) = self.handle_event(input.event, app, &layout) {
                return Some(transition);
            }
        }
        if let Some(request) = self.update_footer(app, frame, layout.footer)
            && let Some(transition) = self.carry_out(request, app)
        {
            return Some(transition);
        }
        // Playing from the very end begins again.
        if was_paused && !self.playback.is_paused && self.step == self.last_step() {
            self.seek(0, app);
        }
        self.advance(app, frame.seconds);
        None
    }

    fn draw(&self, app: &AppContext, canvas: &mut Canvas, pointer: Pointer) {
        let shown = match &self.before {
            Some(before) => self.now.eased_from(before, self.playback.lag()),
            None => self.now.clone(),
        };
        let layout = Layout::new(canvas.screen, &shown, app.options.bare, FOOTER_ROWS);
        let mut options = app.window_options();
        options.overlays.pointer = app.options.overlays.pointer;
        self.playback
            .draw_scene(app, canvas, pointer, &shown, &layout, options);

        if app.options.bare {
            return;
        }
        let footer = layout.footer;
        let playhead = playhead(&self.replay, self.step);
        if self.playback.is_paused {
            self.playback
                .draw_footer(app, canvas, pointer, footer, playhead);
        } else {
            playback::draw_hints(app, canvas, footer, &[], &playback::named_hints(&HINTS));
            self.playback
                .draw_timeline(canvas, pointer, footer, playhead);
        }
    }

    fn is_still(&self) -> bool {
        self.playback.is_paused
    }
}

impl ReplayScreen {
    pub fn new(mut replay: Replay) -> Self {
        Self {
            now: replay.frame(0).unwrap_or_default(),
            before: None,
            replay,
            step: 0,
            playback: PlaybackControls::with_extra_button("Take over (Enter)"),
        }
    }

    fn last_step(&self) -> u32 {
        *self.replay.steps().end()
    }

    fn handle_event(
        &mut self,
        event: Event,
        app: &mut AppContext,
        layout: &Layout,
    ) -> Option<Transition> {
        let playhead = playhead(&self.replay, self.step);
        match self.playback.handle_event(event, app, playhead) {
            Response::Ignored => {}
            Response::Handled => return None,
            Response::Request(request) => return self.carry_out(request, app),
        }
        match event {
            Event::KeyDown(Key::Escape) => return Some(Transition::Back),
            Event::KeyDown(Key::Enter) => return self.take_over(app),
            Event::KeyDown(Key::Space) => self.playback.toggle_pause(self.step),
            Event::KeyDown(Key::R) => self.seek(0, app),
            Event::MouseDown(MouseButton::Left, at) if layout.viewport.area.contains(at) => {
                self.playback.inspect(&self.now, &layout.viewport, at);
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
        let playhead = playhead(&self.replay, self.step);
        if self.playback.is_paused || app.options.bare {
            return self.playback.update_footer(app, frame, footer, playhead);
        }
        let step = self
            .playback
            .update_timeline(frame.pointer, footer, playhead)?;
        self.playback.is_paused = true;
        Some(Request::Seek(step))
    }

    fn carry_out(&mut self, request: Request, app: &mut AppContext) -> Option<Transition> {
        match request {
            Request::Seek(step) => self.seek(step, app),
            Request::StepForward => self.seek(self.step + 1, app),
            Request::Extra => return self.take_over(app),
        }
        None
    }

    /// Of the steps that fall due, only the last two have their frames built.
    fn advance(&mut self, app: &mut AppContext, seconds: f64) {
        let steps_due = self.playback.advance(seconds);
        let target = (self.step + steps_due).min(self.last_step());
        if self.playback.is_paused || target == self.step {
            return;
        }
        let heard = self.now.effects.clone();
        self.seek(target - 1, app);
        self.seek(target, app);
        app.speaker.play_new(&heard, &self.now.effects);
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

    fn take_over(&mut self, app: &mut AppContext) -> Option<Transition> {
        match self.resume() {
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

    /// It fails if the file is damaged, or if today's rules lead elsewhere.
    fn resume(&mut self) -> Result<Session> {
        Ok(self.replay.resume(self.step)??)
    }
}

fn playhead(replay: &Replay, step: u32) -> Playhead<'_> {
    Playhead {
        footage: replay,
        step,
        title: &replay.setup.name,
    }
}
