//! Things in a level that its author probably did not mean.

use super::coverage::{all_cones, first_cones};
use super::{Coverage, Route};
use crate::collision::{Index, Walls};
use crate::geometry::{DVec2, Form, Sector, Shape, deg, hits, short, slack};
use crate::lens::Lens;
use crate::level::{Camera, Guard, Level};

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
    Warning {
        at,
        text: format!(
            "{before} at ({}, {}) {after}",
            short(at.x, 2),
            short(at.y, 2)
        ),
    }
}

impl Warning {
    /// Those that need no search for a route.
    pub fn of_layout(level: &Level, coverage: &Coverage) -> Vec<Self> {
        let (opaque, solids) = (level.opaque(), level.solids());
        let mut warnings = idle_cameras(level, &opaque, coverage);
        warnings.extend(
            start_problem(level, &opaque, &solids)
                .map(|problem| warning(level.start, "the start", problem)),
        );
        warnings.extend(guards_in_walls(level, &solids));
        warnings.extend(hairlines(level, &solids));
        warnings
    }

    pub fn of_route(level: &Level, route: &Route) -> Vec<Self> {
        const TOO_TIGHT: &str =
            "leads on only by a gap too tight for the search, under 1.25 times the thief's width";
        let cut_off = route
            .cut_off
            .iter()
            .take(MOST)
            .map(|&goal| match level.loot.get(goal) {
                Some(at) => warning(*at, format_args!("loot {}", goal + 1), "cannot be reached"),
                None => warning(level.exit, "the exit", "cannot be reached"),
            });
        cut_off
            .chain(
                route
                    .too_tight
                    .then(|| warning(level.start, "the start", TOO_TIGHT)),
            )
            .collect()
    }
}

/// Whether one camera's cone lies in the other's at every moment.
fn is_within(inner: &Camera, outer: &Camera) -> bool {
    let (a, b) = (inner.lens, outer.lens);
    let rhythm = |lens: Lens| {
        lens.sweeps()
            .then(|| (lens.sweep, lens.period, lens.phase.rem_euclid(1.0)))
    };
    let spare = (b.fov - a.fov).degrees() / 2.0;
    inner.at == outer.at
        && a.range <= b.range
        && rhythm(a) == rhythm(b)
        && a.facing.turn_to(b.facing).degrees().abs() <= spare
}

fn idle_cameras(level: &Level, opaque: &Walls, coverage: &Coverage) -> Vec<Warning> {
    let idle = level
        .cameras
        .iter()
        .zip(&coverage.watchers)
        .enumerate()
        .filter_map(|(place, (camera, share))| {
            let all_round = Lens {
                fov: deg(360.0),
                ..camera.lens
            }
            .sector(camera.at, 0.0);
            // Of two alike, only the second adds nothing.
            let (before, after) = (&level.cameras[..place], &level.cameras[place + 1..]);
            let is_nested = before.iter().any(|other| is_within(camera, other))
                || after
                    .iter()
                    .any(|other| is_within(camera, other) && !is_within(other, camera));
            let has_later_twin = after
                .iter()
                .any(|other| is_within(camera, other) && is_within(other, camera));
            let sees_floor = share.sees >= 1e-6;
            let is_covered =
                sees_floor && share.matters < 1e-6 && !has_later_twin && !coverage.coarse;
            let problem = if !sees_floor && opaque.lit(&all_round).outline(1.0).is_empty() {
                "is inside a wall, and sees nothing"
            } else if !sees_floor
                && camera.lens.swept(camera.at).fov() > deg(0.5)
                && !coverage.coarse
            {
                "adds nothing: it sees no floor"
            } else if is_nested || is_covered {
                "adds nothing: other cameras already watch all that it sees"
            } else {
                return None;
            };
            Some(warning(
                camera.at,
                format_args!("camera {}", place + 1),
                problem,
            ))
        });
    idle.take(MOST).collect()
}

fn start_problem(level: &Level, opaque: &Walls, solids: &Walls) -> Option<&'static str> {
    let thief = Shape::disc(level.start, level.thief.radius);
    let sees_start =
        |cone: &Sector| hits(&(*cone).into(), &thief) && opaque.lit(cone).sees(&thief).is_some();
    if solids.hit(&Shape::dot(level.start)) {
        Some("is inside a wall")
    } else if first_cones(level).any(|cone| sees_start(&cone)) {
        Some("is watched from the first moment")
    } else {
        all_cones(level)
            .iter()
            .any(|(_, cone)| sees_start(cone))
            .then_some("is watched some of the time")
    }
}

fn guards_in_walls(level: &Level, solids: &Walls) -> Vec<Warning> {
    let stuck = (1..).zip(&level.guards).filter_map(|(number, guard)| {
        let (from, _) = guard
            .legs()
            .find(|&(from, to)| solids.stop(&Shape::disc(from, Guard::RADIUS / 2.0), to - from))?;
        Some(warning(
            from,
            format_args!("guard {number}"),
            "walks through a wall",
        ))
    });
    stuck.take(MOST).collect()
}

fn hairlines(level: &Level, solids: &Walls) -> Vec<Warning> {
    let shapes: Vec<Shape> = level
        .walls
        .iter()
        .flat_map(|wall| wall.pieces().to_vec())
        .chain(level.floor().edges())
        .collect();
    let index = Index::of(&shapes, Shape::bounds);
    let (mut found, mut comparisons) = (Vec::new(), 0);
    for (first, wall) in shapes.iter().enumerate().take(level.walls.len()) {
        if found.len() >= MOST || comparisons > MOST_COMPARISONS {
            break;
        }
        index.query(
            &wall.bounds().grown(HAIRLINE),
            crate::collision::Layers::ALL,
            |second| {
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
            },
        );
    }
    found.truncate(MOST);
    found
}
