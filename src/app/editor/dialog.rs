//! The editor's questions: unsaved work, a file changed from outside, and choosing a file.

use super::file_browser::FileBrowser;
use super::importing::{ImportDialog, ImportReply};
use super::modal::{Answer, show_modal};
use super::style;
use crate::editor::Opening;
use egui::{Key, Ui};
use std::path::PathBuf;

const OPEN_TITLE: &str = "Open a level, a map or a picture";
const SAVE_TITLE: &str = "Save as";

pub enum Dialog {
    Unsaved(CloseReason),
    /// The file at this path has been changed from outside.
    Conflict(PathBuf),
    Open(FileBrowser),
    SaveAs(FileBrowser),
    Replace(PathBuf),
    Import(ImportDialog),
}

/// Why the level that is open would be closed.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum CloseReason {
    New,
    Open,
    Paste,
    Leave,
    Quit,
}

#[derive(Clone)]
pub enum Reply {
    Cancel,
    SaveAndClose(CloseReason),
    DiscardAndClose(CloseReason),
    ChooseAnotherName,
    Overwrite(PathBuf),
    Reload,
    /// As it was typed. If there is a file there, the user has agreed to replace it.
    SaveAs(PathBuf),
    Open(Opening),
    Import(ImportReply),
}

impl Dialog {
    pub fn title(&self) -> &'static str {
        match self {
            Self::Unsaved(_) => "Save your changes?",
            Self::Conflict(_) => "The file has changed",
            Self::Open(_) => OPEN_TITLE,
            Self::SaveAs(_) => SAVE_TITLE,
            Self::Replace(_) => "Replace the file?",
            Self::Import(dialog) => dialog.title(),
        }
    }

    pub fn open(folder: PathBuf) -> Self {
        Self::Open(FileBrowser::to_open(OPEN_TITLE, folder))
    }

    pub fn save_as(folder: PathBuf, name: &str) -> Self {
        Self::SaveAs(FileBrowser::to_save(SAVE_TITLE, folder, name))
    }

    /// Returns the user's reply, once there is one.
    pub fn show(&mut self, context: &egui::Context) -> Option<Reply> {
        if context.input(|input| input.key_pressed(Key::Escape)) {
            return Some(Reply::Cancel);
        }
        match self {
            Self::Open(browser) => reply_to(browser.show_with_built_in(context), Reply::Open),
            Self::SaveAs(browser) => reply_to(browser.show(context), Reply::SaveAs),
            Self::Import(ImportDialog::Picture(browser)) => {
                reply_to(browser.show(context), |path| {
                    Reply::Import(ImportReply::Picture(path))
                })
            }
            _ => {
                let answer = show_modal(context, self.title(), |ui| self.show_body(ui));
                reply_to(answer, |reply| reply)
            }
        }
    }

    /// Takes a file that the browser's own dialog has chosen, if it is waiting for one.
    pub fn take_file(&self, chosen: &mut Option<PathBuf>) -> Option<Reply> {
        match self {
            Self::Open(_) => Some(Reply::Open(Opening::File(chosen.take()?))),
            Self::Import(ImportDialog::Picture(_)) => {
                Some(Reply::Import(ImportReply::Picture(chosen.take()?)))
            }
            _ => None,
        }
    }

    fn show_body(&mut self, ui: &mut Ui) -> Option<Reply> {
        match self {
            Self::Unsaved(reason) => ask(
                ui,
                "This level has changes that are not saved.",
                &[
                    ("Save (Enter)", Reply::SaveAndClose(*reason)),
                    ("Discard them", Reply::DiscardAndClose(*reason)),
                ],
            ),
            Self::Conflict(path) => ask(
                ui,
                "Something else has changed the file since it was opened here.",
                &[
                    ("Save As… (Enter)", Reply::ChooseAnotherName),
                    ("Overwrite it", Reply::Overwrite(path.clone())),
                    ("Load it", Reply::Reload),
                ],
            ),
            Self::Replace(path) => ask(
                ui,
                &format!("{} already exists.", path.display()),
                &[
                    ("Choose another name (Enter)", Reply::ChooseAnotherName),
                    ("Replace it", Reply::Overwrite(path.clone())),
                ],
            ),
            Self::Import(dialog) => dialog.show_body(ui).map(Reply::Import),
            Self::Open(_) | Self::SaveAs(_) => None,
        }
    }
}

fn reply_to<T>(answer: Answer<T>, reply: fn(T) -> Reply) -> Option<Reply> {
    match answer {
        Answer::NotYet => None,
        Answer::Cancelled => Some(Reply::Cancel),
        Answer::Chose(choice) => Some(reply(choice)),
    }
}

/// A question, and a button for each reply. Enter gives the first.
fn ask(ui: &mut Ui, question: &str, replies: &[(&str, Reply)]) -> Option<Reply> {
    ui.label(question);
    ui.add_space(6.0);
    let mut chosen = None;
    ui.horizontal(|ui| {
        for (label, reply) in replies {
            if ui.button(style::legend(ui).label(label)).clicked() {
                chosen = Some(reply);
            }
        }
    });
    if chosen.is_none() && ui.input(|input| input.key_pressed(Key::Enter)) {
        chosen = replies.first().map(|(_, reply)| reply);
    }
    chosen.cloned()
}
