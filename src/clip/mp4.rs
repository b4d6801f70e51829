//! MP4, by piping frames to ffmpeg.

use super::Clip;
use super::raster::Picture;
use anyhow::{Context, Result, anyhow, ensure};
use std::io::{ErrorKind, Read, Seek, Write};
use std::path::Path;
use std::process::{Command, Stdio};

const MISSING: &str = "MP4 needs ffmpeg, which is not on the PATH. Install it (apt install ffmpeg, brew \
    install ffmpeg or winget install ffmpeg), or record a .gif";

pub(super) fn write(
    clip: &Clip,
    mut frames: impl Iterator<Item = Result<Picture>>,
    path: &Path,
) -> Result<()> {
    // The `file:` keeps any name from being read as an option or a protocol.
    let mut target = std::ffi::OsString::from("file:");
    target.push(path);
    let mut complaints = tempfile::tempfile().context("cannot make a temporary file")?;
    let mut ffmpeg = Command::new("ffmpeg")
        .args([
            "-loglevel",
            "error",
            "-y",
            "-f",
            "rawvideo",
            "-pix_fmt",
            "rgb24",
        ])
        .args([
            "-s",
            &format!("{}x{}", clip.size[0], clip.size[1]),
            "-r",
            &clip.fps.to_string(),
            "-i",
            "-",
        ])
        .args([
            "-vf",
            "scale=out_color_matrix=bt709",
            "-colorspace",
            "bt709",
            "-color_primaries",
            "bt709",
            "-color_trc",
            "bt709",
        ])
        .args([
            "-c:v",
            "libx264",
            "-preset",
            "veryfast",
            "-crf",
            "18",
            "-pix_fmt",
            "yuv420p",
            "-movflags",
            "+faststart",
            "-f",
            "mp4",
        ])
        .arg(target)
        .stdin(Stdio::piped())
        .stdout(Stdio::null())
        .stderr(complaints.try_clone()?)
        .spawn()
        .map_err(|error| {
            if error.kind() == ErrorKind::NotFound {
                anyhow!(MISSING)
            } else {
                anyhow!("cannot start ffmpeg: {error}")
            }
        })?;
    let mut input = ffmpeg.stdin.take().context("ffmpeg has no input")?;
    let mut stopped_early = false;
    let drawn = frames.try_for_each(|picture| {
        stopped_early = input.write_all(picture?.pixels.as_flattened()).is_err();
        ensure!(!stopped_early, "ffmpeg stopped early");
        Ok(())
    });
    drop(input);
    if drawn.is_err() && !stopped_early {
        // It may be gone already.
        let _ = ffmpeg.kill();
        ffmpeg.wait()?;
        return drawn;
    }
    let (status, mut said) = (ffmpeg.wait()?, String::new());
    complaints.rewind()?;
    complaints
        .take(400)
        .read_to_string(&mut said)
        .unwrap_or_default();
    ensure!(
        status.success() && !stopped_early,
        "ffmpeg failed ({status}): {}",
        said.trim()
    );
    Ok(())
}
