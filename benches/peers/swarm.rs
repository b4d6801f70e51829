//! The bodies of the pass workloads, and how they move.

use crate::random::{self, Rng};
use anyhow::Result;
use conewatch::collision::{Body, Layers, Response};
use conewatch::geometry::{Circle, DVec2, Rect, Shape};
use rand::RngExt;
use std::f64::consts::PI;

/// The share of the square that the bodies' areas add up to.
const COVERAGE: f64 = 0.2;
const CLUSTERS: usize = 16;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Spread {
    Uniform,
    /// Gaussian clusters, each body orbiting its cluster's centre.
    Clustered,
    /// Every hundredth body is 20 times larger.
    Mixed,
    /// Uniform, plus one body a million away.
    Outlier,
}

impl Spread {
    pub fn name(self) -> &'static str {
        match self {
            Self::Uniform => "uniform",
            Self::Clustered => "clustered",
            Self::Mixed => "mixed",
            Self::Outlier => "outlier",
        }
    }
}

/// Bodies in a square that sense each other. Their velocities are in units a frame.
#[derive(Clone)]
pub struct Swarm {
    pub bodies: Vec<Body>,
    /// One for each body if they are clustered, and otherwise empty.
    orbit_centers: Vec<DVec2>,
    side: f64,
}

impl Swarm {
    pub fn new(spread: Spread, count: usize) -> Result<Self> {
        let rng = &mut random::seeded();
        let mut shapes = Vec::new();
        let mut total_area = 0.0;
        for index in 0..count {
            let is_large = spread == Spread::Mixed && index % 100 == 0;
            let scale = if is_large { 20.0 } else { 1.0 };
            let shape = random_shape(rng, scale)?;
            total_area += area(&shape);
            shapes.push(shape);
        }

        let mut swarm = Self {
            bodies: Vec::new(),
            orbit_centers: Vec::new(),
            side: (total_area / COVERAGE).sqrt(),
        };
        swarm.scatter(shapes, spread, rng);
        if spread == Spread::Outlier {
            let outlier = Circle::new(DVec2::splat(1e6), 2.0)?;
            swarm.bodies.push(sensing_body(outlier.into()));
        }
        Ok(swarm)
    }

    /// Adds a body for each shape, with a random position and velocity.
    fn scatter(&mut self, shapes: Vec<Shape>, spread: Spread, rng: &mut Rng) {
        let mut cluster_centers = Vec::new();
        for _ in 0..CLUSTERS {
            cluster_centers.push(random::point_in_square(rng, self.side));
        }
        for mut shape in shapes {
            let mut orbit_center = None;
            if spread == Spread::Clustered {
                orbit_center = Some(cluster_centers[rng.random_range(0..CLUSTERS)]);
            }
            let offset_in_cluster = random::gaussian(rng) * self.side / 32.0;
            let anywhere = random::point_in_square(rng, self.side);
            if let Some(center) = orbit_center {
                shape.translate(center + offset_in_cluster);
                self.orbit_centers.push(center);
            } else {
                shape.translate(anywhere);
            }
            let velocity = random::direction(rng) * rng.random_range(0.25..1.0);
            self.bodies.push(sensing_body(shape).moving(velocity));
        }
    }

    /// Moves every body by one frame.
    pub fn advance(&mut self) {
        for (index, body) in self.bodies.iter_mut().enumerate() {
            match self.orbit_centers.get(index) {
                Some(&center) => orbit(body, center),
                None => move_within_square(body, self.side),
            }
        }
    }
}

/// At the origin: 70% are circles and 30% rects, of radius or half-extents 1 to 3 times `scale`.
fn random_shape(rng: &mut Rng, scale: f64) -> Result<Shape> {
    let half_width = rng.random_range(1.0..3.0) * scale;
    let half_height = rng.random_range(1.0..3.0) * scale;
    if rng.random_bool(0.7) {
        return Ok(Circle::new(DVec2::ZERO, half_width)?.into());
    }
    let half_size = DVec2::new(half_width, half_height);
    Ok(Rect::new(-half_size, half_size * 2.0)?.into())
}

/// The area of a circle or a rect.
fn area(shape: &Shape) -> f64 {
    match shape {
        Shape::Circle(circle) => PI * circle.radius() * circle.radius(),
        rect => rect.bounds().size().element_product(),
    }
}

fn sensing_body(shape: Shape) -> Body {
    Body::new(shape).with(Response::Sense, Layers::ALL)
}

fn orbit(body: &mut Body, center: DVec2) {
    let offset = body.shape.bounds().center() - center;
    let radians = body.velocity.length() / offset.length().max(1.0);
    let rotated = DVec2::from_angle(radians).rotate(offset);
    body.shape.translate(rotated - offset);
}

/// Moves the body by its velocity, turning it back at the square's edges.
fn move_within_square(body: &mut Body, side: f64) {
    let next = body.shape.bounds().center() + body.velocity;
    if next.x < 0.0 || next.x > side {
        body.velocity.x = -body.velocity.x;
    }
    if next.y < 0.0 || next.y > side {
        body.velocity.y = -body.velocity.y;
    }
    body.shape.translate(body.velocity);
}
