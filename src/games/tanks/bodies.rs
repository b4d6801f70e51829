//! Everything in an arena: its role, its layer and its responses.

use super::model::Model;
use crate::collision::{Layers, Response, Tag};
use crate::frame::{ConeKind, DrawLayer, EffectKind, Look, Mood};
use crate::geometry::{Angle, DVec2, Shape, deg};
use crate::lens::Lens;
use crate::level::{Tank, TankModel};
use crate::scene::{HashState, StateHasher};
use crate::time::seconds;
use crate::world::{Blueprint, EntityRef, World};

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
/// Of a mortar's bomb.
pub(super) const BLAST_RADIUS: f64 = 1.8;
/// A bomb's flight. A tank leaves its ring in a third of that.
pub(super) const BOMB_TICKS: u32 = 90;
/// For so long a place is marked before an enemy comes in at it.
pub(super) const ARRIVAL_TICKS: u32 = 100;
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
    /// A mortar's, in the air.
    Bomb {
        lands_at: u32,
    },
    /// The ring in which it will burst.
    Landing {
        lands_at: u32,
    },
    /// Where an enemy is about to come in.
    Arrival {
        model: TankModel,
        due_at: u32,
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
            Self::Bomb { lands_at } | Self::Landing { lands_at } => hasher.add(lands_at),
            Self::Arrival { model, due_at } => hasher.add(&[*model as u32, *due_at][..]),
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
            tank.on(ENEMIES).seeing(ConeKind::Tank, lens, PLAYER)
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

pub(super) fn arrival(model: TankModel, at: DVec2, tick: u32) -> Blueprint<Role> {
    let due_at = tick + ARRIVAL_TICKS;
    let role = Role::Arrival { model, due_at };
    Blueprint::new(role, Look::Arrival, DrawLayer::Floor, Tank::hull_at(at))
}

/// Whether a shell that flies this way comes at a tank from outside the angle of its cone.
pub(super) fn is_ambush(tank: &EntityRef<Role>, flight: Angle) -> bool {
    let Some(eye) = tank.eye else { return false };
    let off_axis = tank.aim.turn_to(flight + deg(180.0));
    off_axis.degrees().abs() > eye.lens.fov.degrees() / 2.0
}

/// Whether such a shell would meet a heavy's plate, and go back the way that it came.
pub(super) fn is_thrown_back(tank: &EntityRef<Role>, flight: Angle) -> bool {
    tank.role == Role::Tank(Model::Enemy(TankModel::Heavy)) && !is_ambush(tank, flight)
}

/// The player's own, coming back. It passes through enemies, so as to get clear of the heavy.
pub(super) fn thrown_back_shell(at: DVec2, heading: Angle) -> Blueprint<Role> {
    let role = Role::Shell {
        by: Model::Player,
        ricochets_left: 0,
    };
    let shape = Shape::disc(at, SHELL_RADIUS);
    Blueprint::new(role, Look::EnemyShot, DrawLayer::Shots, shape)
        .facing(heading)
        .moving(heading.direction() * Model::Player.spec().shell_speed)
        .with(Response::Stop, SOLID | PLAYER)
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

/// Sends a mortar's bomb on its way, and marks where it will land.
pub(super) fn lob(world: &mut World<Role>, from: DVec2, to: DVec2) {
    let lands_at = world.tick + BOMB_TICKS;
    let ring = Shape::disc(to, BLAST_RADIUS);
    let role = Role::Landing { lands_at };
    world.spawn(Blueprint::new(role, Look::Landing, DrawLayer::Floor, ring));
    let role = Role::Bomb { lands_at };
    let bomb = Blueprint::new(role, Look::Bomb, DrawLayer::Shots, Shape::disc(from, 0.2));
    world.spawn(bomb.moving((to - from) / seconds(BOMB_TICKS)));
    world.add_effect(EffectKind::Lob, from, Angle::of(to - from), 1.0);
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
