//! The floor that nothing ever sees, along the lines on which coverage is measured.

use super::outline::{Region, outlines_of};
use super::strip::{Strip, Strips};
use crate::geometry::DVec2;
use crate::level::Level;
use crate::survey::slice_timer::SliceTimer;
use std::ops::Range;

/// The middle of a horizontal strip.
pub struct UnseenLine {
    pub y: f64,
    pub height: f64,
    /// Of x, from left to right.
    pub stretches: Vec<Range<f64>>,
}

/// From the bottom up.
pub async fn unseen_lines(level: &Level) -> Vec<UnseenLine> {
    let outlines = outlines_of(level).await;
    let mut lines = Vec::new();
    let mut timer = SliceTimer::for_slow_steps();
    for strip in Strips::across(level, &outlines).await.all {
        timer.step().await;
        lines.push(UnseenLine {
            y: strip.middle,
            height: strip.height,
            stretches: unseen_stretches(&strip, level.size.x),
        });
    }
    lines
}

pub fn is_unseen(lines: &[UnseenLine], at: DVec2) -> bool {
    let index = lines.partition_point(|line| line.y + line.height / 2.0 < at.y);
    lines.get(index).is_some_and(|line| {
        let mut stretches = line.stretches.iter();
        stretches.any(|stretch| stretch.contains(&at.x))
    })
}

fn unseen_stretches(strip: &Strip, floor_width: f64) -> Vec<Range<f64>> {
    let mut stretches = Vec::new();
    let mut depth = 0;
    let mut left = 0.0;
    for crossing in strip.crossings() {
        if let Region::Wall | Region::SeenBy(_) = crossing.region {
            if depth == 0 {
                stretches.push(left..crossing.x);
            }
            depth += if crossing.enters { 1 } else { -1 };
            left = crossing.x;
        }
    }
    stretches.push(left..floor_width);
    stretches.retain(|stretch| !stretch.is_empty());
    stretches
}
