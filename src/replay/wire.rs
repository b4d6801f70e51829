//! Values as lists of whole numbers: the vocabulary of the replay file.

use crate::geometry::{Angle, DVec2};
use std::sync::Arc;

/// Lengths and angles are stored in thousandths, which keeps what people type and drag exact.
const QUANTA: f64 = 1000.0;
/// Nothing that a scene shows is farther out, so a larger number is damage.
const LARGEST: f64 = 1e11;

pub(super) trait Sink {
    fn whole(&mut self, number: i64);
    fn real(&mut self, number: f64);
}

/// Quantises.
impl Sink for Vec<i64> {
    fn whole(&mut self, number: i64) {
        self.push(number);
    }

    fn real(&mut self, number: f64) {
        self.push((number.clamp(-LARGEST, LARGEST) * QUANTA).round() as i64);
    }
}

/// Hashes every bit, by FNV-1a on whole words.
pub(super) struct Fingerprint(pub u64);

impl Sink for Fingerprint {
    fn whole(&mut self, number: i64) {
        self.0 = (self.0 ^ number as u64)
            .wrapping_mul(0x0100_0000_01B3)
            .rotate_left(23);
    }

    fn real(&mut self, number: f64) {
        // Adding zero turns -0 into 0.
        self.whole((number + 0.0).to_bits() as i64);
    }
}

pub(super) type Words<'a> = std::slice::Iter<'a, i64>;

pub(super) trait Wire: Sized {
    fn put(&self, out: &mut impl Sink);
    /// `None` if the words are not such a value.
    fn take(words: &mut Words) -> Option<Self>;
}

macro_rules! wire_whole {
    ($($kind:ty),*) => {$(
        impl Wire for $kind {
            fn put(&self, out: &mut impl Sink) {
                out.whole((*self).into());
            }
            fn take(words: &mut Words) -> Option<Self> {
                Self::try_from(*words.next()?).ok()
            }
        }
    )*};
}
wire_whole!(u8, u16, u32, i16, i32, i64);

/// Stores a type as another that it converts to and from.
macro_rules! wire_as {
    ($kind:ty, $stored:ty, $into:expr, $from:expr) => {
        impl Wire for $kind {
            fn put(&self, out: &mut impl Sink) {
                let into: fn(&Self) -> $stored = $into;
                into(self).put(out);
            }
            fn take(words: &mut Words) -> Option<Self> {
                let from: fn($stored) -> Option<Self> = $from;
                from(Wire::take(words)?)
            }
        }
    };
}

/// Stores a struct's fields in the order listed.
macro_rules! wire_struct {
    ($kind:ident { $($field:ident),* }) => {
        impl Wire for $kind {
            fn put(&self, out: &mut impl Sink) {
                $(self.$field.put(out);)*
            }
            fn take(words: &mut Words) -> Option<Self> {
                Some(Self { $($field: Wire::take(words)?),* })
            }
        }
    };
}

/// Stores an enum as its variant's number and then its fields.
macro_rules! wire_enum {
    ($kind:ident { $($number:literal $variant:ident $(($($field:ident),*))?),* $(,)? }) => {
        impl Wire for $kind {
            fn put(&self, out: &mut impl Sink) {
                match self {$(
                    Self::$variant $(($($field),*))? => {
                        out.whole($number);
                        $($($field.put(out);)*)?
                    }
                )*}
            }
            fn take(words: &mut Words) -> Option<Self> {
                match words.next()? {
                    $($number => {
                        $($(let $field = Wire::take(words)?;)*)?
                        Some(Self::$variant $(($($field),*))?)
                    })*
                    _ => None,
                }
            }
        }
    };
}
pub(super) use {wire_as, wire_enum, wire_struct};

wire_as!(bool, u8, |flag| u8::from(*flag), |number| Some(number != 0));

wire_as!(DVec2, [f64; 2], DVec2::to_array, |pair| Some(pair.into()));
wire_as!(Angle, f64, |angle| angle.degrees(), |degrees| Some(
    Angle::from_degrees(degrees)
));
wire_as!(String, Vec<u8>, |text| text.clone().into_bytes(), |bytes| {
    String::from_utf8(bytes).ok()
});

impl Wire for f64 {
    fn put(&self, out: &mut impl Sink) {
        out.real(*self);
    }

    fn take(words: &mut Words) -> Option<Self> {
        Some(*words.next()? as f64 / QUANTA).filter(|number| number.abs() <= LARGEST)
    }
}

fn put_all<T: Wire>(items: &[T], out: &mut impl Sink) {
    out.whole(items.len() as i64);
    items.iter().for_each(|item| item.put(out));
}

impl<T: Wire> Wire for Vec<T> {
    fn put(&self, out: &mut impl Sink) {
        put_all(self, out);
    }

    /// It grows as items really arrive, so a false count allocates nothing.
    fn take(words: &mut Words) -> Option<Self> {
        (0..u32::take(words)?).map(|_| T::take(words)).collect()
    }
}

impl<T: Wire> Wire for Arc<[T]> {
    fn put(&self, out: &mut impl Sink) {
        put_all(self, out);
    }

    fn take(words: &mut Words) -> Option<Self> {
        Vec::take(words).map(Into::into)
    }
}

impl<T: Wire> Wire for Arc<T> {
    fn put(&self, out: &mut impl Sink) {
        T::put(self, out);
    }

    fn take(words: &mut Words) -> Option<Self> {
        T::take(words).map(Arc::new)
    }
}

impl<T: Wire> Wire for Option<T> {
    fn put(&self, out: &mut impl Sink) {
        put_all(self.as_slice(), out);
    }

    fn take(words: &mut Words) -> Option<Self> {
        if bool::take(words)? {
            T::take(words).map(Some)
        } else {
            Some(None)
        }
    }
}

impl<T: Wire, const N: usize> Wire for [T; N] {
    fn put(&self, out: &mut impl Sink) {
        self.iter().for_each(|item| item.put(out));
    }

    fn take(words: &mut Words) -> Option<Self> {
        (0..N)
            .map(|_| T::take(words))
            .collect::<Option<Vec<T>>>()?
            .try_into()
            .ok()
    }
}
