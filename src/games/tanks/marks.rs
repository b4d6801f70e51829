//! What is drawn in an arena besides its bodies: lines of fire, the last muzzle flash, and reasons.

use super::bodies::{ARRIVAL_TICKS, BOMB_TICKS, Role, SOLID, TANKS, is_ambush, is_thrown_back};
use super::enemy::FRESH_TICKS;
use super::flight::Leg;
use super::game::{Phase, Tanks};
use super::model::{AMBUSH_FACTOR, Tactic};
use crate::collision::{Filter, Tag};
use crate::frame::{DrawLayer, Frame, Ink, Look, Note, Stroke, Thing};
use crate::geometry::{DVec2, Shape, xy};
use crate::level::Tank;
use crate::world::EntityRef;

/// Above those of all entities, and in order, as a frame needs.
const FLASH_TAG: Tag = Tag(u32::MAX - 2);
const BRACKETS_TAG: Tag = Tag(u32::MAX - 1);

// In world units, from the middle of the player's tank.
const FIRST_PIP: f64 = 1.6;
const PIP_PITCH: f64 = 0.32;
const OVERHEAD: DVec2 = xy(0.0, 1.7);
/// Above the middle of a label, in world units.
const LABEL_ROOM: f64 = 0.5;
/// How much of a ricochet that hits no tank is shown, in world units.
const STUB: f64 = 2.5;

pub(super) fn add(game: &Tanks, frame: &mut Frame) {
    add_countdowns(game, frame);
    add_cause_of_wreck(game, frame);
    if game.phase != Phase::Fighting {
        return;
    }
    add_enemy_aims(game, frame);
    add_last_flash(game, frame);
    if let Some(tank) = game.player_tank() {
        add_sights(game, tank, frame);
    }
}

fn add_countdowns(game: &Tanks, frame: &mut Frame) {
    for actor in game.world.actors() {
        let (ends_at, ticks) = match actor.role {
            Role::Bomb { lands_at } | Role::Landing { lands_at } => (lands_at, BOMB_TICKS),
            Role::Arrival { due_at, .. } => (due_at, ARRIVAL_TICKS),
            _ => continue,
        };
        let ticks_left = ends_at.saturating_sub(game.world.tick);
        if let Some(thing) = frame.thing_mut(actor.tag) {
            thing.progress = 1.0 - f64::from(ticks_left) / f64::from(ticks);
        }
        if matches!(actor.role, Role::Landing { .. }) {
            let reason = "A mortar aimed here, where you fired from or were seen. \
                Its bomb will hit every tank and brick that touches the ring.";
            let note = Note::Reason(actor.tag, actor.position(), reason.to_owned());
            frame.notes.push(note);
        }
    }
}

fn add_cause_of_wreck(game: &Tanks, frame: &mut Frame) {
    if game.player.tank.is_none()
        && let Some(wreck) = game.player.wreck
    {
        // The HUD lies along the top edge.
        let has_room_above = wreck.at.y + OVERHEAD.y + LABEL_ROOM < game.arena().size.y;
        let offset = if has_room_above { OVERHEAD } else { -OVERHEAD };
        let label = Note::label(wreck.at + offset, wreck.cause(), Ink::Alarm);
        frame.notes.push(label);
    }
}

fn add_enemy_aims(game: &Tanks, frame: &mut Frame) {
    for enemy in &game.enemies {
        if enemy.gun.ticks_aimed > 0
            && enemy.model.spec().tactic != Tactic::Bombard
            && let Some(tank) = game.world.get(enemy.tag)
        {
            let leg = Leg::from_gun(&game.world, tank);
            let muzzle = leg.place_at(Tank::HULL).unwrap_or(leg.to);
            let line = Note::line(muzzle, leg.to, Stroke::Aim, Ink::Alarm);
            frame.notes.push(line);
        }
    }
}

/// The outline of the player's tank, where the enemy thinks that it is.
fn add_last_flash(game: &Tanks, frame: &mut Frame) {
    let Some(flash) = game.flash else { return };
    let age = f64::from(game.world.tick - flash.tick) / f64::from(2 * FRESH_TICKS);
    if age >= 1.0 {
        return;
    }
    let mut outline = Thing::new(FLASH_TAG, Look::LastFlash, Tank::hull_at(flash.at));
    outline.progress = age;
    frame.things.push(outline.on(DrawLayer::Floor));
    let reason = "You last fired from here. Every enemy saw the flash, and turns to face it.";
    let note = Note::Reason(FLASH_TAG, flash.at, reason.to_owned());
    frame.notes.push(note);
}

/// The shells that may be fired, the way that the next would go, and what it would do.
fn add_sights(game: &Tanks, tank: EntityRef<Role>, frame: &mut Frame) {
    let first = Leg::from_gun(&game.world, tank);
    let most = game.player.most_shells(game.world.tick);
    let ready = game.player.shells_ready(&game.world);
    for index in 0..most {
        let distance = FIRST_PIP + PIP_PITCH * f64::from(index);
        let pip = Shape::disc(first.from + first.heading.direction() * distance, 0.09);
        frame.notes.push(if index < ready {
            Note::Filled(pip, Ink::Player)
        } else {
            Note::Traced(pip, Ink::Faint)
        });
    }
    if let Some(start) = first.place_at(FIRST_PIP + PIP_PITCH * f64::from(most)) {
        let struck = first.struck.and_then(|tag| game.world.get(tag));
        let comes_back = struck.is_some_and(|it| is_thrown_back(&it, first.heading));
        frame.notes.push(if comes_back {
            Note::line(first.to, start, Stroke::Aim, Ink::Alarm)
        } else {
            Note::line(start, first.to, Stroke::Dotted, Ink::Player)
        });
    }
    let Some(second) = first.ricochet(&game.world, Filter::on(SOLID | TANKS)) else {
        add_brackets(game, first, frame);
        return;
    };
    frame.notes.push(ricochet_line(game, second));
    add_brackets(game, second, frame);
}

fn ricochet_line(game: &Tanks, leg: Leg) -> Note {
    if leg.struck.is_some() && leg.struck == game.player.tank {
        return Note::line(leg.from, leg.to, Stroke::Aim, Ink::Alarm);
    }
    let hits_enemy = game.enemies.iter().any(|it| Some(it.tag) == leg.struck);
    let end = match leg.place_at(STUB) {
        Some(end) if !hits_enemy => end,
        _ => leg.to,
    };
    Note::line(leg.from, end, Stroke::Dotted, Ink::Player)
}

/// Round an enemy that a shell on this leg would ambush.
fn add_brackets(game: &Tanks, leg: Leg, frame: &mut Frame) {
    let Some(target) = leg.struck.and_then(|tag| game.world.get(tag)) else {
        return;
    };
    if !is_ambush(&target, leg.heading) {
        return;
    }
    let shape = Shape::disc(target.position(), Tank::HULL * 0.75);
    let mut brackets = Thing::new(BRACKETS_TAG, Look::Lock, shape);
    brackets.progress = 1.0;
    frame.things.push(brackets.on(DrawLayer::Shots));
    let words = format!("×{AMBUSH_FACTOR}");
    let label = Note::label(target.position() - OVERHEAD, words, Ink::Light);
    frame.notes.push(label);
}
