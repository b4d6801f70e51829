//! A dialog that browses the disk.

use super::choices::{PICTURES, show_built_in_levels};
use crate::app::editor::modal::Answer;
use crate::editor::Opening;
use egui::{Align2, Vec2};
use egui_file_dialog::{DialogState, FileDialog};
use std::path::{Path, PathBuf};
use std::sync::Arc;

const LEVELS_AND_MAPS: &[&str] = &["toml", "tmx", "tmj", "json"];
/// In points.
const SIZE: Vec2 = Vec2::new(760.0, 400.0);
const SIDE_WIDTH: f32 = 170.0;

pub struct FileBrowser {
    dialog: Box<FileDialog>,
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

    pub fn show(&mut self, context: &egui::Context) -> Answer<PathBuf> {
        self.dialog.update(context);
        self.answer()
    }

    /// With the built-in levels beside the files.
    pub fn show_with_built_in(&mut self, context: &egui::Context) -> Answer<Opening> {
        let mut built_in = None;
        self.dialog
            .update_with_right_panel_ui(context, &mut |ui, _| built_in = show_built_in_levels(ui));
        match (built_in, self.answer()) {
            (Some(opening), _) => Answer::Chose(opening),
            (None, Answer::Chose(path)) => Answer::Chose(Opening::File(path)),
            (None, Answer::Cancelled) => Answer::Cancelled,
            (None, Answer::NotYet) => Answer::NotYet,
        }
    }

    fn answer(&self) -> Answer<PathBuf> {
        match self.dialog.state() {
            DialogState::Open => Answer::NotYet,
            DialogState::Picked(path) => Answer::Chose(path),
            _ => Answer::Cancelled,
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
