//! Choosing a GIF's colours. One palette serves the whole clip, so that nothing flickers.

use super::image::{Image, Rgb, rgb};
use crate::view::theme;
use color_quant::NeuQuant;
use rustc_hash::FxHashMap;
use std::cmp::Reverse;

/// One short of a GIF's 256, which leaves an index to mean transparent.
pub const PALETTE_SIZE: u8 = 255;
/// Up to this many of the commonest colours are kept exactly, so that a diagram's flat floors stay
/// true. Each must be more than one pixel in `RAREST_EXACT`.
const EXACT_COLOURS: usize = 28;
const RAREST_EXACT: u32 = 150;
/// The quantiser learns from about this many pixels. More would take longer, and do no better.
const TRAINING_PIXELS: usize = 250_000;
/// The nearest colour is looked up by this many of each channel's top bits.
const LOOKUP_BITS: u32 = 6;
/// Thresholds in an order that spreads any number of them evenly.
const BAYER: [[u8; 4]; 4] = [[0, 8, 2, 10], [12, 4, 14, 6], [3, 11, 1, 9], [15, 7, 13, 5]];
/// Each of the theme's hues is kept at these strengths, for whatever the samples missed.
const HUE_STRENGTHS: [f32; 3] = [0.35, 0.7, 1.0];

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
    /// The first so many are exact.
    exact_count: usize,
    /// For each cell of the lookup, its nearest index once that has been asked for.
    nearest_cache: Vec<Option<u8>>,
}

impl Palette {
    pub fn fitting(histogram: Histogram) -> Self {
        let counts = histogram.commonest_first();
        let total: u32 = counts.iter().map(|entry| entry.count).sum();
        let mut colours = Vec::new();
        for entry in counts.iter().take(EXACT_COLOURS) {
            if entry.count > total / RAREST_EXACT {
                colours.push(entry.colour);
            }
        }
        let exact_count = colours.len();
        for hue in theme::HUES {
            for strength in HUE_STRENGTHS {
                colours.push(rgb(theme::dim(hue, strength)));
            }
        }
        let room = usize::from(PALETTE_SIZE) - colours.len();
        colours.extend(quantise(&counts, room));
        Self {
            colours,
            exact_count,
            nearest_cache: vec![None; 1 << (3 * LOOKUP_BITS)],
        }
    }

    pub fn colours(&self) -> &[Rgb] {
        &self.colours
    }

    /// The index of a colour that is kept exactly.
    pub fn exact(&self, colour: Rgb) -> Option<u8> {
        let exact = &self.colours[..self.exact_count];
        let index = exact.iter().position(|kept| *kept == colour)?;
        Some(index as u8)
    }

    /// The index for a pixel. The dither is fixed to the picture, so a gradient has no bands and
    /// what stands still stays unchanged.
    pub fn dithered(&mut self, colour: Rgb, [column, row]: [usize; 2]) -> u8 {
        const DROPPED_BITS: u32 = 8 - LOOKUP_BITS;
        let nudge = (BAYER[row % 4][column % 4] as i8 - 7) / 2;
        let cell = colour.map(|channel| channel.saturating_add_signed(nudge) >> DROPPED_BITS);
        let mut key = 0;
        for channel in cell {
            key = key << LOOKUP_BITS | usize::from(channel);
        }
        if let Some(index) = self.nearest_cache[key] {
            return index;
        }
        let middle = cell.map(|channel| (2 * channel + 1) << (DROPPED_BITS - 1));
        let index = self.search(middle);
        self.nearest_cache[key] = Some(index);
        index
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
    let stride = (training_pixels.len() / 4 / TRAINING_PIXELS).clamp(1, 30);
    let bytes = NeuQuant::new(stride as i32, wanted, &training_pixels).color_map_rgb();
    let (colours, _) = bytes.as_chunks::<3>();
    colours.to_vec()
}
