//! The words round a room, and why it ended.

use super::advice;
use super::cameras::mark_of;
use super::room::{Cause, Death, Ending, Room};
use crate::frame::{Banner, Hint, Hud, Ink, PipShape, Stat, TipTime};
use crate::games::tether;
use crate::input::Button;

pub(super) fn hud(room: &Room) -> Hud {
    Hud {
        title: room.level.name.clone(),
        tip: advice::tip(room),
        // A room's one line is how it is taught, so it stays.
        tip_time: TipTime::Always,
        stats: stats(room),
        hints: hints(room),
        banner: room.ending.map(|ending| banner(room, ending)),
        ..Hud::default()
    }
}

fn stats(room: &Room) -> Vec<Stat> {
    let mission = &room.level.mission;
    let cores = room.level.loot.len() as u32;
    let mut stats = Vec::new();
    if mission.charges > 0 {
        let left = room.charges_left();
        stats.push(Stat::pips(
            "charges",
            PipShape::Charge,
            left,
            mission.charges,
        ));
    }
    if mission.echoes > 0 {
        let left = room.echoes_left();
        stats.push(Stat::pips("echoes", PipShape::Echo, left, mission.echoes));
    }
    if cores > 0 {
        stats.push(Stat::loot(cores - room.cores_left() as u32, cores));
    }
    if let Some(par) = mission.par {
        stats.push(Stat::clock("par", par));
    }
    stats.push(Stat::clock("time", room.time()).headline());
    stats
}

fn hints(room: &Room) -> Vec<Hint> {
    let mut hints = vec![Hint::directions("sneak")];
    if room.level.mission.charges > 0 {
        hints.extend(tether::hints());
    }
    if room.level.mission.echoes > 0 {
        hints.push(Hint::buttons(&[Button::AimRight], "send an echo"));
    }
    hints
}

fn banner(room: &Room, ending: Ending) -> Banner {
    let mut banner = match ending {
        Ending::Escaped => {
            let time = format!("{:.2} s", room.time());
            Banner::new("Out with the core", Ink::Good, [time])
        }
        Ending::Killed(death) => Banner::new("Shot", Ink::Alarm, [why(room, death)]),
    };
    banner.keep_clear = Some(room.thief_at());
    banner
}

fn why(room: &Room, death: Death) -> String {
    let mark = mark_of(&room.cameras, death.order.camera);
    let was_followed = mark.is_some_and(|mark| mark.is_live && mark.target == room.thief);
    let words = match death.cause {
        Cause::Drum => "You were in a fuel drum's blast",
        Cause::Ricochet => "The shell glanced off steel, and you were on its new line",
        Cause::Shell if was_followed => "A camera had you in sight, so the shell followed you",
        Cause::Shell if death.order.target == room.thief => {
            "You left the light, but not the line to where you were last seen"
        }
        Cause::Shell => "You were in the way of a shell meant for something else",
    };
    words.to_owned()
}
