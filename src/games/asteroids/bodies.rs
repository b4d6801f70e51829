//! Everything that floats in space: its shape, its layer and its responses.

use super::roles::{Foe, FoeKind, Newcomer, RockSize, Role, Side};
use crate::collision::{Layers, Response, Tag};
use crate::frame::{ConeKind, DrawLayer, Look};
use crate::geometry::{Angle, DVec2, Polygon, Shape, deg, xy};
use crate::lens::Lens;
use crate::world::{Blueprint, OPAQUE};

pub(super) const SHIP: Layers = Layers::bit(0);
pub(super) const ROCKS: Layers = Layers::bit(1);
pub(super) const FOES: Layers = Layers::bit(2);
/// Foes that only the radar can touch.
pub(super) const CLOAKED: Layers = Layers::bit(3);
/// Planets, hulks and the black hole, which nothing breaks or moves.
const FIXTURES: Layers = Layers::bit(4);
const OUTPOST: Layers = Layers::bit(5);
pub(super) const ENEMY_SHOTS: Layers = Layers::bit(6);
const WINGMEN: Layers = Layers::bit(7);
const PICK_UPS: Layers = Layers::bit(8);
const COMETS: Layers = Layers::bit(9);
pub(super) const ARRIVALS: Layers = Layers::bit(10);
const OBSTACLES: Layers = ROCKS.union(FIXTURES).union(OUTPOST);
pub(super) const HAZARDS: Layers = OBSTACLES.union(FOES).union(ENEMY_SHOTS).union(COMETS);
pub(super) const RADAR_TARGETS: Layers = FOES.union(CLOAKED).union(PICK_UPS);

// In units a second.
pub(super) const SHOT_SPEED: f64 = 27.0;
pub(super) const COMET_SPEED: f64 = 30.0;

pub(super) const COMET_RADIUS: f64 = 1.2;
pub(super) const WINGMAN_ORBIT: f64 = 2.1;

pub(super) fn ship(at: DVec2, radar: Lens, watches: Layers) -> Blueprint<Role> {
    let corners = [xy(0.85, 0.0), xy(-0.6, 0.6), xy(-0.6, -0.6)];
    let hull = Polygon::new(corners).expect("a triangle is a polygon");
    Blueprint::turning(Role::Ship, Look::Ship, DrawLayer::Actors, hull.into(), at)
        .on(SHIP)
        .facing(deg(90.0))
        .with(Response::Bounce, OBSTACLES | FOES)
        .with(Response::Sense, PICK_UPS)
        .seeing(ConeKind::Radar, radar, watches)
}

pub(super) fn rear_dish(ship: Tag, radar: Lens, watches: Layers) -> Blueprint<Role> {
    let shape = Shape::dot(DVec2::ZERO);
    Blueprint::new(Role::RearDish, Look::Hitbox, DrawLayer::Floor, shape)
        .hidden()
        .attached_to(ship, DVec2::ZERO)
        .seeing(ConeKind::Radar, radar, watches)
}

pub(super) fn wingman(ship: Tag, index: u32) -> Blueprint<Role> {
    let role = Role::Wingman { index };
    let shape = Shape::disc(DVec2::ZERO, 0.42);
    Blueprint::new(role, Look::Drone, DrawLayer::Actors, shape)
        .on(WINGMEN)
        .attached_to(ship, xy(WINGMAN_ORBIT, 0.0))
        .with(Response::Sense, OBSTACLES | FOES)
}

pub(super) fn shot(side: Side, at: DVec2, velocity: DVec2, until: u32) -> Blueprint<Role> {
    let (look, layer, targets) = match side {
        Side::Player => (Look::Shot, Layers::NONE, OBSTACLES | FOES),
        Side::Enemy => (
            Look::EnemyShot,
            ENEMY_SHOTS,
            ROCKS | FIXTURES | SHIP | WINGMEN,
        ),
    };
    let role = Role::Shot { side, until };
    Blueprint::new(role, look, DrawLayer::Shots, Shape::dot(at))
        .on(layer)
        .facing(Angle::of(velocity))
        .moving(velocity)
        .with(Response::Stop, targets)
}

pub(super) fn rock(size: RockSize, look: Look, at: DVec2, velocity: DVec2) -> Blueprint<Role> {
    let shape = Shape::disc(at, size.radius());
    Blueprint::new(Role::Rock(size), look, DrawLayer::Bodies, shape)
        .on(ROCKS | OPAQUE)
        .moving(velocity)
        .with(Response::Bounce, OBSTACLES | SHIP | FOES)
}

pub(super) fn comet(at: DVec2, until: u32) -> Blueprint<Role> {
    let shape = Shape::disc(at, COMET_RADIUS);
    Blueprint::new(Role::Comet { until }, Look::Comet, DrawLayer::Shots, shape)
        .on(COMETS)
        .moving(xy(COMET_SPEED, 0.0))
        .with(Response::Sense, ROCKS | SHIP | FOES)
}

pub(super) fn foe(kind: FoeKind, at: DVec2) -> Blueprint<Role> {
    let role = Role::Foe(Foe {
        kind,
        painted_until: 0,
        fires_at: None,
    });
    let (look, layer, bounces_off) = match kind {
        FoeKind::Raider => (Look::Raider, FOES, OBSTACLES | FOES),
        FoeKind::Phantom => (Look::Phantom, CLOAKED, OBSTACLES),
        FoeKind::Mine => (Look::Mine, CLOAKED, OBSTACLES),
        FoeKind::Wraith => (Look::Wraith, CLOAKED, OBSTACLES),
        FoeKind::Warden => (Look::Warden, FOES, Layers::NONE),
        FoeKind::Relay => (Look::Relay, CLOAKED, Layers::NONE),
    };
    let shape = Shape::disc(at, kind.radius());
    let foe = Blueprint::new(role, look, DrawLayer::Actors, shape)
        .on(layer)
        .with(Response::Bounce, bounces_off);
    if kind == FoeKind::Warden {
        return foe.seeing(ConeKind::Patrol, Lens::fixed(19.0, 0.0, 40.0), SHIP);
    }
    foe
}

pub(super) fn arrival(of: Newcomer, at: DVec2, due: u32) -> Blueprint<Role> {
    let radius = match of {
        Newcomer::Rock(size) => size.radius(),
        Newcomer::Foe(kind) => kind.radius(),
        Newcomer::Comet => COMET_RADIUS,
    };
    let role = Role::Arrival { of, due };
    let shape = Shape::disc(at, radius);
    Blueprint::new(role, Look::JumpPoint, DrawLayer::Floor, shape).on(ARRIVALS)
}

fn fixture(role: Role, look: Look, at: DVec2, radius: f64) -> Blueprint<Role> {
    Blueprint::new(role, look, DrawLayer::Furniture, Shape::disc(at, radius)).on(FIXTURES | OPAQUE)
}

pub(super) fn planet(at: DVec2) -> Blueprint<Role> {
    fixture(Role::Planet, Look::Planet, at, 3.0).moving(xy(0.4, 0.0))
}

pub(super) fn gas_giant(at: DVec2) -> Blueprint<Role> {
    fixture(Role::Planet, Look::GasGiant, at, 4.2)
}

pub(super) fn black_hole(at: DVec2) -> Blueprint<Role> {
    fixture(Role::BlackHole, Look::BlackHole, at, 2.0)
}

/// All drift alike, so that they never meet.
pub(super) fn hulk(at: DVec2, heading: Angle) -> Blueprint<Role> {
    let corners = [
        xy(4.0, 0.0),
        xy(2.0, 1.3),
        xy(-3.6, 1.3),
        xy(-3.6, -1.3),
        xy(2.0, -1.3),
    ];
    let hull = Polygon::new(corners).expect("a hulk's corners are in order");
    Blueprint::turning(Role::Hulk, Look::Hulk, DrawLayer::Bodies, hull.into(), at)
        .on(FIXTURES | OPAQUE)
        .facing(heading)
        .moving(xy(-0.6, 0.15))
}

/// It orbits because the planet turns: its own offset never changes.
pub(super) fn station(planet: Tag) -> Blueprint<Role> {
    let shape = Shape::disc(DVec2::ZERO, 0.85);
    Blueprint::new(Role::Station, Look::Station, DrawLayer::Bodies, shape)
        .on(OUTPOST)
        .attached_to(planet, xy(5.6, 0.0))
}

pub(super) fn sentry(station: Tag) -> Blueprint<Role> {
    let shape = Shape::disc(DVec2::ZERO, 0.35);
    Blueprint::new(Role::Sentry, Look::EnemyDrone, DrawLayer::Actors, shape)
        .on(OUTPOST)
        .attached_to(station, xy(1.8, 0.0))
}

pub(super) fn pod(at: DVec2, velocity: DVec2) -> Blueprint<Role> {
    let shape = Shape::disc(at, 0.7);
    Blueprint::new(Role::Pod, Look::DronePod, DrawLayer::Items, shape)
        .on(PICK_UPS)
        .moving(velocity)
        .with(Response::Bounce, FIXTURES)
}

pub(super) fn crystal(at: DVec2) -> Blueprint<Role> {
    let shape = Shape::disc(at, 0.6);
    Blueprint::new(Role::Crystal, Look::Crystal, DrawLayer::Actors, shape)
        .on(PICK_UPS)
        .with(Response::Sense, FIXTURES)
}
