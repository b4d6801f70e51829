//! The keys that the footer shows.

use crate::editor::{Editor, Tool};
use crate::level::Gesture;

type Hints = &'static [(&'static str, &'static str)];

pub const ALWAYS: Hints = &[
    ("Wheel", "zoom"),
    ("Right-drag", "pan"),
    ("F", "fit"),
    ("Shift", "whole units"),
    ("P", "rewind"),
    ("F6", "GIF"),
];

const PUT_DOWN: (&str, &str) = ("Esc", "put the tool down");

/// What can be done next.
pub fn for_now(editor: &Editor) -> Hints {
    match editor.tool().gesture() {
        Some(gesture) if editor.is_sketching() => while_sketching(gesture),
        Some(gesture) => before_sketching(gesture),
        None if editor.tool() == Tool::Doorway => &[
            ("Drag", "along a wall, or across it"),
            ("Click", "a doorway 2 wide"),
            PUT_DOWN,
        ],
        None if editor.selection().is_empty() => &[
            ("Click", "select"),
            ("Drag", "a box round things"),
            ("Ctrl+V", "paste"),
            ("N", "next camera"),
            ("A", "aim"),
            ("Enter", "play"),
            ("Esc", "back"),
        ],
        None => &[
            ("← ↑ ↓ →", "nudge"),
            ("Q E", "turn"),
            ("X", "mirror"),
            ("Ctrl+C", "copy"),
            ("Ctrl+D", "duplicate"),
            ("Del", "delete"),
            ("Shift+click", "add"),
        ],
    }
}

fn before_sketching(gesture: Gesture) -> Hints {
    match gesture {
        Gesture::Place => &[("Click", "put it there"), PUT_DOWN],
        Gesture::Aim => &[("Click", "put it there"), ("Drag", "and aim it"), PUT_DOWN],
        Gesture::Box => &[("Drag", "from corner to corner"), PUT_DOWN],
        Gesture::Circle => &[("Drag", "from the centre"), PUT_DOWN],
        Gesture::Span => &[("Drag", "from end to end"), PUT_DOWN],
        Gesture::Run => &[
            ("Click", "each corner"),
            ("Drag", "one straight wall"),
            PUT_DOWN,
        ],
        Gesture::Round => &[
            ("Click", "each point"),
            ("Drag", "there and back"),
            ("Double-click", "stay put"),
            PUT_DOWN,
        ],
        Gesture::Outline => &[("Click", "each corner"), PUT_DOWN],
    }
}

fn while_sketching(gesture: Gesture) -> Hints {
    match gesture {
        Gesture::Run | Gesture::Round | Gesture::Outline => &[
            ("Click", "the first point to close it"),
            ("Double-click", "or"),
            ("Enter", "finish"),
            ("Backspace", "take a point back"),
            ("Esc", "cancel"),
        ],
        _ => &[("Esc", "or"), ("Right-click", "cancel")],
    }
}
