//! Sound at another rate than ours.

use super::source::{AudioSource, SAMPLE_RATE, Stereo};

/// How many samples it asks of its source at a time: about 3 ms.
const CHUNK: usize = 128;

/// It draws straight lines between samples.
pub struct Resampler<Source> {
    source: Source,
    /// How many of the source's samples each of its own covers.
    step: f64,
    /// The last sample of the chunk before, and then a chunk.
    samples: [Stereo; CHUNK + 1],
    /// Among those.
    position: f64,
}

impl<Source: AudioSource> Resampler<Source> {
    pub fn new(source: Source, rate: u32) -> Self {
        Self {
            source,
            step: f64::from(SAMPLE_RATE) / f64::from(rate.max(1)),
            samples: [Stereo::default(); CHUNK + 1],
            position: CHUNK as f64,
        }
    }

    pub fn next_sample(&mut self) -> Stereo {
        while self.position >= CHUNK as f64 {
            self.position -= CHUNK as f64;
            self.samples[0] = self.samples[CHUNK];
            self.source.fill(&mut self.samples[1..]);
        }
        let index = self.position as usize;
        let share = self.position.fract() as f32;
        self.position += self.step;
        let mut sample = self.samples[index] * (1.0 - share);
        sample += self.samples[index + 1] * share;
        sample
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Its left ear is the time in seconds.
    struct Ramp {
        count: u32,
    }

    impl AudioSource for Ramp {
        fn fill(&mut self, samples: &mut [Stereo]) {
            for sample in samples {
                self.count += 1;
                sample.left = self.count as f32 / SAMPLE_RATE as f32;
            }
        }
    }

    #[test]
    fn it_keeps_time_at_any_rate_with_no_step_between_chunks() {
        for rate in [16_000, 44_100, 48_000, 192_000] {
            let mut resampler = Resampler::new(Ramp { count: 0 }, rate);
            for index in 0..2000 {
                let expected = index as f32 / rate as f32;
                assert!(
                    (resampler.next_sample().left - expected).abs() < 1e-7,
                    "{rate}: {index}"
                );
            }
        }
    }
}
