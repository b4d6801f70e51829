//! Which of a grid's points are clear of walls.
//!
//! A block of points is halved only while the rim of some wall runs through it, so the work grows
//! with the walls' length and not with the floor's area.

use super::grid::{Block, Grid};
use crate::geometry::{DVec2, Form, Ring};
use crate::survey::obstacles::Obstacles;
use crate::survey::slice_timer::SliceTimer;

/// The side, in points, of the blocks that it starts from.
const BLOCK_SIDE: i32 = 32;

/// For each of the grid's nodes, whether it is further than `clearance` from every wall.
pub async fn clear_points(grid: &Grid, obstacles: &Obstacles, clearance: f64) -> Vec<bool> {
    let mut marker = Marker {
        grid,
        clearance,
        solids: Vec::new(),
        is_clear: vec![false; grid.node_count()],
    };
    let mut timer = SliceTimer::for_slow_steps();
    for block in grid.blocks(BLOCK_SIDE) {
        timer.step().await;
        marker.solids = obstacles.solids_near(&grid.bounds_of(block).grown(clearance));
        marker.mark(block, 0);
    }
    marker.is_clear
}

struct Marker<'a> {
    grid: &'a Grid,
    clearance: f64,
    /// A stack: each block's solids lie on top of those of the block that it is half of.
    solids: Vec<Form<'a>>,
    is_clear: Vec<bool>,
}

impl Marker<'_> {
    /// Only the solids from `first_solid` on can be near the block.
    fn mark(&mut self, block: Block, first_solid: usize) {
        let bounds = self.grid.bounds_of(block);
        let radius = bounds.size().length() / 2.0;
        let end = self.solids.len();
        for index in first_solid..end {
            let solid = self.solids[index];
            let room = distance_to(&solid, bounds.center()) - self.clearance;
            if room <= -radius {
                self.solids.truncate(end);
                return;
            }
            if room <= radius {
                self.solids.push(solid);
            }
        }

        if self.solids.len() == end {
            for row in self.grid.rows_of(block) {
                self.is_clear[row].fill(true);
            }
        } else if let Some(halves) = block.halves() {
            for half in halves {
                self.mark(half, end);
            }
        }
        self.solids.truncate(end);
    }
}

/// It is negative inside.
fn distance_to(solid: &Form, point: DVec2) -> f64 {
    // Most walls are rects, which have a quicker way.
    let Form::Ring(Ring::Rect(rect)) = solid else {
        return solid.nearest(point).distance;
    };
    let beyond = (rect.min() - point).max(point - rect.max());
    beyond.max(DVec2::ZERO).length() + beyond.max_element().min(0.0)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::level::Source;
    use crate::platform::run_to_end;
    use crate::survey::route::grid::Node;
    use glam::IVec2;

    #[test]
    fn it_agrees_with_asking_about_each_point() {
        let text = b"format = 2\nsize = [20, 10]\nstart = [1, 1]\nexit = [2, 1]\nwall = [
            { rect = [3, 2, 6, 5] }, { circle = [14, 6, 2.5] },
            { polygon = [[10, 1], [19, 1], [12, 2], [11, 9]] },
            { rect = [0, 8, 4, 1], material = 'bush' }]";
        let obstacles = Obstacles::of(&Source::parse(text).unwrap().level);
        let grid = Grid {
            spacing: 0.16,
            size: IVec2::new(126, 63),
        };
        let is_clear = run_to_end(clear_points(&grid, &obstacles, 0.287));
        for (index, is_clear) in is_clear.into_iter().enumerate() {
            let at = grid.position(Node::new(index));
            assert_eq!(is_clear, obstacles.has_room_for(at, 0.287), "{at}");
        }
    }
}
