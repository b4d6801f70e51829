//! Copying one level's elements into another.

use super::elements::isometry::Isometry;
use super::kind::Kind;
use super::model::Level;
use crate::geometry::DVec2;

impl Level {
    /// Adds all that `part` holds, moved by `offset`. Its start, its exit and its own settings are
    /// left behind.
    pub fn paste(&mut self, part: &Self, offset: DVec2) {
        let shift = Isometry::shift(offset);
        for kind in Kind::ALL {
            let list = kind.list();
            let first = list.count(self);
            for index in 0..list.count(part) {
                list.copy(part, index, self);
            }
            for index in first..list.count(self) {
                list.transform(self, index, &shift);
            }
        }
        self.place_cameras();
    }
}
