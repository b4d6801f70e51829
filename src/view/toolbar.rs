//! A panel's buttons as one row, over a world that fills the screen.

use super::canvas::Canvas;
use super::measurer::TextMeasurer;
use super::screen::Area;
use super::widgets::{self, Pointer, TextButton};
use crate::frame::{ControlKind, Panel};
use crate::input::Command;

pub struct Toolbar {
    buttons: Vec<TextButton<Setting>>,
}

/// The index of a control, and that of one of its actions.
type Setting = (u8, u32);

impl Toolbar {
    /// It leaves out all of the panel but its rows of actions.
    pub fn new(area: Area, panel: &Panel, text: TextMeasurer) -> Self {
        let mut buttons = Vec::new();
        let mut cursor = area.left_top();
        for (control_index, control) in (0..).zip(&panel.controls) {
            let ControlKind::Actions(labels) = &control.kind else {
                continue;
            };
            for (index, label) in (0..).zip(labels) {
                let button = TextButton::fitted(cursor, text, label, (control_index, index));
                cursor = button.next_in_row();
                buttons.push(button);
            }
        }
        Self { buttons }
    }

    /// What the pointer does to the buttons.
    pub fn command(&self, pointer: Pointer) -> Option<Command> {
        let (control, action) = widgets::clicked(&self.buttons, pointer)?;
        Some(Command::Set(control, action))
    }

    pub fn draw(&self, canvas: &mut Canvas, pointer: Pointer) {
        for button in &self.buttons {
            button.draw(canvas, pointer);
        }
    }
}
