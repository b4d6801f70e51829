//! Cutting a floor into rectangles, each of which will be a room.

use super::chance::whole;
use crate::geometry::{DVec2, Rect};
use crate::scene::Rng;

/// Up to `count` of them, with whole sides no shorter than `least_side`.
pub fn cut_up(size: DVec2, count: usize, least_side: f64, rng: &mut Rng) -> Vec<Rect> {
    let mut cells = vec![Rect::spanning(DVec2::ZERO, size)];
    while cells.len() < count {
        // Not always the very largest, so that some halls are left whole.
        let mut chosen = None;
        let mut highest_score = 0.0;
        for (index, cell) in cells.iter().enumerate() {
            let score = cell.size().element_product() * whole(rng, 6.0, 10.0);
            if cell.size().max_element() >= 2.0 * least_side && score > highest_score {
                highest_score = score;
                chosen = Some(index);
            }
        }
        let Some(index) = chosen else { break };
        let halves = halves(cells.remove(index), least_side, rng);
        cells.extend(halves);
    }
    cells
}

/// It is cut across its longer side.
fn halves(cell: Rect, least_side: f64, rng: &mut Rng) -> [Rect; 2] {
    let axis = cell.size().max_position();
    let length = cell.size()[axis];
    let shortest = least_side.max((length * 0.3).floor());
    let cut = cell.min()[axis] + whole(rng, shortest, length - shortest);
    let mut first_max = cell.max();
    first_max[axis] = cut;
    let mut second_min = cell.min();
    second_min[axis] = cut;
    [
        Rect::spanning(cell.min(), first_max),
        Rect::spanning(second_min, cell.max()),
    ]
}

/// The stretch of border that two cells share.
#[derive(Clone, Copy)]
pub struct Border {
    pub from: DVec2,
    pub to: DVec2,
}

impl Border {
    pub fn between(first: &Rect, second: &Rect) -> Option<Self> {
        let from = first.min().max(second.min());
        let to = first.max().min(second.max());
        let extent = to - from;
        let is_a_line = extent.min_element() == 0.0 && extent.max_element() > 0.0;
        is_a_line.then_some(Self { from, to })
    }

    pub fn length(self) -> f64 {
        self.from.distance(self.to)
    }

    /// A unit vector.
    pub fn direction(self) -> DVec2 {
        (self.to - self.from) / self.length()
    }
}
