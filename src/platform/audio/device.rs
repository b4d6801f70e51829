//! Sound on Windows and macOS, through cpal.

use super::resampler::Resampler;
use super::source::AudioSource;
use anyhow::{Context, Result};
use cpal::ErrorKind;
use cpal::traits::{DeviceTrait, HostTrait, StreamTrait};
use std::sync::mpsc::channel;

pub fn play(source: impl AudioSource) -> Result<()> {
    let host = cpal::default_host();
    let device = host.default_output_device().context("no sound device")?;
    // Asking macOS for our own rate would change it for every program. The device's own size of
    // buffer is its quickest safe one.
    let config = device.default_output_config()?.config();
    let channels = usize::from(config.channels).max(1);
    let mut resampler = Resampler::new(source, config.sample_rate);
    let fill = move |output: &mut [f32], _: &cpal::OutputCallbackInfo| {
        output.fill(0.0);
        for speakers in output.chunks_mut(channels) {
            let sample = resampler.next_sample();
            match speakers {
                [left, right, ..] => [*left, *right] = [sample.left, sample.right],
                [only] => *only = (sample.left + sample.right) / 2.0,
                [] => {}
            }
        }
    };
    let (sender, failures) = channel();
    let pass_on = move |error: cpal::Error| {
        let goes_on = matches!(
            error.kind(),
            ErrorKind::DeviceChanged | ErrorKind::Xrun | ErrorKind::RealtimeDenied
        );
        if !goes_on {
            let _ = sender.send(error);
        }
    };
    let stream = device.build_output_stream(config, fill, pass_on, None)?;
    stream.play()?;
    Err(failures.recv()?.into())
}
