//! Choosing a file to open, or a place to save.

use crate::catalogue::{CATALOGUE, Entry, Group};
use crate::editor::Opening;
use crate::view::theme;
use egui_file_dialog::{DialogState, FileDialog};
use egui_macroquad::egui::{self, Align2, Ui, Vec2};
use std::path::{Path, PathBuf};
use std::sync::Arc;

const LEVELS_AND_MAPS: &[&str] = &["toml", "tmx", "tmj", "json"];
const PICTURES: &[&str] = &["png", "jpg", "jpeg", "pgm"];
/// In points.
const SIZE: Vec2 = Vec2::new(760.0, 400.0);
const SIDE_WIDTH: f32 = 170.0;

pub struct FileBrowser {
    dialog: Box<FileDialog>,
}

pub enum Browsed<T> {
    NotYet,
    Cancelled,
    Chose(T),
}

impl FileBrowser {
    pub fn to_open(title: &str, folder: PathBuf) -> Self {
        let extensions = [LEVELS_AND_MAPS, PICTURES].concat();
        let mut browser = Self::filtered(
            dialog_in_folder(title, folder),
            "Levels and plans",
            extensions,
        );
        browser.dialog.set_right_panel_width(SIDE_WIDTH);
        browser
    }

    pub fn for_picture(title: &str, folder: PathBuf) -> Self {
        Self::filtered(
            dialog_in_folder(title, folder),
            "Pictures",
            PICTURES.to_vec(),
        )
    }

    /// Cameras write their extensions in capitals.
    fn filtered(dialog: FileDialog, filter: &str, extensions: Vec<&'static str>) -> Self {
        let is_shown = move |path: &Path| {
            let extension = path.extension().unwrap_or_default();
            extensions
                .iter()
                .any(|known| extension.eq_ignore_ascii_case(known))
        };
        let mut dialog = dialog
            .add_file_filter(filter, Arc::new(is_shown))
            .default_file_filter(filter);
        dialog.pick_file();
        Self {
            dialog: Box::new(dialog),
        }
    }

    /// It asks before it chooses a file that exists.
    pub fn to_save(title: &str, folder: PathBuf, name: &str) -> Self {
        let mut dialog = dialog_in_folder(title, folder).default_file_name(name);
        dialog.save_file();
        Self {
            dialog: Box::new(dialog),
        }
    }

    pub fn show(&mut self, context: &egui::Context) -> Browsed<PathBuf> {
        self.dialog.update(context);
        self.answer()
    }

    /// With the built-in levels beside the files.
    pub fn show_with_built_in(&mut self, context: &egui::Context) -> Browsed<Opening> {
        let mut built_in = None;
        self.dialog
            .update_with_right_panel_ui(context, &mut |ui, _| built_in = show_built_in_levels(ui));
        match (built_in, self.answer()) {
            (Some(opening), _) => Browsed::Chose(opening),
            (None, Browsed::Chose(path)) => Browsed::Chose(Opening::File(path)),
            (None, Browsed::Cancelled) => Browsed::Cancelled,
            (None, Browsed::NotYet) => Browsed::NotYet,
        }
    }

    fn answer(&self) -> Browsed<PathBuf> {
        match self.dialog.state() {
            DialogState::Open => Browsed::NotYet,
            DialogState::Picked(path) => Browsed::Chose(path),
            _ => Browsed::Cancelled,
        }
    }
}

fn dialog_in_folder(title: &str, folder: PathBuf) -> FileDialog {
    FileDialog::new()
        .title(title)
        .initial_directory(folder)
        .anchor(Align2::CENTER_CENTER, Vec2::ZERO)
        .default_size(SIZE)
        .show_pinned_folders(false)
        .show_devices(cfg!(not(target_os = "linux")))
        .load_via_thread(false)
}

fn show_built_in_levels(ui: &mut Ui) -> Option<Opening> {
    ui.colored_label(theme::FAINT, "Or a copy of a built-in level");
    let mut chosen = None;
    egui::ScrollArea::vertical().show(ui, |ui| {
        for group in Group::ALL {
            let is_level = |entry: &&Entry| entry.group == group && !entry.text.is_empty();
            let levels: Vec<&Entry> = CATALOGUE.iter().filter(is_level).collect();
            if levels.is_empty() {
                continue;
            }
            ui.collapsing(group.title(), |ui| {
                for entry in levels {
                    if ui.selectable_label(false, &entry.title).clicked() {
                        chosen = Some(Opening::Text(entry.text.to_owned()));
                    }
                }
            });
        }
    });
    chosen
}
