//! Saving, opening and closing, with the questions that keep work from being lost.

use super::dialog::{CloseReason, Dialog, Reply};
use super::importing::{ImportDialog, ImportReply};
use crate::app::context::AppContext;
use crate::editor::{Document, Notice, Opening, SaveError};
use crate::import::InputKind;
use crate::level::level_from_line;
use crate::platform::{files, log};
use std::path::{Path, PathBuf};

/// Seconds between looks at the file, and between backups.
const TENDING_INTERVAL: f64 = 0.3;

/// The document, and the question that is being asked about it.
pub struct OpenFile {
    pub document: Document,
    pub dialog: Option<Dialog>,
    seconds_since_tended: f64,
    /// The file that was last put on the menu's shelf.
    remembered: Option<PathBuf>,
    /// The level that waits for this one to be closed.
    pasted: String,
}

/// The document is done with, and this comes next.
pub enum Closed {
    ForAnother(Box<Document>),
    ToLeave,
    ToQuit,
}

impl OpenFile {
    pub fn new(document: Document) -> Self {
        Self {
            document,
            dialog: None,
            seconds_since_tended: 0.0,
            remembered: None,
            pasted: String::new(),
        }
    }

    /// Call it every frame. It backs the work up, and notices the file changing.
    pub fn tend(&mut self, seconds: f64) {
        self.seconds_since_tended += seconds;
        let is_dragging = self.document.editor.grip().is_some();
        if self.seconds_since_tended > TENDING_INTERVAL && !is_dragging {
            self.seconds_since_tended = 0.0;
            self.document.tend();
        }
    }

    /// Puts the file on the menu's shelf, once there is one.
    pub fn remember(&mut self, app: &mut AppContext) {
        if self.remembered != self.document.path
            && let Some(path) = &self.document.path
            && files::exists(path)
        {
            app.remember_level(path);
            self.remembered = Some(path.clone());
        }
    }

    /// Opens the level whose line this is, unless it must first ask about unsaved work.
    pub fn paste_level(&mut self, line: &str) -> Option<Closed> {
        match level_from_line(line) {
            Ok(text) => {
                self.pasted = text;
                self.ask_to_close(CloseReason::Paste)
            }
            Err(error) => {
                self.show_trouble(format!("Not pasted: {error:#}"));
                None
            }
        }
    }

    /// Good news passes, and trouble stays until it is mended or dismissed.
    pub fn report_notice(&mut self, app: &mut AppContext, earlier: Option<Notice>) {
        let notice = &mut self.document.notice;
        match &*notice {
            Some(Notice::Fine(news)) => {
                app.report(news.clone());
                *notice = None;
            }
            Some(Notice::Trouble(trouble)) if *notice != earlier => {
                app.retract_report();
                log::line(format_args!("said {trouble}"));
            }
            _ => {}
        }
    }

    pub fn log_dialog(&self) {
        if let Some(dialog) = &self.dialog {
            log::line(format_args!("dialog {}", dialog.title()));
        }
    }

    pub fn show_trouble(&mut self, text: String) {
        self.document.notice = Some(Notice::Trouble(text));
    }

    /// Says whether it is saved. If not, the user has been told or is being asked.
    pub fn save(&mut self) -> bool {
        let is_nameless = self.document.editor.level().name == "Untitled";
        if is_nameless && self.document.path.is_none() {
            self.ask_where_to_save();
            return false;
        }
        match self.document.save(&files::output_folder()) {
            Ok(()) => return true,
            Err(SaveError::Conflict) => {
                self.dialog = self.document.path.clone().map(Dialog::Conflict);
            }
            Err(error) => {
                self.show_trouble(format!(
                    "Not saved: {error}. Your work is still here; try Save As."
                ));
            }
        }
        false
    }

    pub fn ask_where_to_save(&mut self) {
        let name = files::slug(&self.document.editor.level().name);
        self.dialog = Some(Dialog::save_as(
            self.document.folder(),
            &format!("{name}.toml"),
        ));
    }

    /// Closes the document, unless it must first ask about unsaved work.
    pub fn ask_to_close(&mut self, reason: CloseReason) -> Option<Closed> {
        self.document.editor.release();
        if self.document.is_unsaved() {
            self.dialog = Some(Dialog::Unsaved(reason));
            return None;
        }
        self.close(reason)
    }

    /// Acts on the reply to the dialog.
    pub fn take_reply(&mut self, reply: Reply) -> Option<Closed> {
        self.dialog = None;
        match reply {
            Reply::Cancel => {}
            Reply::SaveAndClose(reason) => return self.save_and_close(reason),
            Reply::DiscardAndClose(reason) => return self.close(reason),
            Reply::ChooseAnotherName => self.ask_where_to_save(),
            Reply::Overwrite(path) => self.save_as(&path),
            Reply::Reload => {
                if let Err(error) = self.document.reload() {
                    self.show_trouble(format!("{error:#}"));
                }
            }
            Reply::SaveAs(path) if path.extension().is_some() => self.save_as(&path),
            Reply::SaveAs(bare) => {
                let path = bare.with_extension("toml");
                if files::exists(&path) {
                    self.dialog = Some(Dialog::Replace(path));
                } else {
                    self.save_as(&path);
                }
            }
            Reply::Open(Opening::File(path)) if InputKind::of_file(&path).is_some() => {
                self.dialog = Some(Dialog::Import(ImportDialog::open(path)));
            }
            Reply::Open(opening) => return self.open(opening),
            Reply::Import(reply) => return self.take_import(reply),
        }
        None
    }

    fn take_import(&mut self, reply: ImportReply) -> Option<Closed> {
        let editor = &mut self.document.editor;
        match reply {
            ImportReply::Open(text) => return self.open(Opening::Text(text)),
            ImportReply::Traced(level) => editor.add_traced(&level),
            ImportReply::Scale { factor, aspect } => editor.scale_picture(factor, aspect),
            ImportReply::Picture(path) => self.document.lay_picture(&path),
            ImportReply::Failed(reason) => self.show_trouble(reason),
        }
        None
    }

    fn save_as(&mut self, path: &Path) {
        if let Err(error) = self.document.save_as(path) {
            self.show_trouble(format!("Not saved: {error:#}. Your work is still here."));
        }
    }

    fn save_and_close(&mut self, reason: CloseReason) -> Option<Closed> {
        if self.document.path.is_none() {
            // Somebody who is leaving would never see where a new file went.
            self.ask_where_to_save();
            return None;
        }
        if !self.save() {
            return None;
        }
        // Nor would they see a warning about what was saved.
        if let Some(Notice::Trouble(_)) = self.document.notice {
            return None;
        }
        self.close(reason)
    }

    fn close(&mut self, reason: CloseReason) -> Option<Closed> {
        match reason {
            CloseReason::New => self.open(Opening::Blank),
            CloseReason::Paste => self.open(Opening::Text(self.pasted.clone())),
            // The document stays until another has been chosen.
            CloseReason::Open => {
                self.dialog = Some(Dialog::open(self.document.folder()));
                None
            }
            CloseReason::Leave => {
                self.document.discard();
                Some(Closed::ToLeave)
            }
            CloseReason::Quit => {
                self.document.discard();
                Some(Closed::ToQuit)
            }
        }
    }

    fn open(&mut self, opening: Opening) -> Option<Closed> {
        match Document::open(opening, files::config_folder()) {
            Ok(another) => {
                self.document.discard();
                Some(Closed::ForAnother(Box::new(another)))
            }
            Err(error) => {
                self.show_trouble(format!("{error:#}"));
                None
            }
        }
    }
}
