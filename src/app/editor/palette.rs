//! The column of tools.

use super::{icons, style};
use crate::editor::{Editor, Tool, ToolGroup};
use crate::view::{Align2, theme, vec2};
use egui::{FontId, Sense, Ui};

// In points.
pub const WIDTH: f32 = 148.0;
const LOWEST_ROW: f32 = 22.0;
const TALLEST_ROW: f32 = 29.0;
/// Of all the groups' names together.
const NAMES_HEIGHT: f32 = 104.0;

pub fn show(ui: &mut Ui, editor: &mut Editor) {
    let tools = Tool::all_for(editor.level().game);
    let row_height = (ui.available_height() - NAMES_HEIGHT) / tools.len() as f32;
    let row_height = row_height.clamp(LOWEST_ROW, TALLEST_ROW).floor();
    ui.spacing_mut().item_spacing.y = 0.0;
    ui.spacing_mut().interact_size.y = 18.0;
    let has_letters = style::legend(ui).is_keyboard();
    egui::ScrollArea::vertical().show(ui, |ui| {
        for group in tools.chunk_by(|a, b| a.0.group() == b.0.group()) {
            group_name(ui, group[0].0.group());
            for &(tool, key) in group {
                let key = if has_letters { key } else { None };
                if row(ui, tool, key, row_height, editor.tool()).clicked() {
                    editor.choose_tool(tool);
                }
            }
        }
    });
}

fn group_name(ui: &mut Ui, group: ToolGroup) {
    let name = match group {
        ToolGroup::Pointer => return,
        ToolGroup::Walls => "Walls",
        ToolGroup::Hazards => "Hazards",
        ToolGroup::Goals => "Goals",
        ToolGroup::Scenery => "Scenery",
    };
    ui.add_space(7.0);
    ui.horizontal(|ui| {
        ui.add_space(7.0);
        style::section(ui, name);
    });
}

fn row(ui: &mut Ui, tool: Tool, key: Option<char>, height: f32, chosen: Tool) -> egui::Response {
    let (area, response) = ui.allocate_exact_size(vec2(ui.available_width(), height), Sense::CLICK);
    let painter = ui.painter();
    let mut key_colour = theme::dim(theme::FAINT, 0.75);
    if tool == chosen {
        painter.rect_filled(area, theme::CORNER, theme::dim(theme::CYAN, 0.3));
        key_colour = theme::CYAN;
    } else if response.hovered() {
        painter.rect_filled(area, theme::CORNER, theme::RAISED);
    }
    icons::draw(painter, area.left_center() + vec2(16.0, 0.0), tool);
    let label_at = area.left_center() + vec2(33.0, 0.0);
    painter.text(
        label_at,
        Align2::LEFT_CENTER,
        tool.label(),
        FontId::proportional(13.0),
        theme::TEXT,
    );
    if let Some(key) = key {
        let key_at = area.right_center() - vec2(12.0, 0.0);
        painter.text(
            key_at,
            Align2::CENTER_CENTER,
            key,
            FontId::proportional(12.0),
            key_colour,
        );
    }
    response
}
