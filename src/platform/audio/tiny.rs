//! Sound on Windows and macOS, through tinyaudio.

use super::source::{AudioSource, SAMPLE_RATE};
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
        let mut mono = Vec::new();
        let device = tinyaudio::run_output_device(parameters, move |stereo| {
            mono.resize(stereo.len() / CHANNELS, 0.0);
            source.fill(&mut mono);
            for (pair, sample) in stereo.chunks_mut(CHANNELS).zip(&mono) {
                pair.fill(*sample);
            }
        });
        Self {
            _device: device.ok(),
        }
    }
}
