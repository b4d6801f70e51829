//! A hall, as delay lines that all feed each other.

use super::delay_line::DelayLine;
use crate::platform::audio::Stereo;

/// In samples. They are primes, so that their echoes do not pile up into a pitch.
const LINE_LENGTHS: [u32; 8] = [1297, 1553, 1811, 2053, 2339, 2617, 2903, 3251];
const DIFFUSER_LENGTHS: [u32; 3] = [149, 379, 587];
const DIFFUSION: f32 = 0.6;
/// What one pass through a line keeps. The tail falls by 60 dB in about two seconds.
const FEEDBACK: f32 = 0.84;
const BRIGHTNESS: f32 = 0.5;
const GAIN: f32 = 0.25;

pub struct Reverb {
    diffusers: [DelayLine; 3],
    lines: [DelayLine; 8],
}

impl Reverb {
    pub fn new() -> Self {
        Self {
            diffusers: DIFFUSER_LENGTHS.map(DelayLine::new),
            lines: LINE_LENGTHS.map(DelayLine::new),
        }
    }

    pub fn apply(&mut self, input: f32) -> Stereo {
        let input = self.diffuse(input);
        let outputs = self.lines.each_ref().map(DelayLine::output);
        // Taking twice the mean from each mixes them all, and neither adds energy nor loses it.
        let twice_mean = outputs.iter().sum::<f32>() / 4.0;
        for (line, output) in self.lines.iter_mut().zip(outputs) {
            line.push_dulled(input + (output - twice_mean) * FEEDBACK, BRIGHTNESS);
        }
        let ears = Stereo {
            left: outputs[0] - outputs[3] + outputs[4] - outputs[7],
            right: outputs[1] - outputs[2] + outputs[5] - outputs[6],
        };
        ears * GAIN
    }

    /// All-pass filters smear a click into a burst.
    fn diffuse(&mut self, mut sample: f32) -> f32 {
        for diffuser in &mut self.diffusers {
            let delayed = diffuser.output();
            let fed = sample + delayed * DIFFUSION;
            diffuser.push(fed);
            sample = delayed - fed * DIFFUSION;
        }
        sample
    }
}
