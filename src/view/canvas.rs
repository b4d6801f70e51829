//! Smooth-edged shapes, gathered into one mesh. Colours are premultiplied.

use super::screen::{Area, Color32, Mesh, Pos2, Vec2, vec2};
use super::theme;
use egui_macroquad::egui::epaint::text::Fonts;
use egui_macroquad::egui::epaint::{Shape, Stroke, StrokeKind, TessellationOptions, Tessellator};
use std::f32::consts::TAU;

/// Zoomed far in, a line would otherwise be millions of dashes.
const MOST_DASHES: f32 = 2000.0;
const GLOW_SIDES: u32 = 20;

/// Each thing drawn goes over all that was drawn before it. Positions and sizes are in points.
pub struct Canvas<'a> {
    pub screen: Area,
    /// Pixels to the point.
    pub scale: f32,
    pub(super) fonts: &'a Fonts,
    tessellator: Tessellator,
    triangles: Mesh,
}

impl<'a> Canvas<'a> {
    pub(super) fn new(
        fonts: &'a Fonts,
        screen: Area,
        scale: f32,
        smooth: bool,
        triangles: Mesh,
    ) -> Self {
        let options = TessellationOptions {
            feathering: smooth,
            prerasterized_discs: false,
            round_rects_to_pixels: false,
            round_line_segments_to_pixels: false,
            ..TessellationOptions::default()
        };
        // New glyphs can make the atlas grow, so texture coordinates stay in texels until `finish`.
        let atlas_size = [1, 1];
        let mut tessellator = Tessellator::new(scale, options, atlas_size, Vec::new());
        tessellator.set_clip_rect(screen);
        Self {
            screen,
            scale,
            fonts,
            tessellator,
            triangles,
        }
    }

    /// The triangles, in pixels, with texture coordinates from 0 to 1.
    pub(super) fn finish(mut self) -> Mesh {
        let [atlas_width, atlas_height] = self.fonts.font_image_size();
        let texel = vec2(1.0 / atlas_width as f32, 1.0 / atlas_height as f32);
        for vertex in &mut self.triangles.vertices {
            vertex.pos = vertex.pos * self.scale;
            vertex.uv.x *= texel.x;
            vertex.uv.y *= texel.y;
        }
        self.triangles
    }

    pub(super) fn add(&mut self, shape: Shape) {
        self.tessellator
            .tessellate_shape(shape, &mut self.triangles);
    }

    pub fn disc(&mut self, center: Pos2, radius: f32, colour: Color32) {
        self.add(Shape::circle_filled(center, radius, colour));
    }

    /// A stroke centred on a circle.
    pub fn ring(&mut self, center: Pos2, radius: f32, width: f32, colour: Color32) {
        let sides = (radius.max(0.0).sqrt() * 7.0).clamp(10.0, 256.0) as u32;
        let corners = (0..sides).map(|index| center + spoke(index, sides) * radius);
        self.outline(corners.collect(), width, colour);
    }

    pub fn line(&mut self, from: Pos2, to: Pos2, width: f32, colour: Color32) {
        self.add(Shape::line_segment([from, to], Stroke::new(width, colour)));
    }

    /// An open stroke through the points.
    pub fn path(&mut self, points: Vec<Pos2>, width: f32, colour: Color32) {
        let points = without_repeats(points);
        self.add(Shape::line(points, Stroke::new(width, colour)));
    }

    /// A closed stroke through the points.
    pub fn outline(&mut self, points: Vec<Pos2>, width: f32, colour: Color32) {
        let points = without_repeats(points);
        if !has_needle_corner(&points) {
            self.add(Shape::closed_line(points, Stroke::new(width, colour)));
            return;
        }
        for (index, &from) in points.iter().enumerate() {
            self.line(from, points[(index + 1) % points.len()], width, colour);
        }
    }

    /// A stroke centred on a rectangle's edge, with sharp corners.
    pub fn frame(&mut self, area: Area, width: f32, colour: Color32) {
        let corners = vec![
            area.left_top(),
            area.right_top(),
            area.right_bottom(),
            area.left_bottom(),
        ];
        self.outline(corners, width, colour);
    }

    pub fn dashes(&mut self, points: &[Pos2], width: f32, colour: Color32) {
        let mut length = 0.0;
        for ends in points.windows(2) {
            length += ends[0].distance(ends[1]);
        }
        if !length.is_finite() {
            return;
        }
        let dash_length = (length / MOST_DASHES).max(6.0);
        let gap_length = dash_length * 0.8;
        let points = without_repeats(points.to_vec());
        let stroke = Stroke::new(width, colour);
        for dash in Shape::dashed_line(&points, stroke, dash_length, gap_length) {
            self.add(dash);
        }
    }

    pub fn arrow(&mut self, from: Pos2, to: Pos2, width: f32, colour: Color32) {
        let head_length = (5.0 + width * 2.0).min(from.distance(to));
        let head = (to - from).normalized() * head_length;
        let barb = head.rot90() * 0.5;
        self.line(from, to - head * 0.8, width, colour);
        self.convex(vec![to, to - head + barb, to - head - barb], colour);
    }

    /// A filled convex polygon.
    pub fn convex(&mut self, points: Vec<Pos2>, colour: Color32) {
        let points = without_repeats(points);
        self.add(Shape::convex_polygon(points, colour, Stroke::NONE));
    }

    /// Any simple polygon. Its edge is hard, so it wants an outline over it.
    pub fn fill(&mut self, points: &[Pos2], colour: Color32) {
        let mut mesh = Mesh::default();
        for point in points {
            mesh.colored_vertex(*point, colour);
        }
        let corners = points.iter().map(|at| [f64::from(at.x), f64::from(at.y)]);
        earcut::Earcut::new().earcut(corners, &[], &mut mesh.indices);
        self.tessellator.tessellate_mesh(&mesh, &mut self.triangles);
    }

    /// Triangles from a middle to each pair of rim points, blending between their colours.
    pub fn fan(
        &mut self,
        (middle, middle_colour): (Pos2, Color32),
        rim: impl IntoIterator<Item = (Pos2, Color32)>,
    ) {
        let mut mesh = Mesh::default();
        mesh.colored_vertex(middle, middle_colour);
        for (point, colour) in rim {
            mesh.colored_vertex(point, colour);
        }
        for index in 2..mesh.vertices.len() as u32 {
            mesh.add_triangle(0, index - 1, index);
        }
        self.tessellator.tessellate_mesh(&mesh, &mut self.triangles);
    }

    /// Light that adds to what is under it, and fades to nothing at `radius`.
    pub fn glow(&mut self, center: Pos2, radius: f32, colour: Color32) {
        let rim = (0..=GLOW_SIDES).map(|index| {
            let point = center + spoke(index, GLOW_SIDES) * radius;
            (point, Color32::TRANSPARENT)
        });
        self.fan((center, colour.additive()), rim);
    }

    /// A hard-edged rectangle, which abuts others with no seam.
    pub fn block(&mut self, area: Area, colour: Color32) {
        if area.is_positive() && area.intersects(self.screen) {
            self.triangles.add_colored_rect(area, colour);
        }
    }

    /// A filled rectangle with round corners.
    pub fn plate(&mut self, area: Area, colour: Color32) {
        self.add(Shape::rect_filled(area, theme::CORNER, colour));
    }

    /// A thin line just inside a plate's edge.
    pub fn border(&mut self, area: Area, colour: Color32) {
        let stroke = Stroke::new(1.0, colour);
        let border = Shape::rect_stroke(area, theme::CORNER, stroke, StrokeKind::Inside);
        self.add(border);
    }

    /// Paints the background over everything outside `area`.
    pub fn mask_outside(&mut self, area: Area) {
        let screen = self.screen;
        let area = area.intersect(screen);
        let level_with = screen.with_min_y(area.top()).with_max_y(area.bottom());
        self.block(screen.with_max_y(area.top()), theme::NIGHT);
        self.block(screen.with_min_y(area.bottom()), theme::NIGHT);
        self.block(level_with.with_max_x(area.left()), theme::NIGHT);
        self.block(level_with.with_min_x(area.right()), theme::NIGHT);
    }
}

/// The unit vector to one corner of a regular polygon.
fn spoke(index: u32, sides: u32) -> Vec2 {
    Vec2::angled(TAU * index as f32 / sides as f32)
}

/// Whether a mitred stroke would grow a long spike at some corner.
fn has_needle_corner(points: &[Pos2]) -> bool {
    /// The cosine of 20°. At that corner a mitre reaches nearly three widths of the stroke.
    const SHARPEST: f32 = 0.94;
    let count = points.len();
    (0..count).any(|index| {
        let back = points[(index + count - 1) % count] - points[index];
        let onward = points[(index + 1) % count] - points[index];
        let product = back.dot(onward);
        product > 0.0
            && product * product > SHARPEST * SHARPEST * back.length_sq() * onward.length_sq()
    })
}

/// A repeated point would leave a stroke with no direction.
fn without_repeats(mut points: Vec<Pos2>) -> Vec<Pos2> {
    points.dedup_by(|a, b| a.distance_sq(*b) < 1e-3);
    points
}

#[cfg(test)]
mod tests {
    use crate::view::mesh_builder::MeshBuilder;
    use crate::view::screen::pos2;
    use crate::view::theme;

    #[test]
    fn the_outline_of_a_sliver_stays_beside_it() {
        let sliver = vec![pos2(100.0, 100.0), pos2(200.0, 100.0), pos2(150.0, 102.0)];
        let mut scale = 0.0;
        let mesh = MeshBuilder::new().picture([1280.0, 720.0], true, |canvas| {
            scale = canvas.scale;
            canvas.outline(sliver, 3.0, theme::TEXT);
        });
        let width = mesh.calc_bounds().width() / scale;
        assert!((100.0..105.0).contains(&width), "{width}");
    }
}
