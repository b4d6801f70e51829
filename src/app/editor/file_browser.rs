//! Choosing a level file.

use crate::platform::files::{self, FolderEntry};
use crate::view::theme;
use egui_macroquad::egui::text::{CCursor, CCursorRange};
use egui_macroquad::egui::{self, Key, RichText, Ui};
use std::path::PathBuf;

const MOST_ENTRIES: usize = 2000;
/// In points.
const LIST_HEIGHT: f32 = 170.0;

pub struct FileBrowser {
    folder: PathBuf,
    /// Folders first, then level files.
    entries: Vec<FolderEntry>,
    /// A name in the folder, or a whole path.
    typed: String,
    /// Why the last choice would not do.
    pub trouble: String,
}

enum ListClick {
    Folder(PathBuf),
    File(String),
    FileTwice(String),
}

impl FileBrowser {
    pub fn new(folder: PathBuf, typed: String) -> Self {
        let listed = files::list_folder(&folder).filter(is_listed);
        let mut entries: Vec<FolderEntry> = listed.take(MOST_ENTRIES).collect();
        entries.sort_by_cached_key(|entry| (!entry.is_folder, entry.name.clone()));
        Self {
            folder,
            entries,
            typed,
            trouble: String::new(),
        }
    }

    /// Returns a file once it is chosen. `verb` goes on the button.
    pub fn show(&mut self, ui: &mut Ui, verb: &str) -> Option<PathBuf> {
        let folder = RichText::new(self.folder.to_string_lossy()).color(theme::FAINT);
        ui.add(egui::Label::new(folder).truncate());
        let list = egui::ScrollArea::vertical()
            .max_height(LIST_HEIGHT)
            .min_scrolled_height(LIST_HEIGHT)
            .auto_shrink(false)
            .show(ui, |ui| self.show_list(ui));
        let mut is_chosen = ui.input(|input| input.key_pressed(Key::Enter));
        match list.inner {
            Some(ListClick::Folder(folder)) => *self = Self::new(folder, self.typed.clone()),
            Some(ListClick::File(name)) => self.typed = name,
            Some(ListClick::FileTwice(name)) => {
                self.typed = name;
                is_chosen = true;
            }
            None => {}
        }
        self.show_name_field(ui);
        ui.colored_label(theme::RED, &self.trouble);
        is_chosen |= ui.button(verb).clicked();
        if is_chosen { self.choose_typed() } else { None }
    }

    fn show_list(&self, ui: &mut Ui) -> Option<ListClick> {
        let mut click = None;
        if let Some(parent) = self.folder.parent()
            && ui.selectable_label(false, "↑ Up").clicked()
        {
            click = Some(ListClick::Folder(parent.to_owned()));
        }
        for FolderEntry { name, is_folder } in &self.entries {
            let slash = if *is_folder { "/" } else { "" };
            let row = ui.selectable_label(*name == self.typed, format!("{name}{slash}"));
            if !row.clicked() {
                continue;
            }
            click = Some(if *is_folder {
                ListClick::Folder(self.folder.join(name))
            } else if row.double_clicked() {
                ListClick::FileTwice(name.clone())
            } else {
                ListClick::File(name.clone())
            });
        }
        click
    }

    fn show_name_field(&mut self, ui: &mut Ui) {
        let hint = RichText::new("A name, or a whole path").color(theme::dim(theme::FAINT, 0.6));
        let mut field = egui::TextEdit::singleline(&mut self.typed)
            .hint_text(hint)
            .desired_width(f32::INFINITY)
            .show(ui);
        if field.response.has_focus() {
            return;
        }
        // It takes the keyboard with the name selected, so that typing replaces it.
        let end = CCursor::new(self.typed.chars().count());
        let whole_name = CCursorRange::two(CCursor::new(0), end);
        field.state.cursor.set_char_range(Some(whole_name));
        field.state.store(ui.ctx(), field.response.id);
        field.response.request_focus();
    }

    /// Returns the file that is typed, or goes into the folder that is.
    fn choose_typed(&mut self) -> Option<PathBuf> {
        let typed = self.typed.trim();
        if typed.is_empty() {
            return None;
        }
        let path = self.folder.join(typed);
        if files::is_folder(&path) {
            *self = Self::new(path, String::new());
            return None;
        }
        if path.extension().is_none() && !files::exists(&path) {
            return Some(path.with_extension("toml"));
        }
        Some(path)
    }
}

fn is_listed(entry: &FolderEntry) -> bool {
    let is_hidden = entry.name.starts_with('.');
    !is_hidden && (entry.is_folder || entry.name.ends_with(".toml"))
}
