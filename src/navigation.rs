//! Finding a path round walls, for guards and tanks.

use crate::collision::{BodySet, Filter, Layers};
use crate::geometry::{DVec2, Shape};
use crate::scene::{HashState, StateHasher};
use crate::world::EntityRef;
use glam::IVec2;
use rustc_hash::FxHashMap;
use std::cmp::Reverse;
use std::collections::BinaryHeap;

/// The spacing of the grid that is searched, in world units.
const SPACING: f64 = 0.5;
/// The search gives up here and heads for the nearest cell found, so a tick stays short.
const MOST_CELLS: usize = 5000;
/// Costs are whole numbers, in tenths of the spacing.
const STRAIGHT_COST: u32 = 10;
const DIAGONAL_COST: u32 = 14;
/// A cell this near the goal is the last.
const ARRIVED_COST: u32 = 8;
/// A corner this near, in world units, has been passed.
const CORNER_REACH: f64 = 0.12;
/// Dropping more corners than this can wait for the next tick.
const MOST_DROPS_A_TICK: u32 = 3;

const NEIGHBOURS: [IVec2; 8] = [
    IVec2::new(1, 0),
    IVec2::new(0, 1),
    IVec2::new(-1, 0),
    IVec2::new(0, -1),
    IVec2::new(1, 1),
    IVec2::new(-1, 1),
    IVec2::new(-1, -1),
    IVec2::new(1, -1),
];

/// A body that has to get round some others.
pub struct Traveller<'a> {
    bodies: &'a BodySet,
    obstacles: Filter,
    /// Its collider, about the origin.
    hull: Shape,
    pub at: DVec2,
}

impl<'a> Traveller<'a> {
    pub fn new<R>(bodies: &'a BodySet, entity: EntityRef<R>, obstacles: Layers) -> Self {
        let at = entity.position();
        Self {
            bodies,
            obstacles: Filter::on(obstacles).without(entity.handle),
            hull: entity.body.shape.moved(-at),
            at,
        }
    }

    fn fits_at(&self, at: DVec2) -> bool {
        let shape = self.hull.moved(at);
        !self.bodies.overlaps_any(&shape, self.obstacles)
    }

    fn can_go_straight_to(&self, to: DVec2) -> bool {
        let shape = self.hull.moved(self.at);
        !self.bodies.is_blocked(&shape, to - self.at, self.obstacles)
    }
}

#[derive(Clone, Debug, Default)]
pub struct NavPath {
    /// Those still to pass, the last first.
    corners: Vec<DVec2>,
}

impl NavPath {
    /// A path to `goal`, or to as near it as the traveller can get.
    pub fn find(traveller: &Traveller, goal: DVec2) -> Self {
        if traveller.can_go_straight_to(goal) {
            return Self {
                corners: vec![goal],
            };
        }
        let mut search = Search {
            traveller,
            goal,
            fits: FxHashMap::default(),
            reached: FxHashMap::default(),
        };
        let mut cell = search.run();
        let mut corners = Vec::new();
        if search.estimate(cell) < ARRIVED_COST && traveller.fits_at(goal) {
            corners.push(goal);
        }
        corners.push(center_of(cell));
        while let Some(from) = search.reached[&cell].from {
            corners.push(center_of(from));
            cell = from;
        }
        Self { corners }
    }

    /// The place to head straight for, or `None` on arrival. Corners that can be cut are dropped.
    pub fn next(&mut self, traveller: &Traveller) -> Option<DVec2> {
        for _ in 0..MOST_DROPS_A_TICK {
            match self.corners[..] {
                [.., next] if next.distance(traveller.at) < CORNER_REACH => self.corners.pop(),
                [.., later, _] if traveller.can_go_straight_to(later) => self.corners.pop(),
                _ => break,
            };
        }
        self.corners.last().copied()
    }

    /// The length of what is left of it, and the place where it ends.
    pub fn length_and_end(&self, from: DVec2) -> (f64, DVec2) {
        let mut length = 0.0;
        let mut at = from;
        for &corner in self.corners.iter().rev() {
            length += at.distance(corner);
            at = corner;
        }
        (length, at)
    }
}

impl HashState for NavPath {
    fn hash_state(&self, hasher: &mut StateHasher) {
        hasher.add(&self.corners[..]);
    }
}

fn center_of(cell: IVec2) -> DVec2 {
    cell.as_dvec2() * SPACING
}

/// The cheapest known way to a cell.
struct Arrival {
    cost: u32,
    from: Option<IVec2>,
}

/// A cell to go on from. The order of the fields is that in which they are tried.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct OpenCell {
    estimated_total: u32,
    cost: u32,
    cell: [i32; 2],
}

/// A* over the grid.
struct Search<'a> {
    traveller: &'a Traveller<'a>,
    goal: DVec2,
    fits: FxHashMap<IVec2, bool>,
    reached: FxHashMap<IVec2, Arrival>,
}

impl Search<'_> {
    /// Returns the cell that it got nearest to the goal.
    fn run(&mut self) -> IVec2 {
        let mut best = self.start();
        let mut open = BinaryHeap::new();
        open.push(self.reach(best, 0, None));
        while let Some(Reverse(OpenCell { cost, cell, .. })) = open.pop() {
            let cell = IVec2::from(cell);
            if self.estimate(cell) < self.estimate(best) {
                best = cell;
            }
            if self.estimate(best) < ARRIVED_COST || self.reached.len() > MOST_CELLS {
                break;
            }
            for step in NEIGHBOURS {
                let next = cell + step;
                let cost = cost + cost_of(step);
                let is_cheaper = self.reached.get(&next).is_none_or(|old| cost < old.cost);
                if is_cheaper && self.can_step(cell, next) {
                    open.push(self.reach(next, cost, Some(cell)));
                }
            }
        }
        best
    }

    /// The nearest free cell of the four round the traveller.
    fn start(&mut self) -> IVec2 {
        let at = self.traveller.at;
        let below = (at / SPACING).floor().as_ivec2();
        let distance = |cell: &IVec2| center_of(*cell).distance(at);
        [IVec2::ZERO, IVec2::X, IVec2::Y, IVec2::ONE]
            .into_iter()
            .map(|offset| below + offset)
            .filter(|cell| self.is_free(*cell))
            .min_by(|a, b| distance(a).total_cmp(&distance(b)))
            .unwrap_or(below)
    }

    fn reach(&mut self, cell: IVec2, cost: u32, from: Option<IVec2>) -> Reverse<OpenCell> {
        self.reached.insert(cell, Arrival { cost, from });
        Reverse(OpenCell {
            estimated_total: cost + self.estimate(cell),
            cost,
            cell: cell.to_array(),
        })
    }

    /// The cost of going straight to the goal.
    fn estimate(&self, cell: IVec2) -> u32 {
        (center_of(cell).distance(self.goal) / SPACING * f64::from(STRAIGHT_COST)) as u32
    }

    /// A diagonal step may not cut a corner.
    fn can_step(&mut self, from: IVec2, to: IVec2) -> bool {
        self.is_free(to) && self.is_free(from.with_x(to.x)) && self.is_free(from.with_y(to.y))
    }

    fn is_free(&mut self, cell: IVec2) -> bool {
        let fits = || self.traveller.fits_at(center_of(cell));
        *self.fits.entry(cell).or_insert_with(fits)
    }
}

fn cost_of(step: IVec2) -> u32 {
    if step.x == 0 || step.y == 0 {
        STRAIGHT_COST
    } else {
        DIAGONAL_COST
    }
}
