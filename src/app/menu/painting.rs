//! How the menu's logo, cards and tiles look.

use super::layout::{ItemCard, MenuItem, SceneTile};
use crate::catalogue::Group;
use crate::view::{Align2, Area, Canvas, Color32, Font, Pos2, Vec2, theme, vec2};

/// The game's name, in a cone of light from `apex`.
pub fn draw_logo(canvas: &mut Canvas, apex: Pos2) {
    let rim = (-6..=6).map(|step| {
        let direction = Vec2::angled(step as f32 * 0.028);
        (apex + direction * 330.0, Color32::TRANSPARENT)
    });
    canvas.fan((apex, theme::fade(theme::AMBER, 0.6)), rim);
    canvas.disc(apex, 5.0, theme::AMBER);
    let at = apex + vec2(14.0, -3.0);
    canvas.text(
        at,
        Align2::LEFT_CENTER,
        "conewatch",
        Font::Logo,
        theme::TEXT,
    );
}

pub fn draw_item(canvas: &mut Canvas, card: &ItemCard, is_selected: bool) {
    draw_plate(canvas, card.area, is_selected);
    let label = match card.item {
        MenuItem::Group(group) => return draw_group(canvas, card.area, group, is_selected),
        MenuItem::Editor => "Level editor",
        MenuItem::Settings => "Settings",
        MenuItem::Quit => "Quit",
    };
    let colour = text_colour(is_selected);
    canvas.text(
        card.area.center(),
        Align2::CENTER_CENTER,
        label,
        Font::Body,
        colour,
    );
}

fn draw_group(canvas: &mut Canvas, area: Area, group: Group, is_selected: bool) {
    let title = group.title();
    let about = group.summary();
    let colour = text_colour(is_selected);
    let title_at = area.left_center() + vec2(16.0, -10.0);
    let about_at = area.left_center() + vec2(16.0, 13.0);
    canvas.text(title_at, Align2::LEFT_CENTER, title, Font::Heading, colour);
    canvas.text(
        about_at,
        Align2::LEFT_CENTER,
        about,
        Font::Small,
        theme::FAINT,
    );
    if is_selected {
        let arrow_at = area.right_center() - vec2(16.0, 0.0);
        canvas.text(arrow_at, Align2::RIGHT_CENTER, "▶", Font::Body, colour);
    }
}

/// `best` is empty if the scene has none.
pub fn draw_tile(canvas: &mut Canvas, tile: &SceneTile, best: &str, is_selected: bool) {
    draw_plate(canvas, tile.area, is_selected);
    let width = tile.area.width() - 14.0;
    let mut title_at = tile.area.left_center() + vec2(10.0, 0.0);
    if !best.is_empty() {
        let best_at = title_at + vec2(0.0, 10.0);
        canvas.clipped(best_at, width, best, Font::Small, theme::GOLD);
        title_at.y -= 9.0;
    }
    let colour = text_colour(is_selected);
    canvas.clipped(title_at, width, &tile.entry.title, Font::Body, colour);
}

fn draw_plate(canvas: &mut Canvas, area: Area, is_selected: bool) {
    if is_selected {
        canvas.plate(area, theme::RAISED);
        canvas.border(area, theme::CYAN);
    } else {
        canvas.plate(area, theme::PLATE);
        canvas.border(area, theme::PLATE);
    }
}

fn text_colour(is_selected: bool) -> Color32 {
    if is_selected {
        theme::CYAN
    } else {
        theme::TEXT
    }
}
