//! The editor's side panel: files, tools, time, and what the survey found.

use super::action::EditorAction;
use super::preview::{self, Preview};
use super::values;
use crate::editor::{Document, Editor, Findings, Item, Measured, NewItem};
use crate::geometry::short_size;
use crate::level::Kind;
use crate::survey::Shading;
use crate::view::theme;
use egui_macroquad::egui::{self, RichText, Slider, SliderClamping, Ui};
use std::path::Path;

/// In points.
pub(super) const WIDTH: f32 = 300.0;
/// The table of cameras stops here; the report of `check` has them all.
const MOST_ROWS: usize = 60;

const FILE_BUTTONS: [(&str, EditorAction); 6] = [
    ("New", EditorAction::New),
    ("Open", EditorAction::Open),
    ("Save", EditorAction::Save),
    ("Save As", EditorAction::SaveAs),
    ("Share", EditorAction::CopyAsText),
    ("▶ Play", EditorAction::Play),
];

/// Each spacing, with its grid lines to the unit.
const GRIDS: [(&str, f64); 3] = [("0.1", 10.0), ("0.5", 2.0), ("1", 1.0)];

/// How often the floor is seen, with its index in the shading's palette.
const LEGEND: [(&str, usize); 3] = [("never", 0), ("sometimes", 2), ("always", 4)];

/// All that the panel shows and changes.
pub(super) struct SidePanel<'a> {
    pub document: &'a mut Document,
    pub findings: &'a Findings,
    pub preview: &'a mut Preview,
    pub is_enabled: bool,
}

impl SidePanel<'_> {
    /// Returns what a button asks of the screen.
    pub fn show(&mut self, context: &egui::Context) -> Option<EditorAction> {
        let side = egui::SidePanel::right("panel")
            .exact_width(WIDTH)
            .resizable(false);
        side.show(context, |ui| self.contents(ui)).inner
    }

    fn contents(&mut self, ui: &mut Ui) -> Option<EditorAction> {
        if !self.is_enabled {
            ui.disable();
        }
        ui.add_space(6.0);
        file_name(ui, self.document);
        let pressed = ui.horizontal(file_buttons).inner;
        ui.horizontal_wrapped(|ui| add_buttons(ui, &mut self.document.editor));
        ui.horizontal(|ui| undo_and_grid(ui, &mut self.document.editor));
        ui.horizontal(|ui| self.time_controls(ui));
        ui.separator();
        egui::ScrollArea::vertical()
            .auto_shrink(false)
            .show(ui, |ui| {
                values::show(ui, &mut self.document.editor);
                ui.separator();
                for problem in &self.document.editor.edition().source.warnings {
                    warning(ui, &problem.to_string());
                }
                for (_, found) in self.findings.warnings() {
                    warning(ui, &found.text);
                }
                if self.document.editor.level().game.has_thief() {
                    self.survey(ui);
                }
            });
        pressed
    }

    fn time_controls(&mut self, ui: &mut Ui) {
        let label = if self.preview.is_time_running {
            "Stop time"
        } else {
            "Run time"
        };
        if ui
            .add_sized([82.0, 20.0], egui::Button::new(label))
            .clicked()
        {
            self.preview.is_time_running = !self.preview.is_time_running;
        }
        let span = preview::time_span(self.document.editor.level(), self.findings);
        let mut time = self.document.editor.time;
        let slider = Slider::new(&mut time, 0.0..=span)
            .clamping(SliderClamping::Edits)
            .fixed_decimals(1)
            .suffix(" s");
        if ui.add(slider).changed() {
            self.document.editor.time = time;
            self.preview.is_time_running = false;
        }
    }

    fn survey(&mut self, ui: &mut Ui) {
        let route = self
            .findings
            .route
            .as_ref()
            .map(|(_, searched)| &searched.route);
        if let Some(route) = route {
            for coarsened in &route.coarsened {
                warning(ui, coarsened);
            }
        }
        ui.horizontal(|ui| {
            ui.heading("Coverage");
            ui.checkbox(&mut self.preview.is_shaded, "shade the floor (C)");
        });
        ui.horizontal_wrapped(legend);
        if let Some(headway) = self.findings.headway {
            ui.colored_label(theme::FAINT, headway.summary());
        } else if let Some(route) = route {
            ui.colored_label(theme::FAINT, format!("Route {}", route.summary()));
        }
        if let Some((_, measured)) = &self.findings.coverage {
            totals(ui, measured);
            watcher_table(ui, &mut self.document.editor, measured);
        }
    }
}

fn file_name(ui: &mut Ui, document: &Document) {
    let mut text = match document.path.as_deref().and_then(Path::file_name) {
        Some(name) => name.to_string_lossy().into_owned(),
        None => "Not saved yet".to_owned(),
    };
    if document.is_unsaved() {
        text += "  ● edited";
    }
    ui.add(egui::Label::new(RichText::new(text).color(theme::FAINT)).truncate());
}

fn file_buttons(ui: &mut Ui) -> Option<EditorAction> {
    let mut pressed = None;
    for (label, button) in FILE_BUTTONS {
        if ui.button(label).clicked() {
            pressed = Some(button);
        }
    }
    pressed
}

fn add_buttons(ui: &mut Ui, editor: &mut Editor) {
    for new in NewItem::all_for(editor.level().game) {
        if ui.button(format!("+ {}", new.label())).clicked() {
            editor.add(new);
        }
    }
}

fn undo_and_grid(ui: &mut Ui, editor: &mut Editor) {
    if ui.button("Undo").clicked() {
        editor.undo();
    }
    if ui.button("Redo").clicked() {
        editor.redo();
    }
    ui.label(" Grid")
        .on_hover_text("For walls, loot and paths. Cameras snap to walls instead.");
    for (label, lines) in GRIDS {
        ui.selectable_value(editor.grid_mut(), lines, label);
    }
}

fn warning(ui: &mut Ui, text: &str) {
    ui.colored_label(theme::ORANGE, format!("⚠ {text}"));
}

fn legend(ui: &mut Ui) {
    for (name, index) in LEGEND {
        let colour = theme::FLOOR.blend(theme::paint(Shading::PALETTE[index]));
        let (swatch, _) = ui.allocate_exact_size(egui::vec2(16.0, 16.0), egui::Sense::hover());
        ui.painter().rect_filled(swatch, 3.0, colour);
        ui.label(name);
    }
}

fn totals(ui: &mut Ui, measured: &Measured) {
    let coverage = &measured.coverage;
    ui.label(format!(
        "{:.1}% ever seen, {:.1}% at the start",
        coverage.seen_ever, coverage.seen_at_start
    ));
    ui.label(match measured.shading.largest_blind_spot {
        Some(spot) => format!(
            "Largest blind spot: {} of {}",
            short_size(spot.area, 0),
            short_size(coverage.floor_area, 0)
        ),
        None => "No blind spot".to_owned(),
    });
}

/// What each camera and guard sees. Clicking one selects it.
fn watcher_table(ui: &mut Ui, editor: &mut Editor, measured: &Measured) {
    let cameras = Item::all_of(Kind::Camera, editor.level());
    let guards = Item::all_of(Kind::Guard, editor.level());
    let rows = cameras.chain(guards).zip(&measured.coverage.watchers);
    let grid = egui::Grid::new("watchers")
        .min_col_width(80.0)
        .min_row_height(16.0)
        .spacing([5.0, 1.0]);
    grid.show(ui, |ui| {
        for (item, share) in rows.take(MOST_ROWS) {
            ui.selectable_value(&mut editor.selection, Some(item), item.title());
            ui.label(format!("sees {:.1}%", share.sees));
            ui.label(format!("adds {:.1}%", share.adds));
            ui.end_row();
        }
    });
}
