//! The selection's values, as sliders and typed numbers.

use crate::editor::{Editor, Item};
use crate::geometry::{Angle, DVec2, Rect, Shape, deg, short};
use crate::level::{Camera, Guard, LONGEST_SIDE, Level, Style, Wall};
use egui_macroquad::egui::{self, DragValue, Slider, SliderClamping, Ui};
use std::ops::RangeInclusive;

/// A longer list of corners is edited by its handles alone.
const MOST_CORNERS_LISTED: usize = 24;

pub(super) fn show(ui: &mut Ui, editor: &mut Editor) {
    ui.horizontal(|ui| {
        ui.heading(editor.selection.map_or("Level".to_owned(), Item::title));
        if editor
            .selection
            .is_some_and(|item| !matches!(item, Item::Start | Item::Exit))
        {
            if ui.button("Duplicate").clicked() {
                editor.duplicate();
            }
            if ui.button("Delete").clicked() {
                editor.delete();
            }
        }
    });
    let (selection, size) = (editor.selection, editor.level().size);
    editor.change(|level| {
        egui::Grid::new(selection.map(Item::tag))
            .num_columns(2)
            .min_col_width(58.0)
            .show(ui, |ui| match selection {
                None => whole(ui, level),
                Some(Item::Start) => place(ui, "At", &mut level.start),
                Some(Item::Exit) => place(ui, "At", &mut level.exit),
                Some(Item::Loot(index)) => place(ui, "At", &mut level.loot[index]),
                Some(Item::Camera(index)) => camera(ui, &mut level.cameras[index]),
                Some(item @ Item::Wall(index)) => {
                    wall(ui, &mut level.walls[index]);
                    corners(ui, level, item);
                }
                Some(item @ Item::Guard(index)) => {
                    guard(ui, &mut level.guards[index]);
                    corners(ui, level, item);
                }
            });
    });
    if editor.level().size != size {
        editor.fit();
    }
}

/// A slider over `usual`. Any number in `allowed` may be typed, and a value that is only shown is
/// never rounded or clamped.
fn slider(
    ui: &mut Ui,
    label: &str,
    value: &mut f64,
    usual: RangeInclusive<f64>,
    allowed: RangeInclusive<f64>,
    unit: &str,
) {
    ui.label(label);
    let mut shown = *value;
    let slider = Slider::new(&mut shown, usual)
        .clamping(SliderClamping::Never)
        .custom_formatter(|value, _| short(value, 3))
        .suffix(unit);
    if ui.add(slider).changed() && shown.is_finite() {
        *value = crate::geometry::round_to(shown, 1000.0).clamp(*allowed.start(), *allowed.end());
    }
    ui.end_row();
}

fn facing(ui: &mut Ui, facing: &mut Angle) {
    angle(ui, "Facing", facing, -360.0..=360.0);
}

fn width(ui: &mut Ui, label: &str, width: &mut Angle) {
    angle(ui, label, width, 0.0..=360.0);
}

fn angle(ui: &mut Ui, label: &str, angle: &mut Angle, allowed: RangeInclusive<f64>) {
    let mut degrees = angle.degrees();
    slider(ui, label, &mut degrees, 0.0..=360.0, allowed, "°");
    *angle = deg(degrees);
}

fn length(ui: &mut Ui, label: &str, value: &mut f64, usual: RangeInclusive<f64>, unit: &str) {
    slider(ui, label, value, usual, 0.01..=2.0 * LONGEST_SIDE, unit);
}

fn pair(ui: &mut Ui, at: &mut DVec2, allowed: RangeInclusive<f64>) {
    for axis in 0..2 {
        let mut shown = at[axis];
        if ui
            .add_sized(
                [66.0, 22.0],
                DragValue::new(&mut shown)
                    .prefix(["x ", "y "][axis])
                    .speed(0.1)
                    .custom_formatter(|value, _| short(value, 3))
                    .update_while_editing(false),
            )
            .changed()
            && shown.is_finite()
        {
            at[axis] =
                crate::geometry::round_to(shown, 1000.0).clamp(*allowed.start(), *allowed.end());
        }
    }
}

fn pair_row(ui: &mut Ui, label: &str, at: &mut DVec2, allowed: RangeInclusive<f64>) {
    ui.label(label);
    ui.horizontal(|ui| pair(ui, at, allowed));
    ui.end_row();
}

fn place(ui: &mut Ui, label: &str, at: &mut DVec2) {
    pair_row(ui, label, at, -LONGEST_SIDE..=2.0 * LONGEST_SIDE);
}

fn whole(ui: &mut Ui, level: &mut Level) {
    for (label, text) in [("Name", &mut level.name), ("Tip", &mut level.tip)] {
        ui.label(label);
        ui.add(egui::TextEdit::singleline(text).desired_width(205.0));
        ui.end_row();
    }
    pair_row(ui, "Size", &mut level.size, 1.0..=LONGEST_SIDE);
    length(ui, "Thief size", &mut level.thief.radius, 0.1..=1.5, "");
    length(ui, "Speed", &mut level.thief.speed, 1.0..=10.0, "");
}

fn camera(ui: &mut Ui, Camera { at, lens, .. }: &mut Camera) {
    place(ui, "At", at);
    facing(ui, &mut lens.facing);
    width(ui, "View", &mut lens.fov);
    length(ui, "Range", &mut lens.range, 0.5..=40.0, "");
    width(ui, "Sweep", &mut lens.sweep);
    if lens.sweeps() {
        length(ui, "Period", &mut lens.period, 1.0..=20.0, " s");
        slider(ui, "Phase", &mut lens.phase, 0.0..=1.0, 0.0..=1.0, "");
    }
}

fn wall(ui: &mut Ui, wall: &mut Wall) {
    match &wall.shape {
        Shape::Circle(circle) => {
            let (mut center, mut radius) = (circle.center(), circle.radius());
            place(ui, "Centre", &mut center);
            length(ui, "Radius", &mut radius, 0.1..=8.0, "");
            wall.shape = Shape::disc(center, radius);
        }
        Shape::Rect(rect) => {
            let (mut corner, mut size) = (rect.min(), rect.size());
            place(ui, "Corner", &mut corner);
            pair_row(ui, "Size", &mut size, 0.01..=2.0 * LONGEST_SIDE);
            if (corner, size) != (rect.min(), rect.size()) {
                wall.shape = Rect::spanning(corner, corner + size).into();
            }
        }
        _ => {}
    }
    ui.checkbox(&mut wall.glass, "Glass");
    ui.add_enabled_ui(!wall.glass, |ui| {
        ui.horizontal(|ui| {
            Style::ALL
                .into_iter()
                .for_each(|style| _ = ui.selectable_value(&mut wall.style, style, style.name()))
        })
    });
    ui.end_row();
}

fn guard(ui: &mut Ui, guard: &mut Guard) {
    length(ui, "Speed", &mut guard.speed, 0.5..=6.0, "");
    slider(ui, "Pause", &mut guard.pause, 0.0..=5.0, 0.0..=3600.0, " s");
    length(ui, "Range", &mut guard.range, 0.5..=20.0, "");
    width(ui, "View", &mut guard.fov);
    if guard.path.len() == 1 {
        facing(ui, &mut guard.facing);
    }
}

fn corners(ui: &mut Ui, level: &mut Level, item: Item) {
    let Some(before) = item.corners(level) else {
        return;
    };
    let (mut corners, mut added, mut removed) = (before.clone(), None, None);
    for (index, corner) in corners.iter_mut().enumerate().take(MOST_CORNERS_LISTED) {
        ui.label(format!("Point {}", index + 1));
        ui.horizontal(|ui| {
            pair(ui, corner, -LONGEST_SIDE..=2.0 * LONGEST_SIDE);
            added = ui
                .button("+")
                .on_hover_text("Add a point after this one")
                .clicked()
                .then_some(index)
                .or(added);
            removed = ui
                .button("−")
                .on_hover_text("Remove this point")
                .clicked()
                .then_some(index)
                .or(removed);
        });
        ui.end_row();
    }
    removed.map(|index| corners.remove(index));
    if corners != before {
        item.set_corners(level, corners);
    }
    added
        .into_iter()
        .for_each(|index| item.add_corner(level, index));
}
