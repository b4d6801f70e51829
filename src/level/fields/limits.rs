//! What a number may be: in a file, when typed in the editor, and on its slider.

use std::ops::RangeInclusive;

/// Of a floor, in world units.
pub const LONGEST_SIDE: f64 = 10_000.0;
/// In one list, such as the loot or a guard's path.
pub const MOST_PLACES: usize = 1_000;

#[derive(Clone, Debug, PartialEq)]
pub struct Limits {
    /// A file with any other number is refused.
    pub valid: RangeInclusive<f64>,
    /// `valid`, in words.
    pub rule: &'static str,
    /// A number that is typed in the editor is brought within this.
    pub typed: RangeInclusive<f64>,
    pub slider: RangeInclusive<f64>,
    pub unit: &'static str,
}

impl Limits {
    pub const COORDINATE: Self = Self {
        valid: f64::MIN..=f64::MAX,
        rule: "a number",
        typed: -LONGEST_SIDE..=2.0 * LONGEST_SIDE,
        slider: 0.0..=1.0,
        unit: "",
    };

    pub const DIRECTION: Self = Self {
        typed: -360.0..=360.0,
        slider: 0.0..=360.0,
        unit: "°",
        ..Self::COORDINATE
    };

    pub const FIELD_OF_VIEW: Self = Self {
        valid: 0.0..=360.0,
        rule: "from 0 to 360",
        typed: 0.0..=360.0,
        ..Self::DIRECTION
    };

    /// For a length, a speed or a period.
    pub const fn positive(slider: RangeInclusive<f64>) -> Self {
        Self {
            valid: 1e-9..=f64::MAX,
            rule: "above 0",
            typed: 0.01..=2.0 * LONGEST_SIDE,
            slider,
            unit: "",
        }
    }

    pub const fn in_seconds(self) -> Self {
        Self { unit: " s", ..self }
    }
}
