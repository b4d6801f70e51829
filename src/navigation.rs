//! Finding a way round walls, for guards and tanks.

use crate::collision::Walls;
use crate::geometry::{DVec2, Shape};
use glam::IVec2;
use rustc_hash::FxHashMap;
use std::cmp::Reverse;
use std::collections::BinaryHeap;

/// The spacing of the lattice that is searched, in world units.
const STEP: f64 = 0.5;
/// The search gives up here and heads for the nearest place found, so a tick stays short.
const MOST_PLACES: usize = 5000;

/// The corners still to pass on the way somewhere, the last first.
#[derive(Clone, Debug, Default)]
pub struct NavPath(Vec<DVec2>);

impl NavPath {
    /// A* for a `hull`, drawn about the origin, to `goal` or as near as it can get.
    pub fn find(walls: &Walls, hull: &Shape, from: DVec2, goal: DVec2) -> Self {
        if !walls.stop(&hull.moved(from), goal - from) {
            return Self(vec![goal]);
        }
        let place = |cell: IVec2| cell.as_dvec2() * STEP;
        let left = |cell: IVec2| (place(cell).distance(goal) / STEP * 10.0) as u32;
        let mut free = FxHashMap::default();
        let mut is_free = |cell: IVec2| {
            *free
                .entry(cell)
                .or_insert_with(|| !walls.hit(&hull.moved(place(cell))))
        };
        let below = (from / STEP).floor().as_ivec2();
        let corners = [IVec2::ZERO, IVec2::X, IVec2::Y, IVec2::ONE].map(|offset| below + offset);
        let nearest = |a: &IVec2, b: &IVec2| {
            place(*a)
                .distance(from)
                .total_cmp(&place(*b).distance(from))
        };
        let start = corners
            .into_iter()
            .filter(|cell| is_free(*cell))
            .min_by(nearest)
            .unwrap_or(below);

        let mut reached = FxHashMap::from_iter([(start, (0, start))]);
        let mut open = BinaryHeap::from([Reverse((left(start), 0, start.to_array()))]);
        let mut best = start;
        while let Some(Reverse((_, cost, cell))) = open.pop() {
            let cell = IVec2::from(cell);
            best = if left(cell) < left(best) { cell } else { best };
            if left(best) < 8 || reached.len() > MOST_PLACES {
                break;
            }
            for (x, y) in [
                (1, 0),
                (0, 1),
                (-1, 0),
                (0, -1),
                (1, 1),
                (-1, 1),
                (-1, -1),
                (1, -1),
            ] {
                let (next, cost) = (
                    cell + IVec2::new(x, y),
                    cost + if x * y == 0 { 10 } else { 14 },
                );
                if reached.get(&next).is_none_or(|(known, _)| cost < *known)
                    && [next, cell.with_x(next.x), cell.with_y(next.y)]
                        .into_iter()
                        .all(&mut is_free)
                {
                    reached.insert(next, (cost, cell));
                    open.push(Reverse((cost + left(next), cost, next.to_array())));
                }
            }
        }
        let back = |cell: &IVec2| {
            reached
                .get(cell)
                .map(|(_, from)| *from)
                .filter(|from| from != cell)
        };
        let last = (left(best) < 8 && !walls.hit(&hull.moved(goal))).then_some(goal);
        Self(
            last.into_iter()
                .chain(std::iter::successors(Some(best), back).map(place))
                .collect(),
        )
    }

    /// The place to head straight for, or `None` on arrival. Corners that can be cut are dropped.
    pub fn next(&mut self, walls: &Walls, hull: &Shape, from: DVec2) -> Option<DVec2> {
        let here = hull.moved(from);
        for _ in 0..3 {
            match self.0[..] {
                [.., next] if next.distance(from) < 0.12 => self.0.pop(),
                [.., later, _] if !walls.stop(&here, later - from) => self.0.pop(),
                _ => break,
            };
        }
        self.0.last().copied()
    }
}
