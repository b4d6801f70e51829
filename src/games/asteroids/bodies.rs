//! Everything that floats in the belt: its shape, its layer and its responses.

use crate::collision::{Layers, Response, Tag};
use crate::frame::{ConeKind, Look, Mood};
use crate::geometry::{Angle, DVec2, Polygon, Shape, deg, xy};
use crate::lens::Lens;
use crate::world::Entity;

pub(super) const SHIP: Layers = Layers::bit(0);
const ROCKS: Layers = Layers::bit(1);
pub(super) const FOES: Layers = Layers::bit(2);
/// A phantom that only the radar can touch.
pub(super) const CLOAKED: Layers = Layers::bit(3);
const PLANET: Layers = Layers::bit(4);
const OUTPOST: Layers = Layers::bit(5);
const ENEMY_SHOTS: Layers = Layers::bit(6);
const WINGMAN: Layers = Layers::bit(7);
const POD: Layers = Layers::bit(8);
const OBSTACLES: Layers = ROCKS.union(PLANET).union(OUTPOST);
pub(super) const HAZARDS: Layers = OBSTACLES.union(FOES).union(ENEMY_SHOTS);

pub(super) const SHOT_SPEED: f64 = 27.0;
pub(super) const WINGMAN_ORBIT: f64 = 2.1;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Role {
    Ship,
    Rock(Bulk),
    /// `solid_until` is the tick at which a phantom cloaks again.
    Foe {
        kind: Foe,
        solid_until: u32,
    },
    Shot {
        side: Side,
        until: u32,
    },
    Planet,
    Station,
    /// The station's drone.
    Sentry,
    Pod,
    /// The player's drone.
    Wingman,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Bulk {
    Large,
    Medium,
    Small,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Foe {
    Raider,
    Phantom,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Side {
    Player,
    Enemy,
}

impl Bulk {
    pub fn radius(self) -> f64 {
        match self {
            Self::Large => 2.2,
            Self::Medium => 1.25,
            Self::Small => 0.68,
        }
    }

    pub fn halves(self) -> Option<Self> {
        match self {
            Self::Large => Some(Self::Medium),
            Self::Medium => Some(Self::Small),
            Self::Small => None,
        }
    }
}

pub(super) fn ship(at: DVec2, radar: Lens) -> Entity<Role> {
    let hull = Polygon::new([xy(0.85, 0.0), xy(-0.6, 0.6), xy(-0.6, -0.6)])
        .expect("a triangle is a polygon");
    let ship = Entity::new(Role::Ship, Look::Ship, SHIP, hull, at).facing(deg(90.0));
    ship.with(Response::Bounce, OBSTACLES | FOES)
        .with(Response::Sense, POD)
        .seeing(ConeKind::Radar, radar, FOES | CLOAKED | OUTPOST)
}

pub(super) fn rock(bulk: Bulk, at: DVec2, velocity: DVec2) -> Entity<Role> {
    Entity::round(Role::Rock(bulk), Look::Rock, ROCKS, bulk.radius(), at)
        .moving(velocity)
        .with(Response::Bounce, OBSTACLES | SHIP | FOES)
}

pub(super) fn foe(kind: Foe, at: DVec2) -> Entity<Role> {
    let (look, layer, mood) = if kind == Foe::Raider {
        (Look::Raider, FOES, Mood::Calm)
    } else {
        (Look::Phantom, CLOAKED, Mood::Cloaked)
    };
    let foe = Entity::round(
        Role::Foe {
            kind,
            solid_until: 0,
        },
        look,
        layer,
        0.85,
        at,
    );
    foe.in_mood(mood).with(
        Response::Bounce,
        if kind == Foe::Raider {
            OBSTACLES | FOES
        } else {
            PLANET
        },
    )
}

pub(super) fn shot(side: Side, at: DVec2, velocity: DVec2, until: u32) -> Entity<Role> {
    let (look, layer, targets) = match side {
        Side::Player => (Look::Shot, Layers::NONE, OBSTACLES | FOES),
        Side::Enemy => (
            Look::EnemyShot,
            ENEMY_SHOTS,
            ROCKS | PLANET | SHIP | WINGMAN,
        ),
    };
    let shot = Entity::new(
        Role::Shot { side, until },
        look,
        layer,
        Shape::dot(DVec2::ZERO),
        at,
    );
    shot.facing(Angle::of(velocity))
        .moving(velocity)
        .with(Response::Stop, targets)
}

pub(super) fn planet(at: DVec2) -> Entity<Role> {
    Entity::round(Role::Planet, Look::Planet, PLANET, 2.5, at).moving(xy(0.55, 0.07))
}

/// It orbits because the planet turns: its own place never changes.
pub(super) fn station(planet: Tag) -> Entity<Role> {
    Entity::round(Role::Station, Look::Station, OUTPOST, 0.85, xy(5.2, 0.0)).child_of(planet)
}

pub(super) fn sentry(station: Tag) -> Entity<Role> {
    Entity::round(Role::Sentry, Look::EnemyDrone, OUTPOST, 0.35, xy(1.8, 0.0)).child_of(station)
}

pub(super) fn pod(at: DVec2, velocity: DVec2) -> Entity<Role> {
    Entity::round(Role::Pod, Look::DronePod, POD, 0.7, at)
        .moving(velocity)
        .with(Response::Bounce, PLANET)
}

pub(super) fn wingman(ship: Tag) -> Entity<Role> {
    Entity::round(
        Role::Wingman,
        Look::Drone,
        WINGMAN,
        0.42,
        xy(WINGMAN_ORBIT, 0.0),
    )
    .child_of(ship)
    .with(Response::Sense, OBSTACLES | FOES)
}
