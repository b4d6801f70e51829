//! Plants from above, painted a leaf at a time. Each fills its texture's circle.

use super::paint::{Rgb, premultiplied, rgb, square};
use crate::view::noise::{noise, smoothstep};
use crate::view::screen::{Vec2, vec2};
use crate::view::texture::Texture;
use std::f32::consts::{PI, TAU};

const SIDE: usize = 256;
const TOWARD_LIGHT: Vec2 = vec2(-0.6, -0.8);

/// Places are from -1 to 1 each way.
struct Leaf {
    middle: Vec2,
    /// A unit vector to its tip.
    along: Vec2,
    half_length: f32,
    half_width: f32,
    colour: Rgb,
}

/// A ring of clumps, and one on top.
pub fn bush() -> Texture {
    const CLUMPS: u32 = 7;
    let mut texture = disc(0.88, rgb(0x183828));
    for index in 0..CLUMPS {
        let angle = TAU * (index as f32 + 0.3 * noise(3, index)) / CLUMPS as f32;
        paint_clump(&mut texture, unit_vector(angle) * 0.57, 0.33, index);
    }
    paint_clump(&mut texture, TOWARD_LIGHT * 0.08, 0.38, CLUMPS);
    texture
}

/// From the outside in, so that its crown lies on top.
fn paint_clump(texture: &mut Texture, center: Vec2, radius: f32, seed: u32) {
    const LEAVES: u32 = 34;
    let daylight = 0.46 + 0.3 * center.dot(TOWARD_LIGHT) - 0.3 * center.length_sq();
    for index in 0..LEAVES {
        let outward = (1.0 - index as f32 / LEAVES as f32).sqrt();
        let angle = (index + seed) as f32 * PI * (3.0 - 5_f32.sqrt());
        let offset = unit_vector(angle) * outward;
        let light = daylight + 0.34 * offset.dot(TOWARD_LIGHT) + 0.2 * noise(seed, index);
        let leaf = Leaf {
            middle: center + offset * radius,
            along: unit_vector(angle + noise(seed + 9, index) - 0.5),
            half_length: 0.11,
            half_width: 0.075,
            colour: rgb(0x1C5038).lerp(rgb(0xA8E880), light.clamp(0.0, 1.0)),
        };
        leaf.paint(texture);
    }
}

/// In a pot.
pub fn palm() -> Texture {
    let mut texture = square(SIDE, |at| {
        let distance = (at * 2.0 - Vec2::splat(1.0)).length_sq().sqrt();
        let pot = rgb(0x30241C).lerp(rgb(0xD09468), smoothstep(0.76, 0.8, distance));
        premultiplied(pot, smoothstep(0.96, 0.93, distance))
    });
    for (count, length, light) in [(11, 1.0, 0.3), (8, 0.76, 0.6), (5, 0.46, 0.9)] {
        for index in 0..count {
            let along =
                unit_vector(TAU * (index as f32 + 0.6 * noise(count, index)) / count as f32);
            let leaf = Leaf {
                middle: along * length * 0.5,
                along,
                half_length: length * 0.49,
                half_width: 0.08 + 0.08 * length,
                colour: rgb(0x246840).lerp(rgb(0x90E080), light + 0.15 * along.dot(TOWARD_LIGHT)),
            };
            leaf.paint(&mut texture);
        }
    }
    texture
}

fn disc(radius: f32, colour: Rgb) -> Texture {
    square(SIDE, |at| {
        let distance = (at * 2.0 - Vec2::splat(1.0)).length_sq().sqrt();
        premultiplied(colour, smoothstep(radius, radius - 0.03, distance))
    })
}

fn unit_vector(radians: f32) -> Vec2 {
    vec2(libm::cosf(radians), libm::sinf(radians))
}

impl Leaf {
    fn paint(&self, texture: &mut Texture) {
        let texel_of = |at: f32| (((at + 1.0) * SIDE as f32 / 2.0) as usize).min(SIDE - 1);
        let span =
            |middle: f32| texel_of(middle - self.half_length)..=texel_of(middle + self.half_length);
        for row in span(self.middle.y) {
            for column in span(self.middle.x) {
                let at = vec2(column as f32 + 0.5, row as f32 + 0.5) * 2.0 / SIDE as f32;
                let (colour, opacity) = self.colour_at(at - Vec2::splat(1.0));
                let texel = &mut texture.pixels[row * SIDE + column];
                *texel = texel.blend(premultiplied(colour, opacity));
            }
        }
    }

    /// One half is darker than the other, and the edge darker still.
    fn colour_at(&self, at: Vec2) -> (Rgb, f32) {
        let along = (at - self.middle).dot(self.along) / self.half_length;
        let across = (at - self.middle).dot(self.along.rot90());
        let depth = self.half_width * (1.0 - along * along) - across.abs();
        let half = if across > 0.0 { 1.0 } else { 0.84 };
        let edge = 0.6 + 0.4 * smoothstep(0.0, 0.035, depth);
        (self.colour * half * edge, smoothstep(0.0, 0.016, depth))
    }
}
