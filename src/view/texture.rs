//! Pixels for triangles to be painted with.

use super::screen::Color32;
use std::sync::{Arc, LazyLock};

/// It repeats: only the fraction of a texture coordinate counts. It is sampled bilinearly.
#[derive(Debug, PartialEq)]
pub struct Texture {
    /// The width and height, neither of which is 0.
    pub size: [usize; 2],
    /// Premultiplied, in rows from the top.
    pub pixels: Vec<Color32>,
}

impl Texture {
    /// One white texel, which a renderer need not look up.
    pub fn plain() -> &'static Arc<Self> {
        static PLAIN: LazyLock<Arc<Texture>> = LazyLock::new(|| {
            Arc::new(Texture {
                size: [1, 1],
                pixels: vec![Color32::WHITE],
            })
        });
        &PLAIN
    }

    /// Half as wide and high. Its sides must be even.
    fn halved(&self) -> Self {
        let [width, height] = self.size;
        let mut pixels = Vec::with_capacity(width * height / 4);
        for row in (0..height).step_by(2) {
            for column in (0..width).step_by(2) {
                let first = row * width + column;
                let block = [first, first + 1, first + width, first + width + 1];
                pixels.push(mean(block.map(|index| self.pixels[index])));
            }
        }
        Self {
            size: [width / 2, height / 2],
            pixels,
        }
    }
}

fn mean(colours: [Color32; 4]) -> Color32 {
    let [red, green, blue, alpha] = [0, 1, 2, 3].map(|channel| {
        let sum: u16 = colours
            .iter()
            .map(|colour| u16::from(colour[channel]))
            .sum();
        ((sum + 2) / 4) as u8
    });
    Color32::from_rgba_premultiplied(red, green, blue, alpha)
}

/// A texture at smaller and smaller sizes, so that it does not shimmer when drawn small.
#[derive(Debug)]
pub struct Mipmap {
    largest_first: Vec<Arc<Texture>>,
}

impl Mipmap {
    /// It must be square, with a side that is a power of two.
    pub fn new(mut texture: Texture) -> Self {
        let mut largest_first = Vec::new();
        while texture.size[0] > 1 {
            let smaller = texture.halved();
            largest_first.push(Arc::new(texture));
            texture = smaller;
        }
        largest_first.push(Arc::new(texture));
        Self { largest_first }
    }

    /// There must be at least one.
    pub fn of_sizes(largest_first: Vec<Texture>) -> Self {
        Self {
            largest_first: largest_first.into_iter().map(Arc::new).collect(),
        }
    }

    /// The one that suits being drawn so many pixels wide.
    pub fn for_width(&self, pixels: f32) -> &Arc<Texture> {
        /// Texels to the pixel. Bilinear sampling begins to skip some past this.
        const MOST_DENSITY: f32 = 1.7;
        let too_fine = self
            .largest_first
            .partition_point(|texture| texture.size[0] as f32 > pixels * MOST_DENSITY);
        &self.largest_first[too_fine.min(self.largest_first.len() - 1)]
    }
}
