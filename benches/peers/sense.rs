//! A thousand cones over ten thousand points.

use crate::{Heat, Score};
use conewatch::collision::{Body, Layers, Overlap, Pass, Response};
use conewatch::geometry::{Angle, DVec2, Point, Sector};
use rand::{RngExt, SeedableRng};

const FRAMES: u32 = 24;

/// The usual way: the squared distance, and then the angle.
fn by_loop(cones: &[Sector], points: &[DVec2], found: &mut Vec<(usize, usize)>) {
    for (cone_place, cone) in cones.iter().enumerate() {
        let (facing, half) = (
            cone.facing().degrees().to_radians(),
            cone.fov().degrees().to_radians() / 2.0,
        );
        for (place, offset) in points.iter().map(|point| *point - cone.apex()).enumerate() {
            if offset.length_squared() <= cone.range() * cone.range() {
                let off = (offset.y.atan2(offset.x) - facing).abs();
                if off.min((off - std::f64::consts::TAU).abs()) <= half {
                    found.push((place, points.len() + cone_place));
                }
            }
        }
    }
}

pub fn heat() -> Heat {
    let dice = &mut rand::rngs::Xoshiro256PlusPlus::seed_from_u64(9);
    let places: Vec<DVec2> = (0..11_000)
        .map(|_| DVec2::new(dice.random(), dice.random()) * 1000.0)
        .collect();
    let (points, eyes) = places.split_at(10_000);
    let lenses: Vec<[f64; 3]> = eyes
        .iter()
        .map(|_| [50.0..150.0, 0.0..360.0, 30.0..120.0].map(|range| dice.random_range(range)))
        .collect();
    // They sweep, so that no frame is the one before.
    let cones = |frame: u32| -> Vec<Sector> {
        let cone = |(eye, [range, facing, fov]): (&DVec2, &[f64; 3])| {
            Sector::new(
                *eye,
                *range,
                Angle::from_degrees(facing + f64::from(frame) * 3.0),
                Angle::from_degrees(*fov),
            )
            .unwrap()
        };
        eyes.iter().zip(&lenses).map(cone).collect()
    };
    let (mut pass, mut found) = (Pass::new(), Vec::new());
    let mut ours = || {
        let mut score = Score::default();
        for frame in 0..FRAMES {
            let watchers = cones(frame).into_iter().map(|cone| {
                Body::new(cone)
                    .on(Layers::NONE)
                    .with(Response::Sense, Layers::ALL)
            });
            let bodies: Vec<Body> = points
                .iter()
                .map(|at| Body::new(Point::new(*at).unwrap()))
                .chain(watchers)
                .collect();
            let overlaps = score.lap(|| pass.sense(&bodies));
            score.note(overlaps.iter().map(Overlap::bodies));
        }
        score.round()
    };
    let mut theirs = || {
        let mut score = Score::default();
        for cones in (0..FRAMES).map(cones) {
            score.lap(|| by_loop(&cones, points, &mut found));
            score.note(found.drain(..));
        }
        score.round()
    };
    vec![
        ("ours".into(), ours()),
        ("distance, atan2".into(), theirs()),
    ]
}
