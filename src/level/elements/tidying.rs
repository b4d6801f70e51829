//! Keeping an edit's numbers short to write.

use crate::geometry::{DVec2, Rect, round_to};

/// Sums of decimals, without their rounding dust.
pub fn tidy(at: DVec2) -> DVec2 {
    at.map(|value| round_to(value, 1e9))
}

/// The box with these opposite corners, just as reading it from a file would give it. `None` if
/// it has no area.
pub fn area_between(a: DVec2, b: DVec2) -> Option<Rect> {
    let size = tidy((b - a).abs());
    if size.min_element() <= 0.0 {
        return None;
    }
    Rect::new(tidy(a.min(b)), size).ok()
}
