//! The working behind an answer, written down by the code that decides it.

use std::fmt;

/// The most decimals shown to tell two numbers apart. More would show only rounding.
const MOST_DECIMALS: usize = 12;

/// An answer and the steps that led to it. Print it to read them; the wording may improve
/// between releases.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Working {
    hit: bool,
    steps: Vec<String>,
}

impl Working {
    /// The answer itself.
    pub fn is_hit(&self) -> bool {
        self.hit
    }

    /// Runs a test, and keeps its steps and its answer.
    pub(crate) fn of(decide: impl FnOnce(&mut Self) -> bool) -> Self {
        let mut working = Self::default();
        working.hit = decide(&mut working);
        working
    }
}

impl fmt::Display for Working {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.steps.join(", "))
    }
}

/// Where a test reports each step. With [`Silent`] the reports compile to nothing.
pub(crate) trait Notes {
    /// Reports a step. Its text is made only if it will be kept.
    fn say(&mut self, step: impl FnOnce() -> String);

    /// Reports a step that went one way or the other, and hands back which.
    #[inline]
    fn either(&mut self, holds: bool, yes: &str, no: &str) -> bool {
        let step = if holds { yes } else { no };
        self.say(|| step.to_owned());
        holds
    }

    /// Reports whether a length is under a limit, as solids need, and hands that back.
    #[inline]
    fn under(&mut self, holds: bool, what: &str, value: f64, limit_name: &str, limit: f64) -> bool {
        self.say(|| {
            let (value, limit) = told_apart(value, limit, 1);
            let sign = if holds { '<' } else { '≥' };
            format!("{what} {value} {sign} {limit_name} {limit}")
        });
        holds
    }
}

/// Notes that nobody reads.
pub(crate) struct Silent;

impl Notes for Silent {
    #[inline]
    fn say(&mut self, _: impl FnOnce() -> String) {}
}

impl Notes for Working {
    fn say(&mut self, step: impl FnOnce() -> String) {
        self.steps.push(step());
    }
}

/// A value and its limit, with at least `fewest_decimals`. More are shown if that is what tells
/// them apart, or keeps the limit within 2% of the truth.
pub(super) fn told_apart(value: f64, limit: f64, fewest_decimals: usize) -> (String, String) {
    let size = value.abs().max(limit.abs()).max(1.0);
    let are_equal = (value - limit).abs() <= 1e-13 * size;
    for decimals in fewest_decimals..=MOST_DECIMALS {
        let shown_value = fixed(value, decimals);
        let shown_limit = fixed(limit, decimals);
        let shows_difference = are_equal || shown_value != shown_limit;
        let keeps_limit = shown_limit
            .parse::<f64>()
            .is_ok_and(|shown| (shown - limit).abs() <= limit.abs() * 0.02);
        if shows_difference && keeps_limit {
            return (shown_value, shown_limit);
        }
    }
    (fixed(value, fewest_decimals), fixed(limit, fewest_decimals))
}

fn fixed(value: f64, decimals: usize) -> String {
    // Adding zero turns -0 into 0.
    format!("{:.decimals$}", value + 0.0)
}

/// A number with at most so many decimals, and no trailing zeros.
pub(crate) fn short(value: f64, decimals: usize) -> String {
    let padded = format!("{value:.decimals$}");
    let mut text = padded.as_str();
    if decimals > 0 {
        text = text.trim_end_matches('0').trim_end_matches('.');
    }
    if text == "-0" {
        text = "0";
    }
    text.to_owned()
}

/// As [`short`], for an area, a length or the like, which must not read as 0 unless it is. One too
/// small for so many decimals gets two significant digits.
pub(crate) fn short_size(value: f64, decimals: usize) -> String {
    let last_decimal = 0.1_f64.powi(decimals as i32);
    if value.abs() >= last_decimal {
        return short(value, decimals);
    }
    let two_digits = format!("{value:.1e}");
    in_full(two_digits.parse().unwrap_or(value))
}

/// A number that reads back as itself. A very small or large one has an exponent, as in `1e-300`.
pub(crate) fn in_full(value: f64) -> String {
    if value == 0.0 || (1e-6..1e16).contains(&value.abs()) {
        // Adding zero turns -0 into 0.
        (value + 0.0).to_string()
    } else {
        format!("{value:e}")
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_small_size_does_not_read_as_zero() {
        let areas = [0.0, 1.234e-300, 0.0123, 0.3, 0.999, 12.3].map(|area| short_size(area, 0));
        assert_eq!(areas, ["0", "1.2e-300", "0.012", "0.3", "1", "12"]);
        assert_eq!(short_size(0.04, 1), "0.04");
        assert_eq!(short_size(0.26, 1), "0.3");
    }

    #[test]
    fn a_number_in_full_has_no_long_run_of_zeros() {
        let numbers = [-0.0, -1e-300, 0.000_25, 45.1, 1e9, 1e300].map(in_full);
        assert_eq!(
            numbers,
            ["0", "-1e-300", "0.00025", "45.1", "1000000000", "1e300"]
        );
    }
}
