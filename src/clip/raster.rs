//! The view's triangles, filled on the processor. So a clip needs no display, can be exported in
//! the background, and does not depend on a graphics driver.

use super::image::{Image, Rgb, rgb};
use crate::view::{Atlas, Mesh, theme};
use glam::{Vec2, Vec4};
use std::ops::Range;

/// The mesh's positions are in pixels, and so is `size`.
pub fn rasterise(mesh: &Mesh, atlas: &Atlas, size: [u32; 2]) -> Image {
    let mut image = Image::filled(size, rgb(theme::NIGHT));
    let (triangles, _) = mesh.indices.as_chunks::<3>();
    for indices in triangles {
        let corners = indices.map(|index| Corner::of(mesh, index, atlas));
        if let Some(triangle) = Triangle::new(corners) {
            triangle.fill(&mut image, atlas);
        }
    }
    image
}

#[derive(Clone, Copy)]
struct Corner {
    at: Vec2,
    paint: Paint,
}

impl Corner {
    fn of(mesh: &Mesh, index: u32, atlas: &Atlas) -> Self {
        let vertex = &mesh.vertices[index as usize];
        let atlas_size = Vec2::new(atlas.size[0] as f32, atlas.size[1] as f32);
        Self {
            at: Vec2::new(vertex.pos.x, vertex.pos.y),
            paint: Paint {
                colour: Vec4::from(vertex.color.to_array().map(f32::from)),
                texel: Vec2::new(vertex.uv.x, vertex.uv.y) * atlas_size,
            },
        }
    }
}

/// What is interpolated across a triangle.
#[derive(Clone, Copy)]
struct Paint {
    /// Premultiplied, from 0 to 255.
    colour: Vec4,
    texel: Vec2,
}

impl Paint {
    fn plus(self, change: Self) -> Self {
        Self {
            colour: self.colour + change.colour,
            texel: self.texel + change.texel,
        }
    }
}

/// Its corners are in order down the image.
struct Triangle {
    top: Corner,
    middle: Corner,
    bottom: Corner,
    /// Twice its area, with a sign.
    determinant: f32,
}

impl Triangle {
    /// There is none if the corners are in line, or not finite.
    fn new(mut corners: [Corner; 3]) -> Option<Self> {
        corners.sort_by(|a, b| a.at.y.total_cmp(&b.at.y));
        let [top, middle, bottom] = corners;
        let determinant = (middle.at - top.at).perp_dot(bottom.at - top.at);
        if !determinant.is_normal() {
            return None;
        }
        Some(Self {
            top,
            middle,
            bottom,
            determinant,
        })
    }

    /// Fills the pixels whose centres are inside.
    fn fill(&self, image: &mut Image, atlas: &Atlas) {
        let is_text = self.is_text();
        let is_solid = !is_text && self.is_one_opaque_colour();
        let step = self.change_over(Vec2::X);
        for row in pixels_between(self.top.at.y, self.bottom.at.y, image.height) {
            let y = row as f32 + 0.5;
            let columns = self.columns_at(y, image.width);
            let first_center = Vec2::new(columns.start as f32 + 0.5, y);
            let span = &mut image.row_mut(row)[columns];
            if is_solid {
                span.fill(to_rgb(self.top.paint.colour));
            } else if is_text {
                blend_text(span, self.paint_at(first_center), step, atlas);
            } else {
                blend_gradient(span, self.paint_at(first_center).colour, step.colour);
            }
        }
    }

    /// Every corner of a plain shape points at the same texel.
    fn is_text(&self) -> bool {
        let texel = self.top.paint.texel;
        texel != self.middle.paint.texel || texel != self.bottom.paint.texel
    }

    fn is_one_opaque_colour(&self) -> bool {
        let colour = self.top.paint.colour;
        colour.w == 255.0
            && colour == self.middle.paint.colour
            && colour == self.bottom.paint.colour
    }

    /// Two triangles that share an edge work it out from the same two corners in the same order,
    /// so no pixel is missed or blended twice.
    fn columns_at(&self, y: f32, image_width: u32) -> Range<usize> {
        let long_side = edge_x_at(self.top.at, self.bottom.at, y);
        let short_side = if y < self.middle.at.y {
            edge_x_at(self.top.at, self.middle.at, y)
        } else {
            edge_x_at(self.middle.at, self.bottom.at, y)
        };
        let left = long_side.min(short_side);
        let right = long_side.max(short_side);
        pixels_between(left, right, image_width)
    }

    fn paint_at(&self, at: Vec2) -> Paint {
        self.top.paint.plus(self.change_over(at - self.top.at))
    }

    /// How much the paint differs between two places that are `offset` apart.
    fn change_over(&self, offset: Vec2) -> Paint {
        let middle_weight = offset.perp_dot(self.bottom.at - self.top.at) / self.determinant;
        let bottom_weight = (self.middle.at - self.top.at).perp_dot(offset) / self.determinant;
        let top = self.top.paint;
        let middle = self.middle.paint;
        let bottom = self.bottom.paint;
        Paint {
            colour: (middle.colour - top.colour) * middle_weight
                + (bottom.colour - top.colour) * bottom_weight,
            texel: (middle.texel - top.texel) * middle_weight
                + (bottom.texel - top.texel) * bottom_weight,
        }
    }
}

fn edge_x_at(from: Vec2, to: Vec2, y: f32) -> f32 {
    from.x + (to.x - from.x) * (y - from.y) / (to.y - from.y)
}

/// Of `count` rows or columns, those whose centres are from `start` up to `end`.
fn pixels_between(start: f32, end: f32, count: u32) -> Range<usize> {
    let first = (start - 0.5).ceil() as usize;
    let past_last = (end - 0.5).ceil() as usize;
    first.min(count as usize)..past_last.min(count as usize)
}

fn blend_gradient(span: &mut [Rgb], mut colour: Vec4, step: Vec4) {
    for pixel in span {
        *pixel = blend(*pixel, colour);
        colour += step;
    }
}

fn blend_text(span: &mut [Rgb], mut paint: Paint, step: Paint, atlas: &Atlas) {
    for pixel in span {
        *pixel = blend(*pixel, paint.colour * coverage(atlas, paint.texel));
        paint = paint.plus(step);
    }
}

/// From 0 to 1.
fn coverage(atlas: &Atlas, texel: Vec2) -> f32 {
    let index = texel.y as usize * atlas.size[0] + texel.x as usize;
    match atlas.coverage.get(index) {
        Some(coverage) => f32::from(*coverage) / 255.0,
        None => 0.0,
    }
}

fn blend([red, green, blue]: Rgb, over: Vec4) -> Rgb {
    let under = Vec4::new(red.into(), green.into(), blue.into(), 0.0);
    let blended = over + under * (1.0 - over.w / 255.0);
    to_rgb(blended + 0.5)
}

/// Rounds down.
fn to_rgb(colour: Vec4) -> Rgb {
    colour.truncate().as_u8vec3().to_array()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::view::{Area, Color32, pos2};

    #[test]
    fn triangles_that_share_an_edge_blend_each_pixel_once() {
        // The diagonal runs through the centres of pixels, and the square past the image's edges.
        let square = Area::from_min_max(pos2(-2.0, -2.0), pos2(10.0, 10.0));
        let mut mesh = Mesh::default();
        mesh.add_colored_rect(square, Color32::from_rgb_additive(10, 20, 30));
        let image = rasterise(&mesh, &Atlas::default(), [8, 8]);

        let [red, green, blue] = rgb(theme::NIGHT);
        assert_eq!(image.pixels, [[red + 10, green + 20, blue + 30]; 64]);
    }
}
