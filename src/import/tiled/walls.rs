//! Figures on the floor, made into walls.

use super::figure::Figure;
use super::merge::merged;
use super::properties::Properties;
use super::skipped::Skipped;
use crate::geometry::{DVec2, Rect, Shape, deg};
use crate::import::shapes::Precision;
use crate::level::{MOST_PLACES, MOST_WALLS, Material, Style, Wall, WallShape, set_key};
use crate::text::LARGEST_NUMBER;
use anyhow::{Result, ensure};
use glam::DAffine2;
use std::f64::consts::{PI, TAU};

/// Fine enough for a tile of 32 pixels to keep every one exactly.
pub const PRECISION: Precision = Precision {
    steps_per_unit: 100_000.0,
};
/// The farthest that an ellipse's polygon should stray from it, in world units.
const ELLIPSE_ERROR: f64 = 0.004;
/// Solid tiles, or parts of them, before they are merged.
const MOST_TILE_RECTS: usize = 4_000_000;

/// What properties say of a wall, besides where it is.
#[derive(Clone, Copy, PartialEq)]
pub struct Finish {
    material: Material,
    style: Style,
    /// Of a line.
    thickness: f64,
}

impl Finish {
    /// A value that a level cannot have is only skipped, since it may be meant for another game.
    pub fn of(properties: &Properties, skipped: &mut Skipped) -> Self {
        let stretch = vec![DVec2::ZERO, DVec2::X];
        let line = WallShape::line(stretch, WallShape::DEFAULT_THICKNESS);
        let mut sample = Wall::new(line.unwrap_or_default());
        for key in ["glass", "material", "style", "thickness"] {
            if let Some(value) = properties.get(key)
                && let Err(reason) = set_key(&mut sample, key, value, DVec2::ZERO)
            {
                skipped.add(format!("a wall's property: {reason}"));
            }
        }
        Self {
            material: sample.material,
            style: sample.style,
            thickness: match &sample.shape {
                WallShape::Line(line) => line.thickness(),
                _ => WallShape::DEFAULT_THICKNESS,
            },
        }
    }

    fn wall(self, shape: WallShape) -> Wall {
        Wall {
            material: self.material,
            style: self.style,
            ..Wall::new(shape)
        }
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum DrawnAs {
    /// Its rects are merged with their neighbours.
    Tile,
    Object,
}

pub struct Walls {
    floor: Rect,
    tile_rects: Vec<(Finish, Vec<Rect>)>,
    others: Vec<Wall>,
}

impl Walls {
    pub fn on(floor_size: DVec2) -> Self {
        Self {
            floor: Rect::spanning(DVec2::ZERO, floor_size),
            tile_rects: Vec::new(),
            others: Vec::new(),
        }
    }

    /// `figure` is in world units.
    pub fn add(
        &mut self,
        figure: &Figure,
        finish: Finish,
        drawn_as: DrawnAs,
        skipped: &mut Skipped,
    ) -> Result<()> {
        let bounds = figure.bounds();
        let is_in_reach = bounds.largest_coordinate() < LARGEST_NUMBER;
        if !is_in_reach || !self.floor.meets(&bounds) {
            skipped.add("a shape that is off the floor");
            return Ok(());
        }
        let shapes = shapes_of(figure, finish.thickness);
        if matches!(figure, Figure::Point(_)) {
            skipped.add("a point");
        } else if shapes.is_empty() {
            skipped.add("a shape with no area, or with too many corners");
        }
        for shape in shapes {
            match shape {
                WallShape::Filled(Shape::Rect(rect)) if drawn_as == DrawnAs::Tile => {
                    self.add_tile_rect(rect, finish)?;
                }
                _ => self.others.push(finish.wall(shape)),
            }
        }
        ensure!(
            self.others.len() <= MOST_WALLS,
            "it makes more walls than a level's limit of {MOST_WALLS}"
        );
        Ok(())
    }

    fn add_tile_rect(&mut self, rect: Rect, finish: Finish) -> Result<()> {
        match self
            .tile_rects
            .iter_mut()
            .find(|(known, _)| *known == finish)
        {
            Some((_, rects)) => rects.push(rect),
            None => self.tile_rects.push((finish, vec![rect])),
        }
        let count: usize = self.tile_rects.iter().map(|(_, rects)| rects.len()).sum();
        ensure!(
            count <= MOST_TILE_RECTS,
            "it is over the limit of {MOST_TILE_RECTS} solid tiles"
        );
        Ok(())
    }

    pub fn finish(self) -> Vec<Wall> {
        let mut walls = Vec::new();
        for (finish, rects) in self.tile_rects {
            for rect in merged(rects) {
                walls.push(finish.wall(WallShape::Filled(rect.into())));
            }
        }
        walls.extend(self.others);
        walls
    }
}

fn shapes_of(figure: &Figure, thickness: f64) -> Vec<WallShape> {
    match figure {
        Figure::Point(_) => Vec::new(),
        Figure::Line(points) => lines(&PRECISION.places(points.iter().copied()), thickness),
        Figure::Polygon(corners) => Vec::from_iter(PRECISION.outline(corners.iter().copied())),
        Figure::Ellipse(ellipse) => Vec::from_iter(ellipse_shape(*ellipse)),
    }
}

/// A line with too many points becomes several, which share a stretch so that no joint is open.
fn lines(points: &[DVec2], thickness: f64) -> Vec<WallShape> {
    let mut lines = Vec::new();
    let mut rest = points;
    while rest.len() > MOST_PLACES {
        lines.extend(WallShape::line(rest[..MOST_PLACES].to_vec(), thickness));
        rest = &rest[MOST_PLACES - 2..];
    }
    lines.extend(WallShape::line(rest.to_vec(), thickness));
    lines
}

/// A circle, or else a polygon of the same area.
fn ellipse_shape(ellipse: DAffine2) -> Option<WallShape> {
    let first = ellipse.matrix2.x_axis;
    let second = ellipse.matrix2.y_axis;
    let off_round = second
        .distance(first.perp())
        .min(second.distance(-first.perp()));
    if PRECISION.number(off_round) == 0.0 {
        return PRECISION.circle(ellipse.translation, first.length());
    }
    let radius = first.length().max(second.length());
    let sides_needed = PI * (radius / (2.0 * ELLIPSE_ERROR)).sqrt();
    let sides = (sides_needed as u32).clamp(16, 128).next_multiple_of(4);
    let step = deg(360.0 / f64::from(sides));
    let enlargement = (TAU / f64::from(sides) / step.direction().y).sqrt();
    PRECISION.outline((0..sides).map(|index| {
        let on_circle = deg(step.degrees() * f64::from(index)).direction();
        ellipse.transform_point2(on_circle * enlargement)
    }))
}
