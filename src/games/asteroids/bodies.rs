//! Everything that floats in the belt: its shape, its layer and its responses.

use crate::collision::{Layers, Response, Tag};
use crate::frame::{ConeKind, DrawLayer, Look, Mood};
use crate::geometry::{Angle, DVec2, Polygon, Shape, deg, xy};
use crate::lens::Lens;
use crate::scene::{HashState, StateHasher};
use crate::world::Blueprint;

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
    Rock(RockSize),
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
pub(super) enum RockSize {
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

impl RockSize {
    pub fn radius(self) -> f64 {
        match self {
            Self::Large => 2.2,
            Self::Medium => 1.25,
            Self::Small => 0.68,
        }
    }

    /// The size of the two rocks that it splits into.
    pub fn halves(self) -> Option<Self> {
        match self {
            Self::Large => Some(Self::Medium),
            Self::Medium => Some(Self::Small),
            Self::Small => None,
        }
    }
}

impl HashState for Role {
    fn hash_state(&self, hasher: &mut StateHasher) {
        match self {
            Self::Foe { solid_until, .. } => hasher.add(solid_until),
            Self::Shot { until, .. } => hasher.add(until),
            // Their layers and sizes tell the rest apart.
            _ => {}
        }
    }
}

pub(super) fn ship(at: DVec2, radar: Lens) -> Blueprint<Role> {
    let corners = [xy(0.85, 0.0), xy(-0.6, 0.6), xy(-0.6, -0.6)];
    let hull = Polygon::new(corners).expect("a triangle is a polygon");
    Blueprint::turning(Role::Ship, Look::Ship, DrawLayer::Actors, hull.into(), at)
        .on(SHIP)
        .facing(deg(90.0))
        .with(Response::Bounce, OBSTACLES | FOES)
        .with(Response::Sense, POD)
        .seeing(ConeKind::Radar, radar, FOES | CLOAKED | OUTPOST)
}

pub(super) fn rock(size: RockSize, at: DVec2, velocity: DVec2) -> Blueprint<Role> {
    let shape = Shape::disc(at, size.radius());
    Blueprint::new(Role::Rock(size), Look::Rock, DrawLayer::Bodies, shape)
        .on(ROCKS)
        .moving(velocity)
        .with(Response::Bounce, OBSTACLES | SHIP | FOES)
}

pub(super) fn foe(kind: Foe, at: DVec2) -> Blueprint<Role> {
    let role = Role::Foe {
        kind,
        solid_until: 0,
    };
    let shape = Shape::disc(at, 0.85);
    match kind {
        Foe::Raider => Blueprint::new(role, Look::Raider, DrawLayer::Actors, shape)
            .on(FOES)
            .with(Response::Bounce, OBSTACLES | FOES),
        Foe::Phantom => Blueprint::new(role, Look::Phantom, DrawLayer::Actors, shape)
            .on(CLOAKED)
            .in_mood(Mood::Cloaked)
            .with(Response::Bounce, PLANET),
    }
}

pub(super) fn shot(side: Side, at: DVec2, velocity: DVec2, until: u32) -> Blueprint<Role> {
    let (look, layer, targets) = match side {
        Side::Player => (Look::Shot, Layers::NONE, OBSTACLES | FOES),
        Side::Enemy => (
            Look::EnemyShot,
            ENEMY_SHOTS,
            ROCKS | PLANET | SHIP | WINGMAN,
        ),
    };
    Blueprint::new(
        Role::Shot { side, until },
        look,
        DrawLayer::Shots,
        Shape::dot(at),
    )
    .on(layer)
    .facing(Angle::of(velocity))
    .moving(velocity)
    .with(Response::Stop, targets)
}

pub(super) fn planet(at: DVec2) -> Blueprint<Role> {
    Blueprint::new(
        Role::Planet,
        Look::Planet,
        DrawLayer::Bodies,
        Shape::disc(at, 2.5),
    )
    .on(PLANET)
    .moving(xy(0.55, 0.07))
}

/// It orbits because the planet turns: its own offset never changes.
pub(super) fn station(planet: Tag) -> Blueprint<Role> {
    let shape = Shape::disc(DVec2::ZERO, 0.85);
    Blueprint::new(Role::Station, Look::Station, DrawLayer::Bodies, shape)
        .on(OUTPOST)
        .attached_to(planet, xy(5.2, 0.0))
}

pub(super) fn sentry(station: Tag) -> Blueprint<Role> {
    let shape = Shape::disc(DVec2::ZERO, 0.35);
    Blueprint::new(Role::Sentry, Look::EnemyDrone, DrawLayer::Actors, shape)
        .on(OUTPOST)
        .attached_to(station, xy(1.8, 0.0))
}

pub(super) fn pod(at: DVec2, velocity: DVec2) -> Blueprint<Role> {
    Blueprint::new(
        Role::Pod,
        Look::DronePod,
        DrawLayer::Items,
        Shape::disc(at, 0.7),
    )
    .on(POD)
    .moving(velocity)
    .with(Response::Bounce, PLANET)
}

pub(super) fn wingman(ship: Tag) -> Blueprint<Role> {
    let shape = Shape::disc(DVec2::ZERO, 0.42);
    Blueprint::new(Role::Wingman, Look::Drone, DrawLayer::Actors, shape)
        .on(WINGMAN)
        .attached_to(ship, xy(WINGMAN_ORBIT, 0.0))
        .with(Response::Sense, OBSTACLES | FOES)
}
