//! `[[tank]]`

use super::element::{Element, GridDrag, Origin};
use super::isometry::Isometry;
use super::painter::ElementPainter;
use super::power::Circuit;
use super::template::{Gesture, Make, Sketch, Template};
use super::tidying::tidy;
use super::waking::Awake;
use crate::drag::Snap;
use crate::frame::{DrawLayer, Ink, Look, Note, Stroke};
use crate::geometry::{Angle, DVec2, Rect, Shape, xy};
use crate::level::fields::choice::{Choice, Names};
use crate::level::fields::field::Field;
use crate::level::fields::limits::Limits;
use crate::level::fields::reader::Format;
use crate::level::fields::schema::Schema;
use crate::level::game::Game;

const WAVES: Limits = Limits {
    valid: 1.0..=99.0,
    rule: "from 1 to 99",
    typed: 1.0..=99.0,
    slider: 1.0..=9.0,
    unit: "",
};

/// An enemy tank, where it starts.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Tank {
    pub at: DVec2,
    /// In an arena.
    pub model: TankModel,
    /// In an arena, it comes in once those of all lower waves are beaten.
    pub wave: u32,
    /// The rest count only in Blind Spot.
    pub chassis: Chassis,
    pub facing: Angle,
    /// It drives to here and back while it has nothing to shoot.
    pub patrol: Option<DVec2>,
    pub awake: Awake,
    /// That which shields a great tank.
    pub circuit: Circuit,
    pub origin: Origin,
}

impl Default for Tank {
    fn default() -> Self {
        Self {
            at: DVec2::ZERO,
            model: TankModel::default(),
            wave: 1,
            chassis: Chassis::default(),
            facing: Angle::ZERO,
            patrol: None,
            awake: Awake::default(),
            circuit: Circuit::default(),
            origin: Origin::default(),
        }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Chassis {
    #[default]
    Tracked,
    /// It cannot drive.
    Turret,
    /// It carries a ring of cameras, and only the failure of its circuit wrecks it.
    Great,
}

impl Chassis {
    pub fn look(self) -> Look {
        match self {
            Self::Tracked => Look::BlindTank,
            Self::Turret => Look::Turret,
            Self::Great => Look::GreatTank,
        }
    }

    /// Of its round hull, in world units.
    pub fn radius(self) -> f64 {
        match self {
            Self::Tracked | Self::Turret => 0.85,
            Self::Great => 1.9,
        }
    }
}

impl Choice for Chassis {
    const NOUN: &'static str = "chassis";
    const NAMES: Names<Self> = &[
        ("tracked", Self::Tracked),
        ("turret", Self::Turret),
        ("great", Self::Great),
    ];
}

impl Tank {
    /// The side of any tank's square hull, in world units.
    pub const HULL: f64 = 1.6;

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
    Mortar,
}

impl TankModel {
    pub fn look(self) -> Look {
        match self {
            Self::Scout => Look::ScoutTank,
            Self::Gunner => Look::GunnerTank,
            Self::Heavy => Look::HeavyTank,
            Self::Mortar => Look::MortarTank,
        }
    }
}

impl Choice for TankModel {
    const NOUN: &'static str = "tank model";
    const NAMES: Names<Self> = &[
        ("scout", Self::Scout),
        ("gunner", Self::Gunner),
        ("heavy", Self::Heavy),
        ("mortar", Self::Mortar),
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
            .only_in(Game::Tanks),
        Field::<Self>::new("wave", |tank| &mut tank.wave)
            .label("Wave")
            .limits(WAVES)
            .only_in(Game::Tanks),
        Field::<Self>::new("chassis", |tank| &mut tank.chassis)
            .label("Chassis")
            .only_in(Game::BlindSpot),
        Field::<Self>::new("facing", |tank| &mut tank.facing)
            .label("Facing")
            .limits(Limits::DIRECTION)
            .only_in(Game::BlindSpot),
        Field::<Self>::new("patrol", |tank| &mut tank.patrol)
            .label("Patrol to")
            .on_floor()
            .only_in(Game::BlindSpot),
        Field::<Self>::new("awake", |tank| &mut tank.awake)
            .label("Awake")
            .only_in(Game::BlindSpot),
        Field::<Self>::new("circuit", |tank| &mut tank.circuit)
            .label("Circuit")
            .matters_if(|tank| tank.chassis == Chassis::Great)
            .only_in(Game::BlindSpot),
    ];
}

impl Element for Tank {
    const KEY: &'static str = "tank";
    const TITLE: &'static str = "Tank";
    const MOST: usize = 200;
    const FORMAT: Format = Format::Two;
    const IS_FOR: fn(Game) -> bool = |game| matches!(game, Game::Tanks | Game::BlindSpot);
    const FACES_IN: fn(Game) -> bool = Game::is_blind_spot;
    const TEMPLATES: &'static [(Template, Make<Self>)] = &[
        (Template::new("Tank", Gesture::Place), new_standing),
        (
            Template::new("Tank patrol", Gesture::Span).only_for(Game::is_blind_spot),
            new_patrolling,
        ),
    ];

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
        self.facing = by.facing(self.facing);
        self.patrol = self.patrol.map(|to| by.place(to));
    }

    fn show(&self, painter: &mut ElementPainter) {
        if painter.game == Game::Tanks {
            let hull = Self::hull_at(self.at);
            painter.body(self.model.look(), DrawLayer::Actors, hull, self.at);
            if self.wave > 1 {
                let below = self.at - xy(0.0, Self::HULL);
                painter.note(Note::label(
                    below,
                    format!("wave {}", self.wave),
                    Ink::Plain,
                ));
            }
            return;
        }
        let hull = Shape::disc(self.at, self.chassis.radius());
        let thing = painter.body(self.chassis.look(), DrawLayer::Actors, hull, self.at);
        thing.heading = self.facing;
        thing.aim = self.facing;
        if let Some(to) = self.patrol {
            painter.note(Note::line(self.at, to, Stroke::Dashed, Ink::Alarm));
            painter.corner_handles(&[to]);
        }
    }

    fn dragged(&self, drag: &GridDrag) -> Option<Self> {
        Some(Self {
            patrol: Some(drag.target()),
            ..*self
        })
    }

    /// A patrol that has just been switched on runs straight ahead.
    fn settle(&mut self, before: &Self) {
        if before.patrol.is_none() && self.patrol.is_some() {
            self.patrol = Some(tidy(self.at + (self.facing.direction() * 4.0).round()));
        }
    }

    fn facing_mut(&mut self) -> Option<&mut Angle> {
        Some(&mut self.facing)
    }

    fn heap_bytes(&self) -> usize {
        0
    }
}

fn new_standing(like: Tank, sketch: &Sketch) -> Option<Tank> {
    Some(Tank {
        at: sketch.first(),
        patrol: None,
        ..like
    })
}

fn new_patrolling(like: Tank, sketch: &Sketch) -> Option<Tank> {
    Some(Tank {
        at: sketch.first(),
        facing: Snap::Fine.direction(Angle::of(sketch.stroke()?)),
        patrol: Some(sketch.last()),
        chassis: Chassis::Tracked,
        ..like
    })
}
