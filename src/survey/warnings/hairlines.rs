//! Gaps between walls that look shut, but let sight through.
//!
//! Each piece of each wall is measured against the pieces near it. Of the gaps between any two
//! walls, only the narrowest is reported.

use super::warning::{MOST_OF_A_KIND, Warning};
use crate::geometry::{DVec2, Form, Shape, hits, short, slack};
use crate::level::Level;
use crate::survey::obstacles::{Obstacles, Owner, Piece};
use crate::survey::slice_timer::SliceTimer;
use std::collections::BTreeMap;

/// A gap under 0.1 world units looks shut. One of exactly that is let go, however it rounds.
const HAIRLINE: f64 = 0.1 - 1e-9;
/// Pairs of edges. Past it, the rest of the walls go unchecked.
const MOST_COMPARISONS: usize = 20_000_000;

#[derive(Clone, Copy)]
struct Gap {
    width: f64,
    middle: DVec2,
}

struct GapFinder<'a> {
    obstacles: &'a Obstacles,
    comparisons: usize,
    timer: SliceTimer,
}

pub async fn hairline_gaps(level: &Level, obstacles: &Obstacles) -> Vec<Warning> {
    let mut finder = GapFinder {
        obstacles,
        comparisons: 0,
        timer: SliceTimer::for_slow_steps(),
    };
    let mut warnings = Vec::new();
    for (index, wall) in level.walls.iter().enumerate() {
        for (other, gap) in finder.gaps_beside(Owner::Wall(index), wall.pieces()).await {
            warnings.push(describe(gap, index, other));
        }
        if warnings.len() >= MOST_OF_A_KIND {
            break;
        }
    }
    warnings.truncate(MOST_OF_A_KIND);
    warnings
}

fn describe(gap: Gap, wall: usize, other: Owner) -> Warning {
    let number = wall + 1;
    let sides = match other {
        Owner::Wall(other) if other == wall => format!("two parts of wall {number}"),
        Owner::Wall(other) => format!("wall {number} and wall {}", other + 1),
        Owner::FloorEdge(_) => format!("wall {number} and the floor's edge"),
    };
    let subject = format!("a hairline gap of {}", short(gap.width, 9));
    Warning::new(&subject, gap.middle, &format!("lies between {sides}"))
}

impl GapFinder<'_> {
    /// A wall's narrowest hairline with itself, with each later wall, and with each floor edge.
    async fn gaps_beside(&mut self, owner: Owner, shapes: &[Shape]) -> BTreeMap<Owner, Gap> {
        let mut narrowest: BTreeMap<Owner, Gap> = BTreeMap::new();
        for shape in shapes {
            let piece = Piece { owner, shape };
            for other in self.obstacles.pieces_near(&shape.bounds().grown(HAIRLINE)) {
                if self.comparisons > MOST_COMPARISONS {
                    return narrowest;
                }
                let is_itself = other.owner == owner && other.shape == shape;
                if other.owner < owner || is_itself {
                    continue;
                }
                self.timer.step().await;
                if let Some(gap) = self.hairline_between(piece, other) {
                    let known = narrowest.entry(other.owner).or_insert(gap);
                    if gap.width < known.width {
                        *known = gap;
                    }
                }
            }
        }
        narrowest
    }

    fn hairline_between(&mut self, first: Piece, second: Piece) -> Option<Gap> {
        self.comparisons += (edge_count(first.shape) + 1) * (edge_count(second.shape) + 1);
        let gap = gap_between(first.shape, second.shape)?;
        if gap.width >= HAIRLINE {
            return None;
        }
        let filling = Shape::disc(gap.middle, gap.width / 4.0);
        if self.obstacles.touches_any(&filling) || self.is_at_joint(gap, first, second) {
            return None;
        }
        Some(gap)
    }

    /// Whether another piece of either wall joins the two pieces, right beside their gap.
    fn is_at_joint(&self, gap: Gap, first: Piece, second: Piece) -> bool {
        let surroundings = Shape::disc(gap.middle, gap.width);
        for third in self.obstacles.pieces_near(&surroundings.bounds()) {
            let is_of_either_wall = third.owner == first.owner || third.owner == second.owner;
            if is_of_either_wall
                && hits(third.shape, &surroundings)
                && gap_between(third.shape, first.shape).is_none()
                && gap_between(third.shape, second.shape).is_none()
            {
                return true;
            }
        }
        false
    }
}

fn edge_count(shape: &Shape) -> usize {
    Form::of(shape).map_or(0, |form| form.edges().count())
}

/// Where two shapes come nearest, unless they touch or overlap.
fn gap_between(first: &Shape, second: &Shape) -> Option<Gap> {
    let first_form = Form::of(first)?;
    let second_form = Form::of(second)?;
    let slack = slack(first.size(), second.size()) * 4.0;
    let (width, on_second) = if let Form::Disc { center, radius } = first_form {
        let nearest = second_form.nearest(center);
        (nearest.distance - radius, nearest.point)
    } else {
        let gaps = first_form
            .edges()
            .map(|edge| second_form.gap_to_line(&edge, slack));
        let gap = gaps.min_by(|a, b| a.distance.total_cmp(&b.distance))?;
        (gap.distance, gap.point)
    };
    if width <= slack || hits(first, second) {
        return None;
    }
    let on_first = first_form.nearest(on_second).point;
    Some(Gap {
        width,
        middle: (on_second + on_first) / 2.0,
    })
}
