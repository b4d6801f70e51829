//! The lit region of a long cone among a thousand walls.

use crate::{Heat, Score};
use conewatch::collision::Walls;
use conewatch::geometry::{Angle, DVec2, Point, Sector, Segment, Shape, hits};
use geo::Contains;
use geo_visibility::Visibility;
use rand::{RngExt, SeedableRng};

const CONES: usize = 200;

pub fn heat() -> Heat {
    let dice = &mut rand::rngs::Xoshiro256PlusPlus::seed_from_u64(9);
    let mut pose = || {
        (
            DVec2::new(dice.random(), dice.random()) * 1000.0,
            Angle::from_degrees(dice.random_range(0.0..360.0)),
            dice.random_range(10.0..25.0),
        )
    };
    let mut segments: Vec<Segment> = Vec::new();
    while segments.len() < 1000 {
        let (at, way, length) = pose();
        let wall = Segment::new(at, at + way.direction() * length).unwrap();
        segments.extend(
            segments
                .iter()
                .all(|other| !hits(&wall.into(), &(*other).into()))
                .then_some(wall),
        );
    }
    let cones: Vec<Sector> = (0..CONES)
        .map(|_| pose())
        .map(|(at, facing, _)| Sector::new(at, 1500.0, facing, Angle::from_degrees(90.0)).unwrap())
        .collect();
    // The two agree if they light the same of these places, all inside the cone.
    let probes = |cone: Sector| {
        (0..400).map(move |probe| {
            cone.apex()
                + (cone.facing() + Angle::from_degrees(f64::from(probe) * 0.22 - 44.0)).direction()
                    * f64::from(probe * 37 % 300 + 1)
        })
    };

    let walls = Walls::new(segments.iter().copied().map(Shape::from));
    let ours = || {
        let mut score = Score::default();
        for cone in &cones {
            // The outline too, since the peer makes a polygon.
            let (_, lit) = score.lap(|| {
                let lit = walls.lit(cone);
                (lit.outline(0.1), lit)
            });
            score.note(
                probes(*cone)
                    .enumerate()
                    .filter(|(_, at)| lit.sees(&Point::new(*at).unwrap().into()).is_some())
                    .map(|(probe, _)| (0, probe)),
            );
        }
        score.round()
    };
    let line = |from: DVec2, to: DVec2| geo::Line::new((from.x, from.y), (to.x, to.y));
    let fence = [
        (-2e3, -2e3),
        (3e3, -2e3),
        (3e3, 3e3),
        (-2e3, 3e3),
        (-2e3, -2e3),
    ]
    .map(DVec2::from);
    let theirs = || {
        let mut score = Score::default();
        for cone in &cones {
            // The culling is not timed. The peer needs a fence round everything.
            let culled = segments
                .iter()
                .filter(|wall| hits(&(*cone).into(), &(**wall).into()))
                .map(|wall| line(wall.start(), wall.end()));
            let lines: Vec<geo::Line> = culled
                .chain(fence.windows(2).map(|ends| line(ends[0], ends[1])))
                .collect();
            let seen =
                score.lap(|| geo::Point::new(cone.apex().x, cone.apex().y).visibility(&lines[..]));
            score.note(
                probes(*cone)
                    .enumerate()
                    .filter(|(_, at)| seen.contains(&geo::Point::new(at.x, at.y)))
                    .map(|(probe, _)| (0, probe)),
            );
        }
        score.round()
    };
    vec![("ours".into(), ours()), ("geo-visibility".into(), theirs())]
}
