//! How far ahead in time a search looks. All is in seconds.

/// The least and the most waiting that is allowed for.
const SHORTEST_WAIT: f64 = 40.0;
const LONGEST_WAIT: f64 = 1800.0;
/// As much as most routes among shadows need.
const SHORT_WAIT: f64 = 6.0;
const LONGEST_HORIZON: f64 = 50_000.0;
/// A common period longer than this is not waited for.
const LONGEST_COMMON_PERIOD: u32 = 600;
/// How many times longer each early part is than the last.
const EARLY_PART_GROWTH: f64 = 4.0;

#[derive(Clone, Copy)]
pub struct Horizon {
    pub seconds: f64,
    /// When the thief would finish with no waiting, by a way twice as long as the shortest.
    walking_time: f64,
    /// Of all the watchers that move.
    slowest_period: f64,
    /// It grows no further.
    limit: f64,
}

impl Horizon {
    pub fn new(start_time: f64, shortest_walk: f64, goal_count: usize, periods: &[f64]) -> Self {
        let slowest_period = periods.iter().copied().fold(0.0, f64::max);
        let waiting_time = (slowest_period * (2 * goal_count + 2) as f64)
            .max(SHORTEST_WAIT)
            .max(common_period(periods).unwrap_or(0.0));
        let walking_time = start_time + shortest_walk * 2.0;
        let rounded_up = ((walking_time + waiting_time) / 10.0).ceil() * 10.0;
        let limit = (walking_time + LONGEST_WAIT).min(LONGEST_HORIZON);
        Self {
            seconds: rounded_up.min(limit),
            walking_time,
            slowest_period,
            limit,
        }
    }

    /// It still leaves time for the walk.
    pub fn cut_to(mut self, seconds: f64) -> Self {
        self.limit = self.limit.min(seconds.max(self.walking_time).ceil());
        self.seconds = self.seconds.min(self.limit);
        self
    }

    /// For a question about only part of the walk. It leaves each watcher two more periods.
    pub fn ending_soon_after(mut self, seconds: f64) -> Self {
        self.seconds = self.seconds.min(seconds + self.slowest_period * 2.0 + 1.0);
        self.limit = self.seconds;
        self
    }

    /// Shorter horizons to try first among shadows, which cost as much as the time that they cover.
    pub fn early_parts_among_shadows(&self, longest_cycle: f64) -> Vec<f64> {
        let sampled = self.seconds.min(longest_cycle);
        let mut parts = Vec::new();
        let mut seconds = self.walking_time + SHORT_WAIT;
        while seconds * 1.5 < sampled {
            parts.push(seconds);
            seconds *= EARLY_PART_GROWTH;
        }
        parts
    }

    /// Shorter horizons to try first, where a patrol is so long that most of it may never matter.
    pub fn early_parts(&self) -> Vec<f64> {
        let sampled = self.seconds.min(self.slowest_period);
        let mut parts = Vec::new();
        let mut seconds = self.walking_time + SHORTEST_WAIT / 2.0;
        while seconds * EARLY_PART_GROWTH < sampled {
            parts.push(seconds);
            seconds *= EARLY_PART_GROWTH;
        }
        parts
    }

    pub fn can_grow(&self) -> bool {
        self.seconds < self.limit
    }

    pub fn double(&mut self) {
        self.seconds = (self.seconds * 2.0).min(self.limit);
    }

    /// Whether the thief was still getting further so near the end that it may only need longer.
    pub fn cuts_short(&self, last_progress: f64) -> bool {
        last_progress + self.slowest_period * 2.0 > self.seconds
    }

    /// Whether the walk alone may take longer than any horizon.
    pub fn cuts_walk_short(&self) -> bool {
        self.walking_time > self.limit
    }

    /// Whether finding nothing before `time` is enough to say that there is no route.
    pub fn is_enough(&self, time: f64) -> bool {
        time > self.walking_time + self.slowest_period * 4.0
    }
}

/// After how long all the periods repeat together, to a tenth of a second.
fn common_period(periods: &[f64]) -> Option<f64> {
    let mut in_tenths = Vec::new();
    for period in periods {
        let tenths = (period * 10.0).round() as u32;
        in_tenths.push(tenths.max(1));
    }
    for time in 1..=LONGEST_COMMON_PERIOD * 10 {
        if in_tenths.iter().all(|&period| time.is_multiple_of(period)) {
            return Some(f64::from(time) / 10.0);
        }
    }
    None
}
