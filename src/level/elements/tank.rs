//! `[[tank]]`

use super::diagram::Diagram;
use super::element::{Element, Make, Origin, Template, tidy};
use crate::frame::{DrawLayer, Look};
use crate::geometry::{DVec2, Rect, Shape, xy};
use crate::level::fields::choice::{Choice, Names};
use crate::level::fields::field::Field;
use crate::level::fields::reader::Format;
use crate::level::fields::record::Record;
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

impl Record for Tank {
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
    const TEMPLATES: &'static [(Template, Make<Self>)] = &[(
        Template::new("Tank", xy(2.0, 2.0)).only_for(|game| game == Game::Tanks),
        |at| {
            Some(Self {
                at,
                ..Self::default()
            })
        },
    )];

    fn origin_mut(&mut self) -> &mut Origin {
        &mut self.origin
    }

    fn position(&self) -> DVec2 {
        self.at
    }

    fn shift(&mut self, by: DVec2) {
        self.at = tidy(self.at + by);
    }

    fn show(&self, diagram: &mut Diagram) {
        let hull = Self::hull_at(self.at);
        diagram.body(self.model.look(), DrawLayer::Actors, hull, self.at);
    }

    fn heap_bytes(&self) -> usize {
        0
    }
}
