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
    pub fn black([width, height]: [u32; 2]) -> Self {
        Self {
            width,
            height,
            pixels: vec![[0; 3]; width as usize * height as usize],
        }
    }

    pub fn row(&self, row: usize) -> &[Rgb] {
        let width = self.width as usize;
        &self.pixels[row * width..(row + 1) * width]
    }

    pub fn row_mut(&mut self, row: usize) -> &mut [Rgb] {
        let width = self.width as usize;
        &mut self.pixels[row * width..(row + 1) * width]
    }

    /// Three to the pixel.
    pub fn bytes(&self) -> &[u8] {
        self.pixels.as_flattened()
    }
}
