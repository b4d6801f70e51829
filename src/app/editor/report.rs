//! What the survey has found, as the panel lists it.

use super::style;
use crate::editor::{Editor, Findings, Item, Measured, RoomCover, Tool};
use crate::geometry::short_size;
use crate::survey::SeenRegions;
use crate::view::{Color32, theme, vec2};
use egui::{Frame, Ui};

/// A table stops here; the report of `check` has all the rows.
const MOST_ROWS: usize = 60;
/// In points. A longer name is cut short.
const ROOM_NAME_WIDTH: f32 = 108.0;

pub fn show(ui: &mut Ui, editor: &mut Editor, findings: &Findings) {
    unused(ui, editor);
    for problem in &editor.edition().source.warnings {
        warning(ui, &problem.to_string());
    }
    for (_, found) in editor.shown_warnings(findings) {
        warning(ui, &found.text);
    }
    if !editor.level().game.has_thief() {
        return;
    }
    let route = findings.route.as_ref().map(|(_, searched)| &searched.route);
    for coarsened in route.iter().flat_map(|route| &route.coarsened) {
        warning(ui, coarsened);
    }
    ui.separator();
    ui.horizontal(|ui| {
        style::section(ui, "Seen");
        ui.add_space(6.0);
        legend(ui);
    });
    if let Some((_, measured)) = &findings.coverage {
        totals(ui, measured);
        room_table(ui, editor, measured);
    }
    if let Some(headway) = findings.headway {
        style::faint(ui, &headway.summary());
    } else if let Some(route) = route {
        style::faint(ui, &format!("Route {}", route.summary()));
    }
    if let Some((_, measured)) = &findings.coverage {
        watcher_table(ui, editor, measured);
    }
}

fn unused(ui: &mut Ui, editor: &mut Editor) {
    let text = match editor.unused_items().len() {
        0 => return,
        1 => "1 thing is kept for another game.".to_owned(),
        count => format!("{count} things are kept for another game."),
    };
    ui.horizontal_wrapped(|ui| {
        style::faint(ui, &text);
        if ui.small_button("Delete").clicked() {
            editor.remove_unused();
        }
    });
}

fn warning(ui: &mut Ui, text: &str) {
    let plate = Frame::NONE
        .fill(theme::dim(theme::ORANGE, 0.12))
        .corner_radius(6)
        .inner_margin(7);
    plate.show(ui, |ui| {
        ui.set_width(ui.available_width());
        ui.colored_label(theme::pale(theme::ORANGE, 0.3), format!("⚠ {text}"));
    });
}

fn legend(ui: &mut Ui) {
    let shades = [
        ("never", Color32::TRANSPARENT),
        ("at times", theme::wash(SeenRegions::SOMETIMES)),
        ("always", theme::wash(SeenRegions::ALWAYS)),
    ];
    for (name, shade) in shades {
        let (swatch, _) = ui.allocate_exact_size(vec2(12.0, 12.0), egui::Sense::hover());
        let rim = egui::Stroke::new(1.0, theme::HOVER);
        ui.painter().rect(
            swatch,
            3.0,
            theme::PLAN.blend(shade),
            rim,
            egui::StrokeKind::Outside,
        );
        style::faint(ui, name);
        ui.add_space(3.0);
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
            short_size(spot.area.min(coverage.floor_area), 0),
            short_size(coverage.floor_area, 0)
        ),
        None => "No blind spot".to_owned(),
    });
}

fn table(id: &str) -> egui::Grid {
    egui::Grid::new(id)
        .min_col_width(84.0)
        .min_row_height(16.0)
        .spacing([5.0, 1.0])
}

/// Clicking it selects the item.
fn row_name(ui: &mut Ui, editor: &mut Editor, item: Item, name: &str) {
    if ui
        .selectable_label(editor.is_selected(item), name)
        .clicked()
    {
        editor.choose_tool(Tool::Select);
        editor.select([item]);
    }
}

fn room_table(ui: &mut Ui, editor: &mut Editor, measured: &Measured) {
    let covers = RoomCover::of_each(editor.level(), &measured.coverage);
    if covers.is_empty() {
        return;
    }
    let grid = table("rooms").min_col_width(0.0).spacing([11.0, 1.0]);
    grid.show(ui, |ui| {
        for cover in covers.iter().take(MOST_ROWS) {
            let index = cover.item.index;
            let name = editor.level().rooms[index].title(index);
            ui.scope(|ui| {
                ui.set_width(ROOM_NAME_WIDTH);
                ui.style_mut().wrap_mode = Some(egui::TextWrapMode::Truncate);
                row_name(ui, editor, cover.item, &name);
            });
            style::faint(ui, &cover.seen_text());
            if let Some((verdict, ink)) = cover.verdict() {
                ui.colored_label(theme::ink(ink), verdict);
            }
            ui.end_row();
        }
    });
    ui.add_space(4.0);
}

/// What each camera and guard sees.
fn watcher_table(ui: &mut Ui, editor: &mut Editor, measured: &Measured) {
    table("watchers").show(ui, |ui| {
        for (item, share) in measured.shares(editor.level()).into_iter().take(MOST_ROWS) {
            row_name(ui, editor, item, &item.title());
            if let Some(share) = share {
                style::faint(ui, &format!("sees {:.1}%", share.sees));
                style::faint(ui, &format!("adds {:.1}%", share.adds));
            }
            ui.end_row();
        }
    });
}
