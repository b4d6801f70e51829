//! How an element draws itself in the editor.

use super::blocks::BlockCutter;
use crate::collision::Tag;
use crate::drag::{Handle, Part};
use crate::frame::{DrawLayer, Frame, Ink, Look, Mood, Note, Thing};
use crate::geometry::{DVec2, Rect, Shape};
use crate::level::game::Game;

/// The editor's frame, as one element sees it.
pub struct ElementPainter<'a> {
    pub frame: &'a mut Frame,
    pub game: Game,
    /// The element's own, which its first thing, its cone and its handles have.
    pub tag: Tag,
    /// The moment at which sweeps and patrols are shown, in seconds.
    pub time: f64,
    pub is_selected: bool,
    /// Only an arena has one.
    pub block_cutter: Option<BlockCutter>,
}

impl ElementPainter<'_> {
    /// An element may have this many things, with a tag each from its own upward.
    pub const MOST_THINGS: u32 = 2048;

    /// Adds a thing that cannot be picked.
    pub fn thing(&mut self, look: Look, layer: DrawLayer, shape: Shape) -> &mut Thing {
        let tag = self.next_tag();
        let mut thing = Thing::new(tag, look, shape).on(layer);
        if self.is_selected {
            thing.mood = Mood::Selected;
        }
        self.frame.things.push_mut(thing)
    }

    /// Adds a thing by which the element is picked and moved. A drag shows `position` as it goes.
    pub fn body(
        &mut self,
        look: Look,
        layer: DrawLayer,
        shape: Shape,
        position: DVec2,
    ) -> &mut Thing {
        if self.is_selected {
            self.trace(shape.clone());
        }
        self.body_part(look, layer, shape, position)
    }

    /// As [`body`](Self::body), but it is not traced when selected.
    pub fn body_part(
        &mut self,
        look: Look,
        layer: DrawLayer,
        shape: Shape,
        position: DVec2,
    ) -> &mut Thing {
        let handle = Handle::new(self.next_tag(), Part::Body, position, 0.0);
        self.frame.handles.push(handle);
        self.thing(look, layer, shape)
    }

    /// Outlines a shape as selected.
    pub fn trace(&mut self, shape: Shape) {
        self.note(Note::Traced(shape, Ink::Player));
    }

    pub fn handle(&mut self, part: Part, at: DVec2, value: f64) {
        let handle = Handle::new(self.tag, part, at, value);
        self.frame.handles.push(handle);
    }

    pub fn corner_handles(&mut self, corners: &[DVec2]) {
        for (index, corner) in corners.iter().enumerate() {
            self.handle(Part::Corner(index as u16), *corner, 0.0);
        }
    }

    /// While it is selected, a box has a handle at each corner.
    pub fn area_handles(&mut self, area: Rect) {
        if self.is_selected {
            self.corner_handles(&area.corners());
        }
    }

    /// A small body, for something so large and flat that it must not take every click.
    pub fn mark(&mut self, at: DVec2, position: DVec2) {
        let mark = Rect::around(at, DVec2::splat(0.3)).into();
        self.body(Look::PropMark, DrawLayer::Floor, mark, position);
    }

    pub fn note(&mut self, note: Note) {
        self.frame.notes.push(note);
    }

    fn next_tag(&self) -> Tag {
        match self.frame.things.last() {
            Some(last) if last.tag >= self.tag => Tag(last.tag.0 + 1),
            _ => self.tag,
        }
    }
}
