//! GIF: one palette for the whole clip, so nothing flickers, and only changed pixels stored.

use super::Clip;
use super::raster::Picture;
use crate::view::theme;
use anyhow::{Result, anyhow};
use rustc_hash::FxHashMap;
use std::io::{BufWriter, Write};

/// The index of a pixel that has not changed.
const CLEAR: u8 = 255;
/// The commonest colours are kept exactly, so that flat floors stay true.
const EXACT: usize = 28;
/// A pixel is left as it is, or given its neighbour's colour, while that is this near the truth:
/// from about three levels in 255 up to ten, as the clip runs over its budget.
const NEAR_ENOUGH: [f64; 2] = [100.0, 900.0];
/// Bytes for each pixel and frame: 3.8 MB for 15 seconds at the usual size and rate.
const BUDGET: f64 = 0.028;
const RAMP: [f32; 5] = [0.15, 0.3, 0.5, 0.75, 1.0];

pub(super) struct Palette {
    colours: Vec<[u8; 3]>,
    /// For each 24-bit colour, one more than its index, or 0 if it has not been looked up.
    known: Vec<u8>,
}

impl Palette {
    pub fn of(samples: impl Iterator<Item = Result<Picture>>) -> Result<Self> {
        let mut counts: FxHashMap<[u8; 3], u32> = FxHashMap::default();
        for sample in samples {
            sample?
                .pixels
                .chunk_by(|a, b| a == b)
                .for_each(|run| *counts.entry(run[0]).or_default() += run.len() as u32);
        }
        let mut counts: Vec<([u8; 3], u32)> = counts.into_iter().collect();
        counts.sort_unstable_by_key(|&(colour, count)| (std::cmp::Reverse(count), colour));
        // The theme's ramps are there for whatever happens between the samples.
        let ramps = theme::HUES
            .iter()
            .flat_map(|hue| RAMP.map(|strength| theme::dim(*hue, strength)))
            .map(|colour| [colour.r(), colour.g(), colour.b()]);
        let mut colours: Vec<[u8; 3]> = counts
            .iter()
            .take(EXACT)
            .map(|(colour, _)| *colour)
            .chain(ramps)
            .collect();
        // Wide gradients get more shades than rare edges, but not so many more that text suffers.
        let weight = |count: u32| (f64::from(count.min(20_000)).powf(0.75) as usize).max(1);
        let training: Vec<u8> = counts
            .iter()
            .flat_map(|&([red, green, blue], count)| {
                std::iter::repeat_n([red, green, blue, 255], weight(count))
            })
            .flatten()
            .collect();
        let learnt = color_quant::NeuQuant::new(1, usize::from(CLEAR) - colours.len(), &training)
            .color_map_rgb();
        colours.extend(learnt.as_chunks::<3>().0);
        Ok(Self {
            colours,
            known: vec![0; 1 << 24],
        })
    }

    fn index(&mut self, colour: [u8; 3]) -> u8 {
        let known = &mut self.known
            [usize::from(colour[0]) << 16 | usize::from(colour[1]) << 8 | usize::from(colour[2])];
        if *known == 0 {
            *known = (1..=CLEAR)
                .zip(&self.colours)
                .min_by_key(|(_, other)| distance(colour, **other))
                .map_or(1, |(index, _)| index);
        }
        *known - 1
    }
}

fn distance(a: [u8; 3], b: [u8; 3]) -> i32 {
    (0..3)
        .map(|channel| (i32::from(a[channel]) - i32::from(b[channel])).pow(2) * [3, 4, 2][channel])
        .sum()
}

pub(super) fn write(
    clip: &Clip,
    mut palette: Palette,
    frames: impl Iterator<Item = Result<Picture>>,
    out: impl Write,
    failed: &str,
) -> Result<()> {
    // The encoder's errors repeat their causes, so only their own words are kept.
    let ([width, height], failed) = (
        clip.size.map(|side| side as u16),
        |error: gif::EncodingError| anyhow!("{failed}: {error}"),
    );
    let mut table = palette.colours.as_flattened().to_vec();
    table.resize(256 * 3, 0);
    let mut encoder =
        gif::Encoder::new(BufWriter::new(out), width, height, &table).map_err(failed)?;
    encoder.set_repeat(gif::Repeat::Infinite).map_err(failed)?;
    let mut shown = vec![CLEAR; usize::from(width) * usize::from(height)];
    // Delays are whole hundredths of a second; rounding their running total keeps the length true.
    let ends_at = |frames: u32| {
        ((f64::from(frames) / f64::from(clip.fps)).min(clip.seconds) * 100.0).round() as u32
    };
    // In frames' worth of budget.
    let mut overspent = 0.0_f64;
    for (index, picture) in (0..).zip(frames) {
        let near_enough =
            (NEAR_ENOUGH[0] * (1.0 + overspent / 4.0)).clamp(NEAR_ENOUGH[0], NEAR_ENOUGH[1]) as i32;
        let mut last = CLEAR;
        let changes = picture?
            .pixels
            .into_iter()
            .zip(&mut shown)
            .map(|(colour, shown)| {
                let best = palette.index(colour);
                // Flat colours are always put back exactly, so that nothing leaves a trail.
                let will_do = |index: u8| {
                    let near = |other: &[u8; 3]| distance(colour, *other) < near_enough;
                    index == best
                        || (palette.colours[usize::from(best)] != colour
                            && palette.colours.get(usize::from(index)).is_some_and(near))
                };
                // Repeating the last index makes the runs that compress well.
                last = if last != CLEAR && will_do(last) {
                    last
                } else if will_do(*shown) {
                    CLEAR
                } else {
                    best
                };
                *shown = if last == CLEAR { *shown } else { last };
                last
            });
        let (buffer, delay) = (
            changes.collect(),
            (ends_at(index + 1) - ends_at(index)).max(2) as u16,
        );
        let mut frame = gif::Frame {
            width,
            height,
            buffer,
            delay,
            transparent: Some(CLEAR),
            dispose: gif::DisposalMethod::Keep,
            ..gif::Frame::default()
        };
        frame.make_lzw_pre_encoded();
        overspent += frame.buffer.len() as f64 / (shown.len() as f64 * BUDGET) - 1.0;
        encoder
            .write_lzw_pre_encoded_frame(&frame)
            .map_err(failed)?;
    }
    encoder
        .into_inner()
        .map_err(failed)?
        .flush()
        .map_err(|error| failed(error.into()))
}
