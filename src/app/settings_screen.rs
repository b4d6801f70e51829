//! The settings screen.

use super::context::AppContext;
use super::frame_context::FrameContext;
use super::saved::{ACTIONS, Bindings, Rebinding, Settings, key_name};
use super::screen::Screen;
use super::transition::Transition;
use crate::frame::EffectKind;
use crate::platform::window::{Event, Key};
use crate::view::{
    self, Align2, Area, Canvas, Font, Pointer, Pos2, Slider, TextButton, Vec2, pos2, theme, vec2,
};

/// In points.
const ROW_PITCH: f32 = 38.0;
const COLUMN_WIDTH: f32 = 340.0;
const COLUMN_GAP: f32 = 48.0;
const PADDING: f32 = 36.0;
const CONTROL_SIZE: Vec2 = vec2(150.0, 30.0);

const VOLUME_STEPS: f64 = 20.0;

#[derive(Default)]
pub struct SettingsScreen {
    /// The index of the action that is waiting for its new key.
    rebinding: Option<usize>,
    /// What became of the last key pressed for one.
    remark: Option<String>,
}

#[derive(Clone, Copy)]
enum Choice {
    Mute,
    FullScreen,
    AntiAliasing,
    ReducedMotion,
    /// By the action's index.
    Rebind(usize),
    ResetKeys,
    Back,
}

impl Screen for SettingsScreen {
    fn name(&self) -> String {
        "settings".to_owned()
    }

    fn update(&mut self, app: &mut AppContext, frame: &FrameContext) -> Option<Transition> {
        app.is_typing = self.rebinding.is_some();
        for input in &frame.events {
            let Event::KeyDown(key) = input.event else {
                continue;
            };
            match self.rebinding.take() {
                Some(action) => self.rebind(action, key, &mut app.settings.keys),
                None if key == Key::Escape => return Some(Transition::Back),
                None => {}
            }
        }
        let form = Form::new(frame.screen, &app.settings, self.rebinding);
        if let Some(fraction) = form.volume.dragged_to(frame.pointer) {
            set_volume(app, fraction);
        }
        let choice = view::clicked(&form.buttons, frame.pointer)?;
        self.choose(choice, &mut app.settings)
    }

    fn draw(&self, app: &AppContext, canvas: &mut Canvas, pointer: Pointer) {
        let form = Form::new(canvas.screen, &app.settings, self.rebinding);
        form.draw(canvas, pointer);
        let (remark, colour) = match &self.remark {
            Some(remark) => (remark.as_str(), theme::AMBER),
            None => ("The arrow keys always work too", theme::FAINT),
        };
        let at = form.card.right_top() + vec2(-PADDING, 66.0);
        canvas.text(at, Align2::RIGHT_CENTER, remark, Font::Body, colour);
    }

    fn is_still(&self) -> bool {
        true
    }
}

impl SettingsScreen {
    fn rebind(&mut self, action: usize, key: Key, bindings: &mut Bindings) {
        self.remark = None;
        if key == Key::Escape {
            return;
        }
        match bindings.bind(action, key) {
            Rebinding::Done => {}
            Rebinding::SwappedWith(other) => {
                let label = ACTIONS[other].label;
                let name = key_name(bindings.key(other));
                self.remark = Some(format!("Swapped: “{label}” is now {name}"));
            }
            Rebinding::Refused => {
                let name = key_name(key);
                self.remark = Some(format!(
                    "{name} is one of the game's fixed keys; press another"
                ));
                self.rebinding = Some(action);
            }
        }
    }

    fn choose(&mut self, choice: Choice, settings: &mut Settings) -> Option<Transition> {
        match choice {
            Choice::Mute => settings.muted = !settings.muted,
            Choice::FullScreen => settings.toggle_full_screen(),
            Choice::AntiAliasing => settings.anti_aliasing = !settings.anti_aliasing,
            Choice::ReducedMotion => settings.reduced_motion = !settings.reduced_motion,
            Choice::Rebind(action) => self.rebinding = Some(action),
            Choice::ResetKeys => settings.keys = Bindings::default(),
            Choice::Back => return Some(Transition::Back),
        }
        None
    }
}

fn set_volume(app: &mut AppContext, fraction: f64) {
    let volume = (fraction * VOLUME_STEPS).round() / VOLUME_STEPS;
    if volume != app.settings.volume {
        app.settings.volume = volume;
        app.speaker.play(EffectKind::Chime, 0.6);
    }
}

/// Where everything is: a card with switches on the left and keys on the right.
struct Form {
    card: Area,
    labels: Vec<Label>,
    volume: Slider,
    buttons: Vec<TextButton<Choice>>,
}

struct Label {
    left_center: Pos2,
    text: String,
}

impl Form {
    fn new(screen: Area, settings: &Settings, rebinding: Option<usize>) -> Self {
        let size = vec2(
            COLUMN_WIDTH * 2.0 + COLUMN_GAP + PADDING * 2.0,
            ROW_PITCH * 10.0 + 130.0,
        );
        let card = Area::from_center_size(screen.center(), size);
        let left_column = card.min + vec2(PADDING, 110.0);
        let right_column = left_column + vec2(COLUMN_WIDTH + COLUMN_GAP, 0.0);
        let mut form = Self {
            card,
            labels: vec![Label {
                left_center: left_column,
                text: format!("Volume {:.0}%", settings.volume * 100.0),
            }],
            volume: Slider {
                area: control_area(left_column),
                fraction: settings.volume,
            },
            buttons: Vec::new(),
        };
        form.add_switches(row_of(left_column, 1), settings);
        form.add_keys(right_column, &settings.keys, rebinding);

        let reset = control_area(row_of(right_column, ACTIONS.len()));
        let back = Area::from_min_size(pos2(left_column.x, reset.top()), CONTROL_SIZE);
        form.buttons
            .push(TextButton::new(reset, "Reset the keys", Choice::ResetKeys));
        form.buttons
            .push(TextButton::new(back, "Back (Esc)", Choice::Back));
        form
    }

    fn add_switches(&mut self, first_row: Pos2, settings: &Settings) {
        let switches = [
            (Choice::Mute, "Mute (M)", settings.muted),
            (
                Choice::FullScreen,
                "Full screen (F11)",
                settings.is_full_screen(),
            ),
            (
                Choice::AntiAliasing,
                "Anti-aliasing",
                settings.anti_aliasing,
            ),
            (
                Choice::ReducedMotion,
                "Reduced motion",
                settings.reduced_motion,
            ),
        ];
        for (index, (choice, label, is_on)) in switches.into_iter().enumerate() {
            let row = row_of(first_row, index);
            let state = if is_on { "On" } else { "Off" };
            let button = TextButton::new(control_area(row), state, choice);
            self.add_row(row, label, button.lit_if(is_on));
        }
    }

    fn add_keys(&mut self, first_row: Pos2, bindings: &Bindings, rebinding: Option<usize>) {
        for (index, action) in ACTIONS.iter().enumerate() {
            let row = row_of(first_row, index);
            let is_waiting = rebinding == Some(index);
            let key = if is_waiting {
                "Press a key".to_owned()
            } else {
                key_name(bindings.key(index))
            };
            let button = TextButton::new(control_area(row), &key, Choice::Rebind(index));
            self.add_row(row, action.label, button.lit_if(is_waiting));
        }
    }

    fn add_row(&mut self, left_center: Pos2, label: &str, button: TextButton<Choice>) {
        self.labels.push(Label {
            left_center,
            text: label.to_owned(),
        });
        self.buttons.push(button);
    }

    fn draw(&self, canvas: &mut Canvas, pointer: Pointer) {
        canvas.plate(self.card, theme::PLATE);
        let title_at = self.card.min + vec2(PADDING, 24.0);
        canvas.text(
            title_at,
            Align2::LEFT_TOP,
            "Settings",
            Font::Banner,
            theme::TEXT,
        );
        for Label { left_center, text } in &self.labels {
            canvas.text(
                *left_center,
                Align2::LEFT_CENTER,
                text,
                Font::Body,
                theme::TEXT,
            );
        }
        self.volume.draw(canvas, pointer);
        for button in &self.buttons {
            button.draw(canvas, pointer);
        }
    }
}

/// A row is given by the middle of its left edge.
fn row_of(first_row: Pos2, index: usize) -> Pos2 {
    first_row + vec2(0.0, index as f32 * ROW_PITCH)
}

/// The right end of a row.
fn control_area(row: Pos2) -> Area {
    Align2::RIGHT_CENTER.anchor_size(row + vec2(COLUMN_WIDTH, 0.0), CONTROL_SIZE)
}
