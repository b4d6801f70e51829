//! Text that Inter does not cover. epaint puts one glyph after another from the left, which will not
//! do for most scripts. So cosmic-text finds fonts for such text, and joins, orders and wraps it.
//! The result is one of epaint's own galleys, which a canvas and egui both draw as usual.

mod fallback;
mod galley;
mod glyphs;
mod lines;
mod missing;
mod shaper;
#[cfg(test)]
mod tests;
mod typefaces;
mod typography;

pub use missing::{missing_characters, missing_characters_drawn, missing_characters_warning};
pub use shaper::Shaper;
pub use typography::{in_direction_of, left_to_right, spaced_out};
