//! A grid of pixels.

use crate::view::Color32;

pub type Rgb = [u8; 3];

pub fn rgb(colour: Color32) -> Rgb {
    [colour.r(), colour.g(), colour.b()]
}

pub struct Image {
    pub width: u32,
    pub height: u32,
    /// Rows from the top.
    pub pixels: Vec<Rgb>,
}

impl Image {
    /// Three to the pixel.
    pub fn bytes(&self) -> &[u8] {
        self.pixels.as_flattened()
    }
}
