//! Whether time is running, and what the keys and the footer do to it.

use super::clip_choice::ClipChoice;
use super::footer::FooterRows;
use super::position::PlaybackPosition;
use super::toolbar::{self, Tool, ToolbarState};
use crate::app::context::AppContext;
use crate::app::frame_context::FrameContext;
use crate::app::tick_timer::TickTimer;
use crate::app::transition::{Destination, Transition};
use crate::clip::Format;
use crate::frame::Frame;
use crate::platform::log;
use crate::platform::window::{Event, Key};
use crate::script::Topic;
use crate::view::{
    self, Align2, Area, Canvas, Font, Layout, Options, Pointer, Pos2, Subject, TextButton,
    TextMeasurer, Viewport, theme,
};

/// In points. On a narrower screen the tip lies along the top, so the status goes at the bottom.
const NARROW_SCREEN: f32 = 1000.0;

const SLOW_MOTION_SPEED: f64 = 0.25;

#[derive(Default)]
pub struct PlaybackControls {
    pub is_paused: bool,
    pub is_slow: bool,
    timer: TickTimer,
    /// What has been clicked, to ask why.
    inspected: Option<Subject>,
    clip: ClipChoice,
    /// It waits for the screen to take it.
    pub transition: Option<Transition>,
    /// Of a button that the screen adds to the toolbar.
    extra_label: Option<&'static str>,
}

/// What the controls ask of their screen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Request {
    Seek(u32),
    /// One step on, past the end if the screen can make more.
    StepForward,
    /// The screen's own button was pressed.
    Extra,
}

/// What the controls made of an event.
pub enum Response {
    /// The screen may have it.
    Ignored,
    Handled,
    Request(Request),
}

impl PlaybackControls {
    pub fn with_extra_button(label: &'static str) -> Self {
        Self {
            extra_label: Some(label),
            ..Self::default()
        }
    }

    /// Game seconds to the real second. It stays 1 while paused, when steps pace edits.
    pub fn speed(&self) -> f64 {
        if self.is_slow && !self.is_paused {
            SLOW_MOTION_SPEED
        } else {
            1.0
        }
    }

    /// Returns how many steps fall due, even while paused.
    pub fn advance(&mut self, seconds: f64) -> u32 {
        self.timer.advance(seconds * self.speed())
    }

    /// How far to draw behind the latest tick, from 0 to 1.
    pub fn lag(&self) -> f64 {
        if self.is_paused {
            0.0
        } else {
            self.timer.lag()
        }
    }

    pub fn toggle_pause(&mut self, step: u32) {
        self.is_paused = !self.is_paused;
        self.inspected = None;
        self.clip = ClipChoice::default();
        let state = if self.is_paused { "paused" } else { "running" };
        log::line(format_args!("{state} at step {step}"));
    }

    pub fn handle_event(
        &mut self,
        event: Event,
        app: &mut AppContext,
        position: PlaybackPosition,
    ) -> Response {
        let tool = match event {
            Event::KeyDown(Key::Comma) | Event::KeyRepeat(Key::Comma) => Tool::StepBack,
            Event::KeyDown(Key::Period) | Event::KeyRepeat(Key::Period) => Tool::StepForward,
            Event::KeyDown(Key::P) => Tool::Play,
            Event::KeyDown(Key::T) => Tool::SlowMotion,
            Event::KeyDown(Key::H) => Tool::Hitboxes,
            Event::KeyDown(Key::F5) => Tool::Export(Format::Png),
            Event::KeyDown(Key::F8) => Tool::Direct,
            Event::KeyDown(key) => return self.handle_other_key(key, app, position),
            _ => return Response::Ignored,
        };
        match self.use_tool(tool, app, position) {
            Some(request) => Response::Request(request),
            None => Response::Handled,
        }
    }

    /// The keys that have no button on the toolbar.
    fn handle_other_key(
        &self,
        key: Key,
        app: &mut AppContext,
        position: PlaybackPosition,
    ) -> Response {
        match key {
            Key::Escape if app.exports.can_cancel() => app.exports.cancel(),
            Key::F1 => app.options.bare = !app.options.bare,
            Key::F6 => self.save_recent_gif(app, position),
            Key::F7 => Self::save_highlight(app, position),
            _ => return Response::Ignored,
        }
        Response::Handled
    }

    /// Lets the pointer work the timeline and the toolbar, which are there while paused.
    pub fn update_footer(
        &mut self,
        app: &mut AppContext,
        frame: &FrameContext,
        footer: Area,
        position: PlaybackPosition,
    ) -> Option<Request> {
        if !self.is_paused || app.options.bare {
            return None;
        }
        let sought = self.update_timeline(frame.pointer, footer, position);
        let buttons = self.toolbar(app, footer, frame.text);
        match view::clicked(&buttons, frame.pointer) {
            Some(tool) => self.use_tool(tool, app, position),
            None => sought.map(Request::Seek),
        }
    }

    /// Returns a step to go to, while the timeline is dragged.
    pub fn update_timeline(
        &mut self,
        pointer: Pointer,
        footer: Area,
        position: PlaybackPosition,
    ) -> Option<u32> {
        let row = FooterRows::new(footer).upper;
        self.clip.timeline.update(row, position, pointer)
    }

    fn toolbar(&self, app: &AppContext, footer: Area, text: TextMeasurer) -> Vec<TextButton<Tool>> {
        let state = ToolbarState {
            legend: app.legend(),
            is_slow: self.is_slow,
            overlays: app.options.overlays,
            extra_label: self.extra_label,
        };
        toolbar::lay_out(FooterRows::new(footer).lower, text, &state)
    }

    fn use_tool(
        &mut self,
        tool: Tool,
        app: &mut AppContext,
        position: PlaybackPosition,
    ) -> Option<Request> {
        let overlays = &mut app.options.overlays;
        match tool {
            Tool::StepBack => {
                self.is_paused = true;
                return Some(Request::Seek(position.step.saturating_sub(1)));
            }
            Tool::StepForward => {
                self.is_paused = true;
                return Some(Request::StepForward);
            }
            Tool::Extra => return Some(Request::Extra),
            Tool::Play => self.toggle_pause(position.step),
            Tool::SlowMotion => self.is_slow = !self.is_slow,
            Tool::Hitboxes => overlays.hitboxes = !overlays.hitboxes,
            Tool::Keys => overlays.keys = !overlays.keys,
            Tool::Pointer => overlays.pointer = !overlays.pointer,
            Tool::Direct => self.direct(app, position),
            Tool::Export(Format::Png) => self.save_picture(app, position),
            Tool::Export(format) => self.clip.save(format, app, position),
        }
        None
    }

    pub fn save_picture(&self, app: &mut AppContext, position: PlaybackPosition) {
        let project = position.project(position.this_step().shot(&[]), app);
        let mut clip = project.clip(Format::Png, app);
        clip.options.inspected = self.inspected;
        project.export(clip, app);
    }

    pub fn save_recent_gif(&self, app: &mut AppContext, position: PlaybackPosition) {
        self.clip.save_recent_gif(app, position);
    }

    pub fn save_highlight(app: &mut AppContext, position: PlaybackPosition) {
        let project = position.project(position.all_steps().shot(&[]), app);
        project.export_highlight(app);
    }

    /// Opens the timeline's clip on the screen where marks are added, and pauses under that.
    pub fn direct(&mut self, app: &AppContext, position: PlaybackPosition) {
        if !self.is_paused {
            self.toggle_pause(position.step);
        }
        let project = Box::new(self.clip.project(app, position));
        self.transition = Some(Transition::Push(Destination::Direct(project)));
    }

    /// A click in the scene: while paused, it asks why, and the answer goes in the clip.
    pub fn inspect(
        &mut self,
        shown: &Frame,
        view: &Viewport,
        at: Pos2,
        position: PlaybackPosition,
    ) {
        if !self.is_paused {
            self.inspected = None;
            return;
        }
        let place = view.world(at);
        self.inspected = Subject::at(shown, view, place);
        let mut topic = None;
        if let Some(subject) = self.inspected {
            for finding in subject.findings(shown) {
                log::line(format_args!("why {}", finding.text));
            }
            topic = Some(Topic::of_click(shown, subject, place));
        }
        self.clip.set_explanation(topic, position);
    }

    /// Draws a frame, and over it what the controls have to say.
    pub fn draw_scene(
        &self,
        canvas: &mut Canvas,
        pointer: Pointer,
        shown: &Frame,
        layout: &Layout,
        mut options: Options,
    ) {
        options.inspected = self.inspected;
        view::draw(canvas, shown, self.lag(), layout, &options, pointer);

        let mut scene = layout.viewport.area;
        if let Some(header) = layout.header {
            scene.min.y = header.bottom();
        }
        if let Some(status) = self.status()
            && !options.bare
        {
            let mut at = scene.center_top();
            if shown.hud.goal.is_some() {
                at.y += view::GOAL_DEPTH;
            }
            if canvas.screen.width() < NARROW_SCREEN {
                at.y = scene.bottom();
            }
            canvas.tag(
                at,
                Align2::CENTER_TOP,
                scene,
                status,
                Font::Strong,
                theme::TEXT,
            );
        }
    }

    fn status(&self) -> Option<&'static str> {
        if self.inspected.is_some() {
            None
        } else if self.is_paused {
            Some("Paused  ·  click a hit or a cone to ask why  ·  red ticks below are hits")
        } else if self.is_slow {
            Some("Slow motion")
        } else {
            None
        }
    }

    /// Draws the timeline and the toolbar.
    pub fn draw_footer(
        &self,
        app: &AppContext,
        canvas: &mut Canvas,
        pointer: Pointer,
        footer: Area,
        position: PlaybackPosition,
    ) {
        self.draw_timeline(canvas, pointer, footer, position);
        for button in self.toolbar(app, footer, canvas.measurer()) {
            button.draw(canvas, pointer);
        }
    }

    pub fn draw_timeline(
        &self,
        canvas: &mut Canvas,
        pointer: Pointer,
        footer: Area,
        position: PlaybackPosition,
    ) {
        let row = FooterRows::new(footer).upper;
        self.clip.draw(canvas, row, pointer, position);
    }
}
