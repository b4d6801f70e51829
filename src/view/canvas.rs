//! Smooth-edged shapes and sprites, gathered into layers. Colours are premultiplied.

use super::layer_stack::LayerStack;
use super::measurer::TextMeasurer;
use super::picture::{Picture, Target};
use super::screen::{Area, Color32, Mesh, Pos2, Vec2, Vertex, outside, pos2};
use super::sprites::{self, DOT_RADIUS, Sprite};
use super::texture::Texture;
use super::theme;
use egui::epaint::{Shape, Stroke, StrokeKind, TessellationOptions, Tessellator};
use std::f32::consts::TAU;
use std::ops::Range;
use std::sync::Arc;

/// The radii of the discs that are drawn as a sprite. A smaller would shimmer, and a larger blur.
const DOT_PIXELS: Range<f32> = 1.2..7.0;

/// In square points. For a sprite this large, fewer pixels are worth more triangles.
const LEAST_TRIMMED_AREA: f32 = 5000.0;

/// Zoomed far in, a line would otherwise be millions of dashes.
const MOST_DASHES: f32 = 2000.0;

/// Each thing drawn goes over all that was drawn before it. Positions and sizes are in points.
pub struct Canvas<'a> {
    pub screen: Area,
    /// Pixels to the point.
    pub scale: f32,
    pub(super) measurer: TextMeasurer<'a>,
    tessellator: Tessellator,
    pub(super) layers: LayerStack,
}

impl<'a> Canvas<'a> {
    pub(super) fn new(measurer: TextMeasurer<'a>, screen: Area, scale: f32, smooth: bool) -> Self {
        let options = TessellationOptions {
            feathering: smooth,
            prerasterized_discs: false,
            round_rects_to_pixels: false,
            round_line_segments_to_pixels: false,
            ..TessellationOptions::default()
        };
        // New glyphs can make the atlas grow, so texture coordinates stay in texels until the end.
        let atlas_size = [1, 1];
        let mut tessellator = Tessellator::new(scale, options, atlas_size, Vec::new());
        tessellator.set_clip_rect(screen);
        Self {
            screen,
            scale,
            measurer,
            tessellator,
            layers: LayerStack::new(),
        }
    }

    /// What `paint` draws goes in that part of the picture. All else goes over the light.
    pub(super) fn onto(&mut self, target: Target, paint: impl FnOnce(&mut Self)) {
        self.layers.target = target;
        paint(self);
        self.layers.target = Target::Over;
    }

    /// Its shapes go some of the way to white, from 0 to 1.
    pub(super) fn flashed(&mut self, amount: f32, paint: impl FnOnce(&mut Self)) {
        let first = self.layers.atlas_mesh().vertices.len();
        let layer = self.layers.count();
        paint(self);
        if amount > 0.0 && self.layers.count() == layer {
            for vertex in &mut self.layers.atlas_mesh().vertices[first..] {
                if vertex.color.a() > 0 {
                    vertex.color = theme::pale(vertex.color, amount);
                }
            }
        }
    }

    /// A colour that gathers toward an area's corners, and leaves its middle clear.
    pub(super) fn vignette(&mut self, area: Area, colour: Color32) {
        const SIDES: u32 = 24;
        let mut mesh = Mesh::default();
        for index in 0..=SIDES {
            let outward = spoke(index, SIDES) * area.size();
            mesh.colored_vertex(area.center() + outward * 0.4, Color32::TRANSPARENT);
            mesh.colored_vertex(area.center() + outward * 0.72, colour);
        }
        for index in 2..mesh.vertices.len() as u32 {
            mesh.add_triangle(index - 2, index - 1, index);
        }
        self.triangles(&mesh);
    }

    pub(super) fn add(&mut self, shape: Shape) {
        self.tessellator
            .tessellate_shape(shape, self.layers.atlas_mesh());
    }

    /// Hard-edged triangles, each corner with its own colour.
    pub(super) fn triangles(&mut self, mesh: &Mesh) {
        self.layers.plain_mesh(mesh.calc_bounds()).append_ref(mesh);
    }

    /// Hard-edged triangles, whose colours multiply a texture.
    pub(super) fn textured(&mut self, texture: &Arc<Texture>, mesh: &Mesh) {
        self.layers.mesh_for(texture).append_ref(mesh);
    }

    /// All of a texture, stretched over an area. A white `tint` leaves it as it is.
    pub fn image(&mut self, area: Area, texture: &Arc<Texture>, tint: Color32) {
        let whole = Area::from_min_max(Pos2::ZERO, pos2(1.0, 1.0));
        let mesh = self.layers.mesh_for(texture);
        mesh.add_rect_with_uv(area, whole, tint);
    }

    /// Another picture, pixel for pixel. What it has past its own edges is not cut off.
    pub fn inset(&mut self, picture: &Picture, top_left: Pos2) {
        for (target, layers) in [
            (Target::Ground, &picture.ground),
            (Target::Shade, &picture.shade),
            (Target::Lights, &picture.lights),
            (Target::Over, &picture.over),
        ] {
            for layer in layers {
                let mut mesh = layer.mesh.clone();
                for vertex in &mut mesh.vertices {
                    vertex.pos = top_left + vertex.pos.to_vec2() / self.scale;
                }
                self.onto(target, |canvas| canvas.textured(&layer.texture, &mesh));
            }
        }
    }

    pub fn disc(&mut self, center: Pos2, radius: f32, colour: Color32) {
        // Two triangles, not dozens, which a software renderer pays for one by one.
        if DOT_PIXELS.contains(&(radius * self.scale)) {
            self.round_sprite(Sprite::Dot, center, radius / DOT_RADIUS, colour);
        } else {
            self.add(Shape::circle_filled(center, radius, colour));
        }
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
        self.triangles(&mesh);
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
        self.triangles(&mesh);
    }

    /// Light that adds to what is under it, and fades to nothing at `radius`.
    pub fn glow(&mut self, center: Pos2, radius: f32, colour: Color32) {
        self.round_sprite(Sprite::Glow, center, radius, colour.additive());
    }

    pub(super) fn round_sprite(&mut self, sprite: Sprite, at: Pos2, radius: f32, colour: Color32) {
        self.sprite(sprite, at, [Vec2::X * radius, Vec2::Y * radius], colour);
    }

    /// `axes` go from its middle to its right side, and to its bottom.
    pub(super) fn sprite(&mut self, sprite: Sprite, at: Pos2, axes: [Vec2; 2], colour: Color32) {
        let [right, down] = axes;
        let extent = Area::from_center_size(at, (right.abs() + down.abs()) * 2.0);
        if colour == Color32::TRANSPARENT || !extent.intersects(self.screen) {
            return;
        }
        let is_large = extent.area() >= LEAST_TRIMMED_AREA;
        let corners = if is_large {
            sprite.trimmed_outline()
        } else {
            &sprites::SQUARE
        };
        let texels = sprite.texels();
        let mesh = self.layers.atlas_mesh();
        let first = mesh.vertices.len() as u32;
        for &corner in corners {
            mesh.vertices.push(Vertex {
                pos: at + right * corner.x + down * corner.y,
                uv: texels.center() + corner * texels.size() / 2.0,
                color: colour,
            });
        }
        for index in first + 2..mesh.vertices.len() as u32 {
            mesh.add_triangle(first, index - 1, index);
        }
    }

    /// A hard-edged rectangle, which abuts others with no seam.
    pub fn block(&mut self, area: Area, colour: Color32) {
        if area.is_positive() && area.intersects(self.screen) {
            self.layers.plain_mesh(area).add_colored_rect(area, colour);
        }
    }

    /// A filled rectangle with round corners.
    pub fn plate(&mut self, area: Area, colour: Color32) {
        let plate = Shape::rect_filled(area, theme::CORNER, colour);
        let mesh = self.layers.plain_mesh(area);
        self.tessellator.tessellate_shape(plate, mesh);
    }

    /// A thin line just inside a plate's edge.
    pub fn border(&mut self, area: Area, colour: Color32) {
        let stroke = Stroke::new(1.0, colour);
        let border = Shape::rect_stroke(area, theme::CORNER, stroke, StrokeKind::Inside);
        self.add(border);
    }

    /// Paints the background over everything outside `area`.
    pub fn mask_outside(&mut self, area: Area) {
        for part in outside(area, self.screen) {
            self.block(part, theme::NIGHT);
        }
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
        let picture = MeshBuilder::new().picture([1280.0, 720.0], true, |canvas| {
            scale = canvas.scale;
            canvas.outline(sliver, 3.0, theme::TEXT);
        });
        let width = picture.over[0].mesh.calc_bounds().width() / scale;
        assert!((100.0..105.0).contains(&width), "{width}");
    }
}
