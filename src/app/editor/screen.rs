//! The editor's update and draw.

use super::action::EditorAction;
use super::aim_page::AimPage;
use super::dialog::{CloseReason, Dialog};
use super::history::RecentPast;
use super::mouse::{EditorMouse, FloorView};
use super::open_file::{Closed, OpenFile};
use super::panel::{self, Panels};
use super::preview::{self, Preview};
use super::survey::BackgroundSurvey;
use super::underlay::UnderlayControls;
use super::{hints, keys, plan_export};
use crate::app::context::AppContext;
use crate::app::frame_context::FrameContext;
use crate::app::gui::GuiCapture;
use crate::app::playback::{self, FOOTER_ROWS, PlaybackControls, Response};
use crate::app::screen::Screen;
use crate::app::transition::{Destination, Origin, Transition};
use crate::catalogue::SceneSetup;
use crate::editor::{Aimer, Document, GainHint, Notice, Tool};
use crate::frame::Frame;
use crate::input::Button;
use crate::level::has_level_line;
use crate::platform::window::{Event, InputEvent, Key, MouseButton};
use crate::replay::Session;
use crate::view::{Align2, Area, Canvas, Font, Layout, Pointer, Vec2, Viewport, theme, vec2};

/// In seconds. After a stall, sweeps and patrols go on from where they were.
const LONGEST_TIME_STEP: f64 = 0.1;

pub struct EditorScreen {
    file: OpenFile,
    survey: BackgroundSurvey,
    preview: Preview,
    mouse: EditorMouse,
    underlay: UnderlayControls,
    aim_page: AimPage,
    aimer: Aimer,
    gain_hint: GainHint,
    playback: PlaybackControls,
    /// It is shown while paused.
    past: RecentPast,
    shown: Frame,
    /// To be returned when this update ends.
    transition: Option<Transition>,
    has_agreed_to_quit: bool,
}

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
        vec2(980.0, 550.0)
    }

    fn is_still(&self) -> bool {
        self.playback.is_paused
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
    pub fn new(document: Document) -> Self {
        Self {
            underlay: UnderlayControls::for_document(&document),
            file: OpenFile::new(document),
            survey: BackgroundSurvey::new(),
            preview: Preview::default(),
            mouse: EditorMouse::default(),
            aim_page: AimPage::new(),
            aimer: Aimer::default(),
            gain_hint: GainHint::default(),
            playback: PlaybackControls::default(),
            past: RecentPast::default(),
            shown: Frame::default(),
            transition: None,
            has_agreed_to_quit: false,
        }
    }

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
        let mut reply = None;
        // egui may run this twice, and then only the first run has any input.
        let capture = app.gui.run(frame, |context| {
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

    fn handle_event(
        &mut self,
        input: InputEvent,
        app: &mut AppContext,
        capture: GuiCapture,
        viewport: &Viewport,
    ) {
        // Saving works even while typing or paused.
        if input.event == Event::Shortcut(Key::S) {
            return self.act(EditorAction::Save, app);
        }
        if capture.keyboard && input.event.is_typing() {
            return;
        }
        if input.event == Event::Shortcut(Key::V) {
            return self.paste(&app.clipboard.text());
        }
        let position = self.past.position(&self.file.document);
        match self.playback.handle_event(input.event, app, position) {
            Response::Ignored => {}
            Response::Handled => return,
            Response::Request(request) => return self.past.carry_out(request),
        }
        let document = &mut self.file.document;
        match input.event {
            Event::FocusLost => self.mouse.let_go(&mut document.editor),
            Event::MouseUp(_) if self.playback.is_paused => self.mouse.let_go(&mut document.editor),
            event if self.playback.is_paused => self.handle_paused_event(event, viewport),
            Event::KeyDown(Key::Escape) | Event::Shortcut(Key::Z) if self.aimer.is_searching() => {
                self.act(EditorAction::CancelAiming, app);
            }
            Event::MouseDown(..) | Event::Wheel(_) if capture.pointer => {}
            event if self.underlay.handle_event(event, viewport) => {}
            Event::MouseDown(..) | Event::MouseUp(_) | Event::Wheel(_) | Event::MouseMove(_) => {
                let floor = FloorView {
                    shown: &self.shown,
                    area: viewport.area,
                };
                self.mouse.handle_event(input, &mut document.editor, &floor);
            }
            _ => {
                if let Some(action) =
                    keys::handle_event(input, document, &mut self.preview, &mut app.clipboard)
                {
                    self.act(action, app);
                }
            }
        }
    }

    /// A level's line opens that level, and copied things join this one.
    fn paste(&mut self, text: &str) {
        if has_level_line(text) {
            if let Some(closed) = self.file.paste_level(text) {
                self.move_on(closed);
            }
        } else if !self.playback.is_paused {
            self.file.document.editor.paste(text);
        }
    }

    /// The past can be looked at, but not edited.
    fn handle_paused_event(&mut self, event: Event, viewport: &Viewport) {
        match event {
            Event::KeyDown(Key::Escape) => self.playback.toggle_pause(self.past.step),
            Event::MouseDown(MouseButton::Left, at) if viewport.area.contains(at) => {
                let position = self.past.position(&self.file.document);
                self.playback.inspect(&self.shown, viewport, at, position);
            }
            _ => {}
        }
    }

    fn act(&mut self, action: EditorAction, app: &mut AppContext) {
        self.file.document.editor.finish_sketch();
        self.mouse.let_go(&mut self.file.document.editor);
        match action {
            EditorAction::Save => {
                self.file.save();
            }
            EditorAction::SaveAs => self.file.ask_where_to_save(),
            EditorAction::CopyAsText => app.copy_level(&self.file.document.editor.edition().text()),
            EditorAction::SavePlan => {
                let level = self.file.document.editor.level();
                let queued = plan_export::queue(level, &mut app.exports);
                app.report_if_failed(queued);
            }
            EditorAction::ToggleAimPage => self.toggle_aim_page(),
            EditorAction::StartAiming(goal) => {
                app.retract_report();
                app.report_if_failed(self.aimer.start(&self.file.document.editor, goal));
            }
            EditorAction::CancelAiming => {
                self.aimer.cancel();
                app.report("Cancelled, so nothing was changed".to_owned());
            }
            EditorAction::Play => self.play(),
            EditorAction::New => self.ask_to_close(CloseReason::New),
            EditorAction::Open => self.ask_to_close(CloseReason::Open),
            EditorAction::Leave if self.aim_page.is_open => self.aim_page.is_open = false,
            EditorAction::Leave => self.ask_to_close(CloseReason::Leave),
        }
    }

    /// A selection's values hide the page, so asking for it then brings it back.
    fn toggle_aim_page(&mut self) {
        let editor = &mut self.file.document.editor;
        if editor.level().game.has_thief() {
            self.aim_page.is_open = !self.aim_page.is_open || !editor.selection().is_empty();
            editor.choose_tool(Tool::Select);
            editor.select([]);
        }
    }

    fn update_aiming(&mut self, app: &mut AppContext, seconds: f64) {
        let editor = &mut self.file.document.editor;
        let had_answer = self.aimer.has_answer();
        if let Some(news) = self.aimer.update(editor, seconds) {
            match news {
                Ok(news) => app.report(news),
                Err(error) => app.report_error(&error),
            }
        } else if had_answer && !self.aimer.has_answer() {
            app.retract_report();
        }
        // A camera that a search turned is not being handled.
        if self.aimer.has_answer() && !had_answer {
            self.gain_hint = GainHint::default();
        }
        self.gain_hint.update(editor, seconds);
    }

    fn ask_to_close(&mut self, reason: CloseReason) {
        if let Some(closed) = self.file.ask_to_close(reason) {
            self.move_on(closed);
        }
    }

    fn move_on(&mut self, closed: Closed) {
        match closed {
            Closed::ForAnother(document) => *self = Self::new(*document),
            Closed::ToLeave => self.transition = Some(Transition::Back),
            Closed::ToQuit => {
                self.has_agreed_to_quit = true;
                self.transition = Some(Transition::Quit);
            }
        }
    }

    fn play(&mut self) {
        let document = &mut self.file.document;
        document.tend();
        match Session::new(SceneSetup::level(
            document.editor.level().game,
            document.editor.edition().text(),
            0,
        )) {
            Ok(session) => {
                let play = Destination::Play(Box::new(session), Origin::Editor);
                self.transition = Some(Transition::Push(play));
            }
            Err(error) => self.file.show_trouble(format!("{error:#}")),
        }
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
