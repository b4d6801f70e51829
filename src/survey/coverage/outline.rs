//! Walls and lit regions as polygons.

use crate::geometry::{DVec2, Form, Sector, Shape, deg};
use crate::level::Level;
use crate::survey::cones::{cones_at_start, cones_ever};
use crate::survey::fixtures::fixtures;
use crate::survey::obstacles::Obstacles;
use crate::survey::slice_timer::SliceTimer;
use std::f64::consts::TAU;

/// How far a lit region's polygon may stray from its curves, as a fraction of the cone's range.
const CURVE_ERROR: f64 = 4e-5;
/// Of the polygon that stands for a round wall.
const CIRCLE_SIDES: u32 = 120;

/// What the inside of an outline is.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Region {
    Wall,
    SeenAtStart,
    /// Seen at some time by the watcher with this number.
    SeenBy(u32),
    /// The room with this index.
    Room(u32),
}

pub struct Outline {
    pub region: Region,
    /// Anticlockwise.
    corners: Vec<DVec2>,
}

#[derive(Clone, Copy)]
pub struct Edge {
    pub from: DVec2,
    pub to: DVec2,
}

impl Outline {
    pub fn edges(&self) -> impl Iterator<Item = Edge> + '_ {
        let count = self.corners.len();
        (0..count).map(move |index| Edge {
            from: self.corners[index],
            to: self.corners[(index + 1) % count],
        })
    }
}

/// The outlines of all that is not floor, of the rooms, and of all that is lit. They may overlap.
pub async fn outlines_of(level: &Level) -> Vec<Outline> {
    let obstacles = Obstacles::of(level);
    let mut outlines = Vec::new();
    let mut timer = SliceTimer::for_slow_steps();
    for piece in solid_pieces(level) {
        timer.step().await;
        outlines.push(Outline {
            region: Region::Wall,
            corners: wall_corners(&piece),
        });
    }
    for (index, room) in level.rooms.iter().enumerate() {
        outlines.push(Outline {
            region: Region::Room(index as u32),
            corners: wall_corners(&room.area.into()),
        });
    }
    for cone in cones_at_start(level) {
        timer.step().await;
        outlines.push(Outline {
            region: Region::SeenAtStart,
            corners: lit_corners(&cone, &obstacles, level),
        });
    }
    for seen in cones_ever(level) {
        timer.step().await;
        outlines.push(Outline {
            region: Region::SeenBy(seen.watcher as u32),
            corners: lit_corners(&seen.cone, &obstacles, level),
        });
    }
    outlines
}

/// The pieces of the walls that block bodies, and a room's fixtures.
pub fn solid_pieces(level: &Level) -> Vec<Shape> {
    let mut pieces = fixtures(level);
    for wall in &level.walls {
        if wall.material.blocks_bodies() {
            pieces.extend_from_slice(wall.pieces());
        }
    }
    pieces
}

fn lit_corners(cone: &Sector, obstacles: &Obstacles, level: &Level) -> Vec<DVec2> {
    let range = cone.range().min(level.size.length());
    obstacles.lit(cone).outline(range * CURVE_ERROR)
}

/// A piece of a wall as an anticlockwise polygon of the same area.
pub fn wall_corners(piece: &Shape) -> Vec<DVec2> {
    match Form::of(piece) {
        Some(Form::Disc { center, radius }) => circle_corners(center, radius),
        Some(form) => form.edges().map(|edge| edge.start()).collect(),
        None => Vec::new(),
    }
}

fn circle_corners(center: DVec2, radius: f64) -> Vec<DVec2> {
    let sides = f64::from(CIRCLE_SIDES);
    // The corners lie a little outside the circle, to make up for what the sides cut off.
    let sine = deg(360.0 / sides).direction().y;
    let radius = radius * (TAU / sides / sine).sqrt();
    let mut corners = Vec::new();
    for corner in 0..CIRCLE_SIDES {
        let direction = deg(f64::from(corner) * 360.0 / sides).direction();
        corners.push(center + direction * radius);
    }
    corners
}
