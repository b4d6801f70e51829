//! On the web, a file is opened through the browser's own dialog, and a level is kept by its name.
//! What the browser's dialog chooses comes to the screen, as [`AppContext::chosen_file`].
//!
//! [`AppContext::chosen_file`]: crate::app::context::AppContext::chosen_file

use super::choices::{PICTURES, show_built_in_levels};
use crate::app::editor::modal::{Answer, is_agreed, show_modal};
use crate::app::editor::style;
use crate::app::incoming::EXTENSIONS;
use crate::app::saved::RecentLevels;
use crate::editor::Opening;
use crate::platform::{files, page};
use crate::view::theme;
use egui::{TextEdit, Ui};
use std::path::PathBuf;

/// In points.
const TALLEST_LIST: f32 = 280.0;

pub struct FileBrowser {
    title: String,
    purpose: Purpose,
    /// The levels that are in this browser, if it is to open one.
    kept: Vec<PathBuf>,
}

enum Purpose {
    /// A file with one of these extensions.
    Open(&'static [&'static str]),
    Save {
        folder: PathBuf,
        name: String,
    },
}

impl FileBrowser {
    pub fn to_open(title: &str, _folder: PathBuf) -> Self {
        let recent = RecentLevels::new(files::config_folder().as_deref()).files();
        let mut kept = recent.unwrap_or_default();
        kept.retain(|path| files::exists(path));
        Self {
            kept,
            ..Self::new(title, Purpose::Open(EXTENSIONS))
        }
    }

    pub fn for_picture(title: &str, _folder: PathBuf) -> Self {
        page::choose_files(PICTURES);
        Self::new(title, Purpose::Open(PICTURES))
    }

    pub fn to_save(title: &str, folder: PathBuf, name: &str) -> Self {
        let name = name.trim_end_matches(".toml").to_owned();
        Self::new(title, Purpose::Save { folder, name })
    }

    fn new(title: &str, purpose: Purpose) -> Self {
        Self {
            title: title.to_owned(),
            purpose,
            kept: Vec::new(),
        }
    }

    pub fn show(&mut self, context: &egui::Context) -> Answer<PathBuf> {
        let purpose = &mut self.purpose;
        show_modal(context, &self.title, |ui| purpose.show(ui))
    }

    /// With the kept and the built-in levels under the button.
    pub fn show_with_built_in(&mut self, context: &egui::Context) -> Answer<Opening> {
        let purpose = &mut self.purpose;
        let kept = &self.kept;
        show_modal(context, &self.title, |ui| {
            purpose.show(ui);
            style::faint(
                ui,
                "Choose a map's tilesets, or a level's picture, along with it. They last until the page is closed.",
            );
            ui.separator();
            let room = egui::vec2(ui.available_width(), TALLEST_LIST);
            let lists = |ui: &mut Ui| show_kept_levels(ui, kept).or(show_built_in_levels(ui));
            ui.allocate_ui(room, lists).inner
        })
    }
}

fn show_kept_levels(ui: &mut Ui, kept: &[PathBuf]) -> Option<Opening> {
    if kept.is_empty() {
        return None;
    }
    style::faint(ui, "Or one that is kept in this browser");
    let mut chosen = None;
    let list = egui::ScrollArea::vertical().id_salt("kept");
    list.max_height(TALLEST_LIST / 2.0).show(ui, |ui| {
        for path in kept {
            if ui.selectable_label(false, files::name_of(path)).clicked() {
                chosen = Some(Opening::File(path.clone()));
            }
        }
    });
    ui.separator();
    chosen
}

impl Purpose {
    fn show(&mut self, ui: &mut Ui) -> Option<PathBuf> {
        match self {
            Self::Open(extensions) => {
                if is_agreed(ui, "Choose a file… (Enter)", true) {
                    page::choose_files(extensions);
                }
                None
            }
            Self::Save { folder, name } => {
                ui.add(TextEdit::singleline(name)).request_focus();
                style::faint(
                    ui,
                    "It is kept in this browser. Download makes a file of it.",
                );
                let path = folder.join(files::slug(name)).with_extension("toml");
                if !files::exists(&path) {
                    return is_agreed(ui, "Save (Enter)", true).then_some(path);
                }
                ui.colored_label(theme::AMBER, "A level of this name is kept already.");
                ui.button("Replace it").clicked().then_some(path)
            }
        }
    }
}
