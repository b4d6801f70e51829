//! The row of buttons under the timeline.

use crate::clip::Format;
use crate::platform::System;
use crate::view::{Area, Legend, Overlays, TextButton, TextMeasurer, pos2};

/// Between groups of buttons, in points.
const GROUP_GAP: f32 = 14.0;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Tool {
    Play,
    StepBack,
    StepForward,
    SlowMotion,
    Hitboxes,
    Keys,
    Pointer,
    Export(Format),
    Direct,
    /// The screen's own button.
    Extra,
}

/// What the toolbar shows.
pub struct ToolbarState {
    pub legend: Legend,
    pub is_slow: bool,
    pub overlays: Overlays,
    pub extra_label: Option<&'static str>,
}

pub fn lay_out(row: Area, text: TextMeasurer, state: &ToolbarState) -> Vec<TextButton<Tool>> {
    let mut tools = vec![
        (Tool::Play, "▶ Play (P)"),
        (Tool::StepBack, "Back (,)"),
        (Tool::StepForward, "Step (.)"),
        (Tool::SlowMotion, "Slow"),
        (Tool::Hitboxes, "Hitboxes"),
        (Tool::Keys, "Keys"),
        (Tool::Pointer, "Pointer"),
        (Tool::Export(Format::Gif), "Save GIF"),
        (Tool::Export(Format::Mp4), "MP4"),
        (Tool::Export(Format::Png), "PNG"),
        (Tool::Direct, "Direct (F8)"),
    ];
    if System::is_web() {
        tools.retain(|(tool, _)| *tool != Tool::Export(Format::Mp4));
    }
    if let Some(label) = state.extra_label {
        tools.push((Tool::Extra, label));
    }

    let mut buttons = Vec::new();
    let mut cursor = pos2(row.left(), row.top() + 2.0);
    for (tool, label) in tools {
        if matches!(tool, Tool::Hitboxes | Tool::Export(Format::Gif)) {
            cursor.x += GROUP_GAP;
        }
        let button = TextButton::fitted(cursor, text, &state.legend.label(label), tool)
            .lit_if(is_on(tool, state));
        cursor = button.next_in_row();
        buttons.push(button);
    }
    buttons
}

fn is_on(tool: Tool, state: &ToolbarState) -> bool {
    match tool {
        Tool::Play => true,
        Tool::SlowMotion => state.is_slow,
        Tool::Hitboxes => state.overlays.hitboxes,
        Tool::Keys => state.overlays.keys,
        Tool::Pointer => state.overlays.pointer,
        Tool::StepBack | Tool::StepForward | Tool::Export(_) | Tool::Direct | Tool::Extra => false,
    }
}
