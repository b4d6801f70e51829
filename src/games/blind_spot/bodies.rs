//! Everything in a room: its role, its layers and its responses.

use crate::collision::{Layers, Response, Tag};
use crate::frame::{DrawLayer, Look};
use crate::geometry::{Angle, DVec2, Shape};
use crate::level::{Chassis, Circuit, Tank};
use crate::scene::{HashState, StateHasher};
use crate::world::{Blueprint, OPAQUE};

/// Walls and doors, which stop a shell and come to no harm.
pub(super) const WALLS: Layers = Layers::bit(0);
pub(super) const STEEL: Layers = Layers::bit(1);
/// Cracked walls, drums, generators and wrecks. A tank knows nothing of them, and fires into them.
pub(super) const FIXTURES: Layers = Layers::bit(2);
pub(super) const ROCKS: Layers = Layers::bit(3);
pub(super) const TANKS: Layers = Layers::bit(4);
pub(super) const THIEF: Layers = Layers::bit(5);
pub(super) const ECHO: Layers = Layers::bit(6);
pub(super) const GOALS: Layers = Layers::bit(7);
/// What a hacked camera marks.
pub(super) const BREAKABLE: Layers = Layers::bit(8);

/// What a tank will not fire through.
pub(super) const COVER: Layers = WALLS.union(STEEL);
pub(super) const SOLID: Layers = COVER.union(FIXTURES);
/// What a hostile camera marks.
pub(super) const INTRUDERS: Layers = THIEF.union(ECHO);

pub(super) const SHELL_RADIUS: f64 = 0.16;
/// In units a second.
pub(super) const SHELL_SPEED: f64 = 13.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Role {
    Wall,
    Steel,
    CrackedWall,
    Door(Circuit),
    Generator(Circuit),
    Drum,
    Wreck,
    Rock,
    Tank(Chassis),
    Camera,
    Thief,
    /// This is what has to come near the core and the airlock.
    ThiefCenter,
    Echo,
    Shell(Shell),
    Core,
    Airlock,
    Start,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Shell {
    pub order: Order,
    pub has_ricocheted: bool,
}

/// Who fired, on whose word, and at what.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Order {
    pub tank: Tag,
    pub camera: Tag,
    pub target: Tag,
}

impl HashState for Role {
    fn hash_state(&self, hasher: &mut StateHasher) {
        // Their layers and tags tell the rest apart.
        if let Self::Shell(shell) = self {
            hasher.add(&shell.order.camera);
            hasher.add(&shell.has_ricocheted);
        }
    }
}

/// Something that stands still, blocks sight, and that a shell destroys.
pub(super) fn breakable(role: Role, look: Look, shape: Shape) -> Blueprint<Role> {
    Blueprint::new(role, look, DrawLayer::Furniture, shape).on(FIXTURES | BREAKABLE | OPAQUE)
}

pub(super) fn thief(at: DVec2, radius: f64) -> Blueprint<Role> {
    let shape = Shape::disc(at, radius);
    Blueprint::new(Role::Thief, Look::Thief, DrawLayer::Actors, shape)
        .on(THIEF)
        .with(Response::Slide, SOLID | ROCKS | TANKS)
}

pub(super) fn echo(at: DVec2, radius: f64, heading: Angle) -> Blueprint<Role> {
    let shape = Shape::disc(at, radius);
    Blueprint::new(Role::Echo, Look::Echo, DrawLayer::Actors, shape)
        .on(ECHO)
        .facing(heading)
        .with(Response::Slide, SOLID | ROCKS | TANKS)
}

pub(super) fn rock(at: DVec2, radius: f64) -> Blueprint<Role> {
    let shape = Shape::disc(at, radius);
    Blueprint::new(Role::Rock, Look::Rock, DrawLayer::Shots, shape).on(ROCKS | BREAKABLE | OPAQUE)
}

pub(super) fn tank(tank: &Tank) -> Blueprint<Role> {
    let chassis = tank.chassis;
    let hull = Shape::disc(tank.at, chassis.radius());
    let blueprint = Blueprint::new(Role::Tank(chassis), chassis.look(), DrawLayer::Actors, hull)
        .facing(tank.facing);
    match chassis {
        Chassis::Turret => blueprint.on(TANKS | BREAKABLE),
        Chassis::Tracked => blueprint
            .on(TANKS | BREAKABLE)
            .with(Response::Slide, SOLID | TANKS | THIEF),
        Chassis::Great => blueprint
            .on(TANKS)
            .with(Response::Slide, SOLID | TANKS | THIEF),
    }
}

pub(super) fn wreck(at: DVec2, heading: Angle, chassis: Chassis) -> Blueprint<Role> {
    let hull = Shape::disc(at, chassis.radius());
    Blueprint::new(Role::Wreck, Look::Wreck, DrawLayer::Bodies, hull)
        .on(FIXTURES | OPAQUE)
        .facing(heading)
}

pub(super) fn shell(order: Order, at: DVec2, aim: Angle) -> Blueprint<Role> {
    let role = Role::Shell(Shell {
        order,
        has_ricocheted: false,
    });
    let shape = Shape::disc(at, SHELL_RADIUS);
    Blueprint::new(role, Look::EnemyShot, DrawLayer::Shots, shape)
        .facing(aim)
        .moving(aim.direction() * SHELL_SPEED)
        .with(Response::Bounce, STEEL)
        .with(Response::Stop, WALLS | FIXTURES | ROCKS | TANKS | INTRUDERS)
}
