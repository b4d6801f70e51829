//! A polygon on the screen, cut into triangles once and then drawn as a top, a side or a shadow.

use super::screen::{Color32, Mesh, Pos2, Vec2, vec2};
use super::viewport::Viewport;
use crate::geometry::Shape;
use std::f32::consts::TAU;

pub struct Footprint {
    /// Clockwise on the screen.
    pub corners: Vec<Pos2>,
    /// Three indices of corners for each.
    triangles: Vec<u32>,
}

impl Footprint {
    /// Only rects, circles and polygons have one.
    pub fn of(view: &Viewport, shape: &Shape) -> Option<Self> {
        match shape {
            Shape::Rect(rect) => Some(Self::convex(view.points(&rect.corners()))),
            Shape::Circle(circle) => {
                let center = view.point(circle.center());
                Some(Self::circle(center, view.length(circle.radius())))
            }
            Shape::Polygon(polygon) => Some(Self::simple(
                polygon.corners().map(|at| view.point(at)).collect(),
            )),
            _ => None,
        }
    }

    pub fn convex(corners: Vec<Pos2>) -> Self {
        let mut triangles = Vec::new();
        for index in 2..corners.len() as u32 {
            triangles.extend([0, index - 1, index]);
        }
        Self {
            corners: clockwise(corners),
            triangles,
        }
    }

    /// Its sides must not cross.
    pub fn simple(corners: Vec<Pos2>) -> Self {
        let corners = clockwise(corners);
        let mut triangles = Vec::new();
        let places = corners.iter().map(|at| [f64::from(at.x), f64::from(at.y)]);
        earcut::Earcut::new().earcut(places, &[], &mut triangles);
        Self { corners, triangles }
    }

    fn circle(center: Pos2, radius: f32) -> Self {
        let sides = (radius.sqrt() * 5.5).clamp(8.0, 256.0) as u32;
        let corner = |index| center + Vec2::angled(TAU * index as f32 / sides as f32) * radius;
        Self::convex((0..sides).map(corner).collect())
    }

    pub fn add_top(&self, mesh: &mut Mesh, colour: Color32) {
        self.add_moved(mesh, Vec2::ZERO, colour);
    }

    /// The faces that look down the screen, from their top colour to their bottom one.
    pub fn add_sides(&self, mesh: &mut Mesh, height: f32, [top, bottom]: [Color32; 2]) {
        let down = vec2(0.0, height);
        for (from, to) in self.edges() {
            if from.x > to.x {
                add_band(mesh, [from, to], down, [top, bottom]);
            }
        }
    }

    /// Itself, moved by `offset`, with a skirt that fades to nothing over `width`.
    pub fn add_blurred(&self, mesh: &mut Mesh, offset: Vec2, width: f32, colour: Color32) {
        self.add_moved(mesh, offset, colour);
        let outward_of = |from: Pos2, to: Pos2| (to - from).normalized().rot90();
        let [.., before_last, last] = self.corners[..] else {
            return;
        };
        let mut previous = outward_of(before_last, last);
        for (from, to) in self.edges() {
            let outward = outward_of(from, to);
            let ends = [from + offset, to + offset];
            add_band(mesh, ends, outward * width, [colour, Color32::TRANSPARENT]);
            if previous.rot90().dot(outward) < 0.0 {
                add_corner(mesh, from + offset, [previous, outward], width, colour);
            }
            previous = outward;
        }
    }

    fn add_moved(&self, mesh: &mut Mesh, offset: Vec2, colour: Color32) {
        let first = mesh.vertices.len() as u32;
        for &corner in &self.corners {
            mesh.colored_vertex(corner + offset, colour);
        }
        mesh.indices
            .extend(self.triangles.iter().map(|index| first + index));
    }

    /// It begins with the one from the last corner to the first.
    fn edges(&self) -> impl Iterator<Item = (Pos2, Pos2)> {
        let count = self.corners.len();
        (0..count).map(move |index| {
            (
                self.corners[(index + count - 1) % count],
                self.corners[index],
            )
        })
    }
}

fn clockwise(mut corners: Vec<Pos2>) -> Vec<Pos2> {
    let mut twice_area = 0.0;
    for index in 2..corners.len() {
        let first = corners[index - 1] - corners[0];
        let second = corners[index] - corners[0];
        twice_area += first.x * second.y - first.y * second.x;
    }
    if twice_area < 0.0 {
        corners.reverse();
    }
    corners
}

/// An edge swept along a vector.
fn add_band(mesh: &mut Mesh, [from, to]: [Pos2; 2], sweep: Vec2, [near, far]: [Color32; 2]) {
    let first = mesh.vertices.len() as u32;
    mesh.colored_vertex(from, near);
    mesh.colored_vertex(to, near);
    mesh.colored_vertex(to + sweep, far);
    mesh.colored_vertex(from + sweep, far);
    mesh.add_triangle(first, first + 1, first + 2);
    mesh.add_triangle(first, first + 2, first + 3);
}

/// Fills the gap between two sides' skirts.
fn add_corner(mesh: &mut Mesh, at: Pos2, [before, after]: [Vec2; 2], width: f32, colour: Color32) {
    let first = mesh.vertices.len() as u32;
    mesh.colored_vertex(at, colour);
    for outward in [before, (before + after).normalized(), after] {
        mesh.colored_vertex(at + outward * width, Color32::TRANSPARENT);
    }
    mesh.add_triangle(first, first + 1, first + 2);
    mesh.add_triangle(first, first + 2, first + 3);
}
