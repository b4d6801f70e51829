//! The pieces that the editor's panels are made of.

use crate::view::{Legend, theme};
use egui::{Button, Color32, Frame, Margin, Response, RichText, Ui};

/// A panel's plate, with the room at its sides and at its top and bottom, in points.
pub fn plate(across: i8, down: i8) -> Frame {
    Frame::NONE
        .fill(theme::PLATE)
        .inner_margin(Margin::symmetric(across, down))
}

/// The name of a part of a panel.
pub fn section(ui: &mut Ui, name: &str) {
    let text = RichText::new(name.to_uppercase())
        .size(10.5)
        .extra_letter_spacing(1.2);
    ui.label(text.color(theme::dim(theme::FAINT, 0.8)));
}

pub fn faint(ui: &mut Ui, text: &str) -> Response {
    ui.colored_label(theme::FAINT, text)
}

/// Makes the controls darker than those of a dialog, since there are many of them.
pub fn calm(ui: &mut Ui) {
    let visuals = ui.visuals_mut();
    visuals.widgets.inactive.bg_fill = theme::HOVER;
    visuals.widgets.inactive.weak_bg_fill = theme::RAISED;
    visuals.widgets.hovered.weak_bg_fill = theme::HOVER;
    visuals.widgets.hovered.bg_stroke = egui::Stroke::NONE;
    visuals.widgets.hovered.expansion = 0.0;
    visuals.widgets.noninteractive.bg_stroke.color = theme::RAISED;
    visuals.extreme_bg_color = theme::RAISED;
    visuals.selection.bg_fill = theme::dim(theme::CYAN, 0.38);
    visuals.handle_shape = egui::style::HandleShape::Rect { aspect_ratio: 0.45 };
    ui.spacing_mut().slider_rail_height = 4.0;
    ui.spacing_mut().interact_size.y = 22.0;
}

/// A button that has a plate only under the pointer.
pub fn quiet_button(ui: &mut Ui, label: &str) -> Response {
    let scope = ui.scope(|ui| {
        ui.visuals_mut().widgets.inactive.weak_bg_fill = Color32::TRANSPARENT;
        ui.add(Button::new(label))
    });
    scope.inner
}

/// Buttons side by side in one trough, of which one is chosen.
pub fn segments<T: Copy + PartialEq>(ui: &mut Ui, chosen: &mut T, choices: &[(&str, T)]) {
    let trough = Frame::NONE
        .fill(theme::NIGHT)
        .corner_radius(6)
        .inner_margin(2);
    trough.show(ui, |ui| {
        ui.spacing_mut().item_spacing.x = 1.0;
        for &(label, value) in choices {
            let colour = if value == *chosen {
                theme::TEXT
            } else {
                theme::FAINT
            };
            ui.selectable_value(chosen, value, RichText::new(label).color(colour));
        }
    });
}

/// A switch that slides. Returns whether it was clicked.
pub fn switch(ui: &mut Ui, is_on: &mut bool) -> bool {
    let (area, response) = ui.allocate_exact_size(egui::vec2(30.0, 18.0), egui::Sense::click());
    *is_on ^= response.clicked();
    let track = area.shrink2(egui::vec2(0.0, 1.0));
    let (track_colour, knob_colour, knob) = if *is_on {
        (
            theme::dim(theme::CYAN, 0.55),
            theme::TEXT,
            track.right() - 8.0,
        )
    } else {
        (theme::HOVER, theme::FAINT, track.left() + 8.0)
    };
    ui.painter().rect_filled(track, 8.0, track_colour);
    ui.painter()
        .circle_filled(egui::pos2(knob, track.center().y), 6.0, knob_colour);
    response.clicked()
}

/// Call it before each frame's panels.
pub fn set_legend(context: &egui::Context, legend: &Legend) {
    context.data_mut(|data| data.insert_temp(egui::Id::NULL, legend.clone()));
}

/// What the player's keys or buttons are called.
pub fn legend(ui: &Ui) -> Legend {
    ui.data(|data| data.get_temp(egui::Id::NULL))
        .unwrap_or_default()
}
