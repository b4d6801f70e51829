//! `[[drum]]`

use super::element::{Element, Make, Origin, Template, tidy};
use super::painter::ElementPainter;
use crate::frame::{DrawLayer, Ink, Look, Note, Opacity};
use crate::geometry::{DVec2, Shape, xy};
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
        &[(Template::new("Drum", xy(1.5, 1.5)), |at| {
            Some(Self {
                at,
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
        self.at
    }

    fn shift(&mut self, by: DVec2) {
        self.at = tidy(self.at + by);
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
