//! Moving, turning, mirroring and deleting whatever is selected. Each is one undo step.

use super::item::{Item, transform_together};
use super::state::Editor;
use crate::drag::Snap;
use crate::geometry::{DVec2, deg, round_to};
use crate::level::{Isometry, Level};

impl Editor {
    /// Moves the selection by its own small step or a grid step or, if coarse, by a whole unit.
    pub fn nudge(&mut self, direction: DVec2, snap: Snap) {
        let mut distance = 1.0 / self.edition().grid_for(snap);
        if let Some(item) = self.selected()
            && item.is_camera()
        {
            if snap == Snap::Fine {
                distance = item.kind.list().nudge().unwrap_or(distance);
            }
            return self.step(|level| item.shift(level, direction * distance));
        }
        self.transform_selection(&Isometry::shift(direction * distance));
    }

    /// Turns one thing that has a facing by 1°, and anything else by a quarter turn. If it is
    /// coarse, either is 15°. `sense` is 1 for anticlockwise, or else -1.
    pub fn turn_selection(&mut self, sense: f64, snap: Snap) {
        let faces = |item: &Item| {
            let mut level = Level::clone(self.level());
            item.kind
                .list()
                .facing_mut(&mut level, item.index)
                .is_some()
        };
        match (self.selected().filter(faces), snap) {
            (Some(item), Snap::Fine) => self.turn_facing(item, sense),
            (Some(item), Snap::Coarse) => self.turn_facing(item, 15.0 * sense),
            (None, Snap::Fine) => self.turn_about_middle(90.0 * sense),
            (None, Snap::Coarse) => self.turn_about_middle(15.0 * sense),
        }
    }

    /// Anticlockwise.
    pub fn turn_about_middle(&mut self, degrees: f64) {
        // On a grid point, so that what was on the grid stays there. The last turn's is used
        // again, so that four quarters make a whole.
        let pivot = match self.last_pivot {
            Some((revision, pivot)) if revision == self.revision() => pivot,
            _ => self.middle_of_selection(self.edition().grid),
        };
        self.transform_selection(&Isometry::turn(deg(degrees), pivot));
        self.last_pivot = Some((self.revision(), pivot));
    }

    /// Reverses `axis`, which must be x or y.
    pub fn mirror(&mut self, axis: DVec2) {
        let pivot = self.middle_of_selection(self.edition().grid * 2.0);
        self.transform_selection(&Isometry::mirror(axis, pivot));
    }

    pub fn delete(&mut self) {
        let mut items = self.selection().to_vec();
        items.retain(|item| item.is_removable());
        self.remove(&items);
    }

    /// `items` must be in order.
    pub(super) fn remove(&mut self, items: &[Item]) {
        if items.is_empty() {
            return;
        }
        self.select([]);
        self.step(|level| {
            for item in items.iter().rev() {
                item.kind.list().remove(level, item.index);
            }
        });
    }

    fn turn_facing(&mut self, item: Item, degrees: f64) {
        self.step(|level| {
            if let Some(facing) = item.kind.list().facing_mut(level, item.index) {
                let turned = (*facing + deg(degrees)).wrapped();
                *facing = deg(round_to(turned.degrees(), 1e9));
            }
        });
    }

    /// A lone camera turns on the spot. All else is rounded to `grid` lines to the unit.
    fn middle_of_selection(&self, grid: f64) -> DVec2 {
        if let Some(item) = self.selected().filter(|item| item.is_camera()) {
            return item.position(self.level());
        }
        let bounds = Item::bounds_of(self.selection(), self.level()).unwrap_or_default();
        bounds.center().map(|value| round_to(value, grid))
    }

    fn transform_selection(&mut self, by: &Isometry) {
        let items = self.selection().to_vec();
        let mut level = Level::clone(self.level());
        if transform_together(&items, &mut level, by) {
            self.step(|edited| *edited = level);
        } else {
            self.remark = Some("That would not fit on the floor.".to_owned());
        }
    }
}
