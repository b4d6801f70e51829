//! A gamepad, as the keys and the pointer that every screen already knows, and as two sticks.

mod legend;
mod mapping;
mod sticks;
mod translator;

pub use legend::pad_legend;
pub use translator::{Pad, PadContext};

#[cfg(test)]
mod tests;
