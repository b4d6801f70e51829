//! The view's triangles, filled on the processor. So a clip needs no display, exports on its own
//! thread, and does not depend on a graphics driver.

use crate::view::{Atlas, Mesh, theme};
use glam::{Vec2, Vec4};

pub(super) struct Picture {
    pub size: [u32; 2],
    /// Rows from the top.
    pub pixels: Vec<[u8; 3]>,
}

#[derive(Clone, Copy)]
struct Corner {
    at: Vec2,
    /// Premultiplied, from 0 to 255.
    colour: Vec4,
    texel: Vec2,
}

impl Picture {
    pub fn of(mesh: &Mesh, atlas: &Atlas, size: [u32; 2]) -> Self {
        let night = theme::NIGHT;
        let mut picture = Self {
            size,
            pixels: vec![[night.r(), night.g(), night.b()]; (size[0] * size[1]) as usize],
        };
        let corner = |index: u32| {
            let vertex = &mesh.vertices[index as usize];
            let texel = Vec2::new(
                vertex.uv.x * atlas.size[0] as f32,
                vertex.uv.y * atlas.size[1] as f32,
            );
            Corner {
                at: Vec2::new(vertex.pos.x, vertex.pos.y),
                colour: Vec4::from(vertex.color.to_array().map(f32::from)),
                texel,
            }
        };
        for triangle in mesh.indices.as_chunks::<3>().0 {
            picture.triangle(triangle.map(corner), atlas);
        }
        picture
    }

    /// Fills the pixels whose centres are inside. Two triangles that share an edge work it out
    /// from the same two corners in the same order, so no pixel is missed or blended twice.
    fn triangle(&mut self, mut corners: [Corner; 3], atlas: &Atlas) {
        corners.sort_by(|a, b| a.at.y.total_cmp(&b.at.y));
        let [top, middle, bottom] = corners;
        let (to_middle, to_bottom) = (middle.at - top.at, bottom.at - top.at);
        let area = to_middle.perp_dot(to_bottom);
        if !area.is_normal() {
            return;
        }
        let weights = |offset: Vec2| {
            (
                offset.perp_dot(to_bottom) / area,
                to_middle.perp_dot(offset) / area,
            )
        };
        let colour_by = |(a, b): (f32, f32)| {
            (middle.colour - top.colour) * a + (bottom.colour - top.colour) * b
        };
        let texel_by =
            |(a, b): (f32, f32)| (middle.texel - top.texel) * a + (bottom.texel - top.texel) * b;
        let (colour_step, texel_step) = (colour_by(weights(Vec2::X)), texel_by(weights(Vec2::X)));
        let is_text = top.texel != middle.texel || top.texel != bottom.texel;
        let is_solid = !is_text
            && corners.iter().all(|corner| corner.colour == top.colour)
            && top.colour.w == 255.0;
        let first_from = |edge: f32, limit: u32| ((edge - 0.5).ceil() as usize).min(limit as usize);
        for row in first_from(top.at.y, self.size[1])..first_from(bottom.at.y, self.size[1]) {
            let y = row as f32 + 0.5;
            let cross =
                |from: Vec2, to: Vec2| from.x + (to.x - from.x) * (y - from.y) / (to.y - from.y);
            let (long, short) = (
                cross(top.at, bottom.at),
                if y < middle.at.y {
                    cross(top.at, middle.at)
                } else {
                    cross(middle.at, bottom.at)
                },
            );
            let (left, right) = (
                first_from(long.min(short), self.size[0]),
                first_from(long.max(short), self.size[0]),
            );
            let span = &mut self.pixels[row * self.size[0] as usize..][left..right];
            if is_solid {
                span.fill(top.colour.truncate().as_u8vec3().to_array());
                continue;
            }
            let start = weights(Vec2::new(left as f32 + 0.5, y) - top.at);
            let (mut colour, mut texel) =
                (top.colour + colour_by(start), top.texel + texel_by(start));
            for pixel in span {
                let covered = || {
                    atlas
                        .coverage
                        .get(texel.y as usize * atlas.size[0] + texel.x as usize)
                        .map_or(0.0, |covered| f32::from(*covered) / 255.0)
                };
                let source = if is_text { colour * covered() } else { colour };
                let under = Vec4::new(pixel[0].into(), pixel[1].into(), pixel[2].into(), 0.0);
                *pixel = (source + under * (1.0 - source.w / 255.0) + 0.5)
                    .truncate()
                    .as_u8vec3()
                    .to_array();
                (colour, texel) = (colour + colour_step, texel + texel_step);
            }
        }
    }
}
