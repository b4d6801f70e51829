//! The editor's questions: unsaved work, a file changed from outside, and choosing a file.

use super::Workshop;
use crate::app::shell::Go;
use crate::catalogue::CATALOGUE;
use crate::editor::{Document, Notice, Opening};
use crate::platform::files::{config_folder, output_folder, slug};
use crate::view::theme;
use egui_macroquad::egui::{self, Key, Ui};
use std::path::{Path, PathBuf};

/// Something that would drop the level that is open.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum SearchJob {
    New,
    Open,
    Leave,
    Quit,
}

pub(super) enum Dialog {
    Unsaved(SearchJob),
    Conflict,
    Open(Browser),
    SaveAs(Browser),
    Replace(PathBuf),
    /// The user has agreed to close the window.
    Closing,
}

impl Dialog {
    pub fn title(&self) -> &'static str {
        match self {
            Self::Unsaved(_) | Self::Closing => "Save your changes?",
            Self::Conflict => "The file has changed",
            Self::Open(_) => "Open a level",
            Self::SaveAs(_) => "Save as",
            Self::Replace(_) => "Replace the file?",
        }
    }
}

pub(super) struct Browser {
    folder: PathBuf,
    /// A name in the folder, or a whole path.
    typed: String,
    /// Each with whether it is a file; folders come first.
    listing: Vec<(bool, String)>,
    trouble: String,
}

impl Browser {
    fn at(folder: PathBuf, typed: String) -> Self {
        let entries = std::fs::read_dir(&folder).into_iter().flatten().flatten();
        let named = entries.map(|entry| {
            (
                !entry.path().is_dir(),
                entry.file_name().to_string_lossy().into_owned(),
            )
        });
        let mut listing: Vec<_> = named
            .filter(|(is_file, name)| {
                !name.starts_with('.') && (!is_file || name.ends_with(".toml"))
            })
            .take(2000)
            .collect();
        listing.sort();
        Self {
            folder,
            typed,
            listing,
            trouble: String::new(),
        }
    }

    /// Returns a file once it is chosen.
    fn show(&mut self, ui: &mut Ui, verb: &str) -> Option<PathBuf> {
        ui.add(
            egui::Label::new(
                egui::RichText::new(self.folder.to_string_lossy()).color(theme::FAINT),
            )
            .truncate(),
        );
        let (mut entered, mut chosen) = (None, false);
        egui::ScrollArea::vertical()
            .max_height(170.0)
            .min_scrolled_height(170.0)
            .auto_shrink(false)
            .show(ui, |ui| {
                entered = self
                    .folder
                    .parent()
                    .filter(|_| ui.selectable_label(false, "↑ Up").clicked())
                    .map(Path::to_owned);
                for (is_file, name) in &self.listing {
                    let row = ui.selectable_label(
                        *name == self.typed,
                        format!("{name}{}", if *is_file { "" } else { "/" }),
                    );
                    if row.clicked() && *is_file {
                        self.typed.clone_from(name);
                        chosen = row.double_clicked();
                    } else if row.clicked() {
                        entered = Some(self.folder.join(name));
                    }
                }
            });
        chosen |= ui.input(|input| input.key_pressed(Key::Enter));
        let mut field = egui::TextEdit::singleline(&mut self.typed)
            .hint_text(
                egui::RichText::new("A name, or a whole path").color(theme::dim(theme::FAINT, 0.6)),
            )
            .desired_width(f32::INFINITY)
            .show(ui);
        if !field.response.has_focus() {
            // It opens with the name selected, so that typing replaces it.
            field
                .state
                .cursor
                .set_char_range(Some(egui::text::CCursorRange::two(
                    egui::text::CCursor::new(0),
                    egui::text::CCursor::new(self.typed.chars().count()),
                )));
            field.state.store(ui.ctx(), field.response.id);
            field.response.request_focus();
        }
        ui.colored_label(theme::RED, &self.trouble);
        chosen |= ui.button(verb).clicked();
        let path = Some(self.folder.join(self.typed.trim()))
            .filter(|_| chosen && !self.typed.trim().is_empty());
        match (entered, path) {
            (Some(folder), _) => *self = Self::at(folder, self.typed.clone()),
            (_, Some(folder)) if folder.is_dir() => *self = Self::at(folder, String::new()),
            (_, Some(path)) if path.extension().is_none() && !path.exists() => {
                return Some(path.with_extension("toml"));
            }
            (_, path) => return path,
        }
        None
    }
}

/// A question and its answers; returns the place of the one chosen. Enter chooses the first.
fn ask(ui: &mut Ui, question: &str, answers: &[&str]) -> Option<usize> {
    ui.label(question);
    ui.add_space(6.0);
    let clicked = ui
        .horizontal(|ui| {
            answers
                .iter()
                .enumerate()
                .filter(|(_, answer)| ui.button(**answer).clicked())
                .last()
        })
        .inner;
    clicked
        .map(|(place, _)| place)
        .or(ui.input(|input| input.key_pressed(Key::Enter)).then_some(0))
}

impl Workshop {
    /// Runs an errand, but first asks about unsaved work.
    pub(super) fn ask_then(&mut self, errand: SearchJob) {
        self.document.editor.release();
        if self.document.is_unsaved() {
            self.dialog = Some(Dialog::Unsaved(errand))
        } else {
            self.run(errand)
        }
    }

    fn folder(&self) -> PathBuf {
        self.document
            .path
            .as_deref()
            .and_then(Path::parent)
            .map_or_else(output_folder, Path::to_owned)
    }

    pub(super) fn browse_to_save(&mut self) {
        self.dialog = Some(Dialog::SaveAs(Browser::at(
            self.folder(),
            format!("{}.toml", slug(&self.document.editor.level().name)),
        )));
    }

    fn run(&mut self, errand: SearchJob) {
        match errand {
            SearchJob::New => self
                .open(Opening::Blank)
                .unwrap_or_else(|error| self.document.notice = Some(Notice::Trouble(error))),
            SearchJob::Open => {
                self.dialog = Some(Dialog::Open(Browser::at(self.folder(), String::new())))
            }
            SearchJob::Leave => {
                self.document.discard();
                self.go = Some(Go::Back);
            }
            SearchJob::Quit => {
                self.document.discard();
                (self.dialog, self.go) = (Some(Dialog::Closing), Some(Go::Quit));
            }
        }
    }

    fn open(&mut self, opening: Opening) -> Result<(), String> {
        if let Opening::File(path) = &opening
            && !path.exists()
        {
            return Err(format!("There is no {}", path.display()));
        }
        let document =
            Document::open(opening, config_folder()).map_err(|error| format!("{error:#}"))?;
        self.document.discard();
        *self = Self::new(document);
        Ok(())
    }

    fn save_as(&mut self, path: &Path) {
        if let Err(error) = self.document.save_as(path) {
            self.document.notice = Some(Notice::Trouble(format!(
                "Not saved: {error:#}. Your work is still here."
            )));
        }
    }

    pub(super) fn dialog(&mut self, context: &egui::Context) {
        let Some(dialog) = self.dialog.take() else {
            return;
        };
        let modal = egui::Modal::new(egui::Id::new(dialog.title())).show(context, |ui| {
            ui.set_width(420.0);
            let cancelled = ui.horizontal(|ui| {
                ui.heading(dialog.title());
                ui.with_layout(egui::Layout::right_to_left(egui::Align::Center), |ui| {
                    ui.button("Cancel (Esc)").clicked()
                })
                .inner
            });
            self.converse(ui, dialog).filter(|_| !cancelled.inner)
        });
        let escaped = context.input(|input| input.key_pressed(Key::Escape));
        self.dialog = self.dialog.take().or(modal.inner.filter(|_| !escaped));
    }

    /// Shows a dialog, and hands it back unless it has been answered.
    fn converse(&mut self, ui: &mut Ui, mut dialog: Dialog) -> Option<Dialog> {
        match &mut dialog {
            Dialog::Closing => {}
            &mut Dialog::Unsaved(errand)
                if let Some(answer) = ask(
                    ui,
                    "This level has changes that are not saved.",
                    &["Save (Enter)", "Discard them"],
                ) =>
            {
                if answer == 1 || self.save(true) {
                    self.run(errand);
                }
                return None;
            }
            Dialog::Conflict
                if let Some(answer) = ask(
                    ui,
                    "Something else has changed the file since it was opened here.",
                    &["Save As… (Enter)", "Overwrite it", "Load it"],
                ) =>
            {
                match (answer, self.document.path.clone()) {
                    (1, Some(path)) => self.save_as(&path),
                    (2, _) => self.document.reload().unwrap_or_else(|error| {
                        self.document.notice = Some(Notice::Trouble(format!("{error:#}")))
                    }),
                    _ => self.browse_to_save(),
                }
                return None;
            }
            Dialog::Replace(path)
                if let Some(answer) = ask(
                    ui,
                    &format!("{} already exists.", path.display()),
                    &["Choose another name (Enter)", "Replace it"],
                ) =>
            {
                if answer == 1 {
                    self.save_as(path)
                } else {
                    self.browse_to_save()
                }
                return None;
            }
            Dialog::SaveAs(browser) => match browser.show(ui, "Save") {
                Some(path) if path.exists() => return Some(Dialog::Replace(path)),
                Some(path) => match self.document.save_as(&path) {
                    Ok(()) => return None,
                    Err(error) => browser.trouble = format!("Not saved: {error:#}"),
                },
                None => {}
            },
            Dialog::Open(browser) => {
                let mut opening = browser.show(ui, "Open").map(Opening::File);
                ui.label("Or a copy of a built-in level:");
                ui.horizontal_wrapped(|ui| {
                    let chosen = CATALOGUE.iter().filter(|entry| {
                        !entry.text.is_empty() && ui.button(&entry.title).clicked()
                    });
                    opening = chosen
                        .last()
                        .map(|entry| Opening::Text(entry.text.to_owned()))
                        .or(opening.take());
                });
                match opening.map(|opening| self.open(opening)) {
                    Some(Ok(())) => return None,
                    Some(Err(trouble)) => browser.trouble = trouble,
                    None => {}
                }
            }
            _ => {}
        }
        Some(dialog)
    }
}
