//! GIF, with only the pixels that change stored, and kept small by allowing slight errors.

use super::image::{Image, Rgb};
use super::palette::{PALETTE_SIZE, Palette, difference};
use super::settings::Clip;
use gif::{DisposalMethod, Encoder, EncodingError, Repeat};
use std::io::{BufWriter, Write};

/// The index that leaves a pixel as it was in the frame before.
const UNCHANGED: u8 = PALETTE_SIZE;
/// A pixel may be left as it is, or given its neighbour's colour, if that adds less than a tolerance
/// to its [`difference`] from the truth. That runs from about two levels in 255 up to eighteen, as
/// the clip goes over its budget.
const LEAST_TOLERANCE: f64 = 40.0;
const MOST_TOLERANCE: f64 = 3000.0;
/// A pixel that has stopped changing is held to this, so that nothing leaves a trail. It rises
/// only in the busiest clips, to a twentieth of the tolerance for what moves.
const TOLERANCE_AT_REST: i32 = 60;
/// Bytes for each pixel and frame: 6.1 MB for 15 seconds at the usual size and rate.
const BUDGET: f64 = 0.045;
/// Past this share over its whole budget, every other frame of a clip repeats the one before. That keeps
/// the busiest 15 seconds under 8 MB.
const MOST_OVERSPENDING: f64 = 0.24;
/// A shorter clip may overspend as much as one of so many frames, since its first frame costs the same.
const USUAL_FRAMES: u32 = 375;
/// In hundredths of a second. Browsers stretch a shorter delay.
const SHORTEST_DELAY: u32 = 2;

pub struct GifWriter<'a, W: Write> {
    clip: &'a Clip,
    palette: Palette,
    encoder: Encoder<BufWriter<W>>,
    pixels: Vec<Pixel>,
    /// In frames' worth of budget. It is negative while the clip is under budget.
    overspent: f64,
}

/// One place in the picture, after the frames so far.
#[derive(Clone, Copy, Default)]
struct Pixel {
    /// The palette index that a viewer shows there.
    shown: Option<u8>,
    /// Its true colour in the latest frame.
    colour: Rgb,
    /// It has been brought near enough to that colour, and needs no more looking at.
    is_at_rest: bool,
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
            pixels: vec![Pixel::default(); usize::from(width) * usize::from(height)],
            overspent: 0.0,
        })
    }

    pub fn add_frame(&mut self, index: u32, image: &Image) -> Result<(), EncodingError> {
        let frames = self.clip.frame_count().max(USUAL_FRAMES);
        let is_repeat = index % 2 == 1 && self.overspent > MOST_OVERSPENDING * f64::from(frames);
        let changes = if is_repeat {
            vec![UNCHANGED; image.pixels.len()]
        } else {
            self.changes_to_show(image)
        };
        let mut frame = gif::Frame {
            width: image.width as u16,
            height: image.height as u16,
            buffer: changes.into(),
            delay: self.delay_of_frame(index),
            transparent: Some(UNCHANGED),
            dispose: DisposalMethod::Keep,
            ..gif::Frame::default()
        };
        frame.make_lzw_pre_encoded();
        let frame_budget = self.pixels.len() as f64 * BUDGET;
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
        let width = image.width as usize;
        let mut changes = vec![UNCHANGED; image.pixels.len()];
        let mut previous = UNCHANGED;
        for (index, (&colour, pixel)) in image.pixels.iter().zip(&mut self.pixels).enumerate() {
            if pixel.is_at_rest && pixel.colour == colour {
                previous = UNCHANGED;
                continue;
            }
            pixel.is_at_rest = pixel.colour == colour || pixel.shown.is_none();
            pixel.colour = colour;
            let place = [index % width, index / width];
            previous = pixel.choose(&mut self.palette, place, previous, tolerance);
            if previous != UNCHANGED {
                pixel.shown = Some(previous);
            }
            changes[index] = previous;
        }
        changes
    }

    fn tolerance(&self) -> i32 {
        // The square hardly counts until a clip is far over its budget.
        let strain = self.overspent / 2.0 + (self.overspent.max(0.0) / 8.0).powi(2);
        let tolerance = LEAST_TOLERANCE * (1.0 + strain);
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

impl Pixel {
    /// Its index in this frame. `previous` is that of the pixel before it.
    fn choose(&self, palette: &mut Palette, place: [usize; 2], previous: u8, tolerance: i32) -> u8 {
        if let Some(exact) = palette.exact(self.colour) {
            return if self.shown == Some(exact) && previous != exact {
                UNCHANGED
            } else {
                exact
            };
        }
        let best = palette.dithered(self.colour, place);
        let error = |index: u8| difference(self.colour, palette.colours()[usize::from(index)]);
        let tolerance = if self.is_at_rest {
            TOLERANCE_AT_REST.max(tolerance / 20)
        } else {
            tolerance
        };
        let is_near_enough = |index: u8| error(index) - error(best) < tolerance;
        // Repeating the previous index makes the runs that compress well.
        if !self.is_at_rest && previous != UNCHANGED && is_near_enough(previous) {
            previous
        } else if self.shown.is_some_and(is_near_enough) {
            UNCHANGED
        } else {
            best
        }
    }
}
