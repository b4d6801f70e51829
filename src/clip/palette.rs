//! Choosing a GIF's colours. One palette serves the whole clip, so that nothing flickers.

use super::image::{Image, Rgb, rgb};
use crate::view::theme;
use color_quant::NeuQuant;
use rustc_hash::FxHashMap;
use std::cmp::Reverse;

/// One short of a GIF's 256, which leaves an index to mean transparent.
pub const PALETTE_SIZE: u8 = 255;
/// This many of the commonest colours are kept exactly, so that flat floors stay true.
const EXACT_COLOURS: usize = 28;
/// Each of the theme's hues is kept at these strengths, for whatever the samples missed.
const HUE_STRENGTHS: [f32; 5] = [0.15, 0.3, 0.5, 0.75, 1.0];

/// How many pixels have each colour.
#[derive(Default)]
pub struct Histogram {
    counts: FxHashMap<Rgb, u32>,
}

struct ColourCount {
    colour: Rgb,
    count: u32,
}

impl Histogram {
    pub fn add(&mut self, image: &Image) {
        for run in image.pixels.chunk_by(|a, b| a == b) {
            *self.counts.entry(run[0]).or_default() += run.len() as u32;
        }
    }

    fn commonest_first(self) -> Vec<ColourCount> {
        let mut counts = Vec::new();
        for (colour, count) in self.counts {
            counts.push(ColourCount { colour, count });
        }
        counts.sort_unstable_by_key(|entry| (Reverse(entry.count), entry.colour));
        counts
    }
}

pub struct Palette {
    colours: Vec<Rgb>,
    /// For each 24-bit colour, one more than its nearest index, or 0 until it is first asked for.
    /// Zeroed memory costs nothing until it is touched.
    nearest_cache: Vec<u8>,
}

impl Palette {
    pub fn fitting(histogram: Histogram) -> Self {
        let counts = histogram.commonest_first();
        let mut colours = Vec::new();
        for entry in counts.iter().take(EXACT_COLOURS) {
            colours.push(entry.colour);
        }
        for hue in theme::HUES {
            for strength in HUE_STRENGTHS {
                colours.push(rgb(theme::dim(hue, strength)));
            }
        }
        let room = usize::from(PALETTE_SIZE) - colours.len();
        colours.extend(quantise(&counts, room));
        Self {
            colours,
            nearest_cache: vec![0; 1 << 24],
        }
    }

    pub fn colours(&self) -> &[Rgb] {
        &self.colours
    }

    /// The index of the nearest colour.
    pub fn nearest(&mut self, colour: Rgb) -> u8 {
        let [red, green, blue] = colour;
        let key = u32::from_be_bytes([0, red, green, blue]) as usize;
        if self.nearest_cache[key] == 0 {
            self.nearest_cache[key] = self.search(colour) + 1;
        }
        self.nearest_cache[key] - 1
    }

    fn search(&self, colour: Rgb) -> u8 {
        let mut nearest = 0;
        let mut least_difference = i32::MAX;
        for (index, candidate) in self.colours.iter().enumerate() {
            let difference = difference(colour, *candidate);
            if difference < least_difference {
                nearest = index as u8;
                least_difference = difference;
            }
        }
        nearest
    }
}

/// A squared distance, weighted by how well the eye tells each channel's shades apart.
pub fn difference(a: Rgb, b: Rgb) -> i32 {
    let red = i32::from(a[0]) - i32::from(b[0]);
    let green = i32::from(a[1]) - i32::from(b[1]);
    let blue = i32::from(a[2]) - i32::from(b[2]);
    3 * red * red + 4 * green * green + 2 * blue * blue
}

/// So many colours that stand for all those counted.
fn quantise(counts: &[ColourCount], wanted: usize) -> Vec<Rgb> {
    let mut training_pixels = Vec::new();
    for entry in counts {
        // Wide gradients get more shades than rare edges, but not so many more that text suffers.
        let weight = f64::from(entry.count.min(20_000)).powf(0.75) as usize;
        let [red, green, blue] = entry.colour;
        for _ in 0..weight.max(1) {
            training_pixels.extend_from_slice(&[red, green, blue, u8::MAX]);
        }
    }
    let bytes = NeuQuant::new(1, wanted, &training_pixels).color_map_rgb();
    let (colours, _) = bytes.as_chunks::<3>();
    colours.to_vec()
}
