//! The selection's properties, as sliders and typed numbers. It draws whatever rows it is given.

use crate::editor::{Editor, Item};
use crate::geometry::{DVec2, short};
use crate::level::{Limits, Property, Widget, insert_point};
use egui_macroquad::egui::{self, ComboBox, DragValue, Slider, SliderClamping, TextEdit, Ui};

/// A longer list of points is edited by its handles alone.
const MOST_POINTS_LISTED: usize = 24;
/// In a row of buttons, counting one for the gap after each.
const MOST_LETTERS_ACROSS: usize = 28;
/// In points.
const TEXT_WIDTH: f32 = 205.0;

pub(super) fn show(ui: &mut Ui, editor: &mut Editor) {
    ui.horizontal(|ui| heading(ui, editor));
    let grid = egui::Grid::new(editor.selection.map(Item::tag))
        .num_columns(2)
        .min_col_width(58.0);
    grid.show(ui, |ui| {
        for (index, property) in editor.properties().iter().enumerate() {
            let widget = row(ui, property);
            if widget != property.widget {
                editor.set_property(index, widget);
            }
        }
    });
}

fn heading(ui: &mut Ui, editor: &mut Editor) {
    let Some(item) = editor.selection else {
        ui.heading("Level");
        return;
    };
    ui.heading(item.title());
    if item.is_removable() {
        if ui.button("Duplicate").clicked() {
            editor.duplicate();
        }
        if ui.button("Delete").clicked() {
            editor.delete();
        }
    }
}

/// Draws a property, and returns its widget as the user has left it.
fn row(ui: &mut Ui, property: &Property) -> Widget {
    let label = &property.label;
    let mut widget = property.widget.clone();
    match &mut widget {
        Widget::Number { value, limits } => labelled(ui, label, |ui| slider(ui, value, limits)),
        Widget::Pair(value) => labelled(ui, label, |ui| pair(ui, value)),
        Widget::Text(text) => labelled(ui, label, |ui| {
            ui.add(TextEdit::singleline(text).desired_width(TEXT_WIDTH));
        }),
        Widget::Choice { chosen, names } => {
            labelled(ui, label, |ui| choice(ui, label, chosen, names));
        }
        Widget::Points { points, is_loop } => point_rows(ui, label, points, *is_loop),
    }
    widget
}

fn labelled(ui: &mut Ui, label: &str, add_widget: impl FnOnce(&mut Ui)) {
    ui.label(label);
    ui.horizontal(add_widget);
    ui.end_row();
}

/// A number beyond the slider's ends may be typed.
fn slider(ui: &mut Ui, value: &mut f64, limits: &Limits) {
    let mut shown = *value;
    let slider = Slider::new(&mut shown, limits.slider.clone())
        .clamping(SliderClamping::Never)
        .custom_formatter(|value, _| short(value, 3))
        .suffix(limits.unit);
    if ui.add(slider).changed() {
        *value = shown;
    }
}

fn pair(ui: &mut Ui, value: &mut DVec2) {
    coordinate(ui, "x ", &mut value.x);
    coordinate(ui, "y ", &mut value.y);
}

fn coordinate(ui: &mut Ui, prefix: &str, value: &mut f64) {
    let mut shown = *value;
    let field = DragValue::new(&mut shown)
        .prefix(prefix)
        .speed(0.1)
        .custom_formatter(|value, _| short(value, 3))
        .update_while_editing(false);
    if ui.add_sized([66.0, 22.0], field).changed() {
        *value = shown;
    }
}

/// A row of buttons if they fit across the panel, and otherwise a list that drops down.
fn choice(ui: &mut Ui, label: &str, chosen: &mut usize, names: &[&str]) {
    let letters: usize = names.iter().map(|name| name.len() + 1).sum();
    if letters > MOST_LETTERS_ACROSS {
        let list = ComboBox::from_id_salt(label).width(TEXT_WIDTH);
        list.show_index(ui, chosen, names.len(), |index| names[index]);
        return;
    }
    ui.spacing_mut().item_spacing.x = 1.0;
    ui.spacing_mut().button_padding.x = 4.0;
    for (index, name) in names.iter().enumerate() {
        ui.selectable_value(chosen, index, *name);
    }
}

fn point_rows(ui: &mut Ui, label: &str, points: &mut Vec<DVec2>, is_loop: bool) {
    let mut add_after = None;
    let mut remove = None;
    for (index, point) in points.iter_mut().enumerate().take(MOST_POINTS_LISTED) {
        labelled(ui, &format!("{label} {}", index + 1), |ui| {
            pair(ui, point);
            if ui
                .button("+")
                .on_hover_text("Add a point after this one")
                .clicked()
            {
                add_after = Some(index);
            }
            if ui.button("−").on_hover_text("Remove this point").clicked() {
                remove = Some(index);
            }
        });
    }
    if let Some(index) = remove {
        points.remove(index);
    } else if let Some(index) = add_after {
        insert_point(points, index, is_loop);
    }
}
