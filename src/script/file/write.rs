//! From a script to the text that a person would have typed.

use super::{FORMAT, Script};
use crate::geometry::{DVec2, short};
use crate::input::{Button, Buttons};
use crate::script::cue::{Action, CameraMove, Cue, Target, Topic};
use crate::script::shot::{Presentation, Shot, Source};
use toml_edit::Value;

impl Script {
    /// Files are named as its shots have them.
    pub fn to_text(&self) -> String {
        let mut lines = vec![format!("format = {FORMAT}")];
        for (index, shot) in self.shots.iter().enumerate() {
            if index > 0 {
                lines.push("\n[[then]]".to_owned());
            }
            add_scene(&mut lines, shot);
            if index == 0 {
                add_presentation(&mut lines, &self.presentation);
            }
            lines.push("cues = [".to_owned());
            for cue in shot.cues_in_order() {
                lines.push(format!("  {{ {} }},", cue_text(cue)));
            }
            lines.push("]".to_owned());
        }
        lines.join("\n") + "\n"
    }
}

fn add_scene(lines: &mut Vec<String>, shot: &Shot) {
    let scene = match &shot.source {
        Source::Scene(name) => name.clone(),
        Source::File(path) => path.display().to_string(),
        Source::Unsaved => String::new(),
    };
    lines.push(format!("scene = {}", string(&scene)));
    if shot.from > 0.0 {
        lines.push(format!("from = {}", number(shot.from)));
    }
    if let Some(to) = shot.to {
        lines.push(format!("seconds = {}", number(to - shot.from)));
    }
    if shot.seed != 1 {
        lines.push(format!("seed = {}", shot.seed));
    }
    if shot.has_pilot {
        lines.push("pilot = true".to_owned());
    }
    if let Some(is_shown) = shot.shows_pointer {
        lines.push(format!("pointer = {is_shown}"));
    }
}

fn add_presentation(lines: &mut Vec<String>, presentation: &Presentation) {
    if let Some([width, height]) = presentation.size {
        lines.push(format!("size = \"{width}x{height}\""));
    }
    if let Some(fps) = presentation.fps {
        lines.push(format!("fps = {fps}"));
    }
    if let Some(text_size) = presentation.text_size {
        lines.push(format!("text_size = {}", number(text_size.factor())));
    }
    for (key, is_on) in [
        ("hitboxes", presentation.hitboxes),
        ("keys", presentation.keys),
        ("bare", presentation.bare),
    ] {
        if is_on {
            lines.push(format!("{key} = true"));
        }
    }
}

fn cue_text(cue: &Cue) -> String {
    let action = match &cue.action {
        Action::Caption(text) => format!("caption = {}", string(text)),
        Action::Title(text) => format!("title = {}", string(text)),
        Action::Zoom(factor, None) => format!("zoom = {}", number(*factor)),
        Action::Zoom(factor, Some(target)) => {
            format!("zoom = {}, on = {}", number(*factor), target_text(*target))
        }
        Action::Speed(speed) => format!("speed = {}", number(*speed)),
        Action::Explain(Topic::Latest) => "explain = true".to_owned(),
        Action::Explain(Topic::Camera(camera)) => format!("explain = \"camera {}\"", camera.0),
        Action::Explain(Topic::Place(at)) => format!("explain = {}", place(*at)),
        Action::Drag(wanted) => camera_move_text(wanted),
        Action::Hold(buttons) => format!("hold = {}", buttons_text(*buttons)),
        Action::Press(label) => format!("press = {}", string(label)),
        Action::Hint => "hint = true".to_owned(),
    };
    let at = number(cue.at);
    match cue.action {
        Action::Press(_) | Action::Hint => format!("at = {at}, {action}"),
        _ => format!("at = {at}, {action}, seconds = {}", number(cue.seconds)),
    }
}

fn target_text(target: Target) -> String {
    match target {
        Target::Player => string("player"),
        Target::Hit => string("hit"),
        Target::Camera(camera) => format!("\"camera {}\"", camera.0),
        Target::Place(at) => place(at),
    }
}

fn camera_move_text(wanted: &CameraMove) -> String {
    let mut text = format!("camera = {}", wanted.camera.0);
    for (key, value) in [
        ("to", wanted.to.map(place)),
        ("facing", wanted.facing.map(|it| number(it.degrees()))),
        ("fov", wanted.fov.map(|it| number(it.degrees()))),
        ("range", wanted.range.map(number)),
    ] {
        if let Some(value) = value {
            text += &format!(", {key} = {value}");
        }
    }
    text
}

fn buttons_text(buttons: Buttons) -> String {
    let mut names = Vec::new();
    for button in Button::ALL {
        if buttons.has(button) {
            names.push(string(button.name()));
        }
    }
    match &names[..] {
        [name] => name.clone(),
        _ => format!("[{}]", names.join(", ")),
    }
}

/// With enough places to name a tick.
fn number(value: f64) -> String {
    short(value, 3)
}

fn place(at: DVec2) -> String {
    format!("[{}, {}]", number(at.x), number(at.y))
}

fn string(text: &str) -> String {
    Value::from(text).to_string()
}
