//! Tanks, and what everything fires.

use super::Pen;
use crate::frame::{Look, Mood, Thing};
use crate::view::Viewport;
use crate::view::theme::*;

pub(super) fn tank(pen: &mut Pen, thing: &Thing, now: f64) {
    let (colour, turret, length, barrels): (_, f32, f32, &[f32]) = match thing.look {
        Look::PlayerTank => (CYAN, 0.46, 1.45, &[0.0]),
        Look::ScoutTank => (VIOLET, 0.38, 1.15, &[0.0]),
        Look::GunnerTank => (PINK, 0.42, 1.9, &[0.0]),
        _ => (ORANGE, 0.6, 1.4, &[-0.24, 0.24]),
    };
    if thing.look == Look::PlayerTank {
        pen.glow(2.4, CYAN, 0.2);
    }
    let roll = if thing.mood == Mood::Calm {
        0.0
    } else {
        (now * 0.12).fract() as f32
    };
    for side in [[0.56, 0.98], [-0.98, -0.56]] {
        pen.slab([-0.98, 0.98], side, dim(colour, 0.2));
        for link in 0..6 {
            let x = -0.94 + (link as f32 + roll) * 0.315;
            pen.line([x, side[0]], [x, side[1]], 1.4, dim(colour, 0.6));
        }
    }
    pen.panel(
        &[
            [-0.82, 0.6],
            [0.6, 0.6],
            [0.86, 0.34],
            [0.86, -0.34],
            [0.6, -0.6],
            [-0.82, -0.6],
        ],
        colour,
        0.32,
    );
    pen.face(thing.aim);
    for &y in barrels {
        pen.slab([0.0, length], [y - 0.11, y + 0.11], colour);
        pen.slab(
            [length - 0.22, length],
            [y - 0.17, y + 0.17],
            colour.lerp_to_gamma(TEXT, 0.5),
        );
    }
    pen.button(turret, colour, 0.6);
    pen.disc([-0.08, 0.0], turret * 0.36, dim(colour, 0.2));
}

pub(super) fn shot(pen: &mut Pen, view: &Viewport, thing: &Thing) {
    let colour = if thing.look == Look::Shot { CYAN } else { RED };
    pen.radius = pen.radius.max(view.length(0.12)).max(2.4);
    pen.glow(4.0, colour, 0.5);
    pen.patch(&[[0.0, 0.9], [-6.0, 0.0], [0.0, -0.9]], fade(colour, 0.55));
    pen.disc([0.0; 2], 1.0, colour.lerp_to_gamma(TEXT, 0.6));
}
