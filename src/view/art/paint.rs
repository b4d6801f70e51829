//! What the surfaces have in common: colours, grain, and the layouts of slabs and stones.

use crate::view::noise::{Tiling, smoothstep};
use crate::view::screen::{Color32, Vec2, vec2};
use crate::view::texture::Texture;

/// The side of a surface's tile, in world units.
pub const TILE: f32 = 8.0;

/// Red, green and blue, from 0 to 1.
pub type Rgb = glam::Vec3;

pub const fn rgb(hex: u32) -> Rgb {
    let [_, red, green, blue] = hex.to_be_bytes();
    Rgb::new(
        red as f32 / 255.0,
        green as f32 / 255.0,
        blue as f32 / 255.0,
    )
}

pub fn premultiplied(colour: Rgb, opacity: f32) -> Color32 {
    let [red, green, blue] = (colour.min(Rgb::ONE) * opacity * 255.0 + 0.5).to_array();
    let alpha = opacity * 255.0 + 0.5;
    Color32::from_rgba_premultiplied(red as u8, green as u8, blue as u8, alpha as u8)
}

/// Asks for each texel by its centre, from 0 to 1 each way.
pub fn square(side: usize, colour_at: impl Fn(Vec2) -> Color32) -> Texture {
    let mut pixels = Vec::with_capacity(side * side);
    for row in 0..side {
        for column in 0..side {
            let at = vec2(column as f32 + 0.5, row as f32 + 0.5) / side as f32;
            pixels.push(colour_at(at));
        }
    }
    Texture {
        size: [side, side],
        pixels,
    }
}

pub fn opaque(side: usize, colour_at: fn(Vec2) -> Rgb) -> Texture {
    square(side, |at| premultiplied(colour_at(at), 1.0))
}

pub fn white_mask(side: usize, opacity_at: fn(Vec2) -> f32) -> Texture {
    square(side, |at| premultiplied(Rgb::ONE, opacity_at(at).min(1.0)))
}

/// A factor round 1, which strays by up to `spread` as `value` goes from 0 to 1.
pub fn vary(value: f32, spread: f32) -> f32 {
    1.0 + (value - 0.5) * 2.0 * spread
}

/// From 0 to 1, and different every couple of texels.
pub fn grit(at: Vec2) -> f32 {
    Tiling::new(7, 256).at(at)
}

/// The same place on a tile that is turned by 45°, and is smaller so that it still repeats.
pub fn diagonal(at: Vec2) -> Vec2 {
    vec2(at.x + at.y, at.x - at.y)
}

/// A place on one of a floor's slabs, boards or bricks.
pub struct Slab {
    /// From 0 to 1, and the same all over it.
    pub variety: f32,
    /// From its top left corner, in world units.
    pub at: Vec2,
    pub size: Vec2,
}

impl Slab {
    /// So many across and down the tile, with each row slid by `stagger` of a slab from the last.
    pub fn in_rows(at: Vec2, counts: [i32; 2], stagger: f32) -> Self {
        let grid = Tiling::stretched(11, counts);
        let [columns, rows] = counts.map(|count| count as f32);
        let ([_, row], _) = grid.locate(at);
        let (cell, within) = grid.locate(at + vec2(row as f32 * stagger / columns, 0.0));
        let size = vec2(TILE / columns, TILE / rows);
        Self {
            variety: grid.of_cell(cell),
            at: within * size,
            size,
        }
    }

    /// How far it is to the nearest side each way, in world units.
    pub fn margins(&self) -> Vec2 {
        self.at.min(self.size - self.at)
    }

    /// A factor that darkens the joints, and catches the light on the upper and left edges.
    pub fn relief(&self, joint_width: f32, depth: f32) -> f32 {
        let joint = smoothstep(joint_width, joint_width * 0.3, self.margins().min_elem());
        let bevel = smoothstep(joint_width * 2.6, joint_width * 1.2, self.at.min_elem());
        (1.0 + bevel * depth * 0.3) * (1.0 - joint * depth)
    }
}

/// A place among scattered points, one to each cell of a grid. Distances are in cells.
pub struct Scatter {
    /// From 0 to 1, of the nearest point.
    pub variety: f32,
    /// From the nearest point.
    pub offset: Vec2,
    /// How much farther the second nearest is.
    pub lead: f32,
}

impl Scatter {
    /// A point strays from the middle of its cell by up to half of `jitter`.
    pub fn new(at: Vec2, cells: i32, jitter: f32) -> Self {
        let ([column, row], within) = Tiling::new(0, cells).locate(at);
        let mut nearest_cell = [column, row];
        let mut nearest = Vec2::splat(9.0);
        let mut second_distance = f32::MAX;
        for down in -1..=1 {
            for across in -1..=1 {
                let cell = [column + across, row + down];
                let middle = vec2(across as f32 + 0.5, down as f32 + 0.5);
                let offset = within - middle - stray(cell, cells) * jitter;
                if offset.length_sq() < nearest.length_sq() {
                    second_distance = nearest.length_sq();
                    nearest = offset;
                    nearest_cell = cell;
                } else {
                    second_distance = second_distance.min(offset.length_sq());
                }
            }
        }
        Self {
            variety: Tiling::new(23, cells).of_cell(nearest_cell),
            offset: nearest,
            lead: second_distance.sqrt() - nearest.length_sq().sqrt(),
        }
    }

    /// Only its own cell's point counts, which is enough for specks and far cheaper.
    pub fn sparse(at: Vec2, cells: i32) -> Self {
        let grid = Tiling::new(24, cells);
        let (cell, within) = grid.locate(at);
        Self {
            variety: grid.of_cell(cell),
            offset: within - Vec2::splat(0.5) - stray(cell, cells) * 0.5,
            lead: 1.0,
        }
    }

    pub fn distance(&self) -> f32 {
        self.offset.length_sq().sqrt()
    }

    /// Positive on the side of the point that faces the light.
    pub fn facing(&self) -> f32 {
        self.offset.dot(vec2(-0.6, -0.8))
    }
}

/// From -0.5 to 0.5 each way.
fn stray(cell: [i32; 2], cells: i32) -> Vec2 {
    let across = Tiling::new(21, cells).of_cell(cell);
    let down = Tiling::new(22, cells).of_cell(cell);
    vec2(across - 0.5, down - 0.5)
}

/// From 0 up to 1 and back, once in each whole number.
pub fn zigzag(value: f32) -> f32 {
    let fraction = value - value.floor();
    1.0 - (2.0 * fraction - 1.0).abs()
}
