//! Sound effects.

mod mixer;
mod speaker;
mod synth;

pub use speaker::Speaker;
