//! Props. Each is drawn with a pen in world units at its middle, and `half` is half of its size.

mod inlays;
mod litter;
mod paintings;
mod passes;
mod yard;

pub use passes::{draw_glowing, draw_light, draw_on_floor, draw_on_walls, light_walls};
