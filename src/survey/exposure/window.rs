//! Repeating windows of time in which a place is seen, and the safe intervals between them.

/// Added to a time, in seconds, to be surely past it.
pub const JUST_AFTER: f64 = 1e-6;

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
    pub fn is_open(&self, time: f64) -> bool {
        self.since_opening(time) <= self.length
    }

    /// How long before `time` it last opened.
    fn since_opening(&self, time: f64) -> f64 {
        let since_start = time - self.start;
        since_start - (since_start / self.period).floor() * self.period
    }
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
    while let Some(open) = windows.iter().find(|window| window.is_open(start)) {
        start += open.length - open.since_opening(start) + JUST_AFTER;
        let never_closes = open.length >= open.period;
        if never_closes || start >= horizon {
            return None;
        }
    }
    if start >= horizon {
        return None;
    }
    let mut end = horizon;
    for window in windows {
        let next_opening = start + window.period - window.since_opening(start);
        end = end.min(next_opening);
    }
    Some(SafeInterval { start, end })
}
