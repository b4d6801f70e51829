//! Things. The format stores only a look, which also decided the layer and the opacity.

use super::shapes::shape;
use super::words::Words;
use crate::frame::{DrawLayer, Look, Mood, Opacity, Thing};

const MOODS: [Mood; 8] = [
    Mood::Calm,
    Mood::Moving,
    Mood::Curious,
    Mood::Alarmed,
    Mood::Shielded,
    Mood::Cloaked,
    Mood::Locked,
    Mood::Selected,
];

pub(super) fn thing(words: &mut Words) -> Option<Thing> {
    let tag = words.tag()?;
    let (look, layer, opacity) = appearance(words.word()?)?;
    Some(Thing {
        layer,
        opacity,
        mood: words.one_of(&MOODS)?,
        at: words.point()?,
        heading: words.angle()?,
        aim: words.angle()?,
        health: words.real()?,
        ..Thing::new(tag, look, shape(words)?)
    })
}

/// Looks 0 and 1 were those of things that no frame held.
fn appearance(look_number: i64) -> Option<(Look, DrawLayer, Opacity)> {
    let appearance = match look_number {
        2 => (Look::Hitbox, DrawLayer::Floor, Opacity::Clear),
        3 => (Look::Start, DrawLayer::Floor, Opacity::Clear),
        4 => (Look::Exit, DrawLayer::Floor, Opacity::Clear),
        5 => (Look::Wall, DrawLayer::Walls, Opacity::Opaque),
        6 => (Look::Glass, DrawLayer::Furniture, Opacity::Clear),
        7 => (Look::Crate, DrawLayer::Furniture, Opacity::Opaque),
        8 => (Look::Plant, DrawLayer::Furniture, Opacity::Opaque),
        9 => (Look::Brick, DrawLayer::Furniture, Opacity::Opaque),
        10 => (Look::Steel, DrawLayer::Furniture, Opacity::Opaque),
        11 => (Look::Loot, DrawLayer::Items, Opacity::Clear),
        12 => (Look::Repair, DrawLayer::Items, Opacity::Clear),
        13 => (Look::RapidFire, DrawLayer::Items, Opacity::Clear),
        14 => (Look::ExtraLife, DrawLayer::Items, Opacity::Clear),
        15 => (Look::DronePod, DrawLayer::Items, Opacity::Clear),
        16 => (Look::OtherFigure, DrawLayer::Bodies, Opacity::Clear),
        17 => (Look::Figure, DrawLayer::Bodies, Opacity::Clear),
        18 => (Look::Planet, DrawLayer::Bodies, Opacity::Clear),
        19 => (Look::Station, DrawLayer::Bodies, Opacity::Clear),
        20 => (Look::Rock, DrawLayer::Bodies, Opacity::Clear),
        21 => (Look::Ghost, DrawLayer::Bodies, Opacity::Clear),
        22 => (Look::Thief, DrawLayer::Actors, Opacity::Clear),
        23 => (Look::Guard, DrawLayer::Actors, Opacity::Clear),
        24 => (Look::PlayerTank, DrawLayer::Actors, Opacity::Clear),
        25 => (Look::ScoutTank, DrawLayer::Actors, Opacity::Clear),
        26 => (Look::GunnerTank, DrawLayer::Actors, Opacity::Clear),
        27 => (Look::HeavyTank, DrawLayer::Actors, Opacity::Clear),
        28 => (Look::Raider, DrawLayer::Actors, Opacity::Clear),
        29 => (Look::Phantom, DrawLayer::Actors, Opacity::Clear),
        30 => (Look::Ship, DrawLayer::Actors, Opacity::Clear),
        31 => (Look::Drone, DrawLayer::Actors, Opacity::Clear),
        32 => (Look::EnemyDrone, DrawLayer::Actors, Opacity::Clear),
        33 => (Look::Shot, DrawLayer::Shots, Opacity::Clear),
        34 => (Look::EnemyShot, DrawLayer::Shots, Opacity::Clear),
        35 => (Look::Bush, DrawLayer::Furniture, Opacity::Opaque),
        36 => (Look::Camera, DrawLayer::Overhead, Opacity::Clear),
        _ => return None,
    };
    Some(appearance)
}
