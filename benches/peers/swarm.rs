//! The bodies of the pass workloads, and how they move.

use conewatch::collision::{Body, Layers, Response};
use conewatch::geometry::{Angle, Circle, DVec2, Rect, Shape};
use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Spread {
    Uniform,
    /// 16 Gaussian blobs, each body orbiting its blob's centre.
    Clustered,
    /// Every hundredth body is 20 times larger.
    Mixed,
    /// Uniform, plus one body a million away.
    Outlier,
}

#[derive(Clone)]
pub struct Swarm {
    pub bodies: Vec<Body>,
    /// If they are clustered, the centre of each body's blob.
    hubs: Vec<DVec2>,
    side: f64,
}

impl Swarm {
    /// 70% circles and 30% boxes, of radius or half-extents 1 to 3, covering 20% of a square.
    pub fn new(spread: Spread, count: usize) -> Self {
        let dice = &mut Xoshiro256PlusPlus::seed_from_u64(9);
        let shapes: Vec<(Shape, f64)> = (0..count)
            .map(|index| {
                let half = DVec2::new(dice.random_range(1.0..3.0), dice.random_range(1.0..3.0))
                    * if spread == Spread::Mixed && index % 100 == 0 {
                        20.0
                    } else {
                        1.0
                    };
                if dice.random_bool(0.7) {
                    (
                        Circle::new(DVec2::ZERO, half.x).unwrap().into(),
                        std::f64::consts::PI * half.x * half.x,
                    )
                } else {
                    (
                        Rect::new(-half, half * 2.0).unwrap().into(),
                        half.element_product() * 4.0,
                    )
                }
            })
            .collect();
        let side = (shapes.iter().map(|(_, area)| area).sum::<f64>() / 0.2).sqrt();
        let anywhere =
            |dice: &mut Xoshiro256PlusPlus| DVec2::new(dice.random(), dice.random()) * side;
        let any_way = |dice: &mut Xoshiro256PlusPlus| {
            Angle::from_degrees(dice.random_range(0.0..360.0)).direction()
        };
        let blobs: Vec<DVec2> = (0..16).map(|_| anywhere(dice)).collect();
        let mut swarm = Self {
            bodies: Vec::new(),
            hubs: Vec::new(),
            side,
        };
        for (mut shape, _) in shapes {
            let hub = (spread == Spread::Clustered).then(|| blobs[dice.random_range(0..16)]);
            let gaussian = any_way(dice) * (-2.0 * (1.0 - dice.random::<f64>()).ln()).sqrt();
            shape.translate(hub.map_or(anywhere(dice), |hub| hub + gaussian * side / 32.0));
            swarm.bodies.push(
                Body::new(shape)
                    .with(Response::Sense, Layers::ALL)
                    .moving(any_way(dice) * dice.random_range(0.25..1.0)),
            );
            swarm.hubs.extend(hub);
        }
        if spread == Spread::Outlier {
            swarm.bodies.push(
                Body::new(Circle::new(DVec2::splat(1e6), 2.0).unwrap())
                    .with(Response::Sense, Layers::ALL),
            );
        }
        swarm
    }

    pub fn advance(&mut self) {
        for (place, body) in self.bodies.iter_mut().enumerate() {
            let at = body.shape.bounds().center();
            let step = match self.hubs.get(place) {
                Some(hub) => {
                    DVec2::from_angle(body.velocity.length() / at.distance(*hub).max(1.0))
                        .rotate(at - *hub)
                        - (at - *hub)
                }
                None => {
                    let outside = (at + body.velocity).cmplt(DVec2::ZERO)
                        | (at + body.velocity).cmpgt(DVec2::splat(self.side));
                    body.velocity = DVec2::select(outside, -body.velocity, body.velocity);
                    body.velocity
                }
            };
            body.shape.translate(step);
        }
    }
}
