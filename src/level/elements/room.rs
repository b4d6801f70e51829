//! `[[room]]`

use super::element::{Element, GridDrag, Origin};
use super::isometry::Isometry;
use super::painter::ElementPainter;
use super::template::{Gesture, Make, Template};
use crate::frame::Note;
use crate::geometry::{DVec2, Rect, xy};
use crate::level::fields::field::Field;
use crate::level::fields::limits::Limits;
use crate::level::fields::reader::Format;
use crate::level::fields::schema::Schema;
use crate::level::game::Game;

/// How far inside its corner it is picked, clear of its walls, in world units.
const MARK_INSET: f64 = 1.0;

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
    const TEMPLATES: &'static [(Template, Make<Self>)] =
        &[(Template::new("Room", Gesture::Box).key('R'), |_, sketch| {
            Some(Self {
                area: sketch.area()?,
                name: "Room".to_owned(),
                ..Self::default()
            })
        })];

    fn origin(&self) -> Origin {
        self.origin
    }

    fn origin_mut(&mut self) -> &mut Origin {
        &mut self.origin
    }

    fn position(&self) -> DVec2 {
        self.area.min()
    }

    fn transform(&mut self, by: &Isometry) {
        self.area = by.area(self.area);
    }

    fn show(&self, painter: &mut ElementPainter) {
        let inset = (self.area.size() / 2.0).min(DVec2::splat(MARK_INSET));
        let top_left = xy(self.area.min().x + inset.x, self.area.max().y - inset.y);
        painter.mark(top_left, self.position());
        painter.note(Note::Room(self.area, self.name.clone()));
        if painter.is_selected {
            painter.trace(self.area.into());
        }
        painter.area_handles(self.area);
    }

    fn dragged(&self, drag: &GridDrag) -> Option<Self> {
        let area = drag.resized(self.area)?;
        Some(Self {
            area,
            ..self.clone()
        })
    }

    fn heap_bytes(&self) -> usize {
        self.name.capacity()
    }
}
