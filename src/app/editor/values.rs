//! The selection's properties, as sliders and typed numbers. It draws whatever rows it is given.

use super::style;
use crate::app::gui_text::text_field;
use crate::editor::{Editor, Item, Tool};
use crate::geometry::{DVec2, short};
use crate::level::{Limits, Property, Widget, insert_point};
use egui::text::{CCursor, CCursorRange};
use egui::{Align, ComboBox, DragValue, Layout, Response, Slider, SliderClamping, TextEdit, Ui};

/// A longer list of points is edited by its handles alone.
const MOST_POINTS_LISTED: usize = 24;
/// In a row of buttons, counting one for the gap after each.
const MOST_LETTERS_ACROSS: usize = 22;
// In points.
pub const LABEL_WIDTH: f32 = 72.0;
const VALUE_WIDTH: f32 = 188.0;
pub const NUMBER_SIZE: [f32; 2] = [58.0, 22.0];

/// `back` labels the button that drops the selection.
pub fn show(ui: &mut Ui, editor: &mut Editor, back: &str) {
    heading(ui, editor, back);
    if editor.selection().len() > 1 {
        return;
    }
    grid(editor.selected().map(Item::tag)).show(ui, |ui| {
        for (index, property) in editor.properties().iter().enumerate() {
            let widget = row(ui, property);
            if widget != property.widget {
                editor.set_property(index, widget);
            }
        }
    });
}

/// For labels, and the values beside them.
pub fn grid(id: impl std::hash::Hash) -> egui::Grid {
    egui::Grid::new(id)
        .num_columns(2)
        .min_row_height(22.0)
        .spacing([5.0, 4.0])
        .min_col_width(LABEL_WIDTH)
}

/// A number as people type it: with a point or a comma, and perhaps its unit.
pub fn typed_number(text: &str) -> Option<f64> {
    let digits = text
        .trim()
        .trim_end_matches(['°', '%', 's'])
        .replace(',', ".")
        .replace('−', "-");
    let digits: String = digits.split_whitespace().collect();
    digits
        .parse()
        .ok()
        .filter(|number: &f64| number.is_finite())
}

fn heading(ui: &mut Ui, editor: &mut Editor, back: &str) {
    let title = match editor.selection() {
        [] => "Level".to_owned(),
        [item] => item.title(),
        items => format!("{} things", items.len()),
    };
    ui.horizontal(|ui| {
        ui.set_min_height(22.0);
        ui.heading(title);
        if !editor.selection().is_empty() {
            ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                if style::quiet_button(ui, back).clicked() {
                    editor.choose_tool(Tool::Select);
                    editor.select([]);
                }
            });
        }
    });
    if editor.selection().iter().any(|item| item.is_removable()) {
        ui.horizontal(|ui| selection_buttons(ui, editor));
    }
    ui.add_space(2.0);
}

fn selection_buttons(ui: &mut Ui, editor: &mut Editor) {
    ui.spacing_mut().item_spacing.x = 3.0;
    ui.spacing_mut().button_padding.x = 6.0;
    let mut button = |label, hint| ui.button(label).on_hover_text(hint).clicked();
    if button("Turn", "A quarter turn anticlockwise") {
        editor.turn_about_middle(90.0);
    }
    if button("↔", "Mirror from left to right: X") {
        editor.mirror(DVec2::X);
    }
    if button("↕", "Mirror from top to bottom: Shift+X") {
        editor.mirror(DVec2::Y);
    }
    if button("Duplicate", "Ctrl+D") {
        editor.duplicate();
    }
    if button("Delete", "Del") {
        editor.delete();
    }
}

/// Draws a property, and returns its widget as the user has left it.
fn row(ui: &mut Ui, property: &Property) -> Widget {
    let label = &property.label;
    let mut widget = property.widget.clone();
    match &mut widget {
        Widget::Number { value, limits } => labelled(ui, label, |ui| slider(ui, value, limits)),
        Widget::Pair(value) => labelled(ui, label, |ui| pair(ui, value, 91.0)),
        Widget::Switch(is_on) => labelled(ui, label, |ui| {
            style::switch(ui, is_on);
        }),
        Widget::Text(text) => labelled(ui, label, |ui| {
            text_field(ui, text, VALUE_WIDTH);
        }),
        Widget::Choice { chosen, names } => {
            labelled(ui, label, |ui| choice(ui, label, chosen, names));
        }
        Widget::Points { points, is_loop } => point_rows(ui, label, points, *is_loop),
    }
    widget
}

pub fn labelled(ui: &mut Ui, label: &str, add_widget: impl FnOnce(&mut Ui)) {
    style::faint(ui, label);
    ui.horizontal(add_widget);
    ui.end_row();
}

/// A number beyond the slider's ends may be typed.
pub fn slider(ui: &mut Ui, value: &mut f64, limits: &Limits) {
    let mut slid = *value;
    ui.spacing_mut().slider_width = VALUE_WIDTH - NUMBER_SIZE[0] - 5.0;
    let slider = Slider::new(&mut slid, limits.slider.clone())
        .clamping(SliderClamping::Never)
        .show_value(false);
    if ui.add(slider).changed() {
        *value = slid;
    }
    let speed = (limits.slider.end() - limits.slider.start()) / 200.0;
    number(ui, value, NUMBER_SIZE, |field| {
        field.speed(speed).suffix(limits.unit)
    });
}

fn pair(ui: &mut Ui, value: &mut DVec2, width: f32) {
    let size = [width, NUMBER_SIZE[1]];
    number(ui, &mut value.x, size, |field| {
        field.speed(0.1).prefix("x  ")
    });
    number(ui, &mut value.y, size, |field| {
        field.speed(0.1).prefix("y  ")
    });
}

/// What is typed counts only once it is whole, since 14 begins with 1.
pub fn number(
    ui: &mut Ui,
    value: &mut f64,
    size: [f32; 2],
    dress: impl FnOnce(DragValue) -> DragValue,
) {
    let mut shown = *value;
    let field = DragValue::new(&mut shown)
        .custom_formatter(|value, _| short(value, 3))
        .custom_parser(typed_number)
        .update_while_editing(false);
    let response = ui.add_sized(size, dress(field));
    if response.changed() {
        *value = shown;
    }
    if let Some(typed) = typed_before_saving(ui, &response) {
        *value = typed;
    }
    // egui selects the old number after a click, but after Tab typing would add to it.
    if response.gained_focus() {
        let mut state = TextEdit::load_state(ui.ctx(), response.id).unwrap_or_default();
        let length = short(*value, 3).len();
        state.cursor.set_char_range(Some(CCursorRange::two(
            CCursor::new(0),
            CCursor::new(length),
        )));
        state.store(ui.ctx(), response.id);
    }
}

/// Ctrl+S saves the number that is on show, though it has not been entered yet.
fn typed_before_saving(ui: &Ui, field: &Response) -> Option<f64> {
    let is_saving = field.has_focus()
        && ui.input_mut(|input| input.consume_key(egui::Modifiers::COMMAND, egui::Key::S));
    if !is_saving {
        return None;
    }
    let text: String = ui.data(|data| data.get_temp(field.id))?;
    typed_number(&text)
}

/// A row of buttons if they fit across the panel, and otherwise a list that drops down.
fn choice(ui: &mut Ui, label: &str, chosen: &mut usize, names: &[&str]) {
    let letters: usize = names.iter().map(|name| name.len() + 1).sum();
    if letters > MOST_LETTERS_ACROSS {
        let list = ComboBox::from_id_salt(label)
            .width(VALUE_WIDTH)
            .height(420.0);
        list.show_index(ui, chosen, names.len(), |index| names[index]);
        return;
    }
    let choices: Vec<(&str, usize)> = names.iter().copied().zip(0..).collect();
    ui.spacing_mut().button_padding = egui::vec2(6.0, 1.0);
    ui.spacing_mut().interact_size.y = 18.0;
    style::segments(ui, chosen, &choices);
}

fn point_rows(ui: &mut Ui, label: &str, points: &mut Vec<DVec2>, is_loop: bool) {
    let mut add_after = None;
    let mut remove = None;
    for (index, point) in points.iter_mut().enumerate().take(MOST_POINTS_LISTED) {
        labelled(ui, &format!("{label} {}", index + 1), |ui| {
            ui.spacing_mut().item_spacing.x = 3.0;
            pair(ui, point, 66.0);
            if style::quiet_button(ui, "+")
                .on_hover_text("Add a point after this one")
                .clicked()
            {
                add_after = Some(index);
            }
            if style::quiet_button(ui, "−")
                .on_hover_text("Remove this point")
                .clicked()
            {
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

#[cfg(test)]
mod tests {
    use super::typed_number;

    #[test]
    fn a_number_may_be_typed_with_a_comma_or_its_unit() {
        for (text, number) in [
            ("0,8", 0.8),
            (" 0.8 ", 0.8),
            (",5", 0.5),
            ("−45°", -45.0),
            ("2,5 s", 2.5),
        ] {
            assert_eq!(typed_number(text), Some(number), "{text}");
        }
        for text in ["", "1,2,3", "nan", "inf", "wide"] {
            assert_eq!(typed_number(text), None, "{text}");
        }
    }
}
