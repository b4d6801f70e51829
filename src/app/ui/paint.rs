//! Gradients, cards and key caps. Sizes are in points.

use crate::frame::Hint;
use crate::view::{Align2, Area, Canvas, Color32, Font, Legend, Pos2, TextMeasurer, theme, vec2};

const CAP_HEIGHT: f32 = 22.0;
const CAP_GAP: f32 = 4.0;

/// From one colour at the left to another at the right.
pub fn gradient_across(canvas: &mut Canvas, area: Area, left: Color32, right: Color32) {
    let rim = [
        (area.right_top(), right),
        (area.right_bottom(), right),
        (area.left_bottom(), left),
    ];
    canvas.fan((area.left_top(), left), rim);
}

/// From one colour at the top to another at the bottom.
pub fn gradient_down(canvas: &mut Canvas, area: Area, top: Color32, bottom: Color32) {
    let rim = [
        (area.right_top(), top),
        (area.right_bottom(), bottom),
        (area.left_bottom(), bottom),
    ];
    canvas.fan((area.left_top(), top), rim);
}

/// The dark of the background, at an opacity from 0 to 1.
pub fn shade(opacity: f32) -> Color32 {
    theme::fade(theme::NIGHT, opacity.into())
}

/// A plate that floats over the scene, lit along its top in the colour of its news.
pub fn card(canvas: &mut Canvas, area: Area, accent: Color32) {
    canvas.plate(area.expand(5.0).translate(vec2(0.0, 5.0)), shade(0.3));
    canvas.plate(area, shade(0.95));
    let top = area.shrink(1.0).with_max_y(area.top() + 90.0);
    gradient_down(canvas, top, theme::fade(accent, 0.16), Color32::TRANSPARENT);
    canvas.border(area, theme::fade(accent, 0.35));
    let (left, right) = top
        .with_max_y(area.top() + 3.0)
        .split_left_right_at_fraction(0.5);
    gradient_across(canvas, left, Color32::TRANSPARENT, accent);
    gradient_across(canvas, right, accent, Color32::TRANSPARENT);
}

/// What lies behind the selected line of a list.
pub fn selection_bar(canvas: &mut Canvas, area: Area) {
    let light = theme::fade(theme::CYAN, 0.24);
    gradient_across(canvas, area, light, Color32::TRANSPARENT);
    canvas.block(area.with_max_x(area.left() + 3.0), theme::CYAN);
}

pub fn label_colour(is_selected: bool) -> Color32 {
    if is_selected {
        Color32::WHITE
    } else {
        theme::dim(theme::TEXT, 0.78)
    }
}

/// Returns the area that it took.
pub fn key_cap(canvas: &mut Canvas, at: Pos2, anchor: Align2, name: &str, opacity: f64) -> Area {
    let size = vec2(cap_width(canvas.measurer(), name), CAP_HEIGHT);
    let cap = anchor.anchor_size(at, size);
    canvas.plate(cap, theme::fade(theme::RAISED, opacity));
    canvas.border(cap, theme::fade(theme::FAINT, 0.4 * opacity));
    let ink = theme::fade(theme::TEXT, opacity);
    canvas.text(cap.center(), Align2::CENTER_CENTER, name, Font::Small, ink);
    cap
}

fn cap_width(text: TextMeasurer, name: &str) -> f32 {
    (text.line_size(name, Font::Small).x + 14.0).max(CAP_HEIGHT)
}

/// A hint's caps and then its words, from the middle of their left side.
pub fn hint(canvas: &mut Canvas, mut left: Pos2, hint: &Hint, legend: &Legend, opacity: f64) {
    for name in legend.cap_names(hint) {
        left.x = key_cap(canvas, left, Align2::LEFT_CENTER, &name, opacity).right() + CAP_GAP;
    }
    left.x += CAP_GAP;
    let ink = theme::fade(theme::TEXT, opacity);
    canvas.text(left, Align2::LEFT_CENTER, &hint.does, Font::Body, ink);
}

pub fn hint_width(text: TextMeasurer, hint: &Hint, legend: &Legend) -> f32 {
    let mut width = CAP_GAP + text.line_size(&hint.does, Font::Body).x;
    for name in legend.cap_names(hint) {
        width += cap_width(text, &name) + CAP_GAP;
    }
    width
}

/// Hints side by side, centred on a point.
pub fn hints_around(canvas: &mut Canvas, center: Pos2, hints: &[Hint], legend: &Legend) {
    const GAP: f32 = 26.0;
    let text = canvas.measurer();
    let pitch = |each: &Hint| hint_width(text, each, legend) + GAP;
    let total: f32 = hints.iter().map(pitch).sum();
    let mut left = center - vec2((total - GAP) / 2.0, 0.0);
    for each in hints {
        hint(canvas, left, each, legend, 0.8);
        left.x += pitch(each);
    }
}

/// The pointer that a gamepad moves. The system's own stays where the mouse left it.
pub fn pad_pointer(canvas: &mut Canvas, at: Pos2) {
    canvas.glow(at, 34.0, theme::fade(theme::CYAN, 0.6));
    canvas.disc(at, 11.0, shade(0.7));
    canvas.disc(at, 9.0, Color32::WHITE);
    canvas.disc(at, 6.0, theme::NIGHT);
    canvas.disc(at, 1.5, Color32::WHITE);
}
