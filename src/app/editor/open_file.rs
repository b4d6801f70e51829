//! Saving, opening and closing, with the questions that keep work from being lost.

use super::dialog::{CloseReason, Dialog, Reply};
use super::importing::{ImportDialog, ImportReply};
use crate::app::context::AppContext;
use crate::editor::{Document, Notice, Opening, SaveError};
use crate::import::InputKind;
use crate::level::level_from_line;
use crate::platform::{System, files, log};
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
    /// What Save As is being asked on the way to.
    close_after_saving: Option<CloseReason>,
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
            close_after_saving: None,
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
        match self.document.save(&files::level_folder()) {
            Ok(()) => return true,
            Err(SaveError::Conflict) => {
                self.dialog = self.document.path.clone().map(Dialog::Conflict);
            }
            Err(error) => {
                let other_way = if System::is_web() {
                    "Download"
                } else {
                    "Save As"
                };
                self.show_trouble(format!(
                    "Not saved: {error}. Your work is still here; try {other_way}."
                ));
            }
        }
        false
    }

    pub fn ask_where_to_save(&mut self) {
        let name = match self.document.path.as_deref().and_then(Path::file_name) {
            Some(name) => name.to_string_lossy().into_owned(),
            None => format!("{}.toml", files::slug(&self.document.editor.level().name)),
        };
        self.dialog = Some(Dialog::save_as(self.document.folder(), &name));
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
            Reply::Cancel => self.close_after_saving = None,
            Reply::SaveAndClose(reason) => return self.save_and_close(reason),
            Reply::DiscardAndClose(reason) => return self.close(reason),
            Reply::ChooseAnotherName => self.ask_where_to_save(),
            Reply::Overwrite(path) => return self.save_as(&path),
            Reply::Reload => {
                if let Err(error) = self.document.reload() {
                    self.show_trouble(format!("{error:#}"));
                }
            }
            Reply::SaveAs(typed) => return self.save_as_typed(typed),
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

    /// A new file gets the extension by which Open finds it.
    fn save_as_typed(&mut self, typed: PathBuf) -> Option<Closed> {
        let extension = typed.extension().unwrap_or_default();
        if extension.eq_ignore_ascii_case("toml") || files::is_file(&typed) {
            return self.save_as(&typed);
        }
        let mut name = typed.into_os_string();
        name.push(".toml");
        let path = PathBuf::from(name);
        if files::exists(&path) {
            self.dialog = Some(Dialog::Replace(path));
            return None;
        }
        self.save_as(&path)
    }

    fn save_as(&mut self, path: &Path) -> Option<Closed> {
        let reason = self.close_after_saving.take();
        if let Err(error) = self.document.save_as(path) {
            self.show_trouble(format!("Not saved: {error:#}. Your work is still here."));
            return None;
        }
        self.close_if_saved_well(reason?)
    }

    fn save_and_close(&mut self, reason: CloseReason) -> Option<Closed> {
        if self.document.path.is_none() {
            // Somebody who is leaving would never see where a new file went.
            self.close_after_saving = Some(reason);
            self.ask_where_to_save();
            return None;
        }
        if !self.save() {
            return None;
        }
        self.close_if_saved_well(reason)
    }

    /// Somebody who has left would never see a warning about what was saved.
    fn close_if_saved_well(&mut self, reason: CloseReason) -> Option<Closed> {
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

#[cfg(test)]
mod tests {
    use super::*;

    /// It has no file, and has been asked to save before leaving.
    fn leaving(folder: &Path) -> OpenFile {
        let mut document = Document::open(Opening::Blank, Some(folder.join("config"))).unwrap();
        document
            .editor
            .change(|level| level.name = "Shed".to_owned());
        let mut file = OpenFile::new(document);
        let closed = file.take_reply(Reply::SaveAndClose(CloseReason::Leave));
        assert!(closed.is_none());
        assert!(matches!(file.dialog, Some(Dialog::SaveAs(_))));
        file
    }

    #[test]
    fn a_new_level_is_saved_on_the_way_out_under_a_name_that_open_shows() {
        let folder = tempfile::tempdir().unwrap();
        let mut file = leaving(folder.path());
        let closed = file.take_reply(Reply::SaveAs(folder.path().join("shed v1.2")));
        assert!(matches!(closed, Some(Closed::ToLeave)));
        assert!(folder.path().join("shed v1.2.toml").exists());
    }

    #[test]
    fn a_cancelled_way_out_is_not_taken_by_a_later_save() {
        let folder = tempfile::tempdir().unwrap();
        let mut file = leaving(folder.path());
        file.take_reply(Reply::Cancel);
        let closed = file.take_reply(Reply::SaveAs(folder.path().join("shed.toml")));
        assert!(closed.is_none());
        assert!(!file.document.is_unsaved());
    }
}
