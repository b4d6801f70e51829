//! What a room shows besides its bodies: lanes, cables, the tether and the pilot's plan.

use super::bodies::Role;
use super::cameras::{Power, SecurityCamera};
use super::room::{Death, Ending, Room};
use super::{advice, echo, threats};
use crate::frame::{Frame, Ink, Mood, Note, Stroke};
use crate::games::tether;
use crate::geometry::{DVec2, Rect, Shape, xy};
use crate::level::{Chassis, Circuit, Drum, Level};

/// In world units. A camera's body lies behind its eye, so one on the floor's edge sticks out.
const CAMERA_MARGIN: f64 = 0.5;

pub(super) fn frame(room: &Room) -> Frame {
    let mut frame = room.world.frame();
    room.level.decorate(&mut frame);
    frame.floor.focus = focus(&room.level);
    add_lanes(room, &mut frame);
    show_decay(room, &mut frame);
    add_blast_circles(room, &mut frame);
    add_cables(room, &mut frame);
    for camera in &room.cameras {
        show_camera(room, camera, &mut frame);
    }
    threats::show(room, &mut frame);
    if let Some(tether) = room.tether {
        tether.show(room.thief_at(), &mut frame);
    }
    show_echos_way(room, &mut frame);
    advice::show(room, &mut frame);
    if let Some(Ending::Killed(death)) = room.ending {
        add_blame(room, death, &mut frame);
    }
    frame
}

/// The floor, and all of every camera.
fn focus(level: &Level) -> Rect {
    let mut places = vec![DVec2::ZERO, level.size];
    for camera in &level.cameras {
        places.extend([camera.at - CAMERA_MARGIN, camera.at + CAMERA_MARGIN]);
    }
    Rect::holding(places)
}

fn add_lanes(room: &Room, frame: &mut Frame) {
    let mut drawn: Vec<Rect> = Vec::new();
    for rock in &room.level.rocks {
        // Rocks that follow each other round one lane have the same bounds, or all but.
        let lane = rock.lane();
        let bounds = Rect::holding(lane.iter().copied());
        let is_same = |other: &Rect| {
            other.min().distance(bounds.min()) + other.max().distance(bounds.max()) < 0.1
        };
        if !lane.is_empty() && !drawn.iter().any(is_same) {
            drawn.push(bounds);
            frame.notes.push(Note::Path(lane, Stroke::Lane, Ink::Plain));
        }
    }
    for rock in room.world.actors() {
        if rock.role == Role::Rock && rock.velocity().length() > 0.05 {
            let way = rock.velocity().normalize();
            let from = rock.position() + way * (rock.radius() + 0.15);
            frame.notes.push(Note::line(
                from,
                from + way * 0.7,
                Stroke::Arrow,
                Ink::Plain,
            ));
        }
    }
}

fn show_decay(room: &Room, frame: &mut Frame) {
    for lane in &room.lanes {
        for piece in &lane.pieces {
            if let Some(thing) = frame.thing_mut(piece.tag) {
                thing.progress = lane.decay(room.time());
            }
        }
    }
}

fn add_blast_circles(room: &Room, frame: &mut Frame) {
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

/// A camera's progress is through its hack.
fn show_camera(room: &Room, camera: &SecurityCamera, frame: &mut Frame) {
    if let Some(rail) = camera.rail {
        let note = Note::line(rail.start(), rail.end(), Stroke::Track, Ink::Faint);
        frame.notes.push(note);
    }
    // It heeds only the one that it follows.
    if let Some(lock) = camera.lock
        && let Some(cone) = frame.cones.iter_mut().find(|cone| cone.tag == camera.tag)
    {
        cone.seen.retain(|sighting| sighting.target == lock.target);
    }
    if camera.power == Power::Off {
        frame.cones.retain(|cone| cone.tag != camera.tag);
    } else {
        tether::add_cone_after_hack(&room.world, camera.tag, camera.own_lens, frame);
    }
    let could_be_taken = room.charges_left() > 0
        && room.tether.is_none()
        && room.ending.is_none()
        && camera.can_be_taken(&room.world);
    let is_in_reach =
        could_be_taken && tether::is_in_reach(&room.world, camera.tag, room.thief_at());
    let Some(thing) = frame.thing_mut(camera.tag) else {
        return;
    };
    match camera.power {
        Power::Hacked { until } => thing.progress = tether::hack_progress(until, room.time()),
        _ if is_in_reach => thing.mood = Mood::InReach,
        Power::Hostile if could_be_taken => thing.mood = Mood::OutOfReach,
        _ => {}
    }
}

/// Where an echo would stop if it were sent now, and the way there while the thief takes aim.
fn show_echos_way(room: &Room, frame: &mut Frame) {
    let is_free_to_send = room.echo.is_none_or(|old| old.has_stopped(room.time()));
    if room.echoes_left() == 0 || !is_free_to_send || room.tether.is_some() || room.ending.is_some()
    {
        return;
    }
    let way = echo::way(&room.world, room.thief);
    let Some(&end) = way.last() else { return };
    let figure = Shape::disc(end, room.level.thief.radius);
    // Violet alone is lost in the light.
    frame.notes.push(Note::Filled(figure.clone(), Ink::Other));
    frame.notes.push(Note::Traced(figure, Ink::Plain));
    let stroke = if room.is_thief_still() {
        Stroke::Dashed
    } else {
        Stroke::Hair
    };
    frame.notes.push(Note::Path(way, stroke, Ink::Plain));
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
