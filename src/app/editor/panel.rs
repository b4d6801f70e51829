//! The editor's side panel: files, tools, time, and what the survey found.

use super::action::EditorAction;
use super::preview::{self, Preview};
use super::values;
use crate::editor::{Document, Findings, Item, Measured, NewItem};
use crate::survey::Shading;
use crate::view::theme;
use egui_macroquad::egui::{self, RichText, Ui};

/// In points.
pub(super) const WIDTH: f32 = 300.0;
/// The table of cameras stops here; the report of `check` has them all.
const MOST_ROWS: usize = 60;

const FILE_BUTTONS: [(&str, EditorAction); 5] = [
    ("New", EditorAction::New),
    ("Open", EditorAction::Open),
    ("Save", EditorAction::Save),
    ("Save As", EditorAction::SaveAs),
    ("▶ Play", EditorAction::Play),
];

pub struct SidePanel<'a> {
    pub document: &'a mut Document,
    pub findings: &'a Findings,
    pub preview: &'a mut Preview,
    pub is_enabled: bool,
}

impl SidePanel<'_> {
    /// Returns what a button asks of the screen.
    pub fn show(&mut self, context: &egui::Context) -> Option<EditorAction> {
        let mut action = None;
        egui::SidePanel::right("panel")
            .exact_width(WIDTH)
            .resizable(false)
            .show(context, |ui| {
                if !self.is_enabled {
                    ui.disable();
                }
                ui.add_space(6.0);
                action = self.tools(ui);
                ui.separator();
                egui::ScrollArea::vertical()
                    .auto_shrink(false)
                    .show(ui, |ui| {
                        values::show(ui, &mut self.document.editor);
                        ui.separator();
                        self.report(ui);
                    });
            });
        action
    }

    fn tools(&mut self, ui: &mut Ui) -> Option<EditorAction> {
        let mut action = None;
        let file = self
            .document
            .path
            .as_deref()
            .and_then(std::path::Path::file_name)
            .map_or("Not saved yet".into(), |name| name.to_string_lossy());
        ui.add(
            egui::Label::new(
                RichText::new(format!(
                    "{file}{}",
                    if self.document.is_unsaved() {
                        "  ● edited"
                    } else {
                        ""
                    }
                ))
                .color(theme::FAINT),
            )
            .truncate(),
        );
        ui.horizontal(|ui| {
            for (label, asked) in FILE_BUTTONS {
                if ui.button(label).clicked() {
                    action = Some(asked);
                }
            }
        });
        let (span, editor) = (
            preview::time_span(self.document.editor.level(), self.findings),
            &mut self.document.editor,
        );
        ui.horizontal_wrapped(|ui| {
            NewItem::ALL
                .into_iter()
                .filter(|(_, name)| ui.button(format!("+ {name}")).clicked())
                .for_each(|(new, _)| editor.add(new));
        });
        ui.horizontal(|ui| {
            if ui.button("Undo").clicked() {
                editor.undo();
            }
            if ui.button("Redo").clicked() {
                editor.redo();
            }
            ui.label(" Grid")
                .on_hover_text("For walls, loot and paths. Cameras snap to walls instead.");
            [(10.0, "0.1"), (2.0, "0.5"), (1.0, "1")]
                .into_iter()
                .for_each(|(lines, label)| _ = ui.selectable_value(&mut editor.grid, lines, label));
        });
        ui.horizontal(|ui| {
            self.preview.is_time_running ^= ui
                .add_sized(
                    [82.0, 20.0],
                    egui::Button::new(if self.preview.is_time_running {
                        "Stop time"
                    } else {
                        "Run time"
                    }),
                )
                .clicked();
            let mut time = editor.time;
            let slider = ui.add(
                egui::Slider::new(&mut time, 0.0..=span)
                    .clamping(egui::SliderClamping::Edits)
                    .fixed_decimals(1)
                    .suffix(" s"),
            );
            if slider.changed() {
                (editor.time, self.preview.is_time_running) = (time, false);
            }
        });
        action
    }

    fn report(&mut self, ui: &mut Ui) {
        let editor = &mut self.document.editor;
        let route = self
            .findings
            .route
            .as_ref()
            .map(|(_, searched)| &searched.route);
        let coarsened = route.into_iter().flat_map(|route| route.coarsened.clone());
        let found = self
            .findings
            .warnings()
            .map(|(_, warning)| warning.text.clone())
            .chain(coarsened);
        for warning in editor
            .edition()
            .source
            .warnings
            .iter()
            .map(ToString::to_string)
            .chain(found)
        {
            ui.colored_label(theme::ORANGE, format!("⚠ {warning}"));
        }
        ui.horizontal(|ui| {
            ui.heading("Coverage");
            ui.checkbox(&mut self.preview.is_shaded, "shade the floor (C)");
        });
        ui.horizontal(|ui| {
            for (paint, name) in [0, 2, 4]
                .map(|place| Shading::PALETTE[place])
                .into_iter()
                .zip(["never", "sometimes", "always"])
            {
                let (swatch, _) =
                    ui.allocate_exact_size(egui::vec2(16.0, 16.0), egui::Sense::hover());
                ui.painter()
                    .rect_filled(swatch, 3.0, theme::FLOOR.blend(theme::paint(paint)));
                ui.label(name);
            }
        });
        if let Some(route) = route {
            ui.colored_label(theme::FAINT, format!("Route {}", route.summary()));
        }
        let Some((
            _,
            Measured {
                coverage, shading, ..
            },
        )) = &self.findings.coverage
        else {
            return;
        };
        ui.label(format!(
            "{:.1}% ever seen, {:.1}% at the start",
            coverage.seen_ever, coverage.seen_at_start
        ));
        ui.label(
            shading
                .largest_blind_spot
                .map_or("No blind spot".to_owned(), |(area, _)| {
                    format!(
                        "Largest blind spot: {area:.0} of {:.0}",
                        coverage.floor_area
                    )
                }),
        );
        let level = editor.level().clone();
        let watchers = (0..level.cameras.len())
            .map(Item::Camera)
            .chain((0..level.guards.len()).map(Item::Guard));
        egui::Grid::new("watchers")
            .min_col_width(80.0)
            .min_row_height(16.0)
            .spacing([5.0, 1.0])
            .show(ui, |ui| {
                for (item, share) in watchers.zip(&coverage.watchers).take(MOST_ROWS) {
                    ui.selectable_value(&mut editor.selection, Some(item), item.title());
                    ui.label(format!("sees {:.1}%", share.sees));
                    ui.label(format!("adds {:.1}%", share.adds));
                    ui.end_row();
                }
            });
    }
}
