//! `[[generator]]` and `[[door]]`, and the circuits that join them to each other and to cameras.

use super::element::{Element, GridDrag, Origin};
use super::isometry::Isometry;
use super::painter::ElementPainter;
use super::template::{Gesture, Make, Template};
use crate::frame::{DrawLayer, Ink, Look, Opacity};
use crate::geometry::{DVec2, Rect, Shape};
use crate::level::fields::choice::{Choice, Names};
use crate::level::fields::field::Field;
use crate::level::fields::reader::Format;
use crate::level::fields::schema::Schema;
use crate::level::game::Game;

/// It is named for the colour of its cables. It fails when its last generator is destroyed.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Circuit {
    /// No shell can cut it.
    #[default]
    Mains,
    Green,
    Violet,
    White,
}

impl Circuit {
    pub fn ink(self) -> Ink {
        match self {
            Self::Mains => Ink::Faint,
            Self::Green => Ink::Good,
            Self::Violet => Ink::Other,
            Self::White => Ink::Plain,
        }
    }
}

impl Choice for Circuit {
    const NOUN: &'static str = "circuit";
    const NAMES: Names<Self> = &[
        ("mains", Self::Mains),
        ("green", Self::Green),
        ("violet", Self::Violet),
        ("white", Self::White),
    ];
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Generator {
    pub at: DVec2,
    pub circuit: Circuit,
    pub origin: Origin,
}

impl Default for Generator {
    fn default() -> Self {
        Self {
            at: DVec2::ZERO,
            circuit: Circuit::Green,
            origin: Origin::default(),
        }
    }
}

impl Generator {
    pub fn shape(&self) -> Shape {
        Rect::around(self.at, DVec2::splat(1.6)).into()
    }
}

impl Schema for Generator {
    const FIELDS: &'static [Field<Self>] = &[
        Field::<Self>::new("at", |generator| &mut generator.at)
            .label("At")
            .on_floor()
            .required("[2, 2]"),
        Field::<Self>::new("circuit", |generator| &mut generator.circuit)
            .label("Circuit")
            .spelled_out(),
    ];
}

impl Element for Generator {
    const KEY: &'static str = "generator";
    const TITLE: &'static str = "Generator";
    const MOST: usize = 20;
    const FORMAT: Format = Format::Two;
    const IS_FOR: fn(Game) -> bool = Game::is_blind_spot;
    const TEMPLATES: &'static [(Template, Make<Self>)] = &[(
        Template::new("Generator", Gesture::Place),
        |like, sketch| {
            Some(Self {
                at: sketch.first(),
                ..like
            })
        },
    )];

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
        let thing = painter.body(Look::Generator, DrawLayer::Furniture, self.shape(), self.at);
        thing.opacity = Opacity::Opaque;
    }

    fn heap_bytes(&self) -> usize {
        0
    }
}

/// It is a wall until its circuit fails.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Door {
    pub area: Rect,
    pub circuit: Circuit,
    pub origin: Origin,
}

impl Default for Door {
    fn default() -> Self {
        Self {
            area: Rect::default(),
            circuit: Circuit::Green,
            origin: Origin::default(),
        }
    }
}

impl Schema for Door {
    const FIELDS: &'static [Field<Self>] = &[
        Field::<Self>::new("rect", |door| &mut door.area)
            .label("Area")
            .required("[10, 4, 0.6, 3]"),
        Field::<Self>::new("circuit", |door| &mut door.circuit)
            .label("Circuit")
            .spelled_out(),
    ];
}

impl Element for Door {
    const KEY: &'static str = "door";
    const TITLE: &'static str = "Door";
    const MOST: usize = 50;
    const FORMAT: Format = Format::Two;
    const IS_FOR: fn(Game) -> bool = Game::is_blind_spot;
    const TEMPLATES: &'static [(Template, Make<Self>)] =
        &[(Template::new("Door", Gesture::Box), |like, sketch| {
            Some(Self {
                area: sketch.area()?,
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
        self.area.min()
    }

    fn transform(&mut self, by: &Isometry) {
        self.area = by.area(self.area);
    }

    fn show(&self, painter: &mut ElementPainter) {
        let shape = self.area.into();
        let thing = painter.body(Look::Door, DrawLayer::Furniture, shape, self.position());
        thing.opacity = Opacity::Opaque;
        painter.area_handles(self.area);
    }

    fn dragged(&self, drag: &GridDrag) -> Option<Self> {
        let area = drag.resized(self.area)?;
        Some(Self { area, ..*self })
    }

    fn heap_bytes(&self) -> usize {
        0
    }
}
