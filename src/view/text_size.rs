//! How much larger than usual the text is. What holds the text grows with it, and the world does
//! not.

use std::str::FromStr;

const STEP_PERCENT: u8 = 10;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TextSize {
    percent: u8,
}

impl TextSize {
    pub const USUAL: Self = Self { percent: 100 };
    pub const LARGEST: Self = Self { percent: 150 };

    /// The closest that is within the limits.
    pub fn nearest(factor: f64) -> Self {
        let percent = (factor * 100.0).round() as u8;
        Self {
            percent: percent.clamp(Self::USUAL.percent, Self::LARGEST.percent),
        }
    }

    pub fn factor(self) -> f64 {
        f64::from(self.percent) / 100.0
    }

    pub fn larger(self) -> Self {
        Self {
            percent: (self.percent + STEP_PERCENT).min(Self::LARGEST.percent),
        }
    }

    pub fn smaller(self) -> Self {
        Self {
            percent: (self.percent - STEP_PERCENT).max(Self::USUAL.percent),
        }
    }
}

impl FromStr for TextSize {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let least = Self::USUAL.factor();
        let most = Self::LARGEST.factor();
        match text.parse() {
            Ok(factor) if (least..=most).contains(&factor) => Ok(Self::nearest(factor)),
            _ => Err(format!(
                "it must be a factor from {least} to the limit of {most}, such as 1.25"
            )),
        }
    }
}
