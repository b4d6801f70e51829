//! What the player is told when a press does nothing, or when there seems to be no way on.

use super::bodies::Role;
use super::cameras::Power;
use super::room::{Refusal, Room};
use crate::frame::{Frame, Ink, Note};
use crate::games::tether::{OUT_OF_REACH, REACH};
use crate::geometry::{DVec2, Shape, xy};
use crate::level;
use crate::time::TICK_RATE;
use crate::world::OPAQUE;

const REFUSAL_TICKS: u32 = 2 * TICK_RATE;
const WAYS_BACK: &str = "Backspace rewinds, R starts again";
/// From the thief to the words, in world units.
const OVERHEAD: DVec2 = xy(0.0, 1.3);

/// The line at the top of the screen.
pub(super) fn tip(room: &Room) -> String {
    if let Some(tether) = room.tether {
        let words = match room.cameras[tether.target.index].lock {
            Some(_) => "Let go, and it marks the thing in white brackets.",
            None => "Turn it out of your way, or onto something that can break. Then let go.",
        };
        return words.to_owned();
    }
    if let Some(reason) = dead_end(room) {
        return reason;
    }
    let alarm_tip = &room.level.mission.alarm_tip;
    if room.alarm_at.is_some() && !alarm_tip.is_empty() {
        return alarm_tip.clone();
    }
    room.level.tip.clone()
}

/// Over the thief's head.
pub(super) fn show(room: &Room, frame: &mut Frame) {
    if room.ending.is_some() {
        return;
    }
    let at = room.thief_at();
    let refusal = fresh_refusal(room);
    if refusal == Some(Refusal::OutOfReach) {
        let reach = Shape::disc(at, REACH);
        frame.notes.push(Note::Traced(reach, Ink::Player));
    }
    let is_at_locked_airlock = room.cores_left() > 0
        && at.distance(room.level.exit) < level::REACH + room.level.thief.radius;
    let words = match refusal {
        Some(Refusal::OutOfReach) => OUT_OF_REACH.to_owned(),
        Some(Refusal::NoCharge) => format!("No charge left. {WAYS_BACK}"),
        Some(Refusal::NoEcho) => format!("No echo left. {WAYS_BACK}"),
        None if is_at_locked_airlock => "Take the core first".to_owned(),
        None if room.is_thief_still() && dead_end(room).is_some() => format!("Stuck? {WAYS_BACK}"),
        None => return,
    };
    frame
        .notes
        .push(Note::label(at + OVERHEAD, words, Ink::Player));
}

/// A room that gives no such gadget says nothing of it.
fn fresh_refusal(room: &Room) -> Option<Refusal> {
    let (tick, refusal) = room.refusal?;
    let given = match refusal {
        Refusal::NoCharge | Refusal::OutOfReach => room.level.mission.charges,
        Refusal::NoEcho => room.level.mission.echoes,
    };
    (given > 0 && room.world.tick < tick + REFUSAL_TICKS).then_some(refusal)
}

/// What has run out, and what still bars the way. Baiting may yet win, so it is not a loss.
pub(super) fn dead_end(room: &Room) -> Option<String> {
    if room.ending.is_some() || is_anything_under_way(room) {
        return None;
    }
    let has_shut_door = room.world.count(|role| matches!(role, Role::Door(_))) > 0;
    if has_shut_door && room.tanks.is_empty() && !room.level.tanks.is_empty() {
        return Some("No tank is left, and a door is still shut.".to_owned());
    }
    let gadget = spent_gadget(room)?;
    if has_shut_door {
        Some(format!("No {gadget} is left, and a door is still shut."))
    } else if room.tanks.is_empty() {
        None
    } else if is_airlock_watched(room, Power::Hostile) {
        Some(format!("No {gadget} is left, and the airlock is watched."))
    } else if is_airlock_watched(room, Power::Asleep) {
        Some(format!(
            "No {gadget} is left, and the alarm will light the airlock."
        ))
    } else {
        None
    }
}

/// Its name, if the room gave gadgets and all are spent.
fn spent_gadget(room: &Room) -> Option<&'static str> {
    if room.charges_left() + room.echoes_left() > 0 {
        return None;
    }
    match (room.level.mission.charges, room.level.mission.echoes) {
        (0, 0) => None,
        (_, 0) => Some("charge"),
        (0, _) => Some("echo"),
        _ => Some("charge or echo"),
    }
}

/// Whether something may yet break without the player's doing more.
fn is_anything_under_way(room: &Room) -> bool {
    let has_busy_camera = room.cameras.iter().any(|camera| {
        camera.mark.is_some() || matches!(camera.power, Power::Tethered | Power::Hacked { .. })
    });
    let shells = room.world.count(|role| matches!(role, Role::Shell(_)));
    has_busy_camera || room.echo.is_some() || shells > 0
}

/// Any of it, by a camera in that state that never looks away.
fn is_airlock_watched(room: &Room, power: Power) -> bool {
    let airlock = Shape::disc(room.level.exit, level::REACH);
    for camera in &room.cameras {
        if camera.power == power
            && let Some(entity) = room.world.get(camera.tag)
            && let Some(eye) = entity.eye
            && !eye.lens.sweeps()
        {
            let cone = eye.lens.sector(entity.position(), room.time());
            let lit = room.world.bodies().lit(&cone, OPAQUE);
            if lit.sees(&airlock).is_some() {
                return true;
            }
        }
    }
    false
}
