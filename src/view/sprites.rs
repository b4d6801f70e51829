//! Soft white shapes, made by code, which are tinted into glows, smoke and stains.

use super::noise::{Tiling, smoothstep};
use super::screen::{Area, Vec2, pos2, vec2};
use std::sync::LazyLock;
use strum::VariantArray;

/// Of each sprite, in texels.
pub const SIDE: usize = 128;
/// As a share of its sprite's.
pub const DOT_RADIUS: f32 = 0.86;

/// The corners of a whole sprite.
pub const SQUARE: [Vec2; 4] = [
    vec2(-1.0, -1.0),
    vec2(1.0, -1.0),
    vec2(1.0, 1.0),
    vec2(-1.0, 1.0),
];

#[derive(Clone, Copy, Debug, PartialEq, Eq, VariantArray)]
pub enum Sprite {
    /// Bright in the middle, with a long faint skirt.
    Glow,
    /// Nearly even, with a soft edge: a shadow, or a pool of light.
    Blob,
    /// A cloud of smoke or dust.
    Puff,
    /// A stain with rays, as a blast leaves.
    Scorch,
    /// A four-pointed twinkle.
    Twinkle,
    /// A shock wave, which is sharp outside and fades inward.
    Wave,
    /// A disc of [`DOT_RADIUS`], whose edge is about a pixel wide when it is drawn small.
    Dot,
}

impl Sprite {
    /// Where it is, in texels. Sprites lie along the bottom of the atlas, whose height changes, so
    /// they are found by going up from its top and wrapping round.
    pub fn texels(self) -> Area {
        let side = SIDE as f32;
        let top_left = pos2(self as usize as f32 * side, -side);
        Area::from_min_size(top_left, Vec2::splat(side)).shrink(0.5)
    }

    /// The corners of an octagon round all of it that shows.
    pub fn trimmed_outline(self) -> &'static [Vec2] {
        /// A glow's skirt is too faint to show past this.
        const GLOW: [Vec2; 8] = octagon_round(0.9);
        const OTHERS: [Vec2; 8] = octagon_round(1.0);
        if self == Self::Glow { &GLOW } else { &OTHERS }
    }

    /// From 0 to 1, at a place from -1 to 1 each way. All are clear from a distance of 1.
    fn opacity_at(self, at: Vec2) -> f32 {
        let distance = at.length();
        let inward = (1.0 - distance).max(0.0);
        match self {
            Self::Glow => inward * inward * (0.35 + 0.65 * inward),
            Self::Blob => smoothstep(0.0, 0.62, inward),
            Self::Puff => {
                let billow = Tiling::new(1, 5).clouds(at * 0.5, 3);
                smoothstep(0.0, 0.55, inward - 0.42 * billow) * (1.15 - 0.6 * billow).min(1.0)
            }
            Self::Scorch => {
                let ray = Tiling::new(2, 18).clouds(at.normalized() * 0.4, 2);
                let grit = Tiling::new(3, 24).smooth(at * 0.5);
                smoothstep(0.0, 0.55, inward - 0.5 * ray * distance) * (0.8 + 0.2 * grit)
            }
            Self::Twinkle => {
                let off_axis = at.x.abs().min(at.y.abs());
                let spike = smoothstep(0.07, 0.0, off_axis) * inward * inward;
                (spike + smoothstep(0.3, 0.0, distance).powi(2)).min(1.0)
            }
            Self::Wave => smoothstep(0.55, 0.95, distance).powi(3) * smoothstep(0.0, 0.05, inward),
            Self::Dot => smoothstep(0.0, 2.0 * (1.0 - DOT_RADIUS), inward),
        }
    }
}

const fn octagon_round(radius: f32) -> [Vec2; 8] {
    let half_side = radius * (std::f32::consts::SQRT_2 - 1.0);
    [
        vec2(-half_side, -radius),
        vec2(half_side, -radius),
        vec2(radius, -half_side),
        vec2(radius, half_side),
        vec2(half_side, radius),
        vec2(-half_side, radius),
        vec2(-radius, half_side),
        vec2(-radius, -half_side),
    ]
}

/// The opacities of all the sprites side by side, in rows from the top.
pub fn rows() -> impl Iterator<Item = &'static [u8]> {
    static OPACITIES: LazyLock<Vec<u8>> = LazyLock::new(paint_all);
    OPACITIES.chunks(SIDE * Sprite::VARIANTS.len())
}

fn paint_all() -> Vec<u8> {
    // The outermost texels stay clear, so that no sprite bleeds into the next.
    let middle = (SIDE as f32 - 1.0) / 2.0;
    let mut opacities = Vec::new();
    for row in 0..SIDE {
        for sprite in Sprite::VARIANTS {
            for column in 0..SIDE {
                let at = vec2(column as f32 - middle, row as f32 - middle) / middle;
                opacities.push((sprite.opacity_at(at) * 255.0).round() as u8);
            }
        }
    }
    opacities
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_sprite_shows_and_has_a_clear_border() {
        let rows: Vec<&[u8]> = rows().collect();
        for (index, sprite) in Sprite::VARIANTS.iter().enumerate() {
            let own = |row: usize| &rows[row][index * SIDE..(index + 1) * SIDE];
            assert_eq!(own(0), [0; SIDE], "{sprite:?}");
            assert_eq!(own(SIDE - 1), [0; SIDE], "{sprite:?}");
            let middle = own(SIDE / 2);
            assert_eq!([middle[0], middle[SIDE - 1]], [0, 0], "{sprite:?}");
            assert!(middle.iter().any(|opacity| *opacity > 150), "{sprite:?}");
        }
    }
}
