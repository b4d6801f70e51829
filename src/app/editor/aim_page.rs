//! The panel's page of buttons that aim the cameras.

use super::action::EditorAction;
use super::{style, values};
use crate::aim::{Extra, Task};
use crate::editor::{AimGoal, Aimer};
use crate::geometry::round_to;
use crate::lens::Lens;
use crate::level::{Camera, Level, Limits, MOST_CAMERAS};
use crate::view::theme;
use egui::{Align, Button, Layout, Spinner, Ui};
use std::ops::RangeInclusive;

/// In points.
const BUTTON_SIZE: [f32; 2] = [values::LABEL_WIDTH, 22.0];

const VIEW: Limits = Limits {
    typed: 1.0..=360.0,
    ..Limits::FIELD_OF_VIEW
};
const RANGE: Limits = Limits::positive(0.5..=40.0);

pub struct AimPage {
    /// It then takes the place of the level's values.
    pub is_open: bool,
    /// These three are of the cameras to be added.
    count: f64,
    fov_degrees: f64,
    range: f64,
    /// The percentage of the floor to reach.
    cover: f64,
    turns_the_rest: bool,
}

#[derive(Clone, Copy)]
enum Pressed {
    Turn,
    Seal,
    Add,
    Reach,
}

impl Pressed {
    fn explanation(self) -> &'static str {
        match self {
            Self::Turn => "Cameras on rails slide too. Rooms with a cover come first.",
            Self::Seal => "Turns and slides the cameras until there is no unseen route",
            Self::Add => "Puts them on the walls, where they see most",
            Self::Reach => "Adds the fewest that see this much of the floor, and each room's cover",
        }
    }
}

impl AimPage {
    pub fn new() -> Self {
        let lens = Camera::default().lens;
        Self {
            is_open: false,
            count: 3.0,
            fov_degrees: lens.fov.degrees(),
            range: lens.range,
            cover: 90.0,
            turns_the_rest: false,
        }
    }

    /// Returns what a button asks of the screen.
    pub fn show(&mut self, ui: &mut Ui, level: &Level, aimer: &Aimer) -> Option<EditorAction> {
        let action = heading(ui, aimer.activity().as_deref());
        let form = ui.add_enabled_ui(!aimer.is_searching(), |ui| {
            let grid = values::grid("aim");
            grid.show(ui, |ui| self.rows(ui)).inner
        });
        locked_note(ui, level);
        let start = |pressed| EditorAction::StartAiming(self.goal(pressed));
        action.or(form.inner.map(start))
    }

    fn rows(&mut self, ui: &mut Ui) -> Option<Pressed> {
        let mut pressed = None;
        let mut button = |ui: &mut Ui, label, which: Pressed| {
            let response = ui.add_sized(BUTTON_SIZE, Button::new(label));
            if response.on_hover_text(which.explanation()).clicked() {
                pressed = Some(which);
            }
        };
        button(ui, "Turn", Pressed::Turn);
        style::faint(ui, "the cameras to see most");
        ui.end_row();

        button(ui, "Seal", Pressed::Seal);
        style::faint(ui, "the level against the thief");
        ui.end_row();

        button(ui, "Add", Pressed::Add);
        let counts = 1.0..=MOST_CAMERAS as f64;
        number_then(ui, &mut self.count, counts, "", "more cameras");
        self.count = self.count.round();

        button(ui, "Reach", Pressed::Reach);
        number_then(ui, &mut self.cover, 0.0..=100.0, "%", "with the fewest");

        ui.with_layout(Layout::left_to_right(Align::Max), |ui| {
            style::section(ui, "New ones");
        });
        ui.end_row();
        slider(ui, "View", &mut self.fov_degrees, &VIEW);
        slider(ui, "Range", &mut self.range, &RANGE);
        values::labelled(ui, "Also turn", |ui| {
            style::switch(ui, &mut self.turns_the_rest);
            style::faint(ui, "those already there");
        });
        pressed
    }

    fn goal(&self, pressed: Pressed) -> AimGoal {
        let lens = Lens::fixed(self.range, 0.0, self.fov_degrees);
        let extra = match pressed {
            Pressed::Turn => return AimGoal::See(Task::TURN),
            Pressed::Seal => return AimGoal::Seal,
            Pressed::Add => Extra::Exactly {
                count: self.count as usize,
                lens,
            },
            Pressed::Reach => Extra::Fewest {
                cover: self.cover,
                lens,
            },
        };
        AimGoal::See(Task {
            turns: self.turns_the_rest,
            extra,
        })
    }
}

/// A search's progress takes its place, so that no button moves.
fn heading(ui: &mut Ui, progress: Option<&str>) -> Option<EditorAction> {
    let mut action = None;
    ui.horizontal(|ui| {
        ui.set_min_height(22.0);
        if let Some(progress) = progress {
            ui.add(Spinner::new().size(14.0).color(theme::CYAN));
            ui.label(progress);
        } else {
            ui.heading("Aim");
        }
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            if progress.is_none() {
                if style::quiet_button(ui, "← Level").clicked() {
                    action = Some(EditorAction::ToggleAimPage);
                }
            } else if ui.button("Cancel").on_hover_text("Esc").clicked() {
                action = Some(EditorAction::CancelAiming);
            }
        });
    });
    ui.add_space(2.0);
    action
}

fn number_then(ui: &mut Ui, value: &mut f64, range: RangeInclusive<f64>, unit: &str, words: &str) {
    ui.horizontal(|ui| {
        values::number(ui, value, values::NUMBER_SIZE, |field| {
            field.speed(1.0).range(range).suffix(unit)
        });
        style::faint(ui, words);
    });
    ui.end_row();
}

fn slider(ui: &mut Ui, label: &str, value: &mut f64, limits: &Limits) {
    values::labelled(ui, label, |ui| values::slider(ui, value, limits));
    *value = round_to(*value, 10.0).clamp(*limits.typed.start(), *limits.typed.end());
}

fn locked_note(ui: &mut Ui, level: &Level) {
    let text = match level.cameras.iter().filter(|camera| camera.locked).count() {
        0 => return,
        1 => "1 camera is locked, and stays as it is.".to_owned(),
        count => format!("{count} cameras are locked, and stay as they are."),
    };
    style::faint(ui, &text);
}
