//! GIF, with only the pixels that change stored, and kept small by allowing slight errors.

use super::image::{Image, Rgb};
use super::palette::{PALETTE_SIZE, Palette, difference};
use super::settings::Clip;
use gif::{DisposalMethod, Encoder, EncodingError, Repeat};
use std::io::{BufWriter, Write};

/// The index that leaves a pixel as it was in the frame before.
const UNCHANGED: u8 = PALETTE_SIZE;
/// A pixel may be left as it is, or given its neighbour's colour, if its [`difference`] from the
/// truth is under a tolerance. That runs from about three levels in 255 up to ten, as the clip goes
/// over its budget.
const LEAST_TOLERANCE: f64 = 100.0;
const MOST_TOLERANCE: f64 = 900.0;
/// Bytes for each pixel and frame: 3.8 MB for 15 seconds at the usual size and rate.
const BUDGET: f64 = 0.028;
/// In hundredths of a second. Browsers stretch a shorter delay.
const SHORTEST_DELAY: u32 = 2;

pub struct GifWriter<'a, W: Write> {
    clip: &'a Clip,
    palette: Palette,
    encoder: Encoder<BufWriter<W>>,
    /// The palette index that a viewer shows at each pixel, after the frames so far.
    shown: Vec<u8>,
    /// In frames' worth of budget. It is negative while the clip is under budget.
    overspent: f64,
}

impl<'a, W: Write> GifWriter<'a, W> {
    pub fn new(clip: &'a Clip, palette: Palette, out: W) -> Result<Self, EncodingError> {
        let [width, height] = clip.size.map(|side| side as u16);
        let mut colour_table = palette.colours().as_flattened().to_vec();
        colour_table.resize(256 * 3, 0);
        let mut encoder = Encoder::new(BufWriter::new(out), width, height, &colour_table)?;
        encoder.set_repeat(Repeat::Infinite)?;
        Ok(Self {
            clip,
            palette,
            encoder,
            shown: vec![UNCHANGED; usize::from(width) * usize::from(height)],
            overspent: 0.0,
        })
    }

    pub fn add_frame(&mut self, index: u32, image: &Image) -> Result<(), EncodingError> {
        let mut frame = gif::Frame {
            width: image.width as u16,
            height: image.height as u16,
            buffer: self.changes_to_show(image).into(),
            delay: self.delay_of_frame(index),
            transparent: Some(UNCHANGED),
            dispose: DisposalMethod::Keep,
            ..gif::Frame::default()
        };
        frame.make_lzw_pre_encoded();
        let frame_budget = self.shown.len() as f64 * BUDGET;
        self.overspent += frame.buffer.len() as f64 / frame_budget - 1.0;
        self.encoder.write_lzw_pre_encoded_frame(&frame)
    }

    pub fn finish(self) -> Result<(), EncodingError> {
        self.encoder.into_inner()?.flush()?;
        Ok(())
    }

    /// An index for each pixel, which brings what is shown near enough to `image`.
    fn changes_to_show(&mut self, image: &Image) -> Vec<u8> {
        let tolerance = self.tolerance();
        let mut changes = Vec::with_capacity(image.pixels.len());
        let mut previous = UNCHANGED;
        for (&colour, shown) in image.pixels.iter().zip(&mut self.shown) {
            let target = Target {
                colour,
                nearest: self.palette.nearest(colour),
                tolerance,
            };
            // Repeating the previous index makes the runs that compress well.
            let index = if target.accepts(previous, &self.palette) {
                previous
            } else if target.accepts(*shown, &self.palette) {
                UNCHANGED
            } else {
                target.nearest
            };
            if index != UNCHANGED {
                *shown = index;
            }
            changes.push(index);
            previous = index;
        }
        changes
    }

    fn tolerance(&self) -> i32 {
        let tolerance = LEAST_TOLERANCE * (1.0 + self.overspent / 4.0);
        tolerance.clamp(LEAST_TOLERANCE, MOST_TOLERANCE) as i32
    }

    /// Delays are whole hundredths of a second. Rounding each frame's start, and not its length,
    /// keeps the clip's length true.
    fn delay_of_frame(&self, index: u32) -> u16 {
        let delay = self.start_in_hundredths(index + 1) - self.start_in_hundredths(index);
        delay.max(SHORTEST_DELAY) as u16
    }

    fn start_in_hundredths(&self, index: u32) -> u32 {
        let seconds = self.clip.time_of_frame(index).min(self.clip.seconds);
        (seconds * 100.0).round() as u32
    }
}

/// What one pixel should look like.
struct Target {
    colour: Rgb,
    /// The palette's best index for that colour.
    nearest: u8,
    tolerance: i32,
}

impl Target {
    fn accepts(&self, index: u8, palette: &Palette) -> bool {
        if index == self.nearest {
            return true;
        }
        if index == UNCHANGED {
            return false;
        }
        // Flat colours are always put back exactly, so that nothing leaves a trail.
        let colours = palette.colours();
        let is_flat = colours[usize::from(self.nearest)] == self.colour;
        !is_flat && difference(self.colour, colours[usize::from(index)]) < self.tolerance
    }
}
