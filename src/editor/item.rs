//! One thing in a level, as the editor selects it and a frame tags it.

use crate::collision::Tag;
use crate::drag::Part;
use crate::frame::Frame;
use crate::geometry::{DVec2, Rect};
use crate::level::{ElementPainter, Isometry, Kind, Level};

/// More than a level may have of any kind.
const INDEXES_A_KIND: u32 = 1 << 15;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Item {
    pub kind: Kind,
    pub index: usize,
}

impl Item {
    pub fn new(kind: Kind, index: usize) -> Self {
        Self { kind, index }
    }

    /// In order.
    pub fn all(level: &Level) -> Vec<Self> {
        Kind::ALL
            .iter()
            .flat_map(|kind| Self::all_of(*kind, level))
            .collect()
    }

    /// Only these, as they look when selected.
    fn frame_of(items: &[Self], level: &Level, time: f64) -> Frame {
        let mut frame = Frame::default();
        for item in items {
            let mut painter = ElementPainter {
                frame: &mut frame,
                game: level.game,
                tag: item.tag(),
                time,
                is_selected: true,
                block_cutter: None,
            };
            item.kind.list().show(level, item.index, &mut painter);
        }
        frame
    }

    /// The middle of what it is picked by.
    pub(super) fn shown_at(self, level: &Level, time: f64) -> Option<DVec2> {
        Some(Self::frame_of(&[self], level, time).things.first()?.at)
    }

    /// The box round their shapes and corners. `None` if there are none.
    pub(super) fn bounds_of(items: &[Self], level: &Level) -> Option<Rect> {
        let frame = Self::frame_of(items, level, 0.0);
        let mut places = Vec::new();
        for thing in &frame.things {
            places.extend(thing.shape.bounds().corners());
        }
        let corners = frame
            .handles
            .iter()
            .filter(|handle| matches!(handle.grip.part, Part::Corner(_)));
        places.extend(corners.map(|handle| handle.at));
        places.first()?;
        Some(Rect::holding(places))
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

/// Transforms items as one, and then moves them all back until they are on the floor, so that its
/// edge squashes nothing. Returns whether they fit.
pub(super) fn transform_together(items: &[Item], level: &mut Level, by: &Isometry) -> bool {
    let mut places = Vec::new();
    for item in items {
        item.kind.list().transform(level, item.index, by);
        places.extend(item.kind.list().floor_places(level, item.index));
    }
    if places.is_empty() {
        return true;
    }
    let bounds = Rect::holding(places);
    let back = (-bounds.min()).max(DVec2::ZERO) + (level.size - bounds.max()).min(DVec2::ZERO);
    if back != DVec2::ZERO {
        for item in items {
            item.kind
                .list()
                .transform(level, item.index, &Isometry::shift(back));
        }
    }
    bounds.size().cmple(level.size).all()
}
