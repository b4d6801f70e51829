//! A game as a frame: its sky, its foes' moods, and a warning of all that is about to hurt.

use super::bodies::{CLOAKED, COMET_RADIUS};
use super::foes::{AIMING_TICKS, FOE_RANGE, Stance, volley};
use super::game::{Asteroids, SIZE};
use super::hits::MINE_BLAST;
use super::hud;
use super::mines::FUSE_TICKS;
use super::roles::{Foe, FoeKind, Newcomer, Role};
use super::spawning::ARRIVAL_TICKS;
use crate::frame::{Frame, Ink, Mood, Note, Setting, Stroke};
use crate::geometry::{DVec2, Rect, Segment, Shape, deg, xy};
use crate::world::{EntityRef, OPAQUE};

pub(super) fn frame(game: &Asteroids) -> Frame {
    let mut frame = game.world.frame();
    frame.hud = hud::hud(game);
    frame.floor.setting = Some(Setting {
        palette: game.wave().sky,
        ..Setting::default()
    });
    for actor in game.world.actors() {
        match actor.role {
            Role::Foe(foe) => show_foe(game, actor, foe, &mut frame),
            Role::Arrival { of, due } => {
                if let Some(thing) = frame.thing_mut(actor.tag) {
                    thing.progress = share_gone(due - game.world.tick, ARRIVAL_TICKS);
                }
                if of == Newcomer::Comet {
                    show_comet_lane(actor.position().y, &mut frame);
                }
            }
            _ => {}
        }
    }
    frame
}

fn share_gone(ticks_left: u32, ticks: u32) -> f64 {
    (1.0 - f64::from(ticks_left) / f64::from(ticks)).max(0.0)
}

fn show_comet_lane(y: f64, frame: &mut Frame) {
    let lane = Rect::spanning(xy(0.0, y - COMET_RADIUS), xy(SIZE.x, y + COMET_RADIUS));
    frame.notes.push(Note::Traced(lane.into(), Ink::Alarm));
    let middle = Note::line(xy(0.0, y), xy(SIZE.x, y), Stroke::Aim, Ink::Alarm);
    frame.notes.push(middle);
}

fn show_foe(game: &Asteroids, actor: EntityRef<Role>, foe: Foe, frame: &mut Frame) {
    let tick = game.world.tick;
    let at = actor.position();
    let mood = mood_of(game, actor, foe);
    let warning_ticks = match foe.kind {
        FoeKind::Mine => FUSE_TICKS,
        _ => AIMING_TICKS,
    };
    if let Some(thing) = frame.thing_mut(actor.tag) {
        thing.mood = mood;
        let ticks_left = foe.ticks_to_fire(tick).unwrap_or(warning_ticks);
        thing.progress = share_gone(ticks_left, warning_ticks);
    }
    if let Some(reason) = reason_for(foe.kind, mood) {
        let note = Note::Reason(actor.tag, at, reason.to_owned());
        frame.notes.push(note);
    }
    match foe.kind {
        FoeKind::Mine if foe.fires_at.is_some() => {
            let blast = Shape::disc(at, MINE_BLAST);
            for shift in frame.floor.space().copies(blast.bounds()) {
                frame
                    .notes
                    .push(Note::Filled(blast.moved(shift), Ink::Alarm));
            }
        }
        FoeKind::Relay if !foe.is_painted(tick) => {
            if let Some(warden) = game.first_foe(FoeKind::Warden) {
                let way = game.offset(at, warden.position());
                add_line(frame, at, way, Stroke::Lightning, Ink::Other);
            }
        }
        _ if Stance::of(foe, tick) == Stance::Aiming => show_aim(game, actor, foe.kind, frame),
        _ => {}
    }
}

fn mood_of(game: &Asteroids, actor: EntityRef<Role>, foe: Foe) -> Mood {
    let tick = game.world.tick;
    let is_screened = |ship: EntityRef<Role>| game.is_screened(ship.position(), actor.position());
    match foe.kind {
        FoeKind::Warden if game.is_warden_shielded() => Mood::Locked,
        _ if foe.is_painted(tick) => Mood::Painted,
        kind if kind.cloaks() && actor.is_on(CLOAKED) => Mood::Cloaked,
        FoeKind::Raider if game.ship().is_some_and(is_screened) => Mood::InShadow,
        _ => Mood::Calm,
    }
}

fn reason_for(kind: FoeKind, mood: Mood) -> Option<&'static str> {
    Some(match (kind, mood) {
        (FoeKind::Wraith, Mood::Cloaked) => "Cloaked: only a narrow beam reveals it",
        (FoeKind::Relay, Mood::Painted) => "Jammed by the radar: the Warden has no shield",
        (_, Mood::Cloaked) => "Cloaked: shots pass through until the radar lights it",
        (_, Mood::Locked) => "Shielded for as long as its relay is out of the radar",
        (_, Mood::InShadow) => "In a shadow, where the radar cannot light it",
        (_, Mood::Painted) => "Lit by the radar: it takes double damage",
        _ => return None,
    })
}

/// Each line ends at whatever would stop the shot.
fn show_aim(game: &Asteroids, actor: EntityRef<Role>, kind: FoeKind, frame: &mut Frame) {
    for &degrees in volley(kind) {
        let forward = (actor.heading + deg(degrees)).direction();
        let muzzle = actor.position() + forward * actor.radius();
        let mut way = forward * FOE_RANGE;
        if let Ok(ray) = Segment::new(muzzle, muzzle + way)
            && let Some(hit) = game.world.bodies().cast_ray(ray, OPAQUE)
        {
            way *= hit.impact.time;
        }
        add_line(frame, muzzle, way, Stroke::Aim, Ink::Alarm);
    }
}

/// One that crosses an edge is drawn on both sides.
fn add_line(frame: &mut Frame, from: DVec2, way: DVec2, stroke: Stroke, ink: Ink) {
    for shift in frame.floor.space().copies(Rect::spanning(from, from + way)) {
        let start = from + shift;
        frame
            .notes
            .push(Note::line(start, start + way, stroke, ink));
    }
}
