//! Everything in an arena: its role, its layer and its responses.

use super::model::Model;
use crate::collision::{Layers, Response, Tag};
use crate::frame::{ConeKind, DrawLayer, EffectKind, Look, Mood};
use crate::geometry::{Angle, DVec2, Shape};
use crate::lens::Lens;
use crate::level::Tank;
use crate::scene::{HashState, StateHasher};
use crate::world::{Blueprint, World};

pub(super) const WALLS: Layers = Layers::bit(0);
pub(super) const BRICK: Layers = Layers::bit(1);
pub(super) const STEEL: Layers = Layers::bit(2);
pub(super) const PLAYER: Layers = Layers::bit(3);
const ENEMIES: Layers = Layers::bit(4);
const PLAYER_SHELLS: Layers = Layers::bit(5);
const ENEMY_SHELLS: Layers = Layers::bit(6);
const PICKUPS: Layers = Layers::bit(7);
pub(super) const SOLID: Layers = WALLS.union(BRICK).union(STEEL);
pub(super) const TANKS: Layers = PLAYER.union(ENEMIES);

pub(super) const SHELL_RADIUS: f64 = 0.16;
/// Degrees a tick.
const HULL_TURN: f64 = 12.0;
/// A slower tank, in units a second, is standing.
const ROLLING_SPEED: f64 = 0.5;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Role {
    /// One that no shell breaks or bounces off.
    Wall,
    Brick,
    Steel,
    Tank(Model),
    Shell {
        by: Model,
        ricochets_left: u8,
    },
    Pickup {
        kind: Pickup,
        vanishes_at: u32,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Pickup {
    Repair,
    RapidFire,
    ExtraLife,
}

impl HashState for Role {
    fn hash_state(&self, hasher: &mut StateHasher) {
        match self {
            // Their layers tell these apart.
            Self::Wall | Self::Brick | Self::Steel => {}
            Self::Tank(model) => hasher.add(model),
            Self::Shell { by, ricochets_left } => {
                hasher.add(by);
                hasher.add(ricochets_left);
            }
            Self::Pickup { kind, vanishes_at } => hasher.add(&[*kind as u32, *vanishes_at][..]),
        }
    }
}

pub(super) fn tank(model: Model, at: DVec2, heading: Angle) -> Blueprint<Role> {
    let spec = model.spec();
    let hull = Tank::hull_at(at);
    let tank = Blueprint::new(Role::Tank(model), model.look(), DrawLayer::Actors, hull)
        .facing(heading)
        .with(Response::Slide, SOLID | TANKS);
    match model {
        Model::Player => tank.on(PLAYER).with(Response::Sense, PICKUPS),
        Model::Enemy(_) => {
            let lens = Lens::fixed(spec.range, heading.degrees(), spec.fov);
            tank.on(ENEMIES).seeing(ConeKind::Patrol, lens, PLAYER)
        }
    }
}

pub(super) fn pickup(kind: Pickup, at: DVec2, vanishes_at: u32) -> Blueprint<Role> {
    let look = match kind {
        Pickup::Repair => Look::Repair,
        Pickup::RapidFire => Look::RapidFire,
        Pickup::ExtraLife => Look::ExtraLife,
    };
    let role = Role::Pickup { kind, vanishes_at };
    Blueprint::new(role, look, DrawLayer::Items, Shape::disc(at, 0.55)).on(PICKUPS)
}

fn shell(by: Model, at: DVec2, aim: Angle) -> Blueprint<Role> {
    let (look, layer, targets) = match by {
        Model::Player => (Look::Shot, PLAYER_SHELLS, ENEMIES | ENEMY_SHELLS),
        Model::Enemy(_) => (Look::EnemyShot, ENEMY_SHELLS, PLAYER | PLAYER_SHELLS),
    };
    let role = Role::Shell {
        by,
        ricochets_left: 1,
    };
    Blueprint::new(role, look, DrawLayer::Shots, Shape::disc(at, SHELL_RADIUS))
        .on(layer)
        .facing(aim)
        .moving(aim.direction() * by.spec().shell_speed)
        .with(Response::Bounce, STEEL)
        .with(Response::Stop, WALLS | BRICK | targets)
}

pub(super) fn fire(world: &mut World<Role>, tank: Tag, by: Model) {
    let Some(tank) = world.get(tank) else { return };
    let at = tank.position();
    let aim = tank.aim;
    // It starts inside the hull, so a tank against a wall cannot fire from beyond it.
    world.spawn(shell(by, at + aim.direction() * 0.5, aim));
    world.add_effect(EffectKind::Muzzle, at + aim.direction() * 1.15, aim, 0.9);
}

/// Sets a tank's velocity, turns its treads that way, and leaves tracks.
pub(super) fn drive(world: &mut World<Role>, tag: Tag, velocity: DVec2) {
    let is_time_for_tracks = (world.tick + tag.0).is_multiple_of(12);
    let Some(mut tank) = world.get_mut(tag) else {
        return;
    };
    let was_rolling = tank.velocity().length() > ROLLING_SPEED;
    tank.set_velocity(velocity);
    if velocity.length() > ROLLING_SPEED {
        tank.heading = tank.heading.toward(Angle::of(velocity), HULL_TURN);
        tank.appearance.mood = Mood::Moving;
    } else {
        tank.appearance.mood = Mood::Calm;
    }
    if was_rolling && is_time_for_tracks {
        let at = tank.position();
        let heading = tank.heading;
        world.add_effect(EffectKind::Tread, at, heading, Tank::HULL);
    }
}
