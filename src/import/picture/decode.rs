//! From the bytes of a PNG, a JPEG or a PGM to grey pixels, the right way up.

use super::pgm;
use super::raster::Raster;
use crate::platform::System;
use crate::platform::{files, yield_now};
use anyhow::{Context, Result, anyhow, bail, ensure};
use exif::{In, Tag};
use std::io::Cursor;
use std::path::Path;
use zune_jpeg::JpegDecoder;
use zune_jpeg::zune_core::bytestream::ZCursor;
use zune_jpeg::zune_core::colorspace::ColorSpace;
use zune_jpeg::zune_core::options::DecoderOptions;

/// Of its file.
pub const MOST_MEGABYTES: u64 = 128;
const MOST_PIXELS: usize = 64_000_000;
const JPEG_END: [u8; 2] = [0xFF, 0xD9];

#[derive(Debug)]
pub struct Picture {
    pub(super) grey: Raster,
}

#[derive(Clone, Copy)]
enum Format {
    Png,
    Jpeg,
    Pgm,
}

impl Format {
    fn of(bytes: &[u8]) -> Option<Self> {
        match bytes {
            [0x89, b'P', b'N', b'G', ..] => Some(Self::Png),
            [0xFF, 0xD8, 0xFF, ..] => Some(Self::Jpeg),
            [b'P', b'2' | b'5', b' ' | b'\t' | b'\r' | b'\n' | b'#', ..] => Some(Self::Pgm),
            _ => None,
        }
    }
}

impl Picture {
    pub fn is_one(start: &[u8]) -> bool {
        Format::of(start).is_some()
    }

    pub async fn load(path: &Path) -> Result<Self> {
        let missing = if System::is_web() {
            "a browser does not keep pictures, so choose it again"
        } else {
            "there is no such file"
        };
        ensure!(files::is_file(path), missing);
        Self::decode(&files::read(path, "picture", MOST_MEGABYTES)?).await
    }

    pub async fn decode(bytes: &[u8]) -> Result<Self> {
        let stored = match Format::of(bytes) {
            Some(Format::Png) => decode_png(bytes)?,
            Some(Format::Jpeg) => decode_jpeg(bytes)?,
            Some(Format::Pgm) => {
                let header = pgm::Header::read(bytes)?;
                check_size(header.width, header.height)?;
                header.pixels()?
            }
            None => bail!("it is not a PNG, JPEG or PGM"),
        };
        yield_now().await;
        Ok(Self {
            grey: upright(stored, orientation(bytes).unwrap_or(1)),
        })
    }

    /// Its height for each unit of its width.
    pub fn aspect(&self) -> f64 {
        self.grey.height as f64 / self.grey.width as f64
    }
}

fn check_size(width: usize, height: usize) -> Result<()> {
    ensure!(width > 0 && height > 0, "it has no pixels");
    ensure!(
        width.saturating_mul(height) <= MOST_PIXELS,
        "it is {width} × {height} pixels, over the limit of {} million",
        MOST_PIXELS / 1_000_000
    );
    Ok(())
}

fn decode_png(bytes: &[u8]) -> Result<Raster> {
    let damaged = |error| anyhow!("the PNG is damaged: {error}");
    let mut decoder = png::Decoder::new(bytes);
    decoder.set_transformations(png::Transformations::normalize_to_color8());
    let (width, height) = decoder.read_header_info().map_err(damaged)?.size();
    check_size(width as usize, height as usize)?;
    let mut reader = decoder.read_info().map_err(damaged)?;
    let mut samples = vec![0; reader.output_buffer_size()];
    let frame = reader.next_frame(&mut samples).map_err(damaged)?;
    samples.truncate(frame.buffer_size());
    Ok(in_grey(
        samples,
        frame.width as usize,
        frame.height as usize,
    ))
}

fn decode_jpeg(bytes: &[u8]) -> Result<Raster> {
    let damaged = |error| anyhow!("the JPEG is damaged: {}", format!("{error}").trim());
    // Cameras bend the rules in harmless ways, but a file that was cut short must not pass.
    let options = DecoderOptions::default()
        .set_strict_mode(!bytes.ends_with(&JPEG_END))
        .set_max_width(usize::MAX)
        .set_max_height(usize::MAX);
    let mut decoder = JpegDecoder::new_with_options(ZCursor::new(bytes), options);
    decoder.decode_headers().map_err(damaged)?;
    let (width, height) = decoder.dimensions().context("the JPEG gives no size")?;
    check_size(width, height)?;
    if matches!(
        decoder.input_colorspace(),
        Some(ColorSpace::YCbCr | ColorSpace::Luma)
    ) {
        decoder.set_options(options.jpeg_set_out_colorspace(ColorSpace::Luma));
    }
    Ok(in_grey(decoder.decode().map_err(damaged)?, width, height))
}

/// What is transparent is taken to lie on white paper.
fn in_grey(samples: Vec<u8>, width: usize, height: usize) -> Raster {
    let pixels = match samples.len() / (width * height) {
        1 => samples,
        2 => greys(&samples, |[grey, alpha]| on_white(grey, alpha)),
        3 => greys(&samples, luma),
        _ => greys(&samples, |[red, green, blue, alpha]| {
            on_white(luma([red, green, blue]), alpha)
        }),
    };
    Raster {
        width,
        height,
        pixels,
    }
}

fn greys<const CHANNELS: usize>(samples: &[u8], grey: impl Fn([u8; CHANNELS]) -> u8) -> Vec<u8> {
    let (pixels, _) = samples.as_chunks();
    pixels.iter().copied().map(grey).collect()
}

/// As JPEG weighs the three, in 256ths.
fn luma([red, green, blue]: [u8; 3]) -> u8 {
    ((77 * u32::from(red) + 150 * u32::from(green) + 29 * u32::from(blue)) >> 8) as u8
}

fn on_white(grey: u8, alpha: u8) -> u8 {
    255 - (u32::from(255 - grey) * u32::from(alpha) / 255) as u8
}

/// How the camera was held, by Exif's numbers.
fn orientation(bytes: &[u8]) -> Option<u32> {
    let mut reader = exif::Reader::new();
    reader.continue_on_error(true);
    let read = reader.read_from_container(&mut Cursor::new(bytes));
    let fields = read
        .or_else(|error| error.distill_partial_result(|_| {}))
        .ok()?;
    fields
        .get_field(Tag::Orientation, In::PRIMARY)?
        .value
        .get_uint(0)
}

fn upright(stored: Raster, orientation: u32) -> Raster {
    let Raster { width, height, .. } = stored;
    let right = width - 1;
    let bottom = height - 1;
    match orientation {
        2 => Raster::from_fn(width, height, |x, y| stored.at(right - x, y)),
        3 => Raster::from_fn(width, height, |x, y| stored.at(right - x, bottom - y)),
        4 => Raster::from_fn(width, height, |x, y| stored.at(x, bottom - y)),
        5 => Raster::from_fn(height, width, |x, y| stored.at(y, x)),
        6 => Raster::from_fn(height, width, |x, y| stored.at(y, bottom - x)),
        7 => Raster::from_fn(height, width, |x, y| stored.at(right - y, bottom - x)),
        8 => Raster::from_fn(height, width, |x, y| stored.at(right - y, x)),
        _ => stored,
    }
}
