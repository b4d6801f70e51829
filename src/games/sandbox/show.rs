//! The sandbox's HUD and panel.

use super::bodies::Addition;
use super::game::Sandbox;
use crate::frame::{Cone, Control, Frame, Hint, Hud, Ink, Panel, PanelLine, Stat};
use crate::input::Button;

/// The panel has room for this many cameras' reports.
const MOST_REPORTS: usize = 8;

pub(super) fn frame(sandbox: &Sandbox) -> Frame {
    let mut frame = sandbox.world.frame();
    sandbox.dragging.add_handles(&sandbox.world, &mut frame);
    frame.panel = Some(panel(&frame));
    frame.hud = Hud {
        title: "Sandbox".into(),
        tip: "Pause, then click a hit or a cone to ask why.".into(),
        stats: vec![Stat::new("bodies", frame.things.len())],
        hints: vec![
            Hint::directions("walk"),
            Hint::buttons(&[Button::Fire], "fire"),
            Hint::named("Drag", "move anything"),
        ],
        ..Hud::default()
    };
    frame
}

fn panel(frame: &Frame) -> Panel {
    let mut lines = Vec::new();
    for (index, cone) in frame.cones.iter().take(MOST_REPORTS).enumerate() {
        lines.push(report(frame, index + 1, cone));
    }
    Panel {
        advice: "Drag anything. A number key drops one more at the pointer.".into(),
        controls: vec![
            Control::actions("Add", &Addition::ALL.map(label)),
            Control::actions("", &["Remove the newest"]),
        ],
        lines,
        plot: Vec::new(),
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

fn report(frame: &Frame, number: usize, cone: &Cone) -> PanelLine {
    let seen = cone.seen.iter().filter_map(|seen| frame.thing(seen.target));
    let mut names: Vec<&str> = seen.map(|thing| thing.look.name()).collect();
    if names.is_empty() {
        return PanelLine::new(format!("Camera {number} sees nothing"), Ink::Faint);
    }
    names.sort_unstable();
    names.dedup();
    PanelLine::new(
        format!("Camera {number} sees {}", names.join(", ")),
        Ink::Alarm,
    )
}
