//! The two rows at the bottom of the window.

use crate::app::context::AppContext;
use crate::frame::Hint;
use crate::view::{self, Area, Canvas, theme, vec2};

pub const FOOTER_ROWS: u8 = 2;

pub struct FooterRows {
    pub upper: Area,
    pub lower: Area,
}

impl FooterRows {
    pub fn new(footer: Area) -> Self {
        let inner = footer.shrink2(vec2(theme::MARGIN, 2.0));
        let (upper, lower) = inner.split_top_bottom_at_fraction(0.5);
        Self { upper, lower }
    }
}

/// From each key's name, and what it does.
pub fn named_hints(keys: &[(&str, &str)]) -> Vec<Hint> {
    keys.iter()
        .map(|(key, does)| Hint::named(key, does))
        .collect()
}

pub fn draw_hints(
    app: &AppContext,
    canvas: &mut Canvas,
    footer: Area,
    upper: &[Hint],
    lower: &[Hint],
) {
    let rows = FooterRows::new(footer);
    let legend = app.legend();
    view::hint_row(canvas, rows.upper, upper, &legend);
    view::hint_row(canvas, rows.lower, lower, &legend);
}
