//! What a fight leaves on the ground. It is all flat, since tanks drive over it.

use super::burst::Burst;
use crate::view::pen::{CENTER, Pen, rect};
use crate::view::screen::{Mesh, Vec2};
use crate::view::sprites::Sprite;
use crate::view::theme::{self, fade, hex, shade};
use std::f32::consts::TAU;

/// `lifetime` is in ticks.
pub fn tracks(pen: &mut Pen, burst: &Burst, lifetime: u32) {
    let Some(phase) = burst.phase(lifetime as f32) else {
        return;
    };
    // It fades in a few steps, which a GIF stores far more cheaply than a smooth fade.
    let colour = theme::shadow(f64::from(phase.life * 5.0).ceil() * 0.045);
    let mut mesh = Mesh::default();
    for link in [-0.3, -0.15, 0.0, 0.15] {
        let along = [link, link + 0.09];
        for across in [[-0.48, -0.29], [0.29, 0.48]] {
            let first = mesh.vertices.len() as u32;
            for corner in rect(along, across) {
                mesh.colored_vertex(pen.point(corner), colour);
            }
            mesh.add_triangle(first, first + 1, first + 2);
            mesh.add_triangle(first, first + 2, first + 3);
        }
    }
    pen.canvas.triangles(&mesh);
}

pub fn scorch(pen: &mut Pen, burst: &Burst) {
    pen.turn(TAU * burst.random(0, 0));
    pen.sprite(Sprite::Scorch, CENTER, [1.5; 2], theme::shadow(0.36));
}

pub fn rubble(pen: &mut Pen, burst: &Burst) {
    let clay = hex(0xC07858);
    pen.sprite(Sprite::Puff, CENTER, [1.6; 2], fade(clay, 0.4));
    for piece in 0..7 {
        let at = burst.direction(piece, TAU) * 1.1 * burst.random(piece, 1).sqrt();
        let pen = &mut pen.part(at.into(), 0.1 + 0.13 * burst.random(piece, 2));
        pen.turn(TAU * burst.random(piece, 3));
        let colour = shade(clay, 0.55 + 0.6 * burst.random(piece, 4));
        pen.rect([-1.0, 1.0], [-0.6, 0.6], colour);
    }
}

/// A burnt hull, with a track thrown and the turret blown off.
pub fn wreck(pen: &mut Pen, burst: &Burst) {
    let iron = hex(0x8C847C);
    pen.sprite(Sprite::Scorch, CENTER, [1.45; 2], theme::shadow(0.62));
    for (side, skew) in [(-0.38, 0.0), (0.44, 0.3)] {
        let pen = &mut pen.part([0.0, side], 1.0);
        pen.turn(skew);
        for link in 0..6 {
            let x = link as f32 * 0.15 - 0.4;
            pen.line([x, -0.09], [x, 0.09], 0.11, shade(iron, 0.8));
        }
    }
    let hull = [
        [-0.4, 0.27],
        [0.1, 0.29],
        [0.18, 0.16],
        [0.42, 0.12],
        [0.36, -0.26],
        [-0.22, -0.28],
        [-0.28, -0.1],
        [-0.42, -0.06],
    ];
    pen.outlined(&hull, iron);
    pen.sprite(
        Sprite::Puff,
        [-0.15, 0.08],
        [0.3; 2],
        fade(hex(0xA05830), 0.7),
    );
    pen.disc(CENTER, 0.17, theme::OUTLINE);

    let thrown: Vec2 = burst.direction(1, TAU) * 0.75;
    let pen = &mut pen.part(thrown.into(), 1.0);
    pen.turn(TAU * burst.random(1, 1));
    pen.path(&[CENTER, [0.36, 0.0], [0.5, 0.08]], 0.08, iron);
    pen.disc(CENTER, 0.18, iron);
    pen.disc([-0.03, 0.0], 0.08, theme::OUTLINE);
}
