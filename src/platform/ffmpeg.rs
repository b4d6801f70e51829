//! Encoding an MP4, by piping frames and samples to ffmpeg.

use super::audio::SAMPLE_RATE;
use super::work::yield_now;
use anyhow::{Context, Result, anyhow, ensure};
use std::ffi::OsString;
use std::fs::{self, File};
use std::io::{self, ErrorKind, Read, Seek, Write};
use std::path::{Path, PathBuf};
use std::process::{Child, Command, ExitStatus, Stdio};
use std::time::Duration;

const NOT_INSTALLED: &str = "MP4 needs ffmpeg, which is not on the PATH. Install it (apt install \
    ffmpeg, brew install ffmpeg or winget install ffmpeg), or record a .gif";
/// How much of ffmpeg's own message an error quotes, in bytes.
const LONGEST_QUOTE: u64 = 400;
const POLL_INTERVAL: Duration = Duration::from_millis(2);

/// A running ffmpeg. Dropping it stops the process.
pub struct Ffmpeg {
    process: Child,
    output: PathBuf,
    /// Its standard error. A pipe that nobody was reading could fill up and stall it.
    log: File,
}

impl Ffmpeg {
    /// `output` should be an empty file, which ffmpeg writes over. `size` is in pixels.
    /// It is fed pixels: rows from the top, with a byte each for red, green and blue.
    pub fn for_video(output: &Path, size: [u32; 2], fps: u32) -> Result<Self> {
        Self::start(&video_arguments(size, fps), output)
    }

    /// It copies `video` to `output`, and is fed the sound: little-endian `f32`s, left then right.
    pub fn for_sound(video: &Path, output: &Path) -> Result<Self> {
        Self::start(&sound_arguments(video), output)
    }

    fn start(arguments: &[OsString], output: &Path) -> Result<Self> {
        let log = tempfile::tempfile().context("cannot make a temporary file")?;
        let process = Command::new("ffmpeg")
            .args(["-loglevel", "error", "-y"])
            .args(arguments)
            // Browsers can start it before all of it has arrived.
            .args(["-movflags", "+faststart", "-f", "mp4"])
            .arg(as_file(output))
            .stdin(Stdio::piped())
            .stdout(Stdio::null())
            .stderr(log.try_clone()?)
            .spawn()
            .map_err(|error| cannot_start(&error))?;
        Ok(Self {
            process,
            output: output.to_owned(),
            log,
        })
    }

    pub async fn feed(&mut self, bytes: &[u8]) -> Result<()> {
        let input = self.process.stdin.as_mut().context("ffmpeg has no input")?;
        if input.write_all(bytes).is_ok() {
            return Ok(());
        }
        // It has stopped early, and its log says why better than a broken pipe does.
        let status = self.wait().await?;
        Err(self.failure(status))
    }

    /// Waits for the file to be complete.
    pub async fn finish(mut self) -> Result<()> {
        let status = self.wait().await?;
        if !status.success() {
            return Err(self.failure(status));
        }
        let wrote_something = fs::metadata(&self.output).is_ok_and(|file| file.len() > 0);
        ensure!(
            wrote_something,
            "ffmpeg reported success, but wrote no video. Check the ffmpeg on the PATH, or record \
             a .gif"
        );
        Ok(())
    }

    async fn wait(&mut self) -> Result<ExitStatus> {
        // Closing its input tells it that there is nothing more.
        self.process.stdin = None;
        loop {
            if let Some(status) = self.process.try_wait()? {
                return Ok(status);
            }
            std::thread::sleep(POLL_INTERVAL);
            yield_now().await;
        }
    }

    fn failure(&mut self, status: ExitStatus) -> anyhow::Error {
        let message = self.read_log().unwrap_or_default();
        anyhow!("ffmpeg failed ({status}): {}", message.trim())
    }

    fn read_log(&mut self) -> io::Result<String> {
        let mut bytes = Vec::new();
        self.log.rewind()?;
        (&self.log).take(LONGEST_QUOTE).read_to_end(&mut bytes)?;
        Ok(String::from_utf8_lossy(&bytes).into_owned())
    }
}

impl Drop for Ffmpeg {
    fn drop(&mut self) {
        // Waiting makes sure that it cannot write its file again after that has been deleted.
        // Neither call does anything to a process that has finished.
        let _ = self.process.kill();
        let _ = self.process.wait();
    }
}

fn video_arguments([width, height]: [u32; 2], fps: u32) -> Vec<OsString> {
    let input = format!("-f rawvideo -pix_fmt rgb24 -s {width}x{height} -r {fps} -i -");
    // Players guess at the colour space unless it is named.
    let colours = "-vf scale=out_color_matrix=bt709 -colorspace bt709 -color_primaries bt709 \
        -color_trc bt709";
    // H.264 that browsers can play.
    let codec = "-c:v libx264 -preset veryfast -crf 18 -pix_fmt yuv420p";
    words(&format!("{input} {colours} {codec}"))
}

fn sound_arguments(video: &Path) -> Vec<OsString> {
    let mut arguments = words("-f mp4 -i");
    arguments.push(as_file(video));
    arguments.extend(words(&format!(
        "-f f32le -ar {SAMPLE_RATE} -ac 2 -i - -c:v copy -c:a aac -b:a 160k"
    )));
    arguments
}

fn words(text: &str) -> Vec<OsString> {
    text.split(' ').map(OsString::from).collect()
}

/// The `file:` keeps any name from being read as an option or a protocol.
fn as_file(path: &Path) -> OsString {
    let mut name = OsString::from("file:");
    name.push(path);
    name
}

fn cannot_start(error: &io::Error) -> anyhow::Error {
    if error.kind() == ErrorKind::NotFound {
        anyhow!(NOT_INSTALLED)
    } else {
        anyhow!("cannot start ffmpeg: {error}")
    }
}
