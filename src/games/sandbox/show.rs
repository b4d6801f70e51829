//! The sandbox's HUD and buttons.

use super::bodies::Addition;
use super::decor;
use super::game::Sandbox;
use crate::frame::{Cone, Control, Frame, Hint, Hud, Ink, Note, Panel};
use crate::geometry::xy;
use crate::input::Button;

/// With more cameras than this, their reports would hide the floor.
const MOST_REPORTS: usize = 8;

pub(super) fn frame(sandbox: &Sandbox) -> Frame {
    let mut frame = sandbox.world.frame();
    sandbox.dragging.add_handles(&sandbox.world, &mut frame);
    frame.props = decor::props();
    frame.panel = Some(panel());
    let reports = frame.cones.iter().take(MOST_REPORTS);
    let reports: Vec<Note> = reports.filter_map(|cone| report(&frame, cone)).collect();
    frame.notes.extend(reports);
    frame.hud = Hud {
        title: "Sandbox".into(),
        tip: "Pause, then click a hit or a cone to ask why.".into(),
        hints: vec![
            Hint::directions("walk"),
            Hint::buttons(&[Button::Fire], "fire"),
            Hint::named("Drag", "move anything"),
            Hint::named("1–5", "drop one more at the pointer"),
        ],
        ..Hud::default()
    };
    frame
}

fn panel() -> Panel {
    Panel {
        controls: vec![
            Control::actions("Add", &Addition::ALL.map(label)),
            Control::actions("", &["Remove the newest"]),
        ],
        ..Panel::default()
    }
}

fn label(addition: Addition) -> &'static str {
    match addition {
        Addition::Camera => "1 Camera",
        Addition::Tank => "2 Tank",
        Addition::Rock => "3 Rock",
        Addition::Bullets => "4 Bullets",
        Addition::Crate => "5 Wall",
    }
}

/// A label over a camera that sees something.
fn report(frame: &Frame, cone: &Cone) -> Option<Note> {
    let seen = cone.seen.iter().filter_map(|seen| frame.thing(seen.target));
    let mut names: Vec<&str> = seen.map(|thing| thing.look.name()).collect();
    if names.is_empty() {
        return None;
    }
    names.sort_unstable();
    names.dedup();
    let text = format!("sees {}", names.join(", "));
    Some(Note::Label(
        cone.sector.apex() + xy(0.0, 1.9),
        text,
        Ink::Alarm,
    ))
}
