//! Sound on Windows and macOS, through tinyaudio.

use super::source::{AudioSource, SAMPLE_RATE, Stereo};
use tinyaudio::{OutputDevice, OutputDeviceParameters};

const CHANNELS: usize = 2;
/// Samples asked for at a time: about 46 ms.
const CHUNK: usize = 2048;

pub struct AudioOutput {
    _device: Option<OutputDevice>,
}

impl AudioOutput {
    pub fn open(mut source: impl AudioSource) -> Self {
        let parameters = OutputDeviceParameters {
            sample_rate: SAMPLE_RATE as usize,
            channels_count: CHANNELS,
            channel_sample_count: CHUNK,
        };
        let mut samples = Vec::new();
        let device = tinyaudio::run_output_device(parameters, move |output| {
            samples.resize(output.len() / CHANNELS, Stereo::default());
            source.fill(&mut samples);
            for (pair, sample) in output.chunks_exact_mut(CHANNELS).zip(&samples) {
                pair.copy_from_slice(&[sample.left, sample.right]);
            }
        });
        Self {
            _device: device.ok(),
        }
    }
}
