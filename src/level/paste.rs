//! Copying one level's elements into another.

use super::elements::element::{Element, Origin, tidy};
use super::model::Level;
use crate::geometry::DVec2;

impl Level {
    /// Adds all that `part` holds, moved by `offset`. Its start, its exit and its own settings are
    /// left behind.
    pub fn paste(&mut self, part: &Self, offset: DVec2) {
        self.loot
            .extend(part.loot.iter().map(|at| tidy(*at + offset)));
        add_moved(&mut self.walls, &part.walls, offset);
        add_moved(&mut self.cameras, &part.cameras, offset);
        add_moved(&mut self.guards, &part.guards, offset);
        add_moved(&mut self.backups, &part.backups, offset);
        add_moved(&mut self.tanks, &part.tanks, offset);
        add_moved(&mut self.rocks, &part.rocks, offset);
        add_moved(&mut self.generators, &part.generators, offset);
        add_moved(&mut self.doors, &part.doors, offset);
        add_moved(&mut self.drums, &part.drums, offset);
        add_moved(&mut self.rooms, &part.rooms, offset);
        add_moved(&mut self.props, &part.props, offset);
        self.place_cameras();
    }
}

fn add_moved<E: Element>(list: &mut Vec<E>, added: &[E], offset: DVec2) {
    for element in added {
        let mut copy = element.clone();
        *copy.origin_mut() = Origin::default();
        copy.shift(offset);
        list.push(copy);
    }
}
