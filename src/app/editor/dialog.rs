//! The editor's questions: unsaved work, a file changed from outside, and choosing a file.

use super::file_browser::FileBrowser;
use crate::catalogue::CATALOGUE;
use crate::editor::Opening;
use egui_macroquad::egui::{self, Key, Ui};
use std::path::PathBuf;

/// In points.
const WIDTH: f32 = 420.0;

pub enum Dialog {
    Unsaved(CloseReason),
    /// The file at this path has been changed from outside.
    Conflict(PathBuf),
    Open(FileBrowser),
    SaveAs(FileBrowser),
    Replace(PathBuf),
}

/// Why the level that is open would be closed.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum CloseReason {
    New,
    Open,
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
    /// There may be a file there already.
    SaveAs(PathBuf),
    Open(Opening),
}

impl Dialog {
    pub fn title(&self) -> &'static str {
        match self {
            Self::Unsaved(_) => "Save your changes?",
            Self::Conflict(_) => "The file has changed",
            Self::Open(_) => "Open a level",
            Self::SaveAs(_) => "Save as",
            Self::Replace(_) => "Replace the file?",
        }
    }

    /// Returns the user's reply, once there is one.
    pub fn show(&mut self, context: &egui::Context) -> Option<Reply> {
        let modal = egui::Modal::new(egui::Id::new(self.title())).show(context, |ui| {
            ui.set_width(WIDTH);
            let is_cancelled = show_title_bar(ui, self.title());
            let reply = self.show_body(ui);
            if is_cancelled {
                Some(Reply::Cancel)
            } else {
                reply
            }
        });
        if context.input(|input| input.key_pressed(Key::Escape)) {
            return Some(Reply::Cancel);
        }
        modal.inner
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
            Self::SaveAs(browser) => browser.show(ui, "Save").map(Reply::SaveAs),
            Self::Open(browser) => {
                let file = browser.show(ui, "Open").map(Opening::File);
                let built_in = show_built_in_levels(ui);
                built_in.or(file).map(Reply::Open)
            }
        }
    }
}

/// Returns whether Cancel was clicked.
fn show_title_bar(ui: &mut Ui, title: &str) -> bool {
    let mut is_cancelled = false;
    ui.horizontal(|ui| {
        ui.heading(title);
        ui.with_layout(egui::Layout::right_to_left(egui::Align::Center), |ui| {
            is_cancelled = ui.button("Cancel (Esc)").clicked();
        });
    });
    is_cancelled
}

/// A question, and a button for each reply. Enter gives the first.
fn ask(ui: &mut Ui, question: &str, replies: &[(&str, Reply)]) -> Option<Reply> {
    ui.label(question);
    ui.add_space(6.0);
    let mut chosen = None;
    ui.horizontal(|ui| {
        for (label, reply) in replies {
            if ui.button(*label).clicked() {
                chosen = Some(reply);
            }
        }
    });
    if chosen.is_none() && ui.input(|input| input.key_pressed(Key::Enter)) {
        chosen = replies.first().map(|(_, reply)| reply);
    }
    chosen.cloned()
}

fn show_built_in_levels(ui: &mut Ui) -> Option<Opening> {
    ui.label("Or a copy of a built-in level:");
    let mut chosen = None;
    ui.horizontal_wrapped(|ui| {
        for entry in CATALOGUE.iter() {
            if !entry.text.is_empty() && ui.button(&entry.title).clicked() {
                chosen = Some(Opening::Text(entry.text.to_owned()));
            }
        }
    });
    chosen
}
