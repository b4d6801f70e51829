//! The simple values, as words.

use super::fields::{FixedLength, Value};
use crate::collision::Tag;
use crate::frame::{
    ConeKind, DrawLayer, EffectKind, Emblem, Ground, HudStyle, Hue, Ink, Look, Mood, Opacity,
    Palette, PipShape, PropKind, Stroke, Surface,
};
use crate::geometry::{Angle, DVec2, Rect, deg, xy};
use crate::replay::recording::RoundOutcome;

/// Reals are stored in thousandths, which keeps what people type and drag exact.
const STEPS_PER_UNIT: f64 = 1000.0;
/// Nothing that a scene shows is farther out, so a larger number is damage.
pub(super) const LARGEST_REAL: f64 = 1e11;

macro_rules! whole_numbers {
    ($($kind:ty),*) => {$(
        impl Value for $kind {
            fn write(&self, words: &mut Vec<i64>) {
                words.push(i64::from(*self));
            }

            fn read(words: &[i64]) -> Option<Self> {
                let &[word] = words else { return None };
                Self::try_from(word).ok()
            }
        }

        impl FixedLength for $kind {
            const WORDS: usize = 1;
        }
    )*};
}
whole_numbers!(u8, u16, u32, i32);

/// For enums that declare a number with each variant.
macro_rules! numbered_enums {
    ($($kind:ty),*) => {$(
        impl Value for $kind {
            fn write(&self, words: &mut Vec<i64>) {
                words.push(*self as i64);
            }

            fn read(words: &[i64]) -> Option<Self> {
                Self::from_repr(u16::read(words)?)
            }
        }
    )*};
}
numbered_enums!(
    ConeKind,
    DrawLayer,
    EffectKind,
    Emblem,
    Ground,
    HudStyle,
    Hue,
    Ink,
    Look,
    Mood,
    Opacity,
    PipShape,
    Palette,
    PropKind,
    RoundOutcome,
    Stroke,
    Surface
);

impl Value for bool {
    fn write(&self, words: &mut Vec<i64>) {
        words.push(i64::from(*self));
    }

    fn read(words: &[i64]) -> Option<Self> {
        Some(u8::read(words)? != 0)
    }
}

impl FixedLength for bool {
    const WORDS: usize = 1;
}

impl Value for f64 {
    fn write(&self, words: &mut Vec<i64>) {
        let steps = self.clamp(-LARGEST_REAL, LARGEST_REAL) * STEPS_PER_UNIT;
        words.push(steps.round() as i64);
    }

    fn read(words: &[i64]) -> Option<Self> {
        let [real] = reals(words)?;
        Some(real)
    }
}

impl FixedLength for f64 {
    const WORDS: usize = 1;
}

/// `None` unless the words are just so many reals.
pub(super) fn reals<const COUNT: usize>(words: &[i64]) -> Option<[f64; COUNT]> {
    let words: [i64; COUNT] = words.try_into().ok()?;
    let reals = words.map(|word| word as f64 / STEPS_PER_UNIT);
    if reals.iter().any(|real| real.abs() > LARGEST_REAL) {
        return None;
    }
    Some(reals)
}

impl Value for Angle {
    fn write(&self, words: &mut Vec<i64>) {
        self.degrees().write(words);
    }

    fn read(words: &[i64]) -> Option<Self> {
        f64::read(words).map(deg)
    }
}

impl Value for DVec2 {
    fn write(&self, words: &mut Vec<i64>) {
        self.x.write(words);
        self.y.write(words);
    }

    fn read(words: &[i64]) -> Option<Self> {
        reals(words).map(Self::from_array)
    }
}

impl FixedLength for DVec2 {
    const WORDS: usize = 2;
}

impl Value for Rect {
    fn write(&self, words: &mut Vec<i64>) {
        self.min().write(words);
        self.max().write(words);
    }

    fn read(words: &[i64]) -> Option<Self> {
        let [left, bottom, right, top] = reals(words)?;
        Some(Self::spanning(xy(left, bottom), xy(right, top)))
    }
}

impl FixedLength for Rect {
    const WORDS: usize = 4;
}

impl Value for Tag {
    fn write(&self, words: &mut Vec<i64>) {
        self.0.write(words);
    }

    fn read(words: &[i64]) -> Option<Self> {
        u32::read(words).map(Self)
    }
}

/// UTF-8, a byte to a word, so that one changed digit is one changed word.
impl Value for String {
    fn write(&self, words: &mut Vec<i64>) {
        words.extend(self.bytes().map(i64::from));
    }

    fn read(words: &[i64]) -> Option<Self> {
        let mut bytes = Vec::with_capacity(words.len());
        for &word in words {
            bytes.push(u8::try_from(word).ok()?);
        }
        Self::from_utf8(bytes).ok()
    }
}
