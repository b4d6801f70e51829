//! Everything that the sandbox can hold.

use crate::collision::{Layers, Response};
use crate::frame::{DrawLayer, Look};
use crate::geometry::{Angle, DVec2, Rect, Shape, deg};
use crate::lens::Lens;
use crate::scene::{HashState, StateHasher};
use crate::world::{Blueprint, OPAQUE};

pub(super) const WALLS: Layers = Layers::bit(0);
pub(super) const BODIES: Layers = Layers::bit(1);
const BULLETS: Layers = Layers::bit(2);

pub(super) const BULLET_SPEED: f64 = 11.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Role {
    Player,
    Camera,
    Tank,
    Rock,
    Bullet,
    Wall,
}

impl HashState for Role {
    fn hash_state(&self, hasher: &mut StateHasher) {
        hasher.add(&(*self as u32));
    }
}

/// What can be added.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Addition {
    Camera,
    Tank,
    Rock,
    Bullets,
    Crate,
}

impl Addition {
    /// In the order of their keys.
    pub const ALL: [Self; 5] = [
        Self::Camera,
        Self::Tank,
        Self::Rock,
        Self::Bullets,
        Self::Crate,
    ];
}

pub(super) fn camera(at: DVec2, lens: Lens) -> Blueprint<Role> {
    Blueprint::camera(Role::Camera, at, lens, BODIES | BULLETS)
}

pub(super) fn player(at: DVec2) -> Blueprint<Role> {
    Blueprint::new(
        Role::Player,
        Look::Thief,
        DrawLayer::Actors,
        Shape::disc(at, 0.5),
    )
    .on(BODIES)
    .with(Response::Slide, WALLS | BODIES)
    .draggable()
}

pub(super) fn wall(shape: Shape) -> Blueprint<Role> {
    Blueprint::new(Role::Wall, Look::Wall, DrawLayer::Walls, shape)
        .on(WALLS | OPAQUE)
        .draggable()
}

pub(super) fn wooden_crate(at: DVec2) -> Blueprint<Role> {
    let shape = Rect::around(at, DVec2::splat(2.0));
    Blueprint::new(Role::Wall, Look::Crate, DrawLayer::Furniture, shape)
        .on(WALLS | OPAQUE)
        .draggable()
}

/// It heads along the axis nearest to `heading`.
pub(super) fn tank(at: DVec2, heading: Angle) -> Blueprint<Role> {
    let hull = Rect::around(at, DVec2::splat(1.4));
    Blueprint::new(Role::Tank, Look::ScoutTank, DrawLayer::Actors, hull)
        .on(BODIES)
        .facing(deg((heading.degrees() / 90.0).round() * 90.0))
        .with(Response::Slide, WALLS | BODIES)
        .draggable()
}

pub(super) fn rock(at: DVec2, radius: f64, heading: Angle) -> Blueprint<Role> {
    Blueprint::new(
        Role::Rock,
        Look::Rock,
        DrawLayer::Bodies,
        Shape::disc(at, radius),
    )
    .on(BODIES)
    .moving(heading.direction() * 2.5)
    .with(Response::Bounce, WALLS | BODIES)
    .draggable()
}

pub(super) fn bullet(at: DVec2, aim: Angle) -> Blueprint<Role> {
    Blueprint::new(
        Role::Bullet,
        Look::EnemyShot,
        DrawLayer::Shots,
        Shape::disc(at, 0.1),
    )
    .on(BULLETS)
    .facing(aim)
    .moving(aim.direction() * BULLET_SPEED)
    .with(Response::Stop, WALLS | BODIES | BULLETS)
    .draggable()
}
