//! `[[room]]`

use super::diagram::Diagram;
use super::element::{Element, Make, Origin, Template};
use crate::frame::Note;
use crate::geometry::{DVec2, Rect};
use crate::level::fields::field::Field;
use crate::level::fields::record::Record;

/// A named patch of floor. It is only scenery.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Room {
    pub area: Rect,
    pub name: String,
    pub origin: Origin,
}

impl Record for Room {
    const FIELDS: &'static [Field<Self>] = &[
        Field::<Self>::new("name", |room| &mut room.name).label("Name"),
        Field::<Self>::new("rect", |room| &mut room.area)
            .label("Area")
            .required("[0, 0, 10, 8]"),
    ];
}

impl Element for Room {
    const KEY: &'static str = "room";
    const TITLE: &'static str = "Room";
    const MOST: usize = 1_000;
    const TEMPLATES: &'static [(Template, Make<Self>)] = &[];

    fn origin_mut(&mut self) -> &mut Origin {
        &mut self.origin
    }

    fn position(&self) -> DVec2 {
        self.area.min()
    }

    fn shift(&mut self, by: DVec2) {
        self.area = self.area.moved(by);
    }

    /// It has no body, so that dragging the floor within it pans the view.
    fn show(&self, diagram: &mut Diagram) {
        diagram.note(Note::Room(self.area, self.name.clone()));
    }

    fn heap_bytes(&self) -> usize {
        self.name.capacity()
    }
}
