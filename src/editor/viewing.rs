//! Panning and zooming.

use super::state::Editor;
use crate::geometry::{DVec2, Rect};

/// The closest zoom, as the world units on show.
const NARROWEST_VIEW: f64 = 0.5;
/// The farthest zoom, in floors.
const WIDEST_VIEW: f64 = 4.0;

impl Editor {
    /// Moves the view, but never off the floor.
    pub fn pan(&mut self, by: DVec2) {
        let center = self.level().floor().area.nearest(self.focus.center() + by);
        self.focus = Rect::around(center, self.focus.size());
    }

    pub fn fit(&mut self) {
        self.focus = self.level().floor().area;
    }

    /// Zooms in by `factor`, keeping `about` where it is on the screen.
    pub fn zoom(&mut self, about: DVec2, factor: f64) {
        let width = self.focus.size().max_element();
        let widest = self.level().size.max_element() * WIDEST_VIEW;
        let widest = widest.max(width).max(NARROWEST_VIEW);
        let factor = width / (width / factor).clamp(NARROWEST_VIEW, widest);
        self.focus = Rect::spanning(
            about + (self.focus.min() - about) / factor,
            about + (self.focus.max() - about) / factor,
        );
    }
}
