//! What a room shows besides its bodies: marks, lines of fire, lanes, cables and the tether.

use super::bodies::Role;
use super::cameras::{HACK_TIME, LOCK_TIME, MARK_LIFE, Mark, Power, Watcher, mark_of};
use super::room::{Death, Ending, Room};
use super::shells::flight_path;
use super::tanks::AIM_TIME;
use super::tether::{self, LONGEST_HOLD};
use crate::collision::Tag;
use crate::drag::{Grip, Part};
use crate::frame::{DrawLayer, Frame, Ink, Look, Mood, Note, Stroke, Thing};
use crate::geometry::{DVec2, Shape, xy};
use crate::level::{Chassis, Circuit, Drum, Level};

/// Marks are not entities. Their tags follow all of those, and come before the ghost's.
const FIRST_MARK_TAG: u32 = u32::MAX / 2;

pub(super) fn frame(room: &Room) -> Frame {
    let mut frame = room.world.frame();
    room.level.decorate(&mut frame);
    add_lanes(room, &mut frame);
    add_cables(room, &mut frame);
    for (index, camera) in room.cameras.iter().enumerate() {
        show_camera(room, camera, &mut frame);
        add_mark(room, camera, Tag(FIRST_MARK_TAG + index as u32), &mut frame);
    }
    show_tanks(room, &mut frame);
    show_tether(room, &mut frame);
    if let Some(Ending::Killed(death)) = room.ending {
        add_blame(room, death, &mut frame);
    }
    frame
}

fn thing_mut(frame: &mut Frame, tag: Tag) -> Option<&mut Thing> {
    frame.things.iter_mut().find(|thing| thing.tag == tag)
}

fn add_lanes(room: &Room, frame: &mut Frame) {
    for rock in &room.level.rocks {
        frame
            .notes
            .push(Note::Path(rock.lane(), Stroke::Lane, Ink::Plain));
    }
    for drum in room.world.actors() {
        if drum.role == Role::Drum {
            let blast = Shape::disc(drum.position(), Drum::BLAST_RADIUS);
            frame.notes.push(Note::Danger(blast));
        }
    }
}

/// From each generator to all that is on its circuit, with one bend.
fn add_cables(room: &Room, frame: &mut Frame) {
    for generator in &room.level.generators {
        let from = generator.at;
        let is_standing = room.world.actors().any(|actor| {
            actor.role == Role::Generator(generator.circuit)
                && actor.position().distance(from) < 0.1
        });
        let ink = if is_standing {
            generator.circuit.ink()
        } else {
            Ink::Faint
        };
        for to in powered_places(room, generator.circuit) {
            let offset = to - from;
            let diagonal = offset.abs().min_element() * offset.signum();
            let corners = vec![from, to - diagonal, to];
            frame.notes.push(Note::Path(corners, Stroke::Cable, ink));
        }
    }
}

fn powered_places(room: &Room, circuit: Circuit) -> Vec<DVec2> {
    let mut places = Vec::new();
    if circuit == Circuit::Mains {
        return places;
    }
    for door in &room.level.doors {
        if door.circuit == circuit {
            places.push(door.area.center());
        }
    }
    for camera in &room.cameras {
        if camera.circuit == circuit {
            places.extend(room.world.position(camera.tag));
        }
    }
    for tank in &room.tanks {
        if tank.chassis == Chassis::Great && tank.circuit == circuit {
            places.extend(room.world.position(tank.tag));
        }
    }
    places
}

/// A camera's health is how much of its hack, or of the tether's hold, is left.
fn show_camera(room: &Room, camera: &Watcher, frame: &mut Frame) {
    if let Some(rail) = camera.rail {
        let note = Note::line(rail.start(), rail.end(), Stroke::Track, Ink::Faint);
        frame.notes.push(note);
    }
    if camera.power == Power::Off {
        frame.cones.retain(|cone| cone.tag != camera.tag);
    }
    let can_be_taken = room.charges_left() > 0
        && room.tether.is_none()
        && room.ending.is_none()
        && tether::is_in_reach(&room.world, camera, room.thief_at());
    let Some(thing) = thing_mut(frame, camera.tag) else {
        return;
    };
    match (camera.power, room.tether) {
        (Power::Hacked { until }, _) => thing.health = (until - room.time()) / HACK_TIME,
        (Power::Tethered, Some(tether)) => {
            thing.health = 1.0 - f64::from(tether.ticks_held) / f64::from(LONGEST_HOLD);
        }
        _ if can_be_taken => thing.mood = Mood::InReach,
        _ => {}
    }
}

/// A lock that is closing, or else a mark.
fn add_mark(room: &Room, camera: &Watcher, tag: Tag, frame: &mut Frame) {
    let is_players = camera.power != Power::Hostile;
    let locking = camera.lock.filter(|lock| !camera.has_in_sight(lock.target));
    let (target, at, mood, health) = match (locking, camera.mark) {
        (Some(lock), _) => {
            let Some(at) = room.world.position(lock.target) else {
                return;
            };
            let mood = if is_players {
                Mood::InReach
            } else {
                Mood::Curious
            };
            (lock.target, at, mood, lock.seconds / LOCK_TIME)
        }
        (None, Some(mark)) => {
            let freshness = 1.0 - (room.time() - mark.seen_at) / MARK_LIFE;
            frame
                .notes
                .push(Note::Reason(tag, mark.at, explain(room, mark)));
            (mark.target, mark.at, mood_of(mark), freshness)
        }
        (None, None) => return,
    };
    let target = room.world.get(target);
    let radius = target.map_or(0.4, |target| {
        target.body.shape.bounds().size().min_element() / 2.0
    });
    let mut thing = Thing::new(tag, Look::Mark, Shape::disc(at, radius.max(0.4) + 0.3));
    thing.mood = mood;
    thing.health = health;
    frame.things.push(thing.on(DrawLayer::Overhead));
    if let Some(eye) = room.world.position(camera.tag) {
        let ink = if is_players { Ink::Player } else { Ink::Alarm };
        frame.notes.push(Note::line(eye, at, Stroke::Hair, ink));
    }
}

fn mood_of(mark: Mark) -> Mood {
    match (mark.is_players, mark.is_live) {
        (true, _) => Mood::Hacked,
        (false, true) => Mood::Alarmed,
        (false, false) => Mood::Calm,
    }
}

fn explain(room: &Room, mark: Mark) -> String {
    let target = room.world.get(mark.target);
    let name = target.map_or("target", |target| target.appearance.look.name());
    if mark.is_live {
        return format!(
            "mark: the {name} was in sight for {LOCK_TIME} s and still is, so shells follow it"
        );
    }
    format!("mark: the {name} was last seen here; each tank fires at it once, within {MARK_LIFE} s")
}

/// A tank's health is how much of its time of aiming is left.
fn show_tanks(room: &Room, frame: &mut Frame) {
    for tank in &room.tanks {
        let Some(thing) = thing_mut(frame, tank.tag) else {
            continue;
        };
        thing.mood = tank.mood();
        thing.health = 1.0 - tank.aimed_for / AIM_TIME;
        let at = thing.at;
        let aim = thing.aim;
        if let Some(mark) = tank
            .ordered_by
            .and_then(|camera| mark_of(&room.cameras, camera))
        {
            let ink = if tank.aimed_for > 0.0 {
                Ink::Alarm
            } else {
                Ink::Faint
            };
            let corners = flight_path(&room.world, tank.muzzle(at, aim), aim);
            frame.notes.push(Note::Path(corners, Stroke::Aim, ink));
            let why = format!(
                "tank: no wall stands between it and the mark at {:.1}, {:.1}; it fires after {AIM_TIME} s on target",
                mark.at.x, mark.at.y
            );
            frame.notes.push(Note::Reason(tank.tag, at, why));
        }
    }
}

fn show_tether(room: &Room, frame: &mut Frame) {
    let Some(tether) = room.tether else { return };
    let owner = room.cameras[tether.camera].tag;
    if let Some(camera) = room.world.position(owner) {
        let bolt = Note::line(room.thief_at(), camera, Stroke::Lightning, Ink::Player);
        frame.notes.push(bolt);
    }
    // So that the wheel goes to it.
    frame.input.grip = Some(Grip {
        owner,
        part: Part::Facing,
    });
}

/// Names the camera and the tank that did it.
fn add_blame(room: &Room, death: Death, frame: &mut Frame) {
    let inside = room.world.floor.area.grown(-0.8);
    for (tag, words) in [(death.order.camera, "marked"), (death.order.tank, "fired")] {
        if let Some(at) = room.world.position(tag) {
            frame
                .notes
                .push(Note::line(at, death.at, Stroke::Dashed, Ink::Alarm));
            frame.notes.push(Note::label(
                inside.nearest(at + xy(0.0, 1.5)),
                words,
                Ink::Alarm,
            ));
        }
    }
}

/// The way that the pilot goes, with its other steps numbered.
pub(super) fn add_plan(level: &Level, frame: &mut Frame) {
    let mut at = level.start;
    let mut corners = vec![at];
    let mut actions = 0;
    for step in &level.mission.plan {
        if let Some(to) = step.go {
            at = to;
            corners.push(to);
            continue;
        }
        let camera = step
            .tether
            .and_then(|number| level.cameras.get(number as usize - 1));
        let (words, from, heading) = match (camera, step.echo) {
            (Some(camera), _) => ("tether", step.slide.unwrap_or(camera.at), step.facing),
            (None, Some(heading)) => ("echo", at, Some(heading)),
            (None, None) => ("wait", at, None),
        };
        actions += 1;
        let label = format!("{actions}. {words}");
        frame
            .notes
            .push(Note::label(at + xy(0.0, 0.9), label, Ink::Player));
        if let Some(heading) = heading {
            let tip = from + heading.direction() * 2.5;
            frame
                .notes
                .push(Note::line(from, tip, Stroke::Arrow, Ink::Player));
        }
    }
    frame
        .notes
        .push(Note::Path(corners, Stroke::Dashed, Ink::Player));
}
