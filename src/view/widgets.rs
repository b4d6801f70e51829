//! Buttons and sliders in the game's own look, drawn and asked in one call.

use super::theme::*;
use super::{Align2, Area, Canvas, Font, Pos2, pos2, vec2};

/// The pointer in this frame, in points.
#[derive(Clone, Copy, Debug, Default)]
pub struct Pointer {
    pub at: Option<Pos2>,
    /// Where its button went down, if it is down or was during this frame.
    pub held_from: Option<Pos2>,
    pub just_pressed: bool,
}

impl Pointer {
    pub fn hovers(&self, area: Area) -> bool {
        self.at.is_some_and(|at| area.contains(at))
    }

    pub fn clicks(&self, area: Area) -> bool {
        self.just_pressed && self.held_from.is_some_and(|at| area.contains(at))
    }

    /// How far across `area` it is, from 0 to 1, during a drag that began there.
    pub fn slides(&self, area: Area) -> Option<f64> {
        self.held_from
            .filter(|from| area.expand2(vec2(8.0, 0.0)).contains(*from))?;
        Some(f64::from((self.at?.x - area.left()) / area.width().max(1.0)).clamp(0.0, 1.0))
    }
}

pub struct Widgets<'a, 'b> {
    pub canvas: &'a mut Canvas<'b>,
    pub pointer: Pointer,
}

impl Widgets<'_, '_> {
    pub fn button(&mut self, area: Area, label: &str, chosen: bool) -> bool {
        self.canvas.plate(
            area,
            if chosen {
                CYAN
            } else if self.pointer.hovers(area) {
                HOVER
            } else {
                RAISED
            },
        );
        self.canvas.text(
            area.center(),
            Align2::CENTER_CENTER,
            label,
            Font::Small,
            if chosen { NIGHT } else { TEXT },
        );
        self.pointer.clicks(area)
    }

    /// A button as wide as its label, at `cursor`, which moves on past it.
    pub fn chip(&mut self, cursor: &mut Pos2, label: &str, chosen: bool) -> bool {
        let area = Area::from_min_size(*cursor, vec2(self.chip_width(label), ROW - 2.0));
        cursor.x = area.right() + 4.0;
        self.button(area, label, chosen)
    }

    pub fn chip_width(&self, label: &str) -> f32 {
        self.canvas.measure(label, Font::Small, f32::MAX).x + 16.0
    }

    /// `place` is from 0 to 1. Returns a new place while it is dragged.
    pub fn slider(&mut self, area: Area, place: f64) -> Option<f64> {
        let knob = pos2(
            area.left() + area.width() * place.clamp(0.0, 1.0) as f32,
            area.center().y,
        );
        self.canvas
            .line(area.left_center(), area.right_center(), 4.0, HOVER);
        self.canvas
            .line(area.left_center(), knob, 4.0, dim(CYAN, 0.7));
        self.canvas.disc(
            knob,
            if self.pointer.hovers(area) { 8.0 } else { 6.5 },
            CYAN,
        );
        self.pointer.slides(area)
    }
}
