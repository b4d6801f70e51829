//! Painting one row of a triangle, as a graphics card would.

use crate::view::Texture;
use glam::{Vec2, Vec4};

/// Premultiplied, with each channel from 0 to 1.
pub type Colour = Vec4;

/// What is interpolated across a triangle.
#[derive(Clone, Copy)]
pub struct Paint {
    pub colour: Colour,
    /// 1 is the whole texture.
    pub uv: Vec2,
}

/// `step` is the change from each pixel to the next.
pub fn paint_plain(span: &mut [Colour], mut colour: Colour, step: Colour) {
    for pixel in span {
        *pixel = blend(*pixel, colour);
        colour += step;
    }
}

pub fn paint_textured(span: &mut [Colour], first: Paint, step: Paint, texture: &Texture) {
    let mut colour = first.colour / 255.0;
    let colour_step = step.colour / 255.0;
    let mut across = fraction_of(first.uv.x);
    let mut down = fraction_of(first.uv.y);
    let across_step = fraction_of(step.uv.x);
    let down_step = fraction_of(step.uv.y);
    for pixel in span {
        let texel = sample(texture, across, down);
        // Much of a sprite or a glyph is clear.
        if texel != 0 {
            *pixel = blend(*pixel, colour * channels_of(texel));
        }
        colour += colour_step;
        across = across.wrapping_add(across_step);
        down = down.wrapping_add(down_step);
    }
}

#[inline(always)]
fn blend(under: Colour, over: Colour) -> Colour {
    (over + under * (1.0 - over.w)).min(Vec4::ONE)
}

/// In 2³²nds, so that sums wrap round just as a texture does.
fn fraction_of(coordinate: f32) -> u32 {
    (f64::from(coordinate) * 4_294_967_296.0) as i64 as u32
}

/// A bilinear sample, with a byte for each channel.
#[inline(always)]
fn sample(texture: &Texture, across: u32, down: u32) -> u32 {
    let [width, height] = texture.size;
    let columns = Neighbours::of(across, width);
    let rows = Neighbours::of(down, height);
    let upper = rows.first * width;
    let lower = rows.second * width;
    let texel = |index: usize| u32::from_le_bytes(texture.pixels[index].to_array());
    let left = mix(
        texel(upper + columns.first),
        texel(lower + columns.first),
        rows.weight,
    );
    let right = mix(
        texel(upper + columns.second),
        texel(lower + columns.second),
        rows.weight,
    );
    mix(left, right, columns.weight)
}

/// The two rows or columns of texels whose centres are either side of a place.
struct Neighbours {
    first: usize,
    second: usize,
    /// Of the second, in 256ths.
    weight: u32,
}

impl Neighbours {
    #[inline(always)]
    fn of(fraction: u32, count: usize) -> Self {
        let in_256ths = (u64::from(fraction) * count as u64 + (1 << 23)) >> 24;
        let from_first_center = in_256ths.saturating_sub(128);
        let first = (from_first_center >> 8) as usize;
        Self {
            first,
            second: (first + 1).min(count - 1),
            weight: (from_first_center & 0xFF) as u32,
        }
    }
}

/// Two channels at a time, each with a spare byte above it for the product.
#[inline(always)]
fn mix(first: u32, second: u32, weight: u32) -> u32 {
    const EVEN_BYTES: u32 = 0x00FF_00FF;
    const HALF: u32 = 0x0080_0080;
    let rest = 256 - weight;
    let even = (first & EVEN_BYTES) * rest + (second & EVEN_BYTES) * weight + HALF;
    let odd = (first >> 8 & EVEN_BYTES) * rest + (second >> 8 & EVEN_BYTES) * weight + HALF;
    (even >> 8 & EVEN_BYTES) | (odd & !EVEN_BYTES)
}

/// Each from 0 to 255.
#[inline(always)]
fn channels_of(texel: u32) -> Vec4 {
    let [red, green, blue, alpha] = texel.to_le_bytes();
    Vec4::new(red.into(), green.into(), blue.into(), alpha.into())
}
