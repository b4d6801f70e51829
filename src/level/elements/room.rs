//! `[[room]]`

use super::element::{Element, Make, Origin, Template};
use super::painter::ElementPainter;
use crate::frame::Note;
use crate::geometry::{DVec2, Rect};
use crate::level::fields::field::Field;
use crate::level::fields::limits::Limits;
use crate::level::fields::reader::Format;
use crate::level::fields::schema::Schema;
use crate::level::game::Game;

const PERCENTAGE: Limits = Limits {
    valid: 0.0..=100.0,
    rule: "from 0 to 100",
    typed: 0.0..=100.0,
    slider: 0.0..=100.0,
    unit: "%",
};

/// A named patch of floor. To the games it is only scenery.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Room {
    pub area: Rect,
    pub name: String,
    /// The percentage of it that must be seen.
    pub cover: f64,
    pub origin: Origin,
}

impl Room {
    /// What a report calls it, given its index in the level.
    pub fn title(&self, index: usize) -> String {
        // Control characters could give orders to a terminal.
        let name = self.name.replace(char::is_control, "");
        if name.trim().is_empty() {
            return format!("room {}", index + 1);
        }
        name
    }
}

impl Schema for Room {
    const FIELDS: &'static [Field<Self>] = &[
        Field::<Self>::new("name", |room| &mut room.name).label("Name"),
        Field::<Self>::new("rect", |room| &mut room.area)
            .label("Area")
            .required("[0, 0, 10, 8]"),
        Field::<Self>::new("cover", |room| &mut room.cover)
            .label("Cover")
            .limits(PERCENTAGE)
            .since(Format::Two),
    ];
}

impl Element for Room {
    const KEY: &'static str = "room";
    const TITLE: &'static str = "Room";
    const MOST: usize = 1_000;
    const IS_FOR: fn(Game) -> bool = Game::has_thief;
    const TEMPLATES: &'static [(Template, Make<Self>)] = &[];

    fn origin(&self) -> Origin {
        self.origin
    }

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
    fn show(&self, painter: &mut ElementPainter) {
        painter.note(Note::Room(self.area, self.name.clone()));
    }

    fn heap_bytes(&self) -> usize {
        self.name.capacity()
    }
}
