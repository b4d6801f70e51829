//! How fast frames come, and the quality that this allows.

use crate::platform::log;

/// In seconds. A frame that takes longer is slow.
const SLOW_FRAME: f64 = 1.0 / 36.0;
/// So many slow frames in a row are the machine's fault, not a passing hitch.
const SLOW_RUN: u32 = 6;
/// The log counts frames over so many seconds.
const LOG_PERIOD: f64 = 2.0;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Quality {
    #[default]
    Full,
    /// The view does not shake and the backdrop stands still, so the ground is seldom drawn again.
    /// While the view moves, the ground is drawn coarsely.
    Low,
}

#[derive(Default)]
pub struct FrameMeter {
    quality: Quality,
    slow_run: u32,
    frames: u32,
    seconds: f64,
}

impl FrameMeter {
    /// Once it is low it stays so, since it would only be lowered again.
    pub fn quality(&self) -> Quality {
        self.quality
    }

    /// Counts a frame that took so many seconds.
    pub fn add(&mut self, seconds: f64, was_resting: bool) {
        if seconds > SLOW_FRAME && !was_resting {
            self.slow_run += 1;
        } else {
            self.slow_run = 0;
        }
        if self.slow_run == SLOW_RUN && self.quality == Quality::Full {
            self.quality = Quality::Low;
            log::line(format_args!("quality low"));
        }

        self.frames += 1;
        self.seconds += seconds;
        if self.seconds >= LOG_PERIOD {
            let rate = f64::from(self.frames) / self.seconds;
            log::line(format_args!("frames {rate:.0} a second"));
            self.frames = 0;
            self.seconds = 0.0;
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn quality_after(frames: &[f64], was_resting: bool) -> Quality {
        let mut meter = FrameMeter::default();
        for &seconds in frames {
            meter.add(seconds, was_resting);
        }
        meter.quality()
    }

    #[test]
    fn only_a_run_of_slow_frames_lowers_the_quality_and_then_for_good() {
        let hitches = [0.3, 0.1, 0.016, 0.016].repeat(20);
        assert_eq!(quality_after(&hitches, false), Quality::Full);
        assert_eq!(quality_after(&[0.25; 20], true), Quality::Full);
        let slow_then_fast = [[0.05; 20], [0.016; 20]].concat();
        assert_eq!(quality_after(&slow_then_fast, false), Quality::Low);
    }
}
