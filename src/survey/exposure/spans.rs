//! Cuts patrols into spans of time, in each of which the guard moves and turns only a little.

use crate::level::Patrol;
use std::ops::Range;

/// The longest that a span usually lasts, in seconds.
const SPAN_SECONDS: f64 = 0.05;
/// It lasts longer if the guard is not turning, and walks less far than this in it.
const LEAST_WALK: f64 = 0.025;
/// For all guards together. Past it, the spans are longer.
const MOST_SPANS: f64 = 30_000.0;
/// Each span's cone is cut by the walls in range. This many take a few seconds.
const MOST_SPANS_TIMES_WALLS: f64 = 2e7;

pub struct Spans {
    /// For each patrol, in order of time and with no gaps. A guard who stands still has none.
    pub of_patrols: Vec<Vec<Range<f64>>>,
    /// They are longer than usual.
    pub coarse: bool,
}

impl Spans {
    pub fn of(patrols: &[Patrol], walls_in_range: f64) -> Self {
        let most_spans = MOST_SPANS.min(MOST_SPANS_TIMES_WALLS / walls_in_range);
        let mut count = 0.0;
        let mut total_seconds = 0.0;
        for patrol in patrols {
            total_seconds += patrol.period();
            for stretch in patrol.stretches() {
                count += spans_needed(patrol, &stretch);
            }
        }
        let coarse = count > most_spans;

        let mut of_patrols = Vec::new();
        for patrol in patrols {
            let mut spans = Vec::new();
            if coarse {
                let share = (patrol.period() / total_seconds * most_spans).ceil();
                cut_evenly(&(0.0..patrol.period()), share, &mut spans);
            } else {
                for stretch in patrol.stretches() {
                    cut_evenly(&stretch, spans_needed(patrol, &stretch), &mut spans);
                }
            }
            of_patrols.push(spans);
        }
        Self { of_patrols, coarse }
    }
}

/// A pause is one span, however long it lasts.
fn spans_needed(patrol: &Patrol, stretch: &Range<f64>) -> f64 {
    let seconds = stretch.end - stretch.start;
    let by_time = (seconds / SPAN_SECONDS).ceil();
    let (from, first_facing) = patrol.pose(stretch.start);
    let (halfway, halfway_facing) = patrol.pose(stretch.start + seconds / 2.0);
    if first_facing != halfway_facing {
        return by_time;
    }
    let by_walk = (from.distance(halfway) * 2.0 / LEAST_WALK).ceil();
    by_time.min(by_walk.max(1.0))
}

fn cut_evenly(whole: &Range<f64>, count: f64, spans: &mut Vec<Range<f64>>) {
    let time_at = |cut: u32| whole.start + (whole.end - whole.start) * f64::from(cut) / count;
    for cut in 0..count as u32 {
        spans.push(time_at(cut)..time_at(cut + 1));
    }
}
