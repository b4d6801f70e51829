//! Buttons and sliders in the game's own look. They are plain data: an update asks what the pointer
//! does to them, and a draw paints them.

use super::canvas::Canvas;
use super::font::Font;
use super::measurer::TextMeasurer;
use super::screen::{Align2, Area, Pos2, pos2, vec2};
use super::theme;

/// A press becomes a drag once the pointer has moved so many points.
pub const DRAG_THRESHOLD: f32 = 2.0;
/// A slider can be grabbed so many points past either end.
const SLIDER_OVERHANG: f32 = 8.0;

/// The pointer in this frame, in points.
#[derive(Clone, Copy, Debug, Default)]
pub struct Pointer {
    pub at: Option<Pos2>,
    /// Where its button went down, if it is down or was during this frame.
    pub held_from: Option<Pos2>,
    pub just_pressed: bool,
}

impl Pointer {
    pub fn hovers(self, area: Area) -> bool {
        self.at.is_some_and(|at| area.contains(at))
    }

    pub fn clicks(self, area: Area) -> bool {
        self.just_pressed && self.held_from.is_some_and(|at| area.contains(at))
    }

    /// How far across `area` it is, from 0 to 1.
    pub fn fraction_across(self, area: Area) -> Option<f64> {
        let fraction = (self.at?.x - area.left()) / area.width().max(1.0);
        Some(f64::from(fraction).clamp(0.0, 1.0))
    }

    /// The same, but only during a drag that began there.
    pub fn slides(self, area: Area) -> Option<f64> {
        let grabbable = area.expand2(vec2(SLIDER_OVERHANG, 0.0));
        if !grabbable.contains(self.held_from?) {
            return None;
        }
        self.fraction_across(area)
    }
}

pub struct TextButton<Action> {
    pub area: Area,
    label: String,
    /// It stands for something that is on, or chosen.
    is_lit: bool,
    pub action: Action,
}

impl<Action> TextButton<Action> {
    pub fn new(area: Area, label: &str, action: Action) -> Self {
        Self {
            area,
            label: label.to_owned(),
            is_lit: false,
            action,
        }
    }

    /// One that is as wide as its label.
    pub fn fitted(top_left: Pos2, text: TextMeasurer, label: &str, action: Action) -> Self {
        let width = text.line_size(label, Font::Small).x + 16.0;
        let area = Area::from_min_size(top_left, vec2(width, theme::ROW - 2.0));
        Self::new(area, label, action)
    }

    pub fn lit_if(self, is_lit: bool) -> Self {
        Self { is_lit, ..self }
    }

    /// The top left corner for a button beside it.
    pub fn next_in_row(&self) -> Pos2 {
        self.area.right_top() + vec2(4.0, 0.0)
    }

    pub fn draw(&self, canvas: &mut Canvas, pointer: Pointer) {
        let fill = if self.is_lit {
            theme::CYAN
        } else if pointer.hovers(self.area) {
            theme::HOVER
        } else {
            theme::RAISED
        };
        let ink = if self.is_lit {
            theme::NIGHT
        } else {
            theme::TEXT
        };
        canvas.plate(self.area, fill);
        let center = self.area.center();
        canvas.text(center, Align2::CENTER_CENTER, &self.label, Font::Small, ink);
    }
}

/// The action of the button that the pointer clicks, if any.
pub fn clicked<Action: Copy>(buttons: &[TextButton<Action>], pointer: Pointer) -> Option<Action> {
    let button = buttons.iter().find(|button| pointer.clicks(button.area))?;
    Some(button.action)
}

pub struct Slider {
    pub area: Area,
    /// How far along the knob is, from 0 to 1.
    pub fraction: f64,
}

impl Slider {
    /// The fraction that the pointer asks for, while it drags.
    pub fn dragged_to(&self, pointer: Pointer) -> Option<f64> {
        pointer.slides(self.area)
    }

    pub fn draw(&self, canvas: &mut Canvas, pointer: Pointer) {
        let left = self.area.left_center();
        let along = self.area.width() * self.fraction.clamp(0.0, 1.0) as f32;
        let knob = pos2(left.x + along, left.y);
        let radius = if pointer.hovers(self.area) { 8.0 } else { 6.5 };
        canvas.line(left, self.area.right_center(), 4.0, theme::HOVER);
        canvas.line(left, knob, 4.0, theme::dim(theme::CYAN, 0.7));
        canvas.disc(knob, radius, theme::CYAN);
    }
}
