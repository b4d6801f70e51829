//! What a clip is to be, and the limits on that.

use crate::script::{Director, Presentation, Reel};
use crate::view::{Area, MeshBuilder, Motion, Options, Panning, TextSize};
use anyhow::{Result, ensure};
use std::path::Path;

/// Browsers slow a GIF down if its frames last under two hundredths of a second.
const HIGHEST_GIF_FPS: u32 = 50;
const HIGHEST_FPS: u32 = Presentation::HIGHEST_FPS;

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

    /// In pixels.
    pub fn usual_size(self) -> [u32; 2] {
        match self {
            Self::Gif => [800, 450],
            Self::Mp4 | Self::Png => [1280, 720],
        }
    }
}

#[derive(Clone, Debug)]
pub struct Clip {
    pub format: Format,
    /// In seconds of the reel. A PNG shows this moment.
    pub from: f64,
    pub seconds: f64,
    pub fps: u32,
    /// The width and height, in pixels.
    pub size: [u32; 2],
    pub text_size: TextSize,
    pub options: Options,
    /// Only an MP4 can.
    pub has_sound: bool,
}

impl Clip {
    /// A clip with the format's usual size and rate.
    pub fn new(format: Format, from: f64, seconds: f64, mut options: Options) -> Self {
        // Screen shake changes every pixel, and a GIF grows with the pixels that change.
        if format == Format::Gif && options.motion == Motion::Full {
            options.motion = Motion::Steady;
        }
        options.has_large_explanations = true;
        Self {
            format,
            from,
            seconds,
            fps: format.usual_fps(),
            size: format.usual_size(),
            text_size: TextSize::USUAL,
            options,
            has_sound: true,
        }
    }

    /// Takes on what is asked for, and leaves the rest.
    pub fn present(&mut self, asked: &Presentation) {
        self.size = asked.size.unwrap_or(self.size);
        self.fps = asked.fps.unwrap_or(self.fps);
        self.text_size = asked.text_size.unwrap_or(self.text_size);
        self.options.overlays.hitboxes |= asked.hitboxes;
        self.options.overlays.keys |= asked.keys;
        self.options.bare |= asked.bare;
    }

    /// For a script's rate, which has to serve every format.
    pub fn limit_fps(&mut self) {
        if self.format == Format::Gif {
            self.fps = self.fps.min(HIGHEST_GIF_FPS);
        }
    }

    /// Refuses what is past a limit, before any work is done.
    pub fn check(&self) -> Result<()> {
        let [width, height] = self.size;
        let sides = Presentation::SIDES;
        ensure!(
            sides.contains(&width) && sides.contains(&height),
            "the size {width}x{height} is outside the limit: each side must be from {} to {} \
             pixels",
            sides.start(),
            sides.end()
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

    /// The whole picture in points, and its pixels to the point.
    pub fn screen(&self) -> (Area, f32) {
        MeshBuilder::clip_screen(self.size.map(|side| side as f32), self.text_size)
    }

    pub async fn director(&self, reel: &Reel) -> Result<Director> {
        let panning = match self.format {
            Format::Gif => Panning::Seldom,
            Format::Mp4 | Format::Png => Panning::Smooth,
        };
        Director::new(reel, self.options.clone(), panning).await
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn all_of_a_replay_of_four_hours_may_be_exported() {
        let clip = Clip::new(Format::Mp4, 0.0, 4.0 * 3600.0, Options::default());
        assert!(clip.check().is_ok());
    }
}
