//! The editor's update and draw.

use super::dialog::{CloseReason, Dialog};
use super::hints;
use super::panel::{self, Panels};
use super::preview;
use super::state::EditorScreen;
use super::style;
use crate::app::context::AppContext;
use crate::app::frame_context::FrameContext;
use crate::app::gui::GuiCapture;
use crate::app::incoming;
use crate::app::input_mode::InputMode;
use crate::app::playback::{self, FOOTER_ROWS};
use crate::app::screen::Screen;
use crate::app::transition::Transition;
use crate::editor::{GainHint, Notice};
use crate::input::Button;
use crate::platform::System;
use crate::view::{Align2, Area, Canvas, Font, Layout, Pointer, Vec2, Viewport, theme, vec2};

/// In seconds. After a stall, sweeps and patrols go on from where they were.
const LONGEST_TIME_STEP: f64 = 0.1;

impl Screen for EditorScreen {
    fn name(&self) -> String {
        "editor".to_owned()
    }

    fn update(&mut self, app: &mut AppContext, frame: &FrameContext) -> Option<Transition> {
        app.speaker.play_music(None);
        let earlier_notice = self.file.document.notice.clone();
        let was_asking = self.file.dialog.is_some();
        let layout = self.layout(app, frame.screen);

        let capture = self.update_gui(app, frame);
        app.is_typing = capture.keyboard || was_asking;
        if !capture.keyboard && frame.pointer.held_from.is_none() {
            self.file.document.editor.seal();
        }
        if !was_asking {
            for &input in &frame.events {
                self.handle_event(input, app, capture, &layout.viewport);
            }
            if let Some(question) = self.underlay.question.take() {
                self.file.dialog = Some(Dialog::Import(question));
            }
            self.file.log_dialog();
        }
        self.underlay
            .update(&self.file.document, self.file.dialog.is_some());
        let position = self.past.position(&self.file.document);
        if let Some(request) = self
            .playback
            .update_footer(app, frame, layout.footer, position)
        {
            self.past.carry_out(request);
        }

        self.file.tend(frame.seconds);
        self.file.remember(app);
        self.update_aiming(app, frame.seconds);
        self.survey.update(&self.file.document.editor);
        self.advance(frame, &layout.viewport);
        self.file.report_notice(app, earlier_notice);
        if let Some(remark) = self.file.document.editor.remark.take() {
            app.report(remark);
        }
        self.transition.take().or(self.playback.transition.take())
    }

    fn draw(&self, app: &AppContext, canvas: &mut Canvas, pointer: Pointer) {
        let layout = self.layout(app, canvas.screen);
        let mut options = app.window_options();
        options.underlay = self.underlay.to_draw(self.file.document.editor.level());
        self.playback
            .draw_scene(canvas, pointer, &self.shown, &layout, options);
        if !app.options.bare {
            self.draw_footer(app, canvas, pointer, layout.footer);
        }
        let floor = layout.viewport.area;
        let mut show = |text: &str, colour| {
            canvas.tag(
                floor.center_top(),
                Align2::CENTER_TOP,
                floor,
                text,
                Font::Body,
                colour,
            );
        };
        if let Some(Notice::Trouble(trouble)) = &self.file.document.notice {
            show(&format!("{trouble}  (Esc hides this)"), theme::RED);
        } else if let Some(prompt) = self.underlay.prompt() {
            show(prompt, theme::TEXT);
        }
    }

    fn least_size(&self) -> Vec2 {
        // The web has one more button at the top.
        vec2(if System::is_web() { 1080.0 } else { 980.0 }, 550.0)
    }

    fn input_mode(&self) -> InputMode {
        InputMode::Tools
    }

    fn is_still(&self) -> bool {
        self.playback.is_paused
    }

    fn link(&self) -> Option<String> {
        Some(incoming::link_to_editor(self.file.document.path.as_deref()))
    }

    fn has_unsaved_work(&self) -> bool {
        self.file.document.is_unsaved()
    }

    fn may_close(&mut self, _app: &mut AppContext) -> bool {
        self.file.document.tend();
        if self.has_agreed_to_quit || !self.file.document.is_unsaved() {
            return true;
        }
        self.ask_to_close(CloseReason::Quit);
        self.file.log_dialog();
        false
    }
}

impl EditorScreen {
    /// Of all but the panels.
    fn layout(&self, app: &AppContext, screen: Area) -> Layout {
        if app.options.bare {
            return Layout::bare(screen, &self.shown);
        }
        let mut layout = Layout::new(panel::area_between(screen), &self.shown, false, FOOTER_ROWS);
        layout.footer.min.x = screen.left();
        layout
    }

    /// Runs the panels and the dialog.
    fn update_gui(&mut self, app: &mut AppContext, frame: &FrameContext) -> GuiCapture {
        let mut action = None;
        let dialog = self.file.dialog.as_ref();
        let mut reply = dialog.and_then(|dialog| dialog.take_file(&mut app.chosen_file));
        let legend = app.legend();
        // egui may run this twice, and then only the first run has any input.
        let capture = app.gui.run(frame, &mut app.clipboard, |context| {
            style::set_legend(context, &legend);
            if !app.options.bare {
                let mut panels = Panels {
                    footer_height: theme::FOOTER * f32::from(FOOTER_ROWS),
                    document: &mut self.file.document,
                    findings: &self.survey.findings,
                    preview: &mut self.preview,
                    underlay: &mut self.underlay,
                    aim_page: &mut self.aim_page,
                    aimer: &self.aimer,
                    is_enabled: !self.playback.is_paused,
                };
                action = panels.show(context).or(action);
            }
            if let Some(dialog) = &mut self.file.dialog {
                reply = dialog.show(context).or(reply.take());
            }
        });
        if let Some(action) = action {
            self.act(action, app);
        }
        if let Some(reply) = reply
            && let Some(closed) = self.file.take_reply(reply)
        {
            // It may only just have been given a file.
            self.file.remember(app);
            self.move_on(closed);
        }
        capture
    }

    fn update_aiming(&mut self, app: &mut AppContext, seconds: f64) {
        let editor = &mut self.file.document.editor;
        let had_answer = self.aimer.has_answer();
        if let Some(news) = self.aimer.update(editor, seconds) {
            app.report_result(news);
        } else if had_answer && !self.aimer.has_answer() {
            app.retract_report();
        }
        // A camera that a search turned is not being handled.
        if self.aimer.has_answer() && !had_answer {
            self.gain_hint = GainHint::default();
        }
        self.gain_hint.update(editor, seconds);
    }

    /// Lets time pass, and makes the frame to show.
    fn advance(&mut self, frame: &FrameContext, viewport: &Viewport) {
        let steps_due = self.playback.advance(frame.seconds);
        if self.playback.is_paused {
            self.shown = self.past.frame();
            return;
        }
        let editor = &mut self.file.document.editor;
        let findings = &self.survey.findings;
        if self.preview.is_time_running {
            let seconds = frame.seconds.min(LONGEST_TIME_STEP) * self.playback.speed();
            editor.time = (editor.time + seconds) % preview::time_span(editor.level(), findings);
        }
        editor.point_size = viewport.zoom.recip();
        if let Some(swinging) = self.aimer.frame(editor) {
            self.shown = swinging;
        } else {
            self.shown = editor.frame(findings);
            self.gain_hint.annotate(&mut self.shown, editor, findings);
        }
        let input = &mut self.shown.input;
        input.held = input
            .held
            .with(Button::Click, frame.pointer.held_from.is_some());
        if self.file.dialog.is_none() {
            input.pointer = frame.pointer.at.map(|at| viewport.world(at));
        }
        self.underlay
            .annotate(&mut self.shown, viewport.zoom.recip());
        self.past.push(&self.shown, steps_due);
    }

    fn draw_footer(&self, app: &AppContext, canvas: &mut Canvas, pointer: Pointer, footer: Area) {
        canvas.block(footer, theme::PLATE);
        if self.playback.is_paused {
            let position = self.past.position(&self.file.document);
            self.playback
                .draw_footer(app, canvas, pointer, footer, position);
        } else {
            let upper = playback::named_hints(hints::for_now(&self.file.document.editor));
            let lower = playback::named_hints(hints::ALWAYS);
            playback::draw_hints(app, canvas, footer, &upper, &lower);
        }
    }
}
