//! What a clip is to be, and the limits on that.

use crate::geometry::Rect;
use crate::view::{Motion, Options, TextSize};
use anyhow::{Result, ensure};
use std::path::Path;

pub const LONGEST_SECONDS: f64 = 3600.0;
// In pixels.
const SMALLEST_SIDE: u32 = 16;
const LARGEST_SIDE: u32 = 4096;
/// Browsers slow a GIF down if its frames last under two hundredths of a second.
const HIGHEST_GIF_FPS: u32 = 50;
const HIGHEST_FPS: u32 = 240;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Format {
    Gif,
    Mp4,
    Png,
}

impl Format {
    /// The format that a file's extension names.
    pub fn of(path: &Path) -> Option<Self> {
        let extension = path.extension()?;
        [Self::Gif, Self::Mp4, Self::Png]
            .into_iter()
            .find(|format| extension.eq_ignore_ascii_case(format.extension()))
    }

    pub fn extension(self) -> &'static str {
        match self {
            Self::Gif => "gif",
            Self::Mp4 => "mp4",
            Self::Png => "png",
        }
    }

    fn usual_fps(self) -> u32 {
        match self {
            Self::Gif => 25,
            Self::Mp4 | Self::Png => 60,
        }
    }

    fn usual_size(self) -> [u32; 2] {
        match self {
            Self::Gif => [800, 450],
            Self::Mp4 | Self::Png => [1280, 720],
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
    /// The width and height, in pixels.
    pub size: [u32; 2],
    pub text_size: TextSize,
    pub options: Options,
    /// The part of the world to show, if not the usual one.
    pub close_up: Option<Rect>,
}

impl Clip {
    /// A clip with the format's usual size and rate.
    pub fn new(format: Format, from: f64, seconds: f64, mut options: Options) -> Self {
        // Screen shake changes every pixel, and a GIF grows with the pixels that change.
        if format == Format::Gif && options.motion == Motion::Full {
            options.motion = Motion::Steady;
        }
        Self {
            format,
            from,
            seconds,
            fps: format.usual_fps(),
            size: format.usual_size(),
            text_size: TextSize::USUAL,
            options,
            close_up: None,
        }
    }

    /// Refuses what is past a limit, before any work is done.
    pub fn check(&self) -> Result<()> {
        let [width, height] = self.size;
        let sides = SMALLEST_SIDE..=LARGEST_SIDE;
        ensure!(
            sides.contains(&width) && sides.contains(&height),
            "the size {width}x{height} is outside the limit: each side must be from \
             {SMALLEST_SIDE} to {LARGEST_SIDE} pixels"
        );
        if self.format == Format::Gif {
            ensure!(
                self.fps <= HIGHEST_GIF_FPS,
                "a GIF's limit is {HIGHEST_GIF_FPS} frames a second, since browsers slow faster \
                 ones down; lower --fps, or record an MP4"
            );
        }
        ensure!(
            (1..=HIGHEST_FPS).contains(&self.fps),
            "{} frames a second is outside the limit of 1 to {HIGHEST_FPS}",
            self.fps
        );
        if self.format == Format::Mp4 {
            ensure!(
                width.is_multiple_of(2) && height.is_multiple_of(2),
                "an MP4's width and height must be even; try {}x{}",
                width.next_multiple_of(2),
                height.next_multiple_of(2)
            );
        }
        Ok(())
    }

    pub fn frame_count(&self) -> u32 {
        if self.format == Format::Png {
            return 1;
        }
        // A length that is a whole number of frames must not round up to one more.
        let frames = (self.seconds * f64::from(self.fps) - 1e-6).ceil() as u32;
        frames.max(1)
    }

    /// When a frame begins, in seconds from the start of the clip.
    pub(super) fn time_of_frame(&self, index: u32) -> f64 {
        f64::from(index) / f64::from(self.fps)
    }
}
