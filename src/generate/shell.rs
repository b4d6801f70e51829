//! The walls between the rooms, and the cells that are filled in.

use super::chance::pick;
use super::parts::{block, prop};
use super::theme::Roof;
use super::tour::{Doorway, Tour};
use crate::frame::{Hue, PropKind};
use crate::geometry::{DVec2, Rect, xy};
use crate::level::{Level, Style};
use crate::scene::Rng;

pub struct Shell {
    pub floor: Rect,
    /// Half of an inner wall's thickness. Walls are centred on the borders of cells.
    pub half_wall: f64,
}

impl Shell {
    /// The floor of a cell's room.
    pub fn inside(&self, cell: &Rect) -> Rect {
        let is_outer_min = cell.min().cmpeq(self.floor.min());
        let is_outer_max = cell.max().cmpeq(self.floor.max());
        Rect::spanning(
            DVec2::select(is_outer_min, cell.min(), cell.min() + self.half_wall),
            DVec2::select(is_outer_max, cell.max(), cell.max() - self.half_wall),
        )
    }

    pub fn add_to(&self, level: &mut Level, tour: &Tour, roof: Roof, rng: &mut Rng) {
        let doors: Vec<Doorway> = tour.rooms.iter().filter_map(|room| room.way_in).collect();
        // A cell has the walls on its right and above it, and its neighbours have the others.
        for room in &tour.rooms {
            for axis in [0, 1] {
                if room.cell.max()[axis] < self.floor.max()[axis] {
                    self.add_wall(level, &room.cell, axis, &doors);
                }
            }
        }
        for cell in &tour.solid {
            let area = self.on_floor(cell.grown(self.half_wall));
            level.walls.push(block(Style::Wall, area));
            add_roof(level, self.inside(cell), roof, rng);
        }
        if level.game.is_blind_spot() {
            for door in &doors {
                let stripes = prop(PropKind::Stripes, door.area(0.4), Hue::default());
                level.props.push(stripes);
            }
        }
    }

    /// The wall at the cell's far end along an axis, in pieces between its doors.
    fn add_wall(&self, level: &mut Level, cell: &Rect, axis: usize, doors: &[Doorway]) {
        let along = 1 - axis;
        let mut near_corner = cell.min();
        near_corner[axis] = cell.max()[axis];
        let wall = self.on_floor(Rect::spanning(near_corner, cell.max()).grown(self.half_wall));

        let mut gaps = Vec::new();
        for door in doors {
            if wall.covers(door.middle) {
                gaps.push(door.area(self.half_wall));
            }
        }
        gaps.sort_by(|a, b| a.min()[along].total_cmp(&b.min()[along]));
        let mut from = wall.min();
        for gap in gaps {
            let mut to = wall.max();
            to[along] = gap.min()[along];
            level
                .walls
                .push(block(Style::Wall, Rect::spanning(from, to)));
            from[along] = gap.max()[along];
        }
        level
            .walls
            .push(block(Style::Wall, Rect::spanning(from, wall.max())));
    }

    fn on_floor(&self, area: Rect) -> Rect {
        Rect::spanning(
            self.floor.nearest(area.min()),
            self.floor.nearest(area.max()),
        )
    }
}

/// Rows of paintings or of vents, so that a block does not look like a dark room.
fn add_roof(level: &mut Level, area: Rect, roof: Roof, rng: &mut Rng) {
    const HUES: [Hue; 5] = [Hue::Red, Hue::Gold, Hue::Green, Hue::Blue, Hue::Violet];
    let counts = (area.size() / xy(3.2, 4.2)).round().max(DVec2::ONE);
    for row in 0..counts.y as u32 {
        for column in 0..counts.x as u32 {
            let share = (xy(column.into(), row.into()) + 0.5) / counts;
            let at = area.min() + area.size() * share;
            level.props.push(match roof {
                Roof::Paintings => prop(
                    PropKind::Painting,
                    Rect::around(at, xy(1.9, 2.5)),
                    pick(rng, &HUES),
                ),
                Roof::Vents => {
                    let kind = pick(rng, &[PropKind::Grate, PropKind::Grate, PropKind::Furnace]);
                    prop(kind, Rect::around(at, xy(2.0, 1.6)), Hue::default())
                }
            });
        }
    }
}
