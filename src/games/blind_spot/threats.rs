//! Showing which camera has marked what, and which tank will fire along which line.

use super::bodies::Role;
use super::cameras::{LOCK_TIME, MARK_LIFE, Mark, Power, SecurityCamera, mark_of};
use super::room::Room;
use super::shells::flight_path;
use super::tanks::{AIM_TIME, BlindTank};
use crate::collision::Tag;
use crate::frame::{DrawLayer, Frame, Ink, Look, Mood, Note, Stroke, Thing};
use crate::geometry::{Angle, DVec2, Shape, xy};

/// Marks are not entities. Their tags follow all of those, and come before the ghost's.
const FIRST_MARK_TAG: u32 = u32::MAX / 2;

pub(super) fn show(room: &Room, frame: &mut Frame) {
    for (index, camera) in room.cameras.iter().enumerate() {
        let tag = FIRST_MARK_TAG + 2 * index as u32;
        add_lock(room, camera, Tag(tag), frame);
        add_mark(room, camera, Tag(tag + 1), frame);
    }
    for tank in &room.tanks {
        show_tank(room, tank, frame);
    }
    add_shells_ways(room, frame);
    if room.is_dazzled() && room.ending.is_none() {
        let under = room.thief_at() - xy(0.0, 1.25);
        frame.notes.push(Note::label(under, "slowed", Ink::Alarm));
    }
}

fn add_lock(room: &Room, camera: &SecurityCamera, tag: Tag, frame: &mut Frame) {
    let Some(lock) = camera.lock else { return };
    let Some(at) = room.world.position(lock.target) else {
        return;
    };
    if camera.has_in_sight(lock.target) {
        return;
    }
    let mut thing = brackets(room, tag, Look::Lock, lock.target, at);
    thing.progress = lock.seconds / LOCK_TIME;
    if camera.power != Power::Hostile {
        thing.mood = Mood::Hacked;
    }
    frame.things.push(thing);
    if camera.power == Power::Tethered {
        add_previews(room, lock.target, at, frame);
    }
}

/// The shots that letting go of the tether would bring.
fn add_previews(room: &Room, target: Tag, at: DVec2, frame: &mut Frame) {
    for tank in &room.tanks {
        if tank.tag != target
            && tank.has_line_of_fire(&room.world, at)
            && let Some(from) = room.world.position(tank.tag)
        {
            let aim = Angle::of(at - from);
            add_way(room, tank.muzzle(from, aim), aim, Ink::Player, frame);
        }
    }
}

/// With a faint line to its camera. It is grey while no tank means to shoot it.
fn add_mark(room: &Room, camera: &SecurityCamera, tag: Tag, frame: &mut Frame) {
    let Some(mark) = camera.mark else { return };
    let mut thing = brackets(room, tag, Look::Mark, mark.target, mark.at);
    thing.progress = (room.time() - mark.seen_at) / MARK_LIFE;
    let is_wanted = room
        .tanks
        .iter()
        .any(|tank| tank.is_after(&room.world, mark));
    let has_shell = room.world.count(is_shell_for(camera.tag)) > 0;
    let (mood, ink) = if !is_wanted && !has_shell {
        (Mood::Asleep, Ink::Faint)
    } else if mark.is_players {
        (Mood::Hacked, Ink::Player)
    } else {
        (Mood::Calm, Ink::Alarm)
    };
    thing.mood = mood;
    frame.things.push(thing);
    if is_wanted && room.world.get(mark.target).is_none() {
        let under = mark.at - xy(0.0, 1.25);
        frame.notes.push(Note::label(under, "one more shell", ink));
    }
    frame
        .notes
        .push(Note::Reason(tag, mark.at, explain(room, mark)));
    if let Some(eye) = room.world.position(camera.tag) {
        frame
            .notes
            .push(Note::line(eye, mark.at, Stroke::Hair, ink));
    }
}

fn is_shell_for(camera: Tag) -> impl Fn(Role) -> bool {
    move |role| matches!(role, Role::Shell(shell) if shell.order.camera == camera)
}

/// A little larger than the target.
fn brackets(room: &Room, tag: Tag, look: Look, target: Tag, at: DVec2) -> Thing {
    let target = room.world.get(target);
    let width = target.map_or(0.0, |target| {
        target.body.shape.bounds().size().min_element()
    });
    let shape = Shape::disc(at, width.max(0.8) / 2.0 + 0.3);
    Thing::new(tag, look, shape).on(DrawLayer::Overhead)
}

fn explain(room: &Room, mark: Mark) -> String {
    let Some(target) = room.world.get(mark.target) else {
        return format!(
            "mark: it outlasts what it was on; each tank fires at it once more, within {MARK_LIFE} s"
        );
    };
    let name = target.appearance.look.name();
    if mark.is_live {
        return format!(
            "mark: the {name} was in sight for {LOCK_TIME} s and still is, so shells follow it"
        );
    }
    format!("mark: the {name} was last seen here; each tank fires at it once, within {MARK_LIFE} s")
}

fn show_tank(room: &Room, tank: &BlindTank, frame: &mut Frame) {
    let Some(thing) = frame.thing_mut(tank.tag) else {
        return;
    };
    thing.mood = tank.mood();
    thing.progress = tank.aimed_for / AIM_TIME;
    let at = thing.at;
    let aim = thing.aim;
    let Some(mark) = tank
        .ordered_by
        .and_then(|camera| mark_of(&room.cameras, camera))
    else {
        return;
    };
    // It is faint while the tank turns or reloads.
    let ink = if tank.aimed_for > 0.0 {
        Ink::Alarm
    } else {
        Ink::Faint
    };
    add_way(room, tank.muzzle(at, aim), aim, ink, frame);
    let why = format!(
        "tank: no wall stands between it and the mark at {:.1}, {:.1}; \
         it fires after {AIM_TIME} s on target",
        mark.at.x, mark.at.y
    );
    frame.notes.push(Note::Reason(tank.tag, at, why));
}

/// A guided shell is tied to its mark, and any other shows where it will land.
fn add_shells_ways(room: &Room, frame: &mut Frame) {
    for body in room.world.actors() {
        let Role::Shell(shell) = body.role else {
            continue;
        };
        let at = body.position();
        match mark_of(&room.cameras, shell.order.camera) {
            _ if shell.has_ricocheted => {}
            Some(mark) if mark.is_live => {
                frame
                    .notes
                    .push(Note::line(at, mark.at, Stroke::Lightning, Ink::Alarm));
            }
            _ => add_way(room, at, body.heading, Ink::Alarm, frame),
        }
    }
}

/// A shell's way, with an outline round what it would break.
fn add_way(room: &Room, from: DVec2, aim: Angle, ink: Ink, frame: &mut Frame) {
    let flight = flight_path(&room.world, from, aim);
    frame
        .notes
        .push(Note::Path(flight.corners, Stroke::Aim, ink));
    if let Some(shape) = flight.breaks
        && ink != Ink::Faint
    {
        frame.notes.push(Note::Traced(shape, ink));
    }
}
