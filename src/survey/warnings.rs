//! Things in a level that its author probably did not mean.

use super::{Coverage, Route};
use crate::collision::Index;
use crate::geometry::{DVec2, Form, Shape, hits, short, slack};
use crate::level::{Guard, Level};
use crate::world::{Lens, deg};

/// A gap under this, in world units, looks shut but lets sight through.
const HAIRLINE: f64 = 0.1;
/// Of each kind. More would only bury the rest.
const MOST: usize = 12;
/// Pairs of edges compared in the search for gaps.
const MOST_COMPARISONS: usize = 20_000_000;

#[derive(Clone, Debug, PartialEq)]
pub struct Warning {
    pub at: DVec2,
    pub text: String,
}

fn warning(at: DVec2, before: impl std::fmt::Display, after: &str) -> Warning {
    Warning { at, text: format!("{before} at ({}, {}) {after}", short(at.x, 2), short(at.y, 2)) }
}

pub fn warnings(level: &Level, coverage: &Coverage, route: &Route) -> Vec<Warning> {
    let (opaque, solids) = (level.opaque(), level.solids());
    let cameras =
        (1..).zip(&level.cameras).zip(&coverage.watchers).filter_map(|((number, camera), share)| {
            let all_round = Lens { fov: deg(360.0), ..camera.lens }.sector(camera.at, 0.0);
            // Of two alike, only the second adds nothing.
            let has_twin = level.cameras[..number - 1].contains(camera);
            let is_covered = share.matters < 1e-6 && !level.cameras[number..].contains(camera);
            let problem = if share.sees < 1e-6 && opaque.lit(&all_round).outline(1.0).is_empty() {
                "is inside a wall, and sees nothing"
            } else if share.sees < 1e-6 && camera.lens.swept(camera.at).fov() > deg(0.5) && !coverage.coarse {
                "adds nothing: it sees no floor"
            } else if has_twin || (is_covered && share.sees >= 1e-6 && !coverage.coarse) {
                "adds nothing: other cameras already watch all that it sees"
            } else {
                return None;
            };
            Some(warning(camera.at, format_args!("camera {number}"), problem))
        });
    let thief = Shape::disc(level.start, level.thief.radius);
    let sees_start = |cone: &crate::geometry::Sector| {
        hits(&(*cone).into(), &thief) && opaque.lit(cone).sees(&thief).is_some()
    };
    let start = if solids.hit(&Shape::dot(level.start)) {
        Some("is inside a wall")
    } else if super::coverage::first_cones(level).any(|cone| sees_start(&cone)) {
        Some("is watched from the first moment")
    } else {
        super::coverage::all_cones(level)
            .iter()
            .any(|(_, cone)| sees_start(cone))
            .then_some("is watched some of the time")
    };
    let cut_off = route.cut_off.iter().map(|&goal| match level.loot.get(goal) {
        Some(at) => warning(*at, format_args!("loot {}", goal + 1), "cannot be reached"),
        None => warning(level.exit, "the exit", "cannot be reached"),
    });
    let guards = (1..).zip(&level.guards).filter_map(|(number, guard)| {
        let mut legs = guard.path.iter().zip(guard.path.iter().cycle().skip(1));
        let (from, _) =
            legs.find(|(from, to)| solids.stop(&Shape::disc(**from, Guard::RADIUS / 2.0), **to - **from))?;
        Some(warning(*from, format_args!("guard {number}"), "walks through a wall"))
    });
    let tight = route
        .too_tight
        .then_some("leads on only by a gap too tight for the search, under 1.25 times the thief's width");
    let start = start.into_iter().chain(tight).map(|problem| warning(level.start, "the start", problem));
    cameras
        .take(MOST)
        .chain(start)
        .chain(cut_off.take(MOST))
        .chain(guards.take(MOST))
        .chain(hairlines(level))
        .collect()
}

fn hairlines(level: &Level) -> Vec<Warning> {
    let shapes: Vec<Shape> =
        level.walls.iter().map(|wall| wall.shape.clone()).chain(level.floor().edges()).collect();
    let (index, solids) = (Index::of(&shapes, Shape::bounds), level.solids());
    let (mut found, mut comparisons) = (Vec::new(), 0);
    for (first, wall) in shapes.iter().enumerate().take(level.walls.len()) {
        if found.len() >= MOST || comparisons > MOST_COMPARISONS {
            break;
        }
        index.query(&wall.bounds().grown(HAIRLINE), |second| {
            let Some((a, b)) = Form::of(wall)
                .zip(Form::of(&shapes[second]))
                .filter(|_| second > first && comparisons <= MOST_COMPARISONS)
            else {
                return;
            };
            comparisons += (a.edges().count() + 1) * (b.edges().count() + 1);
            let slack = slack(wall.size(), shapes[second].size()) * 4.0;
            let (gap, on_b) = match a {
                Form::Disc { center, radius } => {
                    (b.nearest(center).distance - radius, b.nearest(center).point)
                }
                _ => a
                    .edges()
                    .map(|edge| b.gap(&edge, slack))
                    .min_by(|x, y| x.0.total_cmp(&y.0))
                    .unwrap_or_default(),
            };
            let middle = (on_b + a.nearest(on_b).point) / 2.0;
            if gap > slack
                && gap < HAIRLINE - 1e-9
                && !hits(wall, &shapes[second])
                && !solids.hit(&Shape::disc(middle, gap / 4.0))
            {
                let other = if second < level.walls.len() {
                    format!("wall {}", second + 1)
                } else {
                    "the floor's edge".to_owned()
                };
                found.push(warning(
                    middle,
                    format_args!("a hairline gap of {}", short(gap, 9)),
                    &format!("lies between wall {} and {other}", first + 1),
                ));
            }
        });
    }
    found.truncate(MOST);
    found
}
