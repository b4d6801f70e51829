//! Clips: a reel drawn frame by frame into a GIF, an MP4 or a PNG.

mod bins;
mod export;
mod gif;
mod image;
mod palette;
mod png;
mod raster;
mod renderer;
mod settings;
mod soundtrack;
mod span;
mod thumbnail;
mod triangle;

pub use settings::{Clip, Format};
pub use thumbnail::Thumbnailer;

#[cfg(test)]
mod tests;
