//! The walls and balls that every contender starts from.

use crate::random;
use anyhow::Result;
use conewatch::geometry::{Circle, DVec2, Rect};
use rand::RngExt;
use rand::seq::SliceRandom;

const WALL_THICKNESS: f64 = 1.0;
/// The width and height of the tiled floor, in unit tiles.
const FLOOR_SIDE: usize = 200;
const SOLID_TILES: usize = FLOOR_SIDE * FLOOR_SIDE / 5;

#[derive(Clone, Copy)]
pub enum Layout {
    /// Balls of radius 0.3 to 0.5 and speed 4 to 12, started 1.6 apart in an empty box.
    Bounce,
    /// The same balls, started 1.02 apart.
    Dense,
    /// Balls of radius 0.3 and speed 6, on a floor with a fifth of its tiles solid.
    Tiles,
}

impl Layout {
    pub fn name(self) -> &'static str {
        match self {
            Self::Bounce => "bounce",
            Self::Dense => "dense",
            Self::Tiles => "tiles",
        }
    }
}

pub struct Ball {
    pub circle: Circle,
    /// In units a second.
    pub velocity: DVec2,
}

pub struct Arena {
    /// The space within the four outer walls.
    pub floor: Rect,
    /// The four outer walls, and then each solid tile.
    pub walls: Vec<Rect>,
    pub balls: Vec<Ball>,
}

impl Arena {
    pub fn new(layout: Layout, ball_count: usize) -> Result<Self> {
        match layout {
            Layout::Bounce => Self::grid_of_balls(ball_count, 1.6),
            Layout::Dense => Self::grid_of_balls(ball_count, 1.02),
            Layout::Tiles => Self::tiled_floor(ball_count),
        }
    }

    /// A square floor with a corner at the origin, and a wall outside each edge.
    fn empty(side: f64) -> Result<Self> {
        let outer_side = side + 2.0 * WALL_THICKNESS;
        let horizontal = DVec2::new(outer_side, WALL_THICKNESS);
        let vertical = DVec2::new(WALL_THICKNESS, outer_side);
        let low = -WALL_THICKNESS;
        Ok(Self {
            floor: Rect::new(DVec2::ZERO, DVec2::splat(side))?,
            walls: vec![
                Rect::new(DVec2::new(low, low), horizontal)?,
                Rect::new(DVec2::new(low, side), horizontal)?,
                Rect::new(DVec2::new(low, low), vertical)?,
                Rect::new(DVec2::new(side, low), vertical)?,
            ],
            balls: Vec::new(),
        })
    }

    fn grid_of_balls(ball_count: usize, spacing: f64) -> Result<Self> {
        let rng = &mut random::seeded();
        let columns = (ball_count as f64).sqrt().ceil() as usize;
        let mut arena = Self::empty(columns as f64 * spacing)?;
        for index in 0..ball_count {
            let center = (cell_corner(index, columns) + 0.5) * spacing;
            arena.balls.push(Ball {
                circle: Circle::new(center, rng.random_range(0.3..0.5))?,
                velocity: random::direction(rng) * rng.random_range(4.0..12.0),
            });
        }
        Ok(arena)
    }

    fn tiled_floor(ball_count: usize) -> Result<Self> {
        let rng = &mut random::seeded();
        let mut tiles: Vec<usize> = (0..FLOOR_SIDE * FLOOR_SIDE).collect();
        tiles.shuffle(rng);
        let (solid_tiles, free_tiles) = tiles.split_at_mut(SOLID_TILES);
        // Row by row, as a game would load them.
        solid_tiles.sort_unstable();

        let mut arena = Self::empty(FLOOR_SIDE as f64)?;
        for &mut tile in solid_tiles {
            let corner = cell_corner(tile, FLOOR_SIDE);
            arena.walls.push(Rect::new(corner, DVec2::ONE)?);
        }
        for &tile in &free_tiles[..ball_count] {
            let center = cell_corner(tile, FLOOR_SIDE) + 0.5;
            arena.balls.push(Ball {
                circle: Circle::new(center, 0.3)?,
                velocity: random::direction(rng) * 6.0,
            });
        }
        Ok(arena)
    }
}

/// The lower left corner of a unit cell, in a grid that is numbered row by row.
fn cell_corner(index: usize, columns: usize) -> DVec2 {
    let column = index % columns;
    let row = index / columns;
    DVec2::new(column as f64, row as f64)
}
