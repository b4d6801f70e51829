//! Painting with textures.

use super::art::{Art, TILE};
use super::canvas::Canvas;
use super::pen::Pen;
use super::screen::{Area, Color32, Mesh, Pos2, Vertex, pos2};
use super::viewport::Viewport;

/// A texture that repeats over the screen.
pub struct Tiled {
    pub art: Art,
    /// The top left corner of one repeat.
    pub origin: Pos2,
    /// The side of one repeat, in points.
    pub side: f32,
}

impl Tiled {
    /// Fixed to the world, so that shapes that touch show no join.
    pub fn surface(art: Art, view: &Viewport) -> Self {
        let side = f64::from(TILE);
        // A corner near the view keeps the coordinates small enough for an `f32`.
        let origin = (view.visible().center() / side).round() * side;
        Self {
            art,
            origin: view.point(origin),
            side: view.length(side),
        }
    }

    /// The mesh's colours multiply the texture.
    pub fn fill(&self, canvas: &mut Canvas, mut mesh: Mesh) {
        if mesh.is_empty() {
            return;
        }
        for vertex in &mut mesh.vertices {
            vertex.uv = ((vertex.pos - self.origin) / self.side).to_pos2();
        }
        canvas.textured(&self.art.texture(self.side * canvas.scale), &mesh);
    }

    pub fn fill_area(&self, canvas: &mut Canvas, area: Area, colour: Color32) {
        let area = area.intersect(canvas.screen);
        if area.is_positive() {
            let mut mesh = Mesh::default();
            mesh.add_colored_rect(area, colour);
            self.fill(canvas, mesh);
        }
    }
}

/// All of a texture, over the pen's square from -1 to 1.
pub fn stamp(pen: &mut Pen, art: Art, color: Color32) {
    let mut mesh = Mesh::default();
    for (corner, uv) in [
        ([-1.0, 1.0], pos2(0.0, 0.0)),
        ([1.0, 1.0], pos2(1.0, 0.0)),
        ([1.0, -1.0], pos2(1.0, 1.0)),
        ([-1.0, -1.0], pos2(0.0, 1.0)),
    ] {
        let pos = pen.point(corner);
        mesh.vertices.push(Vertex { pos, uv, color });
    }
    mesh.indices.extend([0, 1, 2, 0, 2, 3]);
    let texture = art.texture(2.0 * pen.radius * pen.canvas.scale);
    pen.canvas.textured(&texture, &mesh);
}
