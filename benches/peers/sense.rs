//! A thousand cones over ten thousand points.

use crate::random::{self, Rng};
use crate::round::Round;
use crate::score::{self, Score};
use anyhow::Result;
use conewatch::collision::{Body, Layers, Pass, Response};
use conewatch::geometry::{Angle, DVec2, Point, Sector};
use rand::RngExt;
use std::f64::consts::TAU;

pub const CONES: usize = 1000;
pub const POINTS: usize = 10_000;
const SIDE: f64 = 1000.0;
const FRAMES: u32 = 24;
/// The cones turn, so that no frame repeats the one before.
const DEGREES_PER_FRAME: f64 = 3.0;

pub fn run_round() -> Result<Round> {
    let rng = &mut random::seeded();
    let points = random_points(rng, POINTS);
    let mut cameras = Vec::new();
    for position in random_points(rng, CONES) {
        cameras.push(Camera {
            position,
            range: rng.random_range(50.0..150.0),
            first_facing: rng.random_range(0.0..360.0),
            fov: Angle::from_degrees(rng.random_range(30.0..120.0)),
        });
    }
    let ours = run_ours(&cameras, &points)?;
    let peer = run_brute_force(&cameras, &points)?;
    score::compare(ours, vec![peer])
}

fn random_points(rng: &mut Rng, count: usize) -> Vec<DVec2> {
    let mut points = Vec::new();
    for _ in 0..count {
        points.push(random::point_in_square(rng, SIDE));
    }
    points
}

struct Camera {
    position: DVec2,
    range: f64,
    /// In degrees.
    first_facing: f64,
    fov: Angle,
}

fn cones_at(frame: u32, cameras: &[Camera]) -> Result<Vec<Sector>> {
    let turned = f64::from(frame) * DEGREES_PER_FRAME;
    let mut cones = Vec::new();
    for camera in cameras {
        let facing = Angle::from_degrees(camera.first_facing + turned);
        let cone = Sector::new(camera.position, camera.range, facing, camera.fov)?;
        cones.push(cone);
    }
    Ok(cones)
}

fn run_ours(cameras: &[Camera], points: &[DVec2]) -> Result<Score> {
    let mut score = Score::new("ours");
    let mut pass = Pass::new();
    for frame in 0..FRAMES {
        let mut bodies = Vec::with_capacity(points.len() + cameras.len());
        for &point in points {
            bodies.push(Body::new(Point::new(point)?));
        }
        for cone in cones_at(frame, cameras)? {
            let body = Body::new(cone).on(Layers::NONE);
            bodies.push(body.with(Response::Sense, Layers::ALL));
        }

        let overlaps = score.lap(|| pass.sense(&bodies));
        for overlap in overlaps {
            let (first, second) = overlap.bodies();
            score.record_pair(first, second);
        }
    }
    Ok(score)
}

fn run_brute_force(cameras: &[Camera], points: &[DVec2]) -> Result<Score> {
    let mut score = Score::new("distance, atan2");
    let mut sightings = Vec::new();
    for frame in 0..FRAMES {
        let cones = cones_at(frame, cameras)?;
        score.lap(|| test_every_pair(&cones, points, &mut sightings));
        for sighting in sightings.drain(..) {
            // Among our bodies, the cones come after the points.
            score.record_pair(sighting.point_index, points.len() + sighting.cone_index);
        }
    }
    Ok(score)
}

struct Sighting {
    point_index: usize,
    cone_index: usize,
}

/// The usual way: the squared distance, and then the angle.
fn test_every_pair(cones: &[Sector], points: &[DVec2], sightings: &mut Vec<Sighting>) {
    for (cone_index, cone) in cones.iter().enumerate() {
        let facing = cone.facing().degrees().to_radians();
        let half_fov = cone.fov().degrees().to_radians() / 2.0;
        for (point_index, &point) in points.iter().enumerate() {
            let offset = point - cone.apex();
            let in_range = offset.length_squared() <= cone.range() * cone.range();
            if in_range && radians_off_axis(offset, facing) <= half_fov {
                sightings.push(Sighting {
                    point_index,
                    cone_index,
                });
            }
        }
    }
}

fn radians_off_axis(offset: DVec2, facing: f64) -> f64 {
    let difference = (offset.y.atan2(offset.x) - facing).abs();
    difference.min((difference - TAU).abs())
}
