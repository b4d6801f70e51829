//! The panels round the editor's floor, and the controls for what is shown on it.

use super::action::EditorAction;
use super::aim_page::AimPage;
use super::preview::{self, Preview};
use super::underlay::UnderlayControls;
use super::{palette, report, style, top_bar, values};
use crate::editor::{Aimer, Document, Findings};
use crate::view::{Area, theme};
use egui::{Frame, SidePanel, Slider, SliderClamping, TopBottomPanel, Ui};

/// Of the panel on the right, in points.
const WIDTH: f32 = 292.0;

/// Each spacing, with its grid lines to the unit.
const GRIDS: [(&str, f64); 3] = [("0.1", 10.0), ("0.5", 2.0), ("1", 1.0)];

/// What the panels leave of the screen, for the header, the floor and the footer.
pub fn area_between(screen: Area) -> Area {
    screen
        .with_min_x(screen.left() + palette::WIDTH)
        .with_max_x(screen.right() - WIDTH)
        .with_min_y(screen.top() + top_bar::HEIGHT)
}

/// All that the panels show and change.
pub struct Panels<'a> {
    pub document: &'a mut Document,
    pub findings: &'a Findings,
    pub preview: &'a mut Preview,
    pub underlay: &'a mut UnderlayControls,
    pub aim_page: &'a mut AimPage,
    pub aimer: &'a Aimer,
    pub is_enabled: bool,
    /// The footer runs under the palette. This is in points.
    pub footer_height: f32,
}

impl Panels<'_> {
    /// Returns what a button asks of the screen.
    pub fn show(&mut self, context: &egui::Context) -> Option<EditorAction> {
        let top = TopBottomPanel::top("top")
            .exact_height(top_bar::HEIGHT)
            .frame(style::plate(8, 7));
        let pressed = top.show(context, |ui| {
            self.prepare(ui);
            top_bar::show(ui, self.document, self.aim_page)
        });

        let right = SidePanel::right("values")
            .exact_width(WIDTH)
            .resizable(false);
        let pressed_on_right = right
            .frame(style::plate(12, 12))
            .show(context, |ui| self.right_panel(ui));

        let footer = TopBottomPanel::bottom("footer").exact_height(self.footer_height);
        footer
            .frame(Frame::NONE)
            .show_separator_line(false)
            .show(context, |_| {});

        let left = SidePanel::left("tools")
            .exact_width(palette::WIDTH)
            .resizable(false);
        left.frame(style::plate(6, 6)).show(context, |ui| {
            self.prepare(ui);
            palette::show(ui, &mut self.document.editor);
        });
        pressed.inner.or(pressed_on_right.inner)
    }

    fn prepare(&self, ui: &mut Ui) {
        style::calm(ui);
        if !self.is_enabled {
            ui.disable();
        }
    }

    fn right_panel(&mut self, ui: &mut Ui) -> Option<EditorAction> {
        self.prepare(ui);
        let view = TopBottomPanel::bottom("view").frame(Frame::NONE);
        view.show_inside(ui, |ui| self.view_controls(ui));
        let mut pressed = None;
        egui::ScrollArea::vertical()
            .auto_shrink(false)
            .show(ui, |ui| {
                pressed = self.page(ui);
                // What it says is about the cameras as they were.
                if self.aimer.is_searching() {
                    ui.disable();
                }
                report::show(ui, &mut self.document.editor, self.findings);
            });
        pressed
    }

    /// The selection's values, or else the Aim page or the level's. A search keeps its Cancel on show.
    fn page(&mut self, ui: &mut Ui) -> Option<EditorAction> {
        let editor = &mut self.document.editor;
        let is_open = self.aim_page.is_open && editor.level().game.has_thief();
        if self.aimer.is_searching() || (is_open && editor.selection().is_empty()) {
            let pressed = self.aim_page.show(ui, editor.level(), self.aimer);
            ui.add_space(8.0);
            return pressed;
        }
        values::show(ui, editor, if is_open { "← Aim" } else { "← Level" });
        ui.add_space(8.0);
        self.underlay.show_in_panel(ui, self.document);
        None
    }

    fn view_controls(&mut self, ui: &mut Ui) {
        let editor = &mut self.document.editor;
        ui.add_space(10.0);
        ui.horizontal(|ui| {
            layer_switch(ui, "Played look", "Z", &mut editor.layers.played_look);
            if editor.level().game.has_thief() {
                let mut thief = editor.layers.thief;
                layer_switch(ui, "Shade", "S", &mut editor.layers.shading);
                layer_switch(ui, "Thief", "J", &mut thief);
                if thief != editor.layers.thief {
                    editor.show_thief(thief);
                }
            }
        });
        ui.add_space(2.0);
        ui.horizontal(|ui| self.time_controls(ui));
        ui.horizontal(|ui| {
            ui.add_sized(
                [44.0, 24.0],
                egui::Label::new(egui::RichText::new("Grid").color(theme::FAINT)),
            );
            style::segments(ui, self.document.editor.grid_mut(), &GRIDS);
        });
    }

    fn time_controls(&mut self, ui: &mut Ui) {
        let label = if self.preview.is_time_running {
            "Stop"
        } else {
            "Run"
        };
        if ui
            .add_sized([44.0, 20.0], egui::Button::new(label))
            .on_hover_text("Space")
            .clicked()
        {
            self.preview.is_time_running = !self.preview.is_time_running;
        }
        let span = preview::time_span(self.document.editor.level(), self.findings);
        let mut time = self.document.editor.time;
        ui.spacing_mut().slider_width = 156.0;
        let slider = Slider::new(&mut time, 0.0..=span)
            .clamping(SliderClamping::Edits)
            .custom_parser(values::typed_number)
            .fixed_decimals(1)
            .suffix(" s");
        if ui.add(slider).changed() {
            self.document.editor.time = time;
            self.preview.is_time_running = false;
        }
    }
}

fn layer_switch(ui: &mut Ui, label: &str, key: &str, is_on: &mut bool) {
    style::switch(ui, is_on);
    let name = ui.add(egui::Label::new(label).sense(egui::Sense::CLICK));
    *is_on ^= name.on_hover_text(key).clicked();
}
