//! One thing in a level, as the editor selects it and a frame tags it.

use crate::collision::Tag;
use crate::geometry::DVec2;
use crate::level::{ElementPainter, Kind, Level};

/// More than a level may have of any kind.
const INDEXES_A_KIND: u32 = 1 << 15;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Item {
    pub kind: Kind,
    pub index: usize,
}

impl Item {
    pub fn new(kind: Kind, index: usize) -> Self {
        Self { kind, index }
    }

    /// Each of one kind, in order.
    pub fn all_of(kind: Kind, level: &Level) -> impl Iterator<Item = Self> + use<> {
        (0..kind.list().count(level)).map(move |index| Self { kind, index })
    }

    /// The first of its tags. They rise with the kind and then the index, as a frame needs.
    pub fn tag(self) -> Tag {
        let number = self.kind as u32 * INDEXES_A_KIND + self.index as u32;
        Tag(number * ElementPainter::MOST_THINGS)
    }

    /// The item that any of its tags belongs to.
    pub fn of(Tag(tag): Tag) -> Option<Self> {
        let number = tag / ElementPainter::MOST_THINGS;
        Some(Self {
            kind: *Kind::ALL.get((number / INDEXES_A_KIND) as usize)?,
            index: (number % INDEXES_A_KIND) as usize,
        })
    }

    pub fn title(self) -> String {
        self.kind.list().title(self.index)
    }

    pub fn is_camera(self) -> bool {
        self.kind == Kind::Camera
    }

    /// Whether it can be duplicated and deleted.
    pub fn is_removable(self) -> bool {
        !self.kind.list().is_single()
    }

    pub(super) fn is_in(self, level: &Level) -> bool {
        self.index < self.kind.list().count(level)
    }

    pub(super) fn position(self, level: &Level) -> DVec2 {
        self.kind.list().position(level, self.index)
    }

    pub(super) fn shift(self, level: &mut Level, by: DVec2) {
        self.kind.list().shift(level, self.index, by);
    }
}
