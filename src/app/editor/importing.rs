//! The editor's questions about maps and pictures, and the wait while one is read.

use super::file_browser::FileBrowser;
use super::modal::is_agreed;
use super::style;
use super::values::typed_number;
use crate::geometry::short;
use crate::import::{Imported, NothingSolid, Request, Tracing, import};
use crate::level::Level;
use crate::platform::{Job, JobState, files, log};
use crate::view::theme;
use anyhow::Result;
use egui::{TextEdit, Ui};
use std::path::{Path, PathBuf};
use std::sync::Arc;

const PICTURE_TITLE: &str = "Choose a picture";
/// In points.
const TALLEST_LIST: f32 = 280.0;

pub enum ImportDialog {
    /// Closing the dialog drops the job, which cancels it.
    Working(Request, Job<Result<Imported>>),
    /// Each layer's name, and whether it is ticked.
    Layers(Request, Vec<(String, bool)>),
    /// What the level will lack, before it is opened.
    Skipped(Box<Imported>),
    Distance(Distance),
    Picture(FileBrowser),
}

#[derive(Clone)]
pub enum ImportReply {
    /// The text of a level.
    Open(String),
    Traced(Arc<Level>),
    Scale {
        factor: f64,
        aspect: f64,
    },
    Picture(PathBuf),
    Failed(String),
}

impl ImportDialog {
    /// A map becomes a level, and a picture the underlay of a bare floor.
    pub fn open(input: PathBuf) -> Self {
        Self::start(Request {
            input,
            tracing: Tracing::Off,
            ..Request::default()
        })
    }

    pub fn trace(picture: &Path, width: f64) -> Self {
        Self::start(Request {
            input: picture.to_owned(),
            width: Some(width),
            ..Request::default()
        })
    }

    pub fn distance(measured: f64, aspect: f64) -> Self {
        Self::Distance(Distance {
            measured,
            aspect,
            typed: String::new(),
        })
    }

    pub fn choose_picture(folder: PathBuf) -> Self {
        Self::Picture(FileBrowser::for_picture(PICTURE_TITLE, folder))
    }

    fn start(request: Request) -> Self {
        Self::Working(request.clone(), Job::start(import(request)))
    }

    pub fn title(&self) -> &'static str {
        match self {
            Self::Working(request, _) if request.tracing == Tracing::On => "Tracing the walls…",
            Self::Working(..) => "Importing…",
            Self::Layers(..) => "Which layers are walls?",
            Self::Skipped(_) => "Some of the map is left out",
            Self::Distance(_) => "How far apart are they?",
            Self::Picture(_) => PICTURE_TITLE,
        }
    }

    /// Shows what goes under the title of any but a file browser, which is a window of its own.
    pub fn show_body(&mut self, ui: &mut Ui) -> Option<ImportReply> {
        match self {
            Self::Working(request, job) => {
                style::faint(ui, &files::name_of(&request.input));
                let request = request.clone();
                match job.poll() {
                    JobState::Running => None,
                    JobState::Done(result) => self.follow_job(request, result),
                    JobState::Cancelled | JobState::Failed => {
                        Some(ImportReply::Failed("The import failed.".to_owned()))
                    }
                }
            }
            Self::Layers(request, layers) => {
                request.wall_layers = choose_layers(ui, layers)?;
                *self = Self::start(request.clone());
                None
            }
            Self::Skipped(imported) => {
                egui::ScrollArea::vertical()
                    .max_height(TALLEST_LIST)
                    .show(ui, |ui| {
                        for note in &imported.notes {
                            ui.label(format!("It {note}."));
                        }
                    });
                is_agreed(ui, "Open it (Enter)", true)
                    .then(|| ImportReply::Open(imported.source.text.clone()))
            }
            Self::Distance(distance) => distance.show(ui),
            Self::Picture(_) => None,
        }
    }

    /// Either replies, or becomes the next question.
    fn follow_job(&mut self, request: Request, result: Result<Imported>) -> Option<ImportReply> {
        *self = match result {
            Ok(imported) if request.tracing == Tracing::On => {
                return Some(ImportReply::Traced(Arc::new(imported.source.level)));
            }
            Ok(imported) if imported.notes.is_empty() => {
                return Some(ImportReply::Open(imported.source.text));
            }
            Ok(imported) => Self::Skipped(Box::new(imported)),
            Err(error) => match error.downcast_ref::<NothingSolid>() {
                Some(NothingSolid { layers }) if !layers.is_empty() => Self::Layers(
                    request,
                    layers.iter().map(|name| (name.clone(), false)).collect(),
                ),
                _ => return Some(ImportReply::Failed(format!("{error:#}"))),
            },
        };
        log::line(format_args!("dialog {}", self.title()));
        None
    }
}

/// Returns the names of those that are ticked, once the user has agreed.
fn choose_layers(ui: &mut Ui, layers: &mut [(String, bool)]) -> Option<Vec<String>> {
    ui.label("Nothing in the map is marked as solid.");
    egui::ScrollArea::vertical()
        .max_height(TALLEST_LIST)
        .show(ui, |ui| {
            for (name, is_ticked) in layers.iter_mut() {
                ui.checkbox(is_ticked, name.as_str());
            }
        });
    let ticked = layers.iter().filter(|(_, is_ticked)| *is_ticked);
    let names: Vec<String> = ticked.map(|(name, _)| name.clone()).collect();
    is_agreed(ui, "Import (Enter)", !names.is_empty()).then_some(names)
}

/// Between two points of the picture.
pub struct Distance {
    /// At the picture's present scale.
    measured: f64,
    aspect: f64,
    typed: String,
}

impl Distance {
    fn show(&mut self, ui: &mut Ui) -> Option<ImportReply> {
        ui.horizontal(|ui| {
            let field = TextEdit::singleline(&mut self.typed).hint_text(short(self.measured, 2));
            ui.add(field.desired_width(90.0)).request_focus();
            ui.label("units");
            style::faint(ui, "Metres suit a thief, who is 0.8 wide.");
        });
        let number = self.typed.trim().trim_end_matches('m');
        let distance = typed_number(number).filter(|distance| *distance > 0.0);
        if distance.is_none() && !number.is_empty() {
            ui.colored_label(theme::AMBER, "Type a number above 0.");
        }
        is_agreed(ui, "Scale the picture (Enter)", distance.is_some()).then_some(
            ImportReply::Scale {
                factor: distance? / self.measured,
                aspect: self.aspect,
            },
        )
    }
}
