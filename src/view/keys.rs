//! Key caps: the row of hints, and the keys being pressed.

use super::canvas::Canvas;
use super::font::Font;
use super::legend::Legend;
use super::screen::{Align2, Area, Pos2, pos2, vec2};
use super::theme;
use crate::frame::Hint;
use crate::input::{Button, Buttons};

// In points.
const CAP_HEIGHT: f32 = 22.0;
const CAP_GAP: f32 = 3.0;
const HINT_GAP: f32 = 18.0;

/// These keys are on show even while they are up.
const MAIN_BUTTONS: [Button; 5] = [
    Button::Up,
    Button::Down,
    Button::Left,
    Button::Right,
    Button::Fire,
];

#[derive(Clone, Copy)]
enum KeyState {
    Up,
    Down,
}

/// A centred row of the hints that the player has keys for. Those that do not fit are left off the end.
pub fn hint_row(canvas: &mut Canvas, row: Area, hints: &[Hint], legend: &Legend) {
    let hints: Vec<&Hint> = hints.iter().filter(|hint| legend.has(hint)).collect();
    let mut fitting = 0;
    let mut total_width = 0.0;
    for hint in &hints {
        let width_with_it = total_width + hint_width(canvas, hint, legend);
        if width_with_it >= row.width() {
            break;
        }
        total_width = width_with_it;
        fitting += 1;
    }

    let mut cursor = row.center() - vec2((total_width - HINT_GAP) / 2.0, 0.0);
    for hint in &hints[..fitting] {
        for name in legend.cap_names(hint) {
            draw_cap(canvas, &mut cursor, &name, KeyState::Up);
        }
        let left = cursor + vec2(CAP_GAP, 0.0);
        let anchor = Align2::LEFT_CENTER;
        let text = canvas.text(left, anchor, &hint.does, Font::Small, theme::FAINT);
        cursor.x = text.right() + HINT_GAP;
    }
}

/// The main keys and any others that are held, at the bottom left of `area`. Returns their top.
pub fn draw_held_keys(canvas: &mut Canvas, area: Area, held: Buttons, legend: &Legend) -> f32 {
    let mut cursor = pos2(area.left() + 12.0, area.bottom() - 22.0);
    for button in Button::ALL {
        let name = legend.key_name(button);
        if held.has(button) && !name.is_empty() {
            draw_cap(canvas, &mut cursor, name, KeyState::Down);
        } else if MAIN_BUTTONS.contains(&button) {
            draw_cap(canvas, &mut cursor, name, KeyState::Up);
        }
    }
    cursor.y - CAP_HEIGHT / 2.0
}

/// With the gap after it.
fn hint_width(canvas: &Canvas, hint: &Hint, legend: &Legend) -> f32 {
    let mut caps_width = 0.0;
    for name in legend.cap_names(hint) {
        caps_width += cap_width(canvas, &name) + CAP_GAP;
    }
    caps_width + CAP_GAP + text_width(canvas, &hint.does) + HINT_GAP
}

fn cap_width(canvas: &Canvas, name: &str) -> f32 {
    (text_width(canvas, name) + 12.0).max(CAP_HEIGHT)
}

fn text_width(canvas: &Canvas, text: &str) -> f32 {
    canvas.measure(text, Font::Small, f32::MAX).x
}

/// `cursor` is the middle of the cap's left side, and moves on past it.
fn draw_cap(canvas: &mut Canvas, cursor: &mut Pos2, name: &str, state: KeyState) {
    let (plate_colour, text_colour) = match state {
        KeyState::Up => (theme::RAISED, theme::TEXT),
        KeyState::Down => (theme::CYAN, theme::NIGHT),
    };
    let top_left = *cursor - vec2(0.0, CAP_HEIGHT / 2.0);
    let cap = Area::from_min_size(top_left, vec2(cap_width(canvas, name), CAP_HEIGHT));
    canvas.plate(cap, plate_colour);
    let anchor = Align2::CENTER_CENTER;
    canvas.text(cap.center(), anchor, name, Font::Small, text_colour);
    cursor.x = cap.right() + CAP_GAP;
}
