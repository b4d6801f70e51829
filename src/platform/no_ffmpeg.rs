//! A browser cannot run ffmpeg.

use anyhow::{Result, bail};
use std::path::Path;

const DESKTOP_ONLY: &str = "MP4 needs the desktop program. Save a GIF, or a replay to open there";

pub enum Ffmpeg {}

impl Ffmpeg {
    pub fn for_video(_output: &Path, _size: [u32; 2], _fps: u32) -> Result<Self> {
        bail!(DESKTOP_ONLY)
    }

    pub fn for_sound(_video: &Path, _output: &Path) -> Result<Self> {
        bail!(DESKTOP_ONLY)
    }

    pub async fn feed(&mut self, _bytes: &[u8]) -> Result<()> {
        match *self {}
    }

    pub async fn finish(self) -> Result<()> {
        match self {}
    }
}
