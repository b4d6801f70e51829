//! How fast frames come, and the quality that this allows.

use crate::platform::log;

/// In seconds. A frame that takes longer is slow.
const SLOW_FRAME: f64 = 1.0 / 32.0;
/// In seconds. After [`QUICK_RUN`] frames in a row as short as this, there is time for smooth edges.
const QUICK_FRAME: f64 = 1.0 / 44.0;
const QUICK_RUN: u32 = 45;
/// The log counts frames over so many seconds.
const LOG_PERIOD: f64 = 2.0;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, strum::Display)]
#[strum(serialize_all = "lowercase")]
pub enum Quality {
    #[default]
    Full,
    /// The view does not shake and the backdrop stands still, so the ground is seldom drawn again.
    /// While the view moves, the ground and its light are drawn coarsely.
    Low,
    /// They are coarser still, and edges are not smoothed, which leaves a third of the triangles.
    Lowest,
}

impl Quality {
    /// The next one down, and by how many slow frames must outnumber quick ones before it is taken.
    /// Fewer are a passing hitch, and not the machine's fault.
    fn lower(self) -> Option<(Self, u32)> {
        match self {
            Self::Full => Some((Self::Low, 6)),
            Self::Low => Some((Self::Lowest, 20)),
            Self::Lowest => None,
        }
    }
}

#[derive(Default)]
pub struct FrameMeter {
    quality: Quality,
    /// Slow frames less quick ones, lately.
    slowness: u32,
    quick_run: u32,
    frames: u32,
    seconds: f64,
}

impl FrameMeter {
    /// It never goes back to full, since a still view does not tell what a moving one would cost.
    pub fn quality(&self) -> Quality {
        self.quality
    }

    /// Counts a frame that took so many seconds.
    pub fn add(&mut self, seconds: f64, was_resting: bool) {
        if !was_resting {
            self.lower_if_slow(seconds);
            self.raise_if_quick(seconds);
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

    fn lower_if_slow(&mut self, seconds: f64) {
        if seconds > SLOW_FRAME {
            self.slowness += 1;
        } else {
            self.slowness = self.slowness.saturating_sub(1);
        }
        if let Some((lower, slowness)) = self.quality.lower()
            && self.slowness >= slowness
        {
            self.change_to(lower);
        }
    }

    fn raise_if_quick(&mut self, seconds: f64) {
        if self.quality != Quality::Lowest || seconds > QUICK_FRAME {
            self.quick_run = 0;
            return;
        }
        self.quick_run += 1;
        if self.quick_run == QUICK_RUN {
            self.change_to(Quality::Low);
        }
    }

    fn change_to(&mut self, quality: Quality) {
        self.quality = quality;
        self.slowness = 0;
        log::line(format_args!("quality {quality}"));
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

    #[test]
    fn frames_that_stay_mostly_slow_lower_it_again_until_there_is_time_to_spare() {
        let mostly_slow = [0.04, 0.04, 0.04, 0.025].repeat(15);
        assert_eq!(quality_after(&mostly_slow, false), Quality::Lowest);
        let then = |seconds| [mostly_slow.as_slice(), &[seconds; 100]].concat();
        assert_eq!(quality_after(&then(0.028), false), Quality::Lowest);
        assert_eq!(quality_after(&then(0.016), false), Quality::Low);
    }
}
