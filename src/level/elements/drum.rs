//! `[[drum]]`

use super::element::{Element, Origin};
use super::isometry::Isometry;
use super::painter::ElementPainter;
use super::template::{Gesture, Make, Template};
use crate::frame::{DrawLayer, Ink, Look, Note, Opacity};
use crate::geometry::{DVec2, Shape};
use crate::level::fields::field::Field;
use crate::level::fields::reader::Format;
use crate::level::fields::schema::Schema;
use crate::level::game::Game;

/// A drum of fuel, which a shell or another's blast bursts.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Drum {
    pub at: DVec2,
    pub origin: Origin,
}

impl Drum {
    /// In world units. All that can break and comes this near its middle is destroyed.
    pub const BLAST_RADIUS: f64 = 2.4;

    pub fn shape(&self) -> Shape {
        Shape::disc(self.at, 0.55)
    }
}

impl Schema for Drum {
    const FIELDS: &'static [Field<Self>] = &[Field::<Self>::new("at", |drum| &mut drum.at)
        .label("At")
        .on_floor()
        .required("[2, 2]")];
}

impl Element for Drum {
    const KEY: &'static str = "drum";
    const TITLE: &'static str = "Drum";
    const MOST: usize = 200;
    const FORMAT: Format = Format::Two;
    const IS_FOR: fn(Game) -> bool = Game::is_blind_spot;
    const TEMPLATES: &'static [(Template, Make<Self>)] =
        &[(Template::new("Drum", Gesture::Place), |like, sketch| {
            Some(Self {
                at: sketch.first(),
                ..like
            })
        })];

    fn origin(&self) -> Origin {
        self.origin
    }

    fn origin_mut(&mut self) -> &mut Origin {
        &mut self.origin
    }

    fn position(&self) -> DVec2 {
        self.at
    }

    fn transform(&mut self, by: &Isometry) {
        self.at = by.place(self.at);
    }

    fn show(&self, painter: &mut ElementPainter) {
        let thing = painter.body(Look::Drum, DrawLayer::Furniture, self.shape(), self.at);
        thing.opacity = Opacity::Opaque;
        let blast = Shape::disc(self.at, Self::BLAST_RADIUS);
        painter.note(Note::Traced(blast, Ink::Faint));
    }

    fn heap_bytes(&self) -> usize {
        0
    }
}
