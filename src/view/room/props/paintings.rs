//! Pictures in gilt frames: a tall one is a portrait, and a wide one a landscape.

use crate::view::noise::noise;
use crate::view::pen::{CENTER, Pen, centered, ellipse};
use crate::view::screen::{Color32, Vec2};
use crate::view::sprites::Sprite;
use crate::view::theme::{self, fade, hex, pale, shade};

const GILT: Color32 = hex(0xD8A848);
const SKINS: [Color32; 4] = [hex(0xF0C8A0), hex(0xC89068), hex(0x906040), hex(0xE8B890)];
const HAIRS: [Color32; 4] = [hex(0x382418), hex(0xE0DCD0), hex(0xA05828), hex(0x181418)];

pub fn draw(pen: &mut Pen, half: Vec2, colour: Color32, seed: u32) {
    let frame = (half.min_elem() * 0.2).min(0.18);
    let picture = half - Vec2::splat(frame);
    let under = half + Vec2::splat(0.06);
    pen.part([0.05, -0.1], 1.0)
        .convex(&centered(under), theme::shadow(0.45));
    pen.bevelled(&centered(half), frame * 0.5, GILT);
    pen.outlined(&centered(picture), shade(colour, 0.3));
    if half.y >= half.x {
        portrait(pen, picture, colour, seed);
    } else {
        landscape(pen, picture, colour, seed);
    }
}

fn portrait(pen: &mut Pen, half: Vec2, coat: Color32, seed: u32) {
    let choose = |index| (noise(seed, index) * 3.99) as usize;
    let skin = SKINS[choose(0)];
    let hair = HAIRS[choose(1)];
    pen.sprite(Sprite::Blob, CENTER, half.into(), fade(hex(0xC8B080), 0.4));
    // From here the picture is 2 wide, and its foot is at 0.
    let pen = &mut pen.part([0.0, -half.y], half.x.min(half.y * 0.8));
    let shoulders = [
        [-0.9, 0.0],
        [-0.78, 0.6],
        [-0.25, 0.9],
        [0.25, 0.9],
        [0.78, 0.6],
        [0.9, 0.0],
    ];
    let has_long_hair = choose(2) < 2;
    if has_long_hair {
        pen.convex(&ellipse([0.0, 1.3], [0.56, 0.7]), hair);
    }
    pen.convex(&shoulders, coat);
    pen.convex(&[[-0.3, 0.9], [0.3, 0.9], [0.0, 0.3]], hex(0xF0E8D8));
    pen.convex(&ellipse([0.0, 1.52], [0.46, 0.46]), hair);
    pen.convex(&ellipse([0.0, 1.32], [0.37, 0.46]), skin);
    for side in [-1.0, 1.0] {
        pen.disc([side * 0.15, 1.38], 0.055, theme::OUTLINE);
    }
    pen.line([-0.1, 1.1], [0.1, 1.1], 0.05, shade(skin, 0.55));
    if !has_long_hair {
        pen.convex(
            &[[-0.7, 1.62], [0.7, 1.68], [0.3, 2.1], [-0.3, 2.08]],
            shade(coat, 0.7),
        );
    }
}

fn landscape(pen: &mut Pen, half: Vec2, sky: Color32, seed: u32) {
    let at = |across: f32, up: f32| [across * half.x, up * half.y];
    pen.convex(&centered(half), pale(sky, 0.3));
    let glow = fade(hex(0xFFE8B0), 0.8);
    pen.sprite(Sprite::Blob, at(0.0, -0.1), at(1.0, 0.7), glow);
    pen.disc(at(noise(seed, 0) - 0.5, 0.45), half.y * 0.2, hex(0xFFF8D8));
    for (index, depth) in [(1, 0.75), (2, 0.55)] {
        let peak = at(noise(seed, index) * 1.4 - 0.7, depth - 0.3);
        let mountain = [
            at(-1.0, -1.0),
            at(-1.0, -0.4),
            peak,
            at(1.0, -0.4),
            at(1.0, -1.0),
        ];
        pen.convex(&mountain, shade(sky, depth));
    }
    let meadow = [
        at(-1.0, -1.0),
        at(-1.0, -0.45),
        at(1.0, -0.65),
        at(1.0, -1.0),
    ];
    pen.convex(&meadow, hex(0x508850));
}
