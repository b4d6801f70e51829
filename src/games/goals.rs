//! A level's start, loot and exit as entities, in any game with a thief.

use crate::collision::{Layers, Response, Tag};
use crate::frame::{DrawLayer, Look, Mood};
use crate::geometry::{DVec2, Shape};
use crate::level::{Level, REACH};
use crate::world::Blueprint;

pub(super) fn start<R>(role: R, level: &Level) -> Blueprint<R> {
    let shape = Shape::disc(level.start, level.thief.radius);
    Blueprint::new(role, Look::Start, DrawLayer::Floor, shape)
}

/// It shows as locked if there is loot to take first.
pub(super) fn exit<R>(role: R, level: &Level) -> Blueprint<R> {
    let shape = Shape::disc(level.exit, REACH);
    let exit = Blueprint::new(role, Look::Exit, DrawLayer::Floor, shape);
    if level.loot.is_empty() {
        exit
    } else {
        exit.in_mood(Mood::Locked)
    }
}

pub(super) fn loot<R>(role: R, level: &Level, at: DVec2) -> Blueprint<R> {
    let shape = Shape::disc(at, level.loot_reach());
    Blueprint::new(role, Look::Loot, DrawLayer::Items, shape)
}

/// The point of the thief that has to come near whatever is on `goals`.
pub(super) fn thief_center<R>(role: R, level: &Level, thief: Tag, goals: Layers) -> Blueprint<R> {
    let shape = Shape::dot(level.start);
    Blueprint::new(role, Look::Thief, DrawLayer::Actors, shape)
        .hidden()
        .with(Response::Sense, goals)
        .attached_to(thief, DVec2::ZERO)
}
