//! What weather and people leave on the ground.

use crate::view::noise::noise;
use crate::view::pen::{CENTER, Pen, TOWARD_LIGHT, ellipse, rect};
use crate::view::screen::{Color32, Vec2, vec2};
use crate::view::sprites::Sprite;
use crate::view::theme::{self, fade, hex, pale, shade};
use std::f32::consts::TAU;

pub fn puddle(pen: &mut Pen, half: Vec2, seed: u32) {
    const CORNERS: u32 = 36;
    let mut shore = Vec::new();
    for index in 0..CORNERS {
        let angle = TAU * index as f32 / CORNERS as f32;
        let lobe = |count: u32| (angle * count as f32 + TAU * noise(seed, count)).sin();
        let reach = 0.8 + 0.09 * lobe(2) + 0.08 * lobe(3) + 0.04 * lobe(5);
        shore.push((Vec2::angled(angle) * half * reach).into());
    }
    pen.sprite(
        Sprite::Blob,
        CENTER,
        (half * 1.4).into(),
        theme::shadow(0.3),
    );
    let corners = pen.points(&shore);
    pen.canvas.fill(&corners, fade(hex(0x486888), 0.8));
    pen.trace(&shore, 0.05, fade(hex(0xA0B8D0), 0.5));
    let sheen = fade(hex(0xB0D0F0), 0.4);
    let middle = vec2(-0.2, 0.15) * half;
    pen.sprite(
        Sprite::Blob,
        middle.into(),
        (half * vec2(0.5, 0.3)).into(),
        sheen,
    );
}

pub fn crater(pen: &mut Pen, half: Vec2) {
    let toward_light = pen.local(TOWARD_LIGHT) * half;
    let lip = fade(Color32::WHITE, 0.1);
    pen.sprite(Sprite::Puff, CENTER, (half * 1.7).into(), lip);
    pen.convex(&ellipse(CENTER, (half * 0.8).into()), theme::shadow(0.16));
    let under_lip = (toward_light * 0.25).into();
    pen.sprite(
        Sprite::Blob,
        under_lip,
        (half * 0.75).into(),
        theme::shadow(0.35),
    );
    let far_slope = (toward_light * -0.42).into();
    pen.sprite(Sprite::Blob, far_slope, (half * 0.42).into(), lip);
}

pub fn flowers(pen: &mut Pen, half: Vec2, colour: Color32, seed: u32) {
    for (index, at) in scattered(half, 3.5, seed).enumerate() {
        let pen = &mut pen.part(at.into(), 0.08 + 0.05 * noise(seed + 1, index as u32));
        pen.turn(index as f32);
        pen.line([-1.7, -0.6], [1.7, 0.6], 0.8, hex(0x386C38));
        let petal = shade(pale(colour, 0.25), 1.2);
        pen.line([-1.0, 0.0], [1.0, 0.0], 0.9, petal);
        pen.line([0.0, -1.0], [0.0, 1.0], 0.9, petal);
        pen.line([-0.3, 0.0], [0.3, 0.0], 0.6, theme::GOLD);
    }
}

pub fn papers(pen: &mut Pen, half: Vec2, colour: Color32, seed: u32) {
    for (index, at) in scattered(half, 0.9, seed).enumerate() {
        let random = noise(seed + 1, index as u32);
        let pen = &mut pen.part(at.into(), 0.24);
        pen.turn(random * TAU);
        pen.convex(&rect([-0.8, 0.8], [-1.1, 1.1]), theme::shadow(0.3));
        pen.convex(
            &rect([-0.7, 0.7], [-1.0, 1.0]),
            shade(colour, 0.8 + 0.2 * random),
        );
        for y in [-0.45, 0.0, 0.45] {
            pen.line([-0.4, y], [0.4, y], 0.12, shade(colour, 0.55));
        }
    }
}

/// Places in an ellipse, about `density` of them to the square unit.
fn scattered(half: Vec2, density: f32, seed: u32) -> impl Iterator<Item = Vec2> {
    const MOST: f32 = 40.0;
    let count = (3.0 * half.x * half.y * density).clamp(1.0, MOST) as u32;
    (0..count).map(move |index| {
        let outward = Vec2::angled(TAU * noise(seed, 2 * index));
        outward * noise(seed, 2 * index + 1).sqrt() * half
    })
}
