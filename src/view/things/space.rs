//! Rocks, ships and what orbits.

use super::{Pen, pulse};
use crate::frame::{Look, Mood, Thing};
use crate::geometry::{Shape, deg};
use crate::view::theme::*;
use crate::view::viewport::noise;
use crate::view::{Vec2, Viewport};
use std::f32::consts::TAU;

pub(super) fn body(pen: &mut Pen, view: &Viewport, thing: &Thing, now: f64) {
    match thing.look {
        Look::Rock => rock(pen, thing.tag.0),
        Look::Ship => {
            // A turning triangle's bounds change; its length does not.
            pen.radius = if let Shape::Circle(circle) = &thing.shape {
                view.length(circle.radius() * 1.2)
            } else {
                view.length(1.0)
            };
            pen.glow(2.0, CYAN, 0.22);
            if thing.heading.turn_to(thing.aim).degrees().abs() > 90.0 {
                let length = 1.55 + 0.25 * pulse(now, 1.3);
                pen.patch(&[[-0.4, 0.32], [-length, 0.0], [-0.4, -0.32]], ORANGE);
                pen.patch(&[[-0.4, 0.17], [-length * 0.7, 0.0], [-0.4, -0.17]], GOLD);
            }
            pen.panel(
                &[[0.85, 0.0], [-0.6, 0.6], [-0.38, 0.0], [-0.6, -0.6]],
                CYAN,
                0.38,
            );
            pen.patch(
                &[[0.42, 0.0], [0.0, 0.16], [-0.12, 0.0], [0.0, -0.16]],
                TEXT,
            );
            pen.radius *= 0.7;
        }
        Look::Phantom if thing.mood == Mood::Cloaked => pen.ring(
            1.0 + 0.15 * pulse(now, 0.11),
            fade(VIOLET, 0.1 + 0.05 * f64::from(pulse(now, 0.07))),
        ),
        Look::Phantom => {
            pen.glow(2.0, VIOLET, 0.3);
            pen.panel(
                &[
                    [1.0, 0.0],
                    [0.1, 0.4],
                    [-0.2, 1.0],
                    [-0.9, 0.45],
                    [-0.4, 0.0],
                    [-0.9, -0.45],
                    [-0.2, -1.0],
                    [0.1, -0.4],
                ],
                VIOLET,
                0.35,
            );
            pen.disc([0.15, 0.0], 0.18, TEXT);
        }
        Look::Raider => {
            pen.glow(1.8, PINK, 0.2);
            pen.panel(
                &[
                    [0.3, 0.0],
                    [0.35, 0.35],
                    [0.95, 0.5],
                    [0.1, 0.98],
                    [-0.7, 0.65],
                    [-0.95, 0.0],
                    [-0.7, -0.65],
                    [0.1, -0.98],
                    [0.95, -0.5],
                    [0.35, -0.35],
                ],
                PINK,
                0.3,
            );
            pen.disc([-0.2, 0.0], 0.28, PINK);
        }
        Look::Planet => {
            pen.glow(1.7, OCEAN, 0.6);
            pen.button(1.0, OCEAN, 0.42);
            for (at, size) in [
                ([0.35, 0.3], 0.3),
                ([0.1, 0.5], 0.24),
                ([0.52, 0.05], 0.18),
                ([-0.45, -0.25], 0.27),
                ([-0.2, -0.55], 0.2),
                ([-0.55, 0.4], 0.12),
                ([0.45, -0.58], 0.1),
            ] {
                pen.disc(at, size, dim(LEAF, 0.7));
            }
            pen.face(deg(-40.0));
            let limb = |squash: f32| {
                (0..=16)
                    .map(move |step| Vec2::angled(TAU * (step as f32 / 32.0 - 0.25)))
                    .map(move |at| [at.x * squash, at.y * 0.99])
            };
            let night: Vec<[f32; 2]> = limb(0.99).chain(limb(0.4).rev()).collect();
            pen.canvas.fill(&pen.points(&night), fade(NIGHT, 0.4));
        }
        Look::Station => {
            for [x, y] in [[0.5, 1.0], [-1.0, -0.5]] {
                pen.panel(&[[-0.38, x], [0.38, x], [0.38, y], [-0.38, y]], OCEAN, 0.5);
            }
            pen.line([-0.95, 0.0], [0.95, 0.0], 2.5, STEEL);
            pen.button(0.55, ORANGE, 0.35);
            pen.disc([0.0; 2], 0.2, ORANGE);
        }
        look => {
            let colour = if look == Look::Drone { CYAN } else { ORANGE };
            pen.glow(2.6, colour, 0.35);
            pen.panel(
                &[[1.0, 0.0], [0.0, 1.0], [-1.0, 0.0], [0.0, -1.0]],
                colour,
                0.4,
            );
            pen.disc([0.0; 2], 0.3, TEXT);
        }
    }
}

/// Its crags stray only a little from the circle that it collides as.
fn rock(pen: &mut Pen, seed: u32) {
    const CRAGS: u32 = 13;
    let crag = |index: u32| {
        Vec2::angled(TAU * (index as f32 + 0.55 * noise(seed, index)) / CRAGS as f32)
            * (0.86 + 0.22 * noise(seed, index + 20))
    };
    let rim: Vec<[f32; 2]> = (0..CRAGS).map(|index| crag(index).into()).collect();
    let points = pen.points(&rim);
    let peak = pen.point([0.18, 0.12]);
    for (from, to) in points.iter().zip(points.iter().cycle().skip(1)) {
        // Each facet is lit from the upper left.
        let lit = (from.lerp(*to, 0.5) - pen.at)
            .normalized()
            .dot(Vec2::new(-0.6, -0.8));
        let colour = dim(STONE, 0.24 + 0.11 * lit);
        pen.canvas
            .fan((peak, colour), [(*from, colour), (*to, colour)].into_iter());
    }
    pen.canvas.outline(points, LINE, dim(STONE, 0.9));
    for crater in 0..3 {
        let at = Vec2::angled(TAU * (crater as f32 + 0.6 * noise(seed, 40 + crater)) / 3.0) * 0.5;
        pen.disc(
            at.into(),
            0.08 + 0.1 * noise(seed, 50 + crater),
            dim(STONE, 0.1),
        );
    }
}
