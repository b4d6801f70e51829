//! Places for a start and an exit: far apart, on open floor, with a way from one to the other.

use super::unfinished::Unfinished;
use crate::geometry::{DVec2, xy};
use crate::level::Level;
use crate::platform::yield_now;
use crate::survey::Obstacles;
use anyhow::{Context, Result};
use glam::IVec2;

/// Of the grid of places that are tried, in world units. It has the middle of every tile.
const FINEST_SPACING: f64 = 0.25;
/// A large floor gets a coarser grid.
const MOST_PLACES: f64 = 60_000.0;
const PLACES_A_SLICE: usize = 2_000;
/// A building is chosen over the ground round it, unless that is so many times as large.
const INDOOR_PREFERENCE: usize = 6;
/// A place is better with so many times the thief's radius free round it.
const ELBOW_ROOM: f64 = 2.0;

pub async fn place_start_and_exit(unfinished: &mut Unfinished) -> Result<()> {
    let level = &mut unfinished.level;
    if let (Some(start), Some(exit)) = (unfinished.start, unfinished.exit) {
        level.start = start;
        level.exit = exit;
        return Ok(());
    }
    let grid = Grid::over(level);
    let regions = grid.regions().await;
    let given = unfinished.start.or(unfinished.exit);
    let region = match given.or(level.loot.first().copied()) {
        Some(at) => grid.region_nearest(&regions, at),
        None => grid.main_region(&regions),
    };
    let region = region.context("its walls leave no room for the thief to stand")?;

    let first = match given {
        Some(at) => at,
        None => grid.far_place(region, level.size, level).await,
    };
    let second = grid.far_place(region, first, level).await;
    (level.start, level.exit) = match unfinished.exit {
        Some(_) => (second, first),
        None => (first, second),
    };
    Ok(())
}

/// Cells that the thief can walk between.
type Region = Vec<IVec2>;

/// Whether a place is indoors, far off, unwatched and roomy. Each counts for more than all after it.
type Merit = [bool; 4];

struct Grid {
    obstacles: Obstacles,
    radius: f64,
    spacing: f64,
    cells: IVec2,
}

impl Grid {
    const FIRST_PLACE: DVec2 = xy(0.5, 0.5);

    fn over(level: &Level) -> Self {
        let mut spacing = FINEST_SPACING;
        while level.size.element_product() / (spacing * spacing) > MOST_PLACES {
            spacing *= 2.0;
        }
        let span = level.size - 2.0 * Self::FIRST_PLACE;
        Self {
            obstacles: Obstacles::of(level),
            radius: level.thief.radius,
            spacing,
            cells: (span / spacing).as_ivec2().max(IVec2::ZERO) + 1,
        }
    }

    fn place(&self, cell: IVec2) -> DVec2 {
        Self::FIRST_PLACE + cell.as_dvec2() * self.spacing
    }

    fn index(&self, cell: IVec2) -> Option<usize> {
        let is_inside = cell.cmpge(IVec2::ZERO).all() && cell.cmplt(self.cells).all();
        is_inside.then(|| (cell.y * self.cells.x + cell.x) as usize)
    }

    fn cell(&self, index: usize) -> IVec2 {
        IVec2::new(index as i32 % self.cells.x, index as i32 / self.cells.x)
    }

    async fn regions(&self) -> Vec<Region> {
        let mut unclaimed = Vec::new();
        for index in 0..self.cells.element_product() as usize {
            let at = self.place(self.cell(index));
            unclaimed.push(self.obstacles.has_room_for(at, self.radius));
            pace(index).await;
        }
        let mut regions = Vec::new();
        for index in 0..unclaimed.len() {
            if unclaimed[index] {
                unclaimed[index] = false;
                regions.push(self.flood(self.cell(index), &mut unclaimed).await);
            }
        }
        regions
    }

    /// Claims the cells that can be walked to from `first`, and lists them, the nearest first.
    async fn flood(&self, first: IVec2, unclaimed: &mut [bool]) -> Region {
        let mut reached = vec![first];
        let mut done = 0;
        while let Some(&cell) = reached.get(done) {
            for step in [IVec2::X, IVec2::Y, IVec2::NEG_X, IVec2::NEG_Y] {
                if let Some(index) = self.index(cell + step)
                    && unclaimed[index]
                    && self.can_walk(cell, cell + step)
                {
                    unclaimed[index] = false;
                    reached.push(cell + step);
                }
            }
            done += 1;
            pace(done).await;
        }
        reached
    }

    fn can_walk(&self, from: IVec2, to: IVec2) -> bool {
        self.obstacles
            .can_walk(self.place(from), self.place(to), self.radius)
    }

    fn main_region<'a>(&self, regions: &'a [Region]) -> Option<&'a Region> {
        let is_at_edge =
            |cell: &IVec2| cell.min_element() == 0 || (*cell + 1).cmpeq(self.cells).any();
        regions.iter().max_by_key(|region| {
            if region.iter().any(is_at_edge) {
                region.len()
            } else {
                region.len() * INDOOR_PREFERENCE
            }
        })
    }

    fn region_nearest<'a>(&self, regions: &'a [Region], at: DVec2) -> Option<&'a Region> {
        let distance = |region: &Region| self.place(self.nearest(region, at)).distance(at);
        regions
            .iter()
            .min_by(|a, b| distance(a).total_cmp(&distance(b)))
    }

    fn nearest(&self, region: &Region, at: DVec2) -> IVec2 {
        let distance = |cell: &IVec2| self.place(*cell).distance_squared(at);
        let cells = region.iter().copied();
        let nearest = cells.min_by(|a, b| distance(a).total_cmp(&distance(b)));
        nearest.unwrap_or_default()
    }

    /// A place that is a long walk from `from`: the farthest of those with the most merit.
    async fn far_place(&self, region: &Region, from: DVec2, level: &Level) -> DVec2 {
        let mut unclaimed = vec![false; self.cells.element_product() as usize];
        let first = self.nearest(region, from);
        for cell in region.iter().filter(|cell| **cell != first) {
            if let Some(index) = self.index(*cell) {
                unclaimed[index] = true;
            }
        }
        let by_distance = self.flood(first, &mut unclaimed).await;
        let mut best = (Merit::default(), self.place(first));
        for (index, cell) in by_distance.iter().enumerate().skip(1) {
            let at = self.place(*cell);
            let merit = [
                level.underlay.is_some() && self.is_walled_round(at, level.size),
                index >= by_distance.len() / 2,
                !is_in_range(at, level),
                self.obstacles.has_room_for(at, self.radius * ELBOW_ROOM),
            ];
            if merit >= best.0 {
                best = (merit, at);
            }
            pace(index).await;
        }
        best.1
    }

    /// Whether a wall lies between a place and each edge of the floor. A plan's margin has none.
    fn is_walled_round(&self, at: DVec2, size: DVec2) -> bool {
        let near = Self::FIRST_PLACE;
        let far = size - Self::FIRST_PLACE;
        let edges = [
            at.with_x(near.x),
            at.with_x(far.x),
            at.with_y(near.y),
            at.with_y(far.y),
        ];
        !edges
            .iter()
            .any(|edge| self.obstacles.can_walk(at, *edge, self.radius))
    }
}

fn is_in_range(at: DVec2, level: &Level) -> bool {
    let mut cameras = level.cameras.iter();
    let mut guards = level.guards.iter();
    cameras.any(|camera| camera.at.distance(at) < camera.lens.range + level.thief.radius)
        || guards.any(|guard| guard.path[0].distance(at) < guard.range + level.thief.radius)
}

async fn pace(places_done: usize) {
    if places_done % PLACES_A_SLICE == PLACES_A_SLICE - 1 {
        yield_now().await;
    }
}
