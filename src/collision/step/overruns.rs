//! Finding the bodies that impacts have sped up.
//!
//! The index holds what each body could reach at the speed with which it began, so one that has
//! been sped up may run past its entry. Small overruns are met by searching a little wider. A large
//! one would make every search large, so its body is listed, and taken into every search.

/// A wider limit slows the searches, and a narrower one lengthens the list.
const WIDEST_MARGIN_IN_CELLS: f64 = 0.3;

#[derive(Clone, Debug, Default)]
pub(super) struct Overruns {
    margin: f64,
    widest_margin: f64,
    runaways: Vec<u32>,
}

impl Overruns {
    /// `cell_width` is that of the index, if it has enough bodies to need cells.
    pub fn reset(&mut self, cell_width: Option<f64>) {
        self.margin = 0.0;
        self.widest_margin = cell_width.unwrap_or(f64::INFINITY) * WIDEST_MARGIN_IN_CELLS;
        self.runaways.clear();
    }

    #[inline]
    pub fn note(&mut self, body: u32, overrun: f64) {
        if overrun <= self.widest_margin {
            self.margin = self.margin.max(overrun);
        } else if !self.runaways.contains(&body) {
            self.runaways.push(body);
        }
    }

    /// How much wider to search, in world units.
    pub fn margin(&self) -> f64 {
        self.margin
    }

    pub fn runaways(&self) -> &[u32] {
        &self.runaways
    }
}
