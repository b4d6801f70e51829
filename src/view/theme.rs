//! The colours and sizes that mean something. Art keeps its own.

use super::screen::Color32;
use crate::frame::{Ink, Paint};

pub const fn hex(rgb: u32) -> Color32 {
    Color32::from_rgb((rgb >> 16) as u8, (rgb >> 8) as u8, rgb as u8)
}

pub const NIGHT: Color32 = hex(0x070C1A);
pub const FLOOR: Color32 = hex(0x0F1A33);
pub const SPACE: Color32 = hex(0x0A1126);
pub const GRID: Color32 = hex(0x162444);
/// A floor in the editor, and its grid.
pub const PLAN: Color32 = hex(0x15264E);
pub const PLAN_GRID: Color32 = hex(0x21376A);
pub const PLATE: Color32 = hex(0x111C36);
pub const RAISED: Color32 = hex(0x1C2B4F);
pub const HOVER: Color32 = hex(0x2A3F70);
pub const WALL: Color32 = hex(0x25375F);
pub const WALL_EDGE: Color32 = hex(0x7394D6);
pub const GLASS: Color32 = hex(0x9BDCF5);

/// Round characters and furniture.
pub const OUTLINE: Color32 = hex(0x0A0C16);

pub const TEXT: Color32 = hex(0xE9F0FF);
pub const FAINT: Color32 = hex(0x8FA2CC);
pub const CYAN: Color32 = hex(0x3FE0FF);
pub const AMBER: Color32 = hex(0xFFB63D);
pub const RED: Color32 = hex(0xFF5468);
pub const GREEN: Color32 = hex(0x5BE89E);
pub const VIOLET: Color32 = hex(0xAE93FF);
pub const GOLD: Color32 = hex(0xFFE27A);
pub const ORANGE: Color32 = hex(0xFF8A4C);

pub const WOOD: Color32 = hex(0xB08D62);
pub const BRICK: Color32 = hex(0xB8644E);
pub const STEEL: Color32 = hex(0x9FB2D0);
pub const LEAF: Color32 = hex(0x3DAE7C);
pub const OCEAN: Color32 = hex(0x5A8CF0);

/// Every hue, for a GIF's palette to be ready for.
pub const HUES: [Color32; 8] = [TEXT, CYAN, AMBER, RED, GREEN, VIOLET, GOLD, ORANGE];

// Sizes are in points. A 1280 × 720 window has a pixel to the point.
pub const HEADER: f32 = 58.0;
pub const FOOTER: f32 = 33.0;
pub const PANEL: f32 = 318.0;
pub const MARGIN: f32 = 16.0;
pub const ROW: f32 = 27.0;
pub const CORNER: f32 = 6.0;
pub const LINE: f32 = 1.5;
/// How near the pointer must come to a handle.
pub const GRAB: f32 = 13.0;

pub fn ink(ink: Ink) -> Color32 {
    match ink {
        Ink::Plain => TEXT,
        Ink::Faint => FAINT,
        Ink::Player => CYAN,
        Ink::Light => AMBER,
        Ink::Alarm => RED,
        Ink::Good => GREEN,
        Ink::Other => VIOLET,
    }
}

pub fn paint(paint: Paint) -> Color32 {
    match paint {
        Paint::Wash(hue, strength) => fade(ink(hue), f64::from(strength) / 255.0),
        Paint::Rgb([red, green, blue]) => Color32::from_rgb(red, green, blue),
    }
}

/// A paint that hides more of the floor than it adds, or amber over blue would be grey.
pub fn wash(wash: Paint) -> Color32 {
    /// Out of 255. The grid, and any picture under it, must still show.
    const MOST_HIDDEN: u8 = 165;
    let [red, green, blue, alpha] = paint(wash).to_array();
    let hidden = alpha.saturating_mul(3).min(MOST_HIDDEN).max(alpha);
    Color32::from_rgba_premultiplied(red, green, blue, hidden)
}

/// A colour at some opacity, from 0 to 1.
pub fn fade(colour: Color32, opacity: f64) -> Color32 {
    if opacity > 0.0 {
        colour.gamma_multiply(opacity.min(1.0) as f32)
    } else {
        Color32::TRANSPARENT
    }
}

/// A solid colour, some of the way from the floor's to this one.
pub fn dim(colour: Color32, strength: f32) -> Color32 {
    FLOOR.lerp_to_gamma(colour, strength)
}

/// Darker under 1, and brighter over it.
pub fn shade(colour: Color32, factor: f32) -> Color32 {
    let [red, green, blue, alpha] = colour.to_array();
    let [red, green, blue] = [red, green, blue].map(|channel| (f32::from(channel) * factor) as u8);
    Color32::from_rgba_premultiplied(red, green, blue, alpha)
}

/// Some of the way to white, from 0 to 1, and no more opaque.
pub fn pale(colour: Color32, amount: f32) -> Color32 {
    let alpha = colour.a();
    let white = Color32::from_rgba_premultiplied(alpha, alpha, alpha, alpha);
    colour.lerp_to_gamma(white, amount)
}

/// Black at some opacity, from 0 to 1.
pub fn shadow(opacity: f64) -> Color32 {
    fade(Color32::BLACK, opacity)
}
