//! People from above, and the cameras that watch them.

use super::{Pen, pulse};
use crate::frame::{Look, Mood, Thing};
use crate::view::theme::*;
use crate::view::{Align2, Font, vec2};

pub(super) fn person(pen: &mut Pen, thing: &Thing, now: f64) {
    pen.face(thing.aim);
    if pen.radius == 0.0 {
        pen.radius = 6.0;
        pen.glow(4.0, CYAN, 0.4);
        pen.button(1.0, CYAN, 0.9);
        return pen.ring(1.8, fade(CYAN, 0.6));
    }
    pen.radius = pen.radius.max(3.0);
    let colour = match thing.look {
        Look::Guard => ORANGE,
        Look::Ghost => dim(CYAN, 0.62),
        _ => CYAN,
    };
    if thing.look == Look::Thief {
        pen.glow(2.8, CYAN, 0.3);
    }
    let stride = if matches!(thing.mood, Mood::Calm) && thing.look != Look::Ghost {
        0.0
    } else {
        pulse(now, 0.3) * 0.5
    };
    pen.disc([0.3 + stride, 0.8], 0.3, colour);
    pen.disc([0.3 - stride, -0.8], 0.3, colour);
    pen.button(0.95, colour, 0.36);
    pen.disc([0.1, 0.0], 0.58, colour);
    if thing.look == Look::Guard {
        pen.patch(
            &[[0.35, 0.5], [0.95, 0.32], [0.95, -0.32], [0.35, -0.5]],
            dim(ORANGE, 0.55),
        );
        pen.disc([0.1, 0.0], 0.16, GOLD);
    } else {
        pen.slab([0.2, 0.55], [-0.52, 0.52], NIGHT);
        [-0.22, 0.22]
            .into_iter()
            .for_each(|y| pen.disc([0.39, y], 0.11, TEXT));
    }
}

/// Its lens is at the eye, with the body behind.
pub(super) fn camera(pen: &mut Pen, sees: bool) {
    let light = if sees { RED } else { AMBER };
    pen.glow(1.8, light, 0.45);
    pen.disc([-0.45, 0.0], 0.72, NIGHT);
    pen.panel(
        &[[-0.1, 0.2], [0.5, 0.5], [0.5, -0.5], [-0.1, -0.2]],
        light,
        0.75,
    );
    pen.panel(
        &[[-1.15, 0.46], [-0.05, 0.46], [-0.05, -0.46], [-1.15, -0.46]],
        TEXT,
        0.42,
    );
    pen.disc([-0.78, 0.0], 0.17, light);
    if sees {
        pen.canvas.text(
            pen.at + vec2(pen.radius + 5.0, -4.0),
            Align2::CENTER_CENTER,
            "!",
            Font::Heading,
            RED,
        );
    }
}
