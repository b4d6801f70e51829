//! When a sweeping cone points a given way. Its sine is solved exactly.

use super::window::{Seen, Window};
use crate::geometry::Angle;
use crate::lens::Lens;
use std::f64::consts::TAU;

/// A sweep quicker than this, in seconds, is taken to watch all that it passes, all the time.
const QUICKEST_PERIOD: f64 = 0.2;
/// So is one wider than this, in degrees.
const WIDEST_SWEEP: f64 = 3600.0;

pub fn has_solvable_sweep(lens: &Lens) -> bool {
    lens.sweeps() && lens.period >= QUICKEST_PERIOD && lens.sweep.degrees().abs() <= WIDEST_SWEEP
}

/// Adds the windows in which a sweeping cone covers any of the directions `from..to`.
///
/// The cone is turned from its facing by `swing × sin(TAU × (time / period + phase))`. It covers
/// one of the directions while that is within `tolerance` of their middle.
pub fn add_sweep_windows(lens: &Lens, from: Angle, to: Angle, windows: &mut Vec<Window>) -> Seen {
    // All in degrees.
    let middle = lens.facing.turn_to((from + to) * 0.5).degrees();
    let tolerance = (to - from + lens.fov).degrees() / 2.0;
    let swing = lens.half_sweep().degrees();
    if tolerance >= 180.0 {
        return Seen::Always;
    }

    let mut phase = lens.phase.rem_euclid(1.0);
    if lens.sweep < Angle::ZERO {
        phase += 0.5;
    }
    // A wide sweep passes the same direction on several laps.
    let laps = (swing / 360.0) as i32 + 1;
    for lap in -laps..=laps {
        let target = middle + 360.0 * f64::from(lap);
        let low_sine = (target - tolerance) / swing;
        let high_sine = (target + tolerance) / swing;
        if low_sine <= -1.0 && high_sine >= 1.0 {
            return Seen::Always;
        }
        if low_sine <= 1.0 && high_sine >= -1.0 {
            let enter = fraction_of_period(low_sine);
            let leave = fraction_of_period(high_sine);
            // Once on the way out, and once on the way back.
            for start in [enter, 0.5 - leave] {
                windows.push(Window {
                    period: lens.period,
                    start: (start - phase) * lens.period,
                    length: (leave - enter) * lens.period,
                });
            }
        }
    }
    Seen::OnlyInWindows
}

/// When a rising sine wave has this value, from -0.25 to 0.25.
fn fraction_of_period(sine: f64) -> f64 {
    libm::asin(sine.clamp(-1.0, 1.0)) / TAU
}
