//! What each action does.

use super::action::EditorAction;
use super::dialog::CloseReason;
use super::open_file::Closed;
use super::plan_export;
use super::state::EditorScreen;
use crate::app::context::AppContext;
use crate::app::transition::{Destination, Origin, Transition};
use crate::catalogue::SceneSetup;
use crate::editor::Tool;

impl EditorScreen {
    pub(super) fn act(&mut self, action: EditorAction, app: &mut AppContext) {
        self.file.document.editor.finish_sketch();
        self.mouse.let_go(&mut self.file.document.editor);
        match action {
            EditorAction::Save => {
                self.file.save();
            }
            EditorAction::SaveAs => self.file.ask_where_to_save(),
            EditorAction::CopyAsText => app.copy_level(&self.file.document.editor.edition().text()),
            EditorAction::Download => {
                let editor = &self.file.document.editor;
                let text = editor.edition().text();
                let queued = app.exports.add_text(&editor.level().name, "toml", text);
                app.report_if_failed(queued);
            }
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

    pub(super) fn ask_to_close(&mut self, reason: CloseReason) {
        if let Some(closed) = self.file.ask_to_close(reason) {
            self.move_on(closed);
        }
    }

    pub(super) fn move_on(&mut self, closed: Closed) {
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
        let editor = &document.editor;
        let setup = SceneSetup::level(editor.level().game, editor.edition().text(), 0);
        match Destination::play(setup, Origin::Editor) {
            Ok(play) => self.transition = Some(Transition::Push(play)),
            Err(error) => self.file.show_trouble(format!("{error:#}")),
        }
    }
}
