//! Clips: footage drawn frame by frame, by game time, into a GIF, an MP4 or a PNG.

mod gif;
mod mp4;
mod raster;

use crate::frame::Frame;
use crate::platform::Cancel;
use crate::platform::files::Draft;
use crate::replay::Footage;
use crate::time::TICK_RATE;
use crate::view::{self, Layout, MeshBuilder, Options, Pointer};
use anyhow::{Context, Result, bail, ensure};
use raster::Picture;
use std::path::Path;

pub const LONGEST_SECONDS: f64 = 3600.0;
const SMALLEST_SIDE: u32 = 16;
const LARGEST_SIDE: u32 = 4096;
/// Browsers slow a GIF down if its frames last under two hundredths of a second.
const FASTEST_GIF: u32 = 50;
const FASTEST_MP4: u32 = 240;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Format {
    Gif,
    Mp4,
    Png,
}

impl Format {
    pub fn of(path: &Path) -> Option<Self> {
        [Self::Gif, Self::Mp4, Self::Png]
            .into_iter()
            .find(|format| {
                path.extension()
                    .is_some_and(|extension| extension.eq_ignore_ascii_case(format.extension()))
            })
    }

    pub fn extension(self) -> &'static str {
        match self {
            Self::Gif => "gif",
            Self::Mp4 => "mp4",
            Self::Png => "png",
        }
    }
}

#[derive(Clone, Debug)]
pub struct Clip {
    pub format: Format,
    /// In seconds of the footage. A PNG shows this moment.
    pub from: f64,
    pub seconds: f64,
    pub fps: u32,
    pub size: [u32; 2],
    pub options: Options,
}

impl Clip {
    /// A clip with the format's usual size and rate.
    pub fn new(format: Format, from: f64, seconds: f64, options: Options) -> Self {
        let (fps, size) = if format == Format::Gif {
            (25, [800, 450])
        } else {
            (60, [1280, 720])
        };
        // A shaken frame changes every pixel, which is what a GIF pays for.
        Self {
            format,
            from,
            seconds,
            fps,
            size,
            options: Options {
                steady: format == Format::Gif,
                ..options
            },
        }
    }

    /// Refuses what is past a limit, before any work is done.
    pub fn check(&self) -> Result<()> {
        let [width, height] = self.size;
        if !self
            .size
            .iter()
            .all(|side| (SMALLEST_SIDE..=LARGEST_SIDE).contains(side))
        {
            bail!(
                "the size {width}x{height} is outside the limit: each side must be from {SMALLEST_SIDE} \
                 to {LARGEST_SIDE} pixels"
            );
        }
        match self.format {
            Format::Gif if self.fps > FASTEST_GIF => bail!(
                "a GIF's limit is {FASTEST_GIF} frames a second, since browsers slow faster ones down; \
                 lower --fps, or record an MP4"
            ),
            _ if !(1..=FASTEST_MP4).contains(&self.fps) => {
                bail!(
                    "{} frames a second is outside the limit of 1 to {FASTEST_MP4}",
                    self.fps
                )
            }
            Format::Mp4 if width % 2 + height % 2 > 0 => bail!(
                "an MP4's width and height must be even; try {}x{}",
                width + width % 2,
                height + height % 2
            ),
            _ => Ok(()),
        }
    }

    pub fn frame_count(&self) -> u32 {
        if self.format == Format::Png {
            1
        } else {
            ((self.seconds * f64::from(self.fps) - 1e-6).ceil() as u32).max(1)
        }
    }

    /// Writes the clip into `draft`, reporting the fraction done. Memory does not grow with its length.
    pub async fn export(
        self,
        footage: Box<dyn Footage>,
        draft: Draft,
        progress: crate::platform::Progress,
    ) -> Result<Draft> {
        self.interim_export(footage, draft, &Cancel::default(), &|done| {
            progress.set(done)
        })
    }

    pub fn interim_export(
        &self,
        footage: Box<dyn Footage>,
        mut draft: Draft,
        cancel: &Cancel,
        progress: &dyn Fn(f64),
    ) -> Result<Draft> {
        let (count, failed) = (self.frame_count(), draft.failed());
        let camera = |footage| Camera {
            clip: self,
            footage,
            mesh_builder: MeshBuilder::new(),
            known: Vec::new(),
            cancel,
        };
        let frames = |footage| {
            let mut main = camera(footage);
            (0..count).map(move |index| {
                main.shoot(index)
                    .inspect(|_| progress(f64::from(index + 1) / f64::from(count)))
            })
        };
        match self.format {
            Format::Png => frames(footage).try_for_each(|picture| {
                write_png(&picture?, draft.file.as_file_mut()).context(failed.clone())
            })?,
            Format::Mp4 => mp4::write(self, frames(footage), draft.file.path())?,
            Format::Gif => {
                // A dozen frames, from the first minute at most, choose the colours.
                let (mut sampler, sampled) = (camera(footage.copy()), count.min(60 * self.fps));
                let palette = gif::Palette::of(
                    (0..sampled)
                        .step_by(sampled as usize / 12 + 1)
                        .map(|index| sampler.shoot(index)),
                )?;
                gif::write(
                    self,
                    palette,
                    frames(footage),
                    draft.file.as_file_mut(),
                    &failed,
                )?;
            }
        }
        Ok(draft)
    }
}

/// Draws a clip's frames, in order.
struct Camera<'a> {
    clip: &'a Clip,
    footage: Box<dyn Footage>,
    mesh_builder: MeshBuilder,
    /// The latest steps read, since footage may not be able to go back.
    known: Vec<(u32, Frame)>,
    cancel: &'a Cancel,
}

impl Camera<'_> {
    fn step(&mut self, step: u32) -> Result<Frame> {
        if let Some((_, frame)) = self.known.iter().find(|(known, _)| *known == step) {
            return Ok(frame.clone());
        }
        // A long way is gone in strides, so that it can be cancelled.
        let from = self
            .known
            .last()
            .map_or(*self.footage.steps().start(), |(step, _)| *step);
        for stride in (from..step).step_by(600).skip(1).chain([step]) {
            ensure!(!self.cancel.is_cancelled(), "cancelled");
            self.known.drain(..self.known.len().saturating_sub(1));
            self.known.push((stride, self.footage.frame(stride)?));
        }
        self.step(step)
    }

    fn shoot(&mut self, index: u32) -> Result<Picture> {
        let Clip {
            from,
            fps,
            size,
            options,
            ..
        } = self.clip;
        let steps = self.footage.steps();
        let exact = ((from + f64::from(index) / f64::from(*fps)) * f64::from(TICK_RATE))
            .min(f64::from(*steps.end()));
        let step = (exact - 1e-6).ceil().max(0.0) as u32;
        let lag = Some(f64::from(step) - exact).filter(|lag| *lag > 1e-6);
        let earlier = lag.map(|_| self.step(step - 1)).transpose()?;
        let frame = self.step(step)?;
        let frame = earlier.zip(lag).map_or(frame.clone(), |(earlier, lag)| {
            frame.eased_from(&earlier, lag)
        });
        let mesh = self
            .mesh_builder
            .picture(size.map(|side| side as f32), true, |canvas| {
                let layout = Layout::new(
                    canvas.screen,
                    &frame,
                    options.bare,
                    u8::from(!options.caption.is_empty()),
                );
                view::draw(
                    canvas,
                    &frame,
                    lag.unwrap_or(0.0),
                    &layout,
                    options,
                    Pointer::default(),
                );
            });
        Ok(Picture::of(&mesh, &self.mesh_builder.atlas, *size))
    }
}

fn write_png(picture: &Picture, out: &mut std::fs::File) -> Result<()> {
    let mut encoder = png::Encoder::new(out, picture.size[0], picture.size[1]);
    encoder.set_color(png::ColorType::Rgb);
    encoder.set_compression(png::Compression::Default);
    let mut writer = encoder.write_header()?;
    writer.write_image_data(picture.pixels.as_flattened())?;
    Ok(writer.finish()?)
}
