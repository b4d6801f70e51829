//! The lit region of a long cone among a thousand walls.

use crate::random::{self, Rng};
use crate::round::Round;
use crate::score::{self, Score};
use anyhow::Result;
use conewatch::collision::Walls;
use conewatch::geometry::{Angle, DVec2, Point, Sector, Segment, Shape, hits};
use geo::Contains;
use geo_visibility::Visibility;
use rand::RngExt;

pub const WALLS: usize = 1000;
const CONES: usize = 200;
const SIDE: f64 = 1000.0;
const CONE_RANGE: f64 = 1500.0;
const CONE_DEGREES: f64 = 90.0;
const PROBES: u32 = 400;

pub fn run_round() -> Result<Round> {
    let rng = &mut random::seeded();
    let walls = random_walls(rng)?;
    let cones = random_cones(rng)?;
    let ours = run_ours(&walls, &cones)?;
    let peer = run_geo_visibility(&walls, &cones);
    score::compare(ours, vec![peer])
}

/// Where a wall or a cone goes. A cone has no use for the length.
struct Placement {
    position: DVec2,
    facing: Angle,
    length: f64,
}

fn random_placement(rng: &mut Rng) -> Placement {
    Placement {
        position: random::point_in_square(rng, SIDE),
        facing: random::angle(rng),
        length: rng.random_range(10.0..25.0),
    }
}

/// No two of them cross.
fn random_walls(rng: &mut Rng) -> Result<Vec<Segment>> {
    let mut walls: Vec<Segment> = Vec::new();
    while walls.len() < WALLS {
        let placement = random_placement(rng);
        let start = placement.position;
        let end = start + placement.facing.direction() * placement.length;
        let wall = Segment::new(start, end)?;
        let crosses_another = walls.iter().any(|&other| hits(&wall.into(), &other.into()));
        if !crosses_another {
            walls.push(wall);
        }
    }
    Ok(walls)
}

fn random_cones(rng: &mut Rng) -> Result<Vec<Sector>> {
    let fov = Angle::from_degrees(CONE_DEGREES);
    let mut cones = Vec::new();
    for _ in 0..CONES {
        let placement = random_placement(rng);
        let cone = Sector::new(placement.position, CONE_RANGE, placement.facing, fov)?;
        cones.push(cone);
    }
    Ok(cones)
}

/// Points spread through the cone. The contenders agree if they light the same ones.
fn probes(cone: &Sector) -> Vec<DVec2> {
    let mut probes = Vec::new();
    for index in 0..PROBES {
        let off_axis = Angle::from_degrees(f64::from(index) * 0.22 - 44.0);
        let direction = (cone.facing() + off_axis).direction();
        let distance = f64::from(index * 37 % 300 + 1);
        probes.push(cone.apex() + direction * distance);
    }
    probes
}

fn run_ours(walls: &[Segment], cones: &[Sector]) -> Result<Score> {
    let walls = Walls::new(walls.iter().copied().map(Shape::from));
    let mut score = Score::new("ours");
    for cone in cones {
        // The outline is timed too, since the peer makes a polygon.
        let (_, lit) = score.lap(|| {
            let lit = walls.lit(cone);
            (lit.outline(0.1), lit)
        });
        for (index, probe) in probes(cone).into_iter().enumerate() {
            let probe = Shape::from(Point::new(probe)?);
            if lit.sees(&probe).is_some() {
                score.record_pair(0, index);
            }
        }
    }
    Ok(score)
}

fn run_geo_visibility(walls: &[Segment], cones: &[Sector]) -> Score {
    let mut score = Score::new("geo-visibility");
    for cone in cones {
        // The culling is not timed.
        let mut lines = Vec::new();
        for &wall in walls {
            if hits(&Shape::from(*cone), &Shape::from(wall)) {
                lines.push(geo::Line::new(
                    geo_point(wall.start()),
                    geo_point(wall.end()),
                ));
            }
        }
        lines.extend(boundary());

        let lit = score.lap(|| geo_point(cone.apex()).visibility(lines.as_slice()));
        for (index, probe) in probes(cone).into_iter().enumerate() {
            if lit.contains(&geo_point(probe)) {
                score.record_pair(0, index);
            }
        }
    }
    score
}

/// The peer needs walls round everything. These are beyond the range of any cone.
fn boundary() -> [geo::Line; 4] {
    let low = -2000.0;
    let high = 3000.0;
    [
        geo::Line::new((low, low), (high, low)),
        geo::Line::new((high, low), (high, high)),
        geo::Line::new((high, high), (low, high)),
        geo::Line::new((low, high), (low, low)),
    ]
}

fn geo_point(point: DVec2) -> geo::Point {
    geo::Point::new(point.x, point.y)
}
