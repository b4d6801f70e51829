//! Handing the view's pictures to macroquad.

mod layers;
mod materials;
mod panels;
mod renderer;

pub use renderer::Gpu;
