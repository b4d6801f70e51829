//! What is left of each wall that a doorway goes through.

use super::opening::{Doorway, rounded};
use super::placing::corners_of;
use super::subtract::{inside_part, subtract};
use crate::geometry::{DVec2, Polygon, Rect, Segment, hits};
use crate::level::elements::element::Origin;
use crate::level::elements::line::Line;
use crate::level::elements::tidying::area_between;
use crate::level::elements::wall::Wall;
use crate::level::elements::wall_shape::WallShape;
use crate::level::model::Level;

/// The cut goes so much further, in world units, so that no face lies exactly along its side.
/// Rounding takes it off again.
const OVERCUT: f64 = 1e-6;
/// The cosine of the largest angle at which a stretch of a line is in the way, and not a side wall.
const IN_THE_WAY: f64 = 0.7;

impl Doorway {
    /// What is left of a wall stays in its place in the list. Any further parts go at the end.
    pub fn cut(&self, level: &mut Level) {
        let Some(opening) = self.shape() else {
            return;
        };
        let mut further_parts = Vec::new();
        level.walls.retain_mut(|wall| {
            if !wall.pieces().iter().any(|piece| hits(piece, &opening)) {
                return true;
            }
            let mut parts = self.remains_of(&wall.shape).into_iter();
            let Some(first) = parts.next() else {
                return false;
            };
            wall.shape = first;
            further_parts.extend(parts.map(|shape| Wall {
                shape,
                origin: Origin::default(),
                ..*wall
            }));
            true
        });
        level.walls.extend(further_parts);
    }

    fn remains_of(&self, shape: &WallShape) -> Vec<WallShape> {
        let mut parts = Vec::new();
        if let WallShape::Line(line) = shape {
            for points in self.runs_left(line) {
                parts.extend(WallShape::line(points, line.thickness()));
            }
            return parts;
        }
        for piece in shape.pieces() {
            let corners: Vec<DVec2> = corners_of(piece).iter().map(|at| self.own(*at)).collect();
            for outline in subtract(&corners, self.area.grown(OVERCUT)) {
                let corners = outline.iter().map(|own| rounded(self.world(*own)));
                parts.extend(filled(corners.collect()));
            }
        }
        let order = |part: &WallShape| part.position().element_sum();
        parts.sort_by(|a, b| order(a).total_cmp(&order(b)));
        parts
    }

    fn runs_left(&self, line: &Line) -> Vec<Vec<DVec2>> {
        let mut runs = Vec::new();
        let mut run = vec![line.points()[0]];
        for ends in line.points().windows(2) {
            let stretch = Segment::between(ends[0], ends[1]);
            let own = Segment::between(self.own(ends[0]), self.own(ends[1]));
            if own.vector().normalize_or_zero().x.abs() > IN_THE_WAY
                && let Some(gap) = inside_part(own, self.area)
            {
                run.push(rounded(stretch.at(gap.start)));
                runs.push(run);
                run = vec![rounded(stretch.at(gap.end))];
            }
            run.push(ends[1]);
        }
        let was_closed = line.corners().len() < line.points().len();
        match runs.first_mut() {
            Some(first) if was_closed => *first = [run.as_slice(), first].concat(),
            _ => runs.push(run),
        }
        for run in &mut runs {
            run.dedup();
        }
        runs
    }
}

/// A `rect` if it is one. `None` if nothing is left of it.
fn filled(corners: Vec<DVec2>) -> Option<WallShape> {
    let polygon = Polygon::new(corners).ok()?;
    let bounds = Rect::holding(polygon.corners());
    let is_box = polygon.corner_count() == 4
        && polygon
            .corners()
            .all(|corner| bounds.corners().contains(&corner));
    if is_box {
        return Some(WallShape::Filled(
            area_between(bounds.min(), bounds.max())?.into(),
        ));
    }
    Some(WallShape::Filled(polygon.into()))
}
