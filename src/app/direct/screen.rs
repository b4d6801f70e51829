//! The screen's update and drawing.

use super::areas::Areas;
use super::preview::PreviewArea;
use super::state::DirectScreen;
use crate::app::context::AppContext;
use crate::app::frame_context::FrameContext;
use crate::app::input_mode::InputMode;
use crate::app::screen::Screen;
use crate::app::transition::Transition;
use crate::clip::Format;
use crate::script::Presentation;
use crate::view::{Canvas, Pointer};

/// In seconds. A long frame, such as that of an idle window, does not skip more of the clip.
const LONGEST_FRAME: f64 = 0.25;

impl Screen for DirectScreen {
    fn name(&self) -> String {
        "direct".to_owned()
    }

    fn update(&mut self, app: &mut AppContext, frame: &FrameContext) -> Option<Transition> {
        let areas = Areas::of(frame.screen, self.marks.shot());
        app.is_typing = self.is_typing;
        let mut tools = Vec::new();
        for input in &frame.events {
            tools.extend(self.handle_event(input.event, app));
        }
        tools.extend(self.follow_pointer(frame, &areas, &app.legend()));
        for tool in tools {
            if let Some(transition) = self.use_tool(tool, app) {
                return Some(transition);
            }
        }
        self.poll_search(app);
        if frame.pointer.held_from.is_none() && !self.is_typing {
            self.marks.finish_change();
        }
        if self.is_playing {
            self.marks.advance(frame.seconds.min(LONGEST_FRAME));
        }
        // A change of marks may have changed the lanes.
        let areas = Areas::of(frame.screen, self.marks.shot());
        app.notice_area = Some(areas.for_notices());
        let stage = PreviewArea {
            area: areas.stage,
            pixels_per_point: frame.pixels_per_point,
        };
        self.update_preview(app, stage);
        None
    }

    fn draw(&self, app: &AppContext, canvas: &mut Canvas, pointer: Pointer) {
        let legend = app.legend();
        let areas = Areas::of(canvas.screen, self.marks.shot());
        self.preview.draw(canvas);
        for button in self.transport(areas.transport, canvas.measurer(), &legend) {
            button.draw(canvas, pointer);
        }
        if let Some(range) = self.timeline.band(areas.timeline, self.position()) {
            areas.lanes.draw_link(canvas, range);
        }
        let length = self.marks.reel.length();
        self.timeline
            .draw(canvas, areas.timeline, self.position(), pointer, length);
        areas.lanes.draw(canvas, pointer, &self.marks);
        self.panel(&areas, &legend)
            .draw(canvas, pointer, self.is_typing);
    }

    fn input_mode(&self) -> InputMode {
        InputMode::Tools
    }

    fn is_still(&self) -> bool {
        !self.is_playing && self.search.is_none()
    }

    fn may_close(&mut self, app: &mut AppContext) -> bool {
        self.may_leave(app)
    }
}

impl DirectScreen {
    fn update_preview(&mut self, app: &mut AppContext, stage: PreviewArea) {
        let presentation = Presentation {
            size: Some(self.size.pixels(Format::Mp4)),
            ..self.presentation
        };
        let clip = app.clip(Format::Mp4, 0.0, &presentation);
        if let Err(error) = self.preview.update(&self.marks, presentation, &clip, stage) {
            self.is_playing = false;
            app.report_error(&error);
        }
        if let Some(still) = self.preview.still() {
            let view = &still.layout.viewport;
            app.speaker
                .hear(still.group, &still.frame, view, !self.is_playing);
            if still.is_stopped {
                app.speaker.duck();
            }
        }
    }
}
