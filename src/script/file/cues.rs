//! Reading cues.

use super::values::{TIMES, is_on, number_in, optional, unknown_key, whole_number};
use crate::geometry::deg;
use crate::input::{Button, Buttons};
use crate::level::{LONGEST_SIDE, MOST_CAMERAS, Problem, Table, TableEntry};
use crate::script::cue::{Action, CameraMove, CameraNumber, Cue, Target, Topic};
use crate::text::{nearest, quoted};
use std::ops::RangeInclusive;

/// Of a caption or a title.
pub const MOST_LETTERS: usize = 200;
const ZOOMS: RangeInclusive<f64> = 0.5..=16.0;
const SPEEDS: RangeInclusive<f64> = 0.02..=16.0;

/// Each of these makes a cue of its own.
const ACTION_KEYS: [&str; 9] = [
    "caption", "title", "camera", "hold", "press", "hint", "zoom", "speed", "explain",
];
/// Each with the key that it belongs to, and an example of that.
const DETAIL_KEYS: [(&str, &str, &str); 5] = [
    ("to", "camera", "1"),
    ("facing", "camera", "1"),
    ("fov", "camera", "1"),
    ("range", "camera", "1"),
    ("on", "zoom", "2"),
];

/// One table may hold several, which share its times.
pub fn read_cues(table: &Table) -> Result<Vec<Cue>, Problem> {
    check_keys(table)?;
    let at = optional(table, "at", |entry| number_in(entry, TIMES))?;
    let at = at.ok_or_else(|| table.missing("at", "2"))?;
    let seconds = optional(table, "seconds", |entry| number_in(entry, TIMES))?;
    let mut cues = Vec::new();
    for key in ACTION_KEYS {
        if let Some(entry) = table.entry(key)
            && let Some(action) = read_action(&entry)?
        {
            let mut cue = Cue::new(at, action);
            cue.seconds = seconds.unwrap_or(cue.seconds);
            cue.line = table.line();
            cues.push(cue);
        }
    }
    Ok(cues)
}

fn check_keys(table: &Table) -> Result<(), Problem> {
    let mut known = vec!["at", "seconds"];
    known.extend(ACTION_KEYS);
    known.extend(DETAIL_KEYS.map(|(key, ..)| key));
    if let Some(problem) = unknown_key(table, &known) {
        return Err(problem);
    }
    for (key, owner, example) in DETAIL_KEYS {
        if table.entry(key).is_some() && table.entry(owner).is_none() {
            let message =
                format!("`{key}` needs a `{owner}`; add one, such as `{owner} = {example}`");
            return Err(table.problem_with(key, message));
        }
    }
    if !ACTION_KEYS.iter().any(|key| table.entry(key).is_some()) {
        let keys = ACTION_KEYS.join(", ");
        return Err(table.problem(format!("this cue does nothing; give it one of {keys}")));
    }
    Ok(())
}

/// `None` for one that is switched off.
fn read_action(entry: &TableEntry) -> Result<Option<Action>, Problem> {
    let table = &entry.table;
    Ok(match entry.key {
        "caption" => Some(Action::Caption(read_words(entry)?)),
        "title" => Some(Action::Title(read_words(entry)?)),
        "camera" => Some(Action::Drag(read_camera_move(entry)?)),
        "hold" => Some(Action::Hold(read_buttons(entry)?)),
        "press" => Some(Action::Press(entry.text()?.to_owned())),
        "hint" => is_on(table, "hint")?.then_some(Action::Hint),
        "zoom" => {
            let target = optional(table, "on", read_target)?;
            Some(Action::Zoom(number_in(entry, ZOOMS)?, target))
        }
        "speed" => Some(Action::Speed(read_speed(entry)?)),
        _ => read_topic(entry)?.map(Action::Explain),
    })
}

fn read_words(entry: &TableEntry) -> Result<String, Problem> {
    let text = entry.text()?;
    let letters = text.chars().count();
    if letters > MOST_LETTERS {
        return Err(entry.problem(format!(
            "this {} has {letters} letters, over the limit of {MOST_LETTERS}; share it among \
             several",
            entry.key
        )));
    }
    Ok(text.to_owned())
}

fn read_speed(entry: &TableEntry) -> Result<f64, Problem> {
    if entry.number() == Ok(0.0) {
        let mend =
            "at a `speed` of 0 the clip would never end; to stop time, write `explain = true`";
        return Err(entry.problem(mend));
    }
    number_in(entry, SPEEDS)
}

fn read_camera_move(entry: &TableEntry) -> Result<CameraMove, Problem> {
    let table = &entry.table;
    let number = whole_number(entry, 1..=MOST_CAMERAS as u32)?;
    let wanted = CameraMove {
        camera: CameraNumber(number as usize),
        to: optional(table, "to", TableEntry::place)?,
        facing: optional(table, "facing", TableEntry::number)?.map(deg),
        fov: optional(table, "fov", |fov| number_in(fov, 0.0..=360.0))?.map(deg),
        range: optional(table, "range", |range| number_in(range, 0.5..=LONGEST_SIDE))?,
    };
    let changes = ["to", "facing", "fov", "range"];
    if !changes.iter().any(|key| table.entry(key).is_some()) {
        return Err(entry.problem(format!(
            "nothing is done to camera {number}; add `to = [x, y]`, `facing`, `fov` or `range`"
        )));
    }
    Ok(wanted)
}

/// One name, or a list of them.
fn read_buttons(entry: &TableEntry) -> Result<Buttons, Problem> {
    let names = match entry.text() {
        Ok(name) => Ok(vec![name]),
        Err(_) => entry.names(Button::ALL.len()),
    };
    let names = names.map_err(|_| entry.must_be("a key's name in quotes, or a list of them"))?;
    let mut buttons = Buttons::default();
    for name in names {
        let button = button_named(name).map_err(|message| entry.problem(message))?;
        buttons = buttons.with(button, true);
    }
    Ok(buttons)
}

fn button_named(typed: &str) -> Result<Button, String> {
    let name = typed.trim().to_lowercase().replace([' ', '-'], "_");
    let mut names = Vec::new();
    for button in Button::ALL {
        if button.name() == name {
            return Ok(button);
        }
        names.push(button.name());
    }
    let advice = match nearest(&name, names.iter().copied()) {
        Some(meant) => format!("did you mean \"{meant}\"?"),
        None => format!("write one of {}", names.join(", ")),
    };
    Err(format!("no key is named {}; {advice}", quoted(typed)))
}

fn read_target(entry: &TableEntry) -> Result<Target, Problem> {
    let wrong = || entry.must_be("\"player\", \"hit\", a camera such as \"camera 1\", or [x, y]");
    if entry.is_list() {
        return Ok(Target::Place(entry.place()?));
    }
    let name = entry.text().map_err(|_| wrong())?.trim().to_lowercase();
    match name.as_str() {
        "player" => Ok(Target::Player),
        "hit" => Ok(Target::Hit),
        _ => camera_named(&name).map(Target::Camera).ok_or_else(wrong),
    }
}

fn read_topic(entry: &TableEntry) -> Result<Option<Topic>, Problem> {
    if let Ok(is_on) = entry.flag() {
        return Ok(is_on.then_some(Topic::Latest));
    }
    if entry.is_list() {
        return Ok(Some(Topic::Place(entry.place()?)));
    }
    match entry.text().ok().and_then(camera_named) {
        Some(number) => Ok(Some(Topic::Camera(number))),
        None => Err(entry.must_be("true, a camera such as \"camera 1\", or [x, y]")),
    }
}

fn camera_named(typed: &str) -> Option<CameraNumber> {
    let name = typed.trim().to_lowercase();
    let number = name.strip_prefix("camera")?.trim().parse().ok()?;
    Some(CameraNumber(number))
}
