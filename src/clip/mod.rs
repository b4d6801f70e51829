//! Clips: footage drawn frame by frame, by game time, into a GIF, an MP4 or a PNG.

mod bins;
mod export;
mod gif;
mod image;
mod palette;
mod playhead;
mod png;
mod raster;
mod renderer;
mod settings;
mod span;
mod thumbnail;
mod triangle;

pub use settings::{Clip, Format, LONGEST_SECONDS};
pub use thumbnail::Thumbnailer;

#[cfg(test)]
mod tests;
