//! A survey as text for a person to read.

use crate::geometry::{DVec2, short, short_size};
use crate::lens::Lens;
use crate::level::{Level, Patrol};
use crate::survey::{Coverage, Rush, Survey, falls_short, seen_text};

pub fn describe(level: &Level, survey: &Survey) -> String {
    let mut paragraphs = vec![
        vec![heading(level, survey)],
        figures(survey),
        watcher_table(level, survey),
        room_table(level, &survey.coverage),
        remarks(survey),
    ];
    paragraphs.retain(|lines| !lines.is_empty());
    let paragraphs: Vec<String> = paragraphs.iter().map(|lines| lines.join("\n")).collect();
    paragraphs.join("\n\n")
}

fn heading(level: &Level, survey: &Survey) -> String {
    // Control characters in a name could give orders to the terminal.
    let name = level.name.replace(char::is_control, "");
    format!(
        "{name}: {} × {}, with a floor area of {}",
        short(level.size.x, 2),
        short(level.size.y, 2),
        short_size(survey.coverage.floor_area, 1)
    )
}

fn figures(survey: &Survey) -> Vec<String> {
    let blind_spot = match survey.shading.largest_blind_spot {
        Some(spot) => format!(
            "area {}, round {}",
            short_size(spot.area, 0),
            place(spot.at.round())
        ),
        None => "none".to_owned(),
    };
    let mut lines = vec![
        format!("Seen at the start   {:.1}%", survey.coverage.seen_at_start),
        format!("Seen at some time   {:.1}%", survey.coverage.seen_ever),
        format!("Largest blind spot  {blind_spot}"),
        format!("Route               {}", survey.route.summary()),
    ];
    if let Some(rush) = survey.route.rush {
        lines.push(format!("Rush                {}", rush_in_words(rush)));
    }
    if survey.route.may_need_baiting() {
        let note = "the room may still be won: baiting, the tether and echoes are not tried";
        lines.push(format!("                    {note}"));
    }
    lines
}

fn rush_in_words(rush: Rush) -> &'static str {
    match rush {
        Rush::Possible { .. } => "yes: a thief who is glimpsed can finish before the alarm",
        Rush::Impossible => "no: a thief who does not mind being seen cannot finish either",
        Rush::Unknown => "unknown: no run that was tried won, but one may",
    }
}

/// A camera, or a guard at the start of its patrol.
struct Watcher {
    name: String,
    at: DVec2,
    lens: Lens,
}

fn watchers(level: &Level) -> Vec<Watcher> {
    let mut watchers = Vec::new();
    for (index, camera) in level.cameras.iter().enumerate() {
        watchers.push(Watcher {
            name: format!("camera {}", index + 1),
            at: camera.at,
            lens: camera.lens,
        });
    }
    for (index, guard) in level.guards.iter().enumerate() {
        let (at, facing) = Patrol::of(guard).pose(0.0);
        watchers.push(Watcher {
            name: format!("guard {}", index + 1),
            at,
            lens: guard.lens(facing),
        });
    }
    watchers
}

fn watcher_table(level: &Level, survey: &Survey) -> Vec<String> {
    let watchers = watchers(level);
    if watchers.is_empty() {
        return Vec::new();
    }
    let mut lines = vec![format!(
        "{:<11} {:<16} {:>6} {:>7} {:>5} {:>6} {:>7} {:>7}",
        "", "at", "range", "facing", "fov", "sweep", "sees", "adds"
    )];
    for (watcher, share) in watchers.iter().zip(&survey.coverage.watchers) {
        lines.push(format!(
            "{:<11} {:<16} {:>6} {:>6}° {:>4}° {:>5}° {:>6.1}% {:>6.1}%",
            watcher.name,
            place(watcher.at),
            short_size(watcher.lens.range, 1),
            short(watcher.lens.facing.degrees(), 1),
            short_size(watcher.lens.fov.degrees(), 1),
            short(watcher.lens.sweep.degrees(), 1),
            share.sees,
            share.adds
        ));
    }
    lines
}

pub fn room_table(level: &Level, coverage: &Coverage) -> Vec<String> {
    let mut lines = Vec::new();
    for (index, (room, measured)) in level.rooms.iter().zip(&coverage.rooms).enumerate() {
        let seen = seen_text(measured.seen_ever, room.cover);
        let mut line = format!("{:<19} {seen} seen", room.title(index));
        if falls_short(measured.seen_ever, room.cover) {
            line += &format!(", short of its {}%", short(room.cover, 3));
        } else if room.cover > 0.0 {
            line += &format!(", which meets its {}%", short(room.cover, 3));
        }
        lines.push(line);
    }
    lines
}

fn remarks(survey: &Survey) -> Vec<String> {
    let mut lines = Vec::new();
    for what in survey.coarsened() {
        lines.push(format!("Coarsened: {what}"));
    }
    for warning in &survey.warnings {
        lines.push(format!("Warning: {}", warning.text));
    }
    lines
}

pub fn place(at: DVec2) -> String {
    format!("({}, {})", short(at.x, 2), short(at.y, 2))
}
