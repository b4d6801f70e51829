//! Simple values, taken from the front of a step's words. `None` means damage.

use crate::collision::Tag;
use crate::geometry::{Angle, DVec2, Rect, deg, xy};

/// Nothing that a scene shows is farther out.
pub(super) const LARGEST_REAL: f64 = 1e11;

pub(super) struct Words<'a> {
    rest: &'a [i64],
}

impl<'a> Words<'a> {
    pub fn new(words: &'a [i64]) -> Self {
        Self { rest: words }
    }

    pub fn word(&mut self) -> Option<i64> {
        self.rest.split_off_first().copied()
    }

    pub fn whole<T: TryFrom<i64>>(&mut self) -> Option<T> {
        T::try_from(self.word()?).ok()
    }

    pub fn flag(&mut self) -> Option<bool> {
        Some(self.whole::<u8>()? != 0)
    }

    /// Stored in thousandths.
    pub fn real(&mut self) -> Option<f64> {
        let real = self.word()? as f64 / 1000.0;
        if real.abs() > LARGEST_REAL {
            return None;
        }
        Some(real)
    }

    pub fn angle(&mut self) -> Option<Angle> {
        Some(deg(self.real()?))
    }

    pub fn point(&mut self) -> Option<DVec2> {
        Some(xy(self.real()?, self.real()?))
    }

    pub fn rect(&mut self) -> Option<Rect> {
        Some(Rect::spanning(self.point()?, self.point()?))
    }

    pub fn tag(&mut self) -> Option<Tag> {
        Some(Tag(self.whole()?))
    }

    pub fn text(&mut self) -> Option<String> {
        String::from_utf8(self.list(Self::whole)?).ok()
    }

    /// The entry of `table` whose index is stored.
    pub fn one_of<T: Copy>(&mut self, table: &[T]) -> Option<T> {
        table.get(self.whole::<usize>()?).copied()
    }

    /// A count, and then the items. It grows as they arrive, so a false count allocates nothing.
    pub fn list<T>(&mut self, read: impl Fn(&mut Self) -> Option<T>) -> Option<Vec<T>> {
        let count: u32 = self.whole()?;
        let mut items = Vec::new();
        for _ in 0..count {
            items.push(read(self)?);
        }
        Some(items)
    }

    /// A flag, and then the value if the flag is set.
    pub fn optional<T>(&mut self, read: impl Fn(&mut Self) -> Option<T>) -> Option<Option<T>> {
        if self.flag()? {
            Some(Some(read(self)?))
        } else {
            Some(None)
        }
    }
}
