//! Snapping a camera to a wall's corner or face, and pointing it at the open floor.

use crate::drag::Snap;
use crate::geometry::{Angle, DVec2, Form, Sector, Segment, Shape, hits, round_to};
use crate::level::{Level, tidy};
use crate::survey::Obstacles;

/// How far a new camera looks about it for open floor, in world units.
const LOOK_ABOUT: f64 = 8.0;
/// Of those within reach, only so many are crossed with each other.
const MOST_FACES: usize = 64;

pub(super) struct WallSnap<'a> {
    pub level: &'a Level,
    /// Grid lines to the unit.
    pub grid: f64,
    /// How far it reaches, in world units.
    pub magnet: f64,
}

impl WallSnap<'_> {
    /// The nearest wall corner within reach, or else the nearest place on a face.
    pub fn place_near(&self, at: DVec2) -> Option<DVec2> {
        let walls = self.walls_near(at);
        let mut corners = Vec::new();
        let mut faces = Vec::new();
        for form in walls.iter().filter_map(Form::of) {
            corners.extend(form.edges().map(|edge| tidy(edge.start())));
            faces.push(self.place_on_face(&form, at));
        }
        corners.extend(self.inner_corners(&walls, at));
        corners.extend(self.level.floor().area.corners());
        let corner = self.nearest_in_the_open(corners, at, &walls);
        corner.or_else(|| self.nearest_in_the_open(faces, at, &walls))
    }

    /// Where the faces of two pieces cross.
    fn inner_corners(&self, walls: &[Shape], at: DVec2) -> Vec<DVec2> {
        let edges = walls.iter().filter_map(Form::of).flat_map(Form::edges);
        let near: Vec<Segment> = edges
            .filter(|edge| edge.distance(at) <= self.magnet)
            .take(MOST_FACES)
            .collect();
        let mut corners = Vec::new();
        for (index, edge) in near.iter().enumerate() {
            let crossings = near[..index]
                .iter()
                .filter_map(|other| edge.crossing(other, 0.0));
            corners.extend(crossings.map(tidy));
        }
        corners
    }

    /// The floor's edges count as walls.
    fn walls_near(&self, at: DVec2) -> Vec<Shape> {
        let area = Shape::disc(at, self.magnet).bounds();
        let edges = self.level.floor().edges();
        let pieces = self.level.walls.iter().flat_map(|wall| wall.pieces());
        let mut near = Vec::new();
        for shape in pieces.chain(&edges) {
            if shape.bounds().meets(&area) {
                near.push(shape.clone());
            }
        }
        near
    }

    fn place_on_face(&self, wall: &Form, at: DVec2) -> DVec2 {
        let face = wall.nearest(at);
        let is_along_an_axis = face.outward.abs().max_element() == 1.0;
        if !is_along_an_axis {
            // A slanted or round face has no short numbers on it, so take some just outside.
            return (face.point + face.outward * 0.001).map(|value| round_to(value, 1000.0));
        }
        // Only along the face, or the grid could take it through a thin wall.
        let is_across = face.outward.cmpne(DVec2::ZERO);
        let wanted = DVec2::select(
            is_across,
            face.point,
            at.map(|value| round_to(value, self.grid)),
        );
        let on_grid = wall.nearest(wanted);
        if on_grid.point.distance(at) <= self.magnet {
            return tidy(on_grid.point);
        }
        tidy(wall.nearest(Snap::Fine.place(at)).point)
    }

    fn nearest_in_the_open(
        &self,
        mut places: Vec<DVec2>,
        at: DVec2,
        walls: &[Shape],
    ) -> Option<DVec2> {
        let floor = self.level.floor().area;
        places.retain(|place| place.distance(at) <= self.magnet && floor.covers(*place));
        places.retain(|place| !walls.iter().any(|wall| hits(wall, &Shape::dot(*place))));
        let by_distance = |a: &DVec2, b: &DVec2| a.distance(at).total_cmp(&b.distance(at));
        places.into_iter().min_by(by_distance)
    }
}

/// Toward the centroid of all that can be seen from a place, or else the floor's middle.
pub(super) fn open_direction(level: &Level, at: DVec2) -> Angle {
    let all_round = Sector::clamped(at, LOOK_ABOUT, Angle::ZERO, Angle::FULL_TURN);
    let outline = Obstacles::of(level).lit(&all_round).outline(0.01);
    let mut moment = DVec2::ZERO;
    for (index, &corner) in outline.iter().enumerate() {
        let from = corner - at;
        let to = outline[(index + 1) % outline.len()] - at;
        moment += (from + to) * from.perp_dot(to);
    }
    if moment.length() < 1.0 {
        moment = level.size / 2.0 - at;
    }
    Snap::Coarse.direction(Angle::of(moment))
}
