//! `[[backup]]`

use super::element::{Element, GridDrag, Origin};
use super::guard::Guard;
use super::isometry::Isometry;
use super::painter::ElementPainter;
use super::template::{Gesture, Make, Template};
use crate::frame::{DrawLayer, Ink, Look, Note, Stroke};
use crate::geometry::{Angle, DVec2, Shape};
use crate::level::fields::field::Field;
use crate::level::fields::limits::Limits;
use crate::level::fields::reader::Format;
use crate::level::fields::schema::Schema;
use crate::level::game::Game;
use crate::level::syntax::problem::Problem;
use crate::level::syntax::table::Table;

/// A guard in reserve. He waits under a hatch at the start of his path until the alarm sounds, and
/// afterwards stays to walk it.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Backup {
    pub guard: Guard,
}

impl Backup {
    pub fn walking(path: Vec<DVec2>) -> Self {
        Self {
            guard: Guard::walking(path),
        }
    }

    /// Nothing collides with it.
    pub fn hatch(&self) -> Shape {
        Shape::disc(self.position(), 0.7)
    }
}

impl Schema for Backup {
    const FIELDS: &'static [Field<Self>] = &[
        Field::<Self>::new("path", |backup| &mut backup.guard.path)
            .label("Point")
            .on_floor()
            .required("[[4, 4], [12, 4]]"),
        Field::<Self>::new("facing", |backup| &mut backup.guard.facing)
            .label("Facing")
            .limits(Limits::DIRECTION)
            .matters_if(|backup| backup.guard.path.len() == 1),
    ];

    fn check(&self, table: &Table) -> Result<(), Problem> {
        self.guard.check(table)
    }
}

impl Element for Backup {
    const KEY: &'static str = "backup";
    const TITLE: &'static str = "Backup";
    const MOST: usize = 20;
    const FORMAT: Format = Format::Two;
    const IS_FOR: fn(Game) -> bool = |game| game == Game::Heist;
    const TEMPLATES: &'static [(Template, Make<Self>)] =
        &[(Template::new("Backup", Gesture::Round), |_, sketch| {
            Some(Self::walking(sketch.points.clone()))
        })];

    fn origin(&self) -> Origin {
        self.guard.origin
    }

    fn origin_mut(&mut self) -> &mut Origin {
        &mut self.guard.origin
    }

    fn position(&self) -> DVec2 {
        self.guard.position()
    }

    fn transform(&mut self, by: &Isometry) {
        self.guard.transform(by);
    }

    fn show(&self, painter: &mut ElementPainter) {
        painter.body(Look::Hatch, DrawLayer::Floor, self.hatch(), self.position());
        painter.corner_handles(&self.guard.path);
        painter.note(Note::Path(self.guard.round(), Stroke::Dashed, Ink::Alarm));
    }

    fn heap_bytes(&self) -> usize {
        self.guard.heap_bytes()
    }

    fn dragged(&self, drag: &GridDrag) -> Option<Self> {
        let guard = self.guard.dragged(drag)?;
        Some(Self { guard })
    }

    fn facing_mut(&mut self) -> Option<&mut Angle> {
        self.guard.facing_mut()
    }
}
