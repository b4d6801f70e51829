//! Sound on a desktop, where it has a thread of its own.

#[cfg(any(windows, target_os = "macos"))]
use super::device::play;
#[cfg(target_os = "linux")]
use super::pulse::play;
use super::source::AudioSource;
use crate::platform::clock;

/// A sound server may restart, or headphones be unplugged or plugged in.
const SECONDS_BETWEEN_TRIES: f64 = 2.0;

/// It plays until the program ends.
pub struct AudioOutput;

impl AudioOutput {
    pub fn open(source: impl AudioSource + Clone) -> Self {
        std::thread::spawn(move || {
            loop {
                // The game goes on in silence meanwhile.
                let _ = play(source.clone());
                clock::sleep(SECONDS_BETWEEN_TRIES);
            }
        });
        Self
    }

    /// Only a browser needs this.
    pub fn top_up(&mut self) {}
}

#[cfg(not(any(target_os = "linux", windows, target_os = "macos")))]
fn play(_source: impl AudioSource) -> anyhow::Result<()> {
    anyhow::bail!("this system's sound cannot be reached")
}
