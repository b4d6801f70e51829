//! What every element says about itself.

use super::isometry::Isometry;
use super::painter::ElementPainter;
use super::template::{Make, Template};
use super::tidying::area_between;
use crate::drag::{Drag, Part};
use crate::geometry::{Angle, DVec2, Rect, round_to};
use crate::level::fields::reader::Format;
use crate::level::fields::schema::Schema;
use crate::level::game::Game;

/// Something that a level holds a list of, each stored as a `[[table]]`.
pub trait Element: Schema {
    /// The name of its tables.
    const KEY: &'static str;
    /// What the editor calls it.
    const TITLE: &'static str;
    /// In one level.
    const MOST: usize;
    /// The first that has it.
    const FORMAT: Format = Format::One;
    /// Whether a game has any use for it.
    const IS_FOR: fn(Game) -> bool = |_| true;
    /// The editor's tools that add one.
    const TEMPLATES: &'static [(Template, Make<Self>)];
    /// Whether a game has any use for the way that it faces.
    const FACES_IN: fn(Game) -> bool = |_| true;
    /// How far an arrow key moves it, if not by a grid step.
    const NUDGE: Option<f64> = None;

    fn origin(&self) -> Origin;

    fn origin_mut(&mut self) -> &mut Origin;

    /// The point of it that snaps to the grid.
    fn position(&self) -> DVec2;

    /// Moves, turns or mirrors all of it.
    fn transform(&mut self, by: &Isometry);

    /// Moves it alone, as its own drag or an arrow key does.
    fn shift(&mut self, by: DVec2) {
        self.transform(&Isometry::shift(by));
    }

    /// Adds its picture and handles to the editor's frame.
    fn show(&self, painter: &mut ElementPainter);

    /// The memory that it owns besides its own size, which counts toward the limit on undo.
    fn heap_bytes(&self) -> usize;

    /// What it becomes when dragged by a handle other than its body. `None` refuses the move.
    fn dragged(&self, _drag: &GridDrag) -> Option<Self> {
        None
    }

    /// Follows any move or edit of it, to keep its fields in agreement.
    fn settle(&mut self, _before: &Self) {}

    /// Which way it faces, if it can be turned.
    fn facing_mut(&mut self) -> Option<&mut Angle> {
        None
    }

    /// How many it counts as toward [`MOST`](Self::MOST).
    fn weight(&self) -> usize {
        1
    }
}

/// Which table of its kind in the source text an element came from, so that saving keeps that
/// table's comments. A new element has none. It takes no part in comparisons.
#[derive(Clone, Copy, Debug, Default)]
pub struct Origin {
    pub table: Option<usize>,
}

impl PartialEq for Origin {
    fn eq(&self, _: &Self) -> bool {
        true
    }
}

/// A drag in the editor, with what it can snap to.
pub struct GridDrag<'a> {
    pub drag: Drag,
    /// Grid lines to the unit.
    pub grid: f64,
    /// The place on a wall's face or corner that is near a place, if any is.
    pub snap_to_wall: &'a dyn Fn(DVec2) -> Option<DVec2>,
}

impl GridDrag<'_> {
    /// The grid point under the pointer.
    pub fn target(&self) -> DVec2 {
        self.on_grid(self.drag.to)
    }

    /// A box whose corner is dragged, with the opposite one kept. `None` if it would have no area.
    pub fn resized(&self, area: Rect) -> Option<Rect> {
        let Part::Corner(index) = self.drag.grip.part else {
            return None;
        };
        area_between(area.corners()[(usize::from(index) + 2) % 4], self.target())
    }

    /// The radius of a circle whose rim is dragged. It takes half steps, so that the diameter is a
    /// whole number of them.
    pub fn radius_from(&self, center: DVec2) -> f64 {
        round_to(self.drag.to.distance(center), self.grid * 2.0).max(0.5 / self.grid)
    }

    /// Where something that was at `at` would be, with no snapping.
    pub fn carried(&self, at: DVec2) -> DVec2 {
        at + self.drag.to - self.drag.grabbed
    }

    /// The shift that takes something that was at `at` to its grid point.
    pub fn shift_from(&self, at: DVec2) -> DVec2 {
        self.on_grid(self.carried(at)) - at
    }

    pub fn on_grid(&self, at: DVec2) -> DVec2 {
        at.map(|value| round_to(value, self.grid))
    }
}

/// The memory that a list takes, not counting what its items own.
pub fn list_bytes<T>(list: &Vec<T>) -> usize {
    list.capacity() * size_of::<T>()
}
