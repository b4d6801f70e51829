//! Repeating windows of time in which a place is seen, and the safe intervals between them.

use std::ops::Range;

/// Added to a time, in seconds, to be surely past it.
pub const JUST_AFTER: f64 = 1e-6;
/// The search cannot tell apart the safe intervals on the two sides of a shorter window.
const SHORTEST_TRIMMED: f64 = 0.03;

/// When a place is seen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Seen {
    /// The windows that were listed mean nothing.
    Always,
    /// Which is never, if none were listed.
    OnlyInWindows,
}

/// Seen from `start` for `length`, and again every `period`. All are in seconds.
#[derive(Clone, Copy, Debug)]
pub struct Window {
    pub period: f64,
    pub start: f64,
    pub length: f64,
}

impl Window {
    pub const ALWAYS: Self = Self {
        period: 1.0,
        start: 0.0,
        length: 1.0,
    };

    pub fn is_open(&self, time: f64) -> bool {
        self.since_opening(time) <= self.length
    }

    pub fn is_ever_open(&self, during: &Range<f64>) -> bool {
        let since_opening = self.since_opening(during.start);
        since_opening <= self.length || during.start + self.period - since_opening <= during.end
    }

    pub fn middle(&self) -> f64 {
        self.start + self.length / 2.0
    }

    fn end(&self) -> f64 {
        self.start + self.length
    }

    /// Grows to take in a window that opens no sooner, unless there is a gap between them.
    fn absorb(&mut self, start: f64, length: f64) -> bool {
        if start > self.end() + JUST_AFTER {
            return false;
        }
        self.length = self.length.max(start + length - self.start);
        true
    }

    /// How long before `time` it last opened.
    fn since_opening(&self, time: f64) -> f64 {
        let since_start = time - self.start;
        since_start - floor(since_start / self.period) * self.period
    }
}

/// `f64::floor` is a call into a library on plain x86-64, and this is the search's innermost loop.
fn floor(value: f64) -> f64 {
    let truncated = value as i64 as f64;
    truncated - f64::from(u8::from(truncated > value))
}

/// A stretch of time in which no window is open.
#[derive(Clone, Copy, Debug)]
pub struct SafeInterval {
    pub start: f64,
    pub end: f64,
}

/// The first safe interval from `time` on, cut off at `horizon`. If `time` is safe, it starts then.
pub fn next_safe_interval(windows: &[Window], time: f64, horizon: f64) -> Option<SafeInterval> {
    let mut start = time;
    while start < horizon {
        let mut end = horizon;
        let mut closing = None;
        for window in windows {
            let since_opening = window.since_opening(start);
            if since_opening > window.length {
                end = end.min(start + window.period - since_opening);
            } else if window.length >= window.period {
                return None;
            } else {
                closing = Some(start + window.length - since_opening);
                break;
            }
        }
        match closing {
            Some(closing) => start = closing + JUST_AFTER,
            None => return Some(SafeInterval { start, end }),
        }
    }
    None
}

/// Takes `seconds` off both ends of each stretch in which windows of one period are open.
pub fn trim(windows: &mut Vec<Window>, seconds: f64) {
    for window in windows.iter_mut() {
        window.start = window.start.rem_euclid(window.period);
    }
    windows.sort_by(|a, b| (a.period.total_cmp(&b.period)).then(a.start.total_cmp(&b.start)));

    let mut trimmed = Vec::new();
    for of_one_period in windows.chunk_by(|a, b| a.period == b.period) {
        for mut window in joined(of_one_period) {
            if window.length + JUST_AFTER >= window.period {
                window.length = window.period;
            } else {
                window.start += seconds;
                window.length -= seconds * 2.0;
            }
            if window.length >= SHORTEST_TRIMMED {
                trimmed.push(window);
            }
        }
    }
    *windows = trimmed;
}

/// Makes one window of those that meet. They must have one period, and be in order of starting.
fn joined(windows: &[Window]) -> Vec<Window> {
    let mut joined: Vec<Window> = Vec::new();
    for &window in windows {
        if let Some(last) = joined.last_mut()
            && last.absorb(window.start, window.length)
        {
            continue;
        }
        joined.push(window);
    }
    // The last may run on into the next period's first.
    while let [first, .., last] = &mut joined[..]
        && last.absorb(first.start + first.period, first.length)
    {
        joined.remove(0);
    }
    joined
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Takes and gives the start and length of windows that repeat every ten seconds.
    fn trimmed_by_a_quarter(spans: &[[f64; 2]]) -> Vec<[f64; 2]> {
        let mut windows = Vec::new();
        for &[start, length] in spans {
            windows.push(Window {
                period: 10.0,
                start,
                length,
            });
        }
        trim(&mut windows, 0.25);
        let spans = windows.iter().map(|window| [window.start, window.length]);
        spans.collect()
    }

    #[test]
    fn trimming_opens_no_gap_where_windows_meet() {
        let meeting = trimmed_by_a_quarter(&[[3.0, 1.0], [2.0, 1.0]]);
        assert_eq!(meeting, [[2.25, 1.5]]);
        let round_the_end = trimmed_by_a_quarter(&[[0.0, 1.0], [-1.0, 1.0]]);
        assert_eq!(round_the_end, [[9.25, 1.5]]);
        let always = trimmed_by_a_quarter(&[[1.0, 5.0], [6.0, 5.0]]);
        assert_eq!(always, [[1.0, 10.0]]);
    }

    #[test]
    fn trimming_drops_a_brief_window() {
        let spans = trimmed_by_a_quarter(&[[1.0, 0.4], [5.0, 1.0]]);
        assert_eq!(spans, [[5.25, 0.5]]);
    }
}
