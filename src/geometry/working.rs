//! The working behind an answer, written down by the code that decides it.

use std::fmt;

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
    fn say(&mut self, step: impl FnOnce() -> String);

    /// Reports a step that went one way or the other, and hands back which.
    #[inline]
    fn either(&mut self, holds: bool, yes: &str, no: &str) -> bool {
        self.say(|| if holds { yes } else { no }.to_owned());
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

/// Two numbers with at least `places` decimals, and more if that is what shows how they differ.
pub(super) fn told_apart(a: f64, b: f64, places: usize) -> (String, String) {
    let size = a.abs().max(b.abs());
    let same = (a - b).abs() <= 1e-13 * size.max(1.0);
    let show = |places: usize| {
        (
            format!("{:.places$}", a + 0.0),
            format!("{:.places$}", b + 0.0),
        )
    };
    let keeps_limit = |shown: &str| {
        shown
            .parse::<f64>()
            .is_ok_and(|shown| (shown - b).abs() <= b.abs() * 0.02)
    };
    (places..13)
        .map(show)
        .find(|(x, y)| (same || x != y) && keeps_limit(y))
        .unwrap_or_else(|| show(places))
}

/// A number with at most `places` decimals and no trailing zeros.
pub(crate) fn short(value: f64, places: usize) -> String {
    let text = format!("{value:.places$}");
    let text = if places > 0 {
        text.trim_end_matches('0').trim_end_matches('.')
    } else {
        &text
    };
    if text == "-0" { "0" } else { text }.to_owned()
}
