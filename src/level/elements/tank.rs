//! `[[tank]]`

use super::element::{Element, Make, Origin, Template, tidy};
use super::painter::ElementPainter;
use crate::frame::{DrawLayer, Look};
use crate::geometry::{DVec2, Rect, Shape, xy};
use crate::level::fields::choice::{Choice, Names};
use crate::level::fields::field::Field;
use crate::level::fields::reader::Format;
use crate::level::fields::schema::Schema;
use crate::level::game::Game;

/// An enemy tank, where it starts.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Tank {
    pub at: DVec2,
    pub model: TankModel,
    pub origin: Origin,
}

impl Tank {
    /// The side of any tank's square hull, in world units.
    pub const HULL: f64 = 1.4;

    pub fn hull_at(at: DVec2) -> Shape {
        Rect::around(at, DVec2::splat(Self::HULL)).into()
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum TankModel {
    #[default]
    Scout,
    Gunner,
    Heavy,
}

impl TankModel {
    pub fn look(self) -> Look {
        match self {
            Self::Scout => Look::ScoutTank,
            Self::Gunner => Look::GunnerTank,
            Self::Heavy => Look::HeavyTank,
        }
    }
}

impl Choice for TankModel {
    const NOUN: &'static str = "tank model";
    const NAMES: Names<Self> = &[
        ("scout", Self::Scout),
        ("gunner", Self::Gunner),
        ("heavy", Self::Heavy),
    ];
}

impl Schema for Tank {
    const FIELDS: &'static [Field<Self>] = &[
        Field::<Self>::new("at", |tank| &mut tank.at)
            .label("At")
            .on_floor()
            .required("[2, 2]"),
        Field::<Self>::new("model", |tank| &mut tank.model)
            .label("Model")
            .spelled_out(),
    ];
}

impl Element for Tank {
    const KEY: &'static str = "tank";
    const TITLE: &'static str = "Tank";
    const MOST: usize = 200;
    const FORMAT: Format = Format::Two;
    const IS_FOR: fn(Game) -> bool = |game| game == Game::Tanks;
    const TEMPLATES: &'static [(Template, Make<Self>)] =
        &[(Template::new("Tank", xy(2.0, 2.0)), |at| {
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
        let hull = Self::hull_at(self.at);
        painter.body(self.model.look(), DrawLayer::Actors, hull, self.at);
    }

    fn heap_bytes(&self) -> usize {
        0
    }
}
