//! Walls, furniture, and the things that are picked up.

use super::{Pen, fill, pulse, trace};
use crate::frame::{Look, Mood, Thing};
use crate::geometry::Shape;
use crate::view::theme::*;
use crate::view::viewport::noise;
use crate::view::{Align2, Font, Vec2, Viewport, vec2};
use std::f32::consts::TAU;

pub(super) fn solid(pen: &mut Pen, view: &Viewport, thing: &Thing) {
    let (shape, area) = (&thing.shape, view.rect(&thing.shape.bounds()));
    let (body, edge) = match thing.look {
        Look::Glass => (fade(GLASS, 0.16), fade(GLASS, 0.85)),
        Look::Crate => (dim(WOOD, 0.32), dim(WOOD, 0.9)),
        Look::Brick => (dim(BRICK, 0.3 + 0.35 * thing.health as f32), NIGHT),
        Look::Steel => (dim(STEEL, 0.3), dim(STEEL, 0.85)),
        Look::Plant | Look::Bush => (dim(LEAF, 0.25), dim(LEAF, 0.55)),
        Look::Figure => (
            fade(
                CYAN,
                if matches!(shape, Shape::Point(_)) {
                    1.0
                } else {
                    0.24
                },
            ),
            CYAN,
        ),
        Look::OtherFigure => (fade(VIOLET, 0.2), VIOLET),
        _ => return fill(pen.canvas, view, shape, WALL),
    };
    fill(pen.canvas, view, shape, body);
    trace(pen.canvas, view, shape, LINE, edge);
    (pen.at, pen.forward) = (area.center(), Vec2::X);
    match (thing.look, shape) {
        _ if pen.radius < 4.0 => {}
        (Look::Crate, Shape::Rect(_)) => {
            let inner = area.shrink((pen.radius * 0.22).min(6.0));
            pen.canvas.frame(inner, 1.0, dim(WOOD, 0.55));
            pen.canvas
                .line(inner.left_top(), inner.right_bottom(), 1.0, dim(WOOD, 0.55));
            pen.canvas
                .line(inner.right_top(), inner.left_bottom(), 1.0, dim(WOOD, 0.55));
        }
        (Look::Brick, _) => {
            let mortar = dim(BRICK, 0.16);
            [
                ([-1.0, 0.0], [1.0, 0.0]),
                ([-0.3, 0.0], [-0.3, 1.0]),
                ([0.4, 0.0], [0.4, -1.0]),
            ]
            .into_iter()
            .for_each(|(from, to)| pen.line(from, to, 1.2, mortar));
            if thing.health < 1.0 {
                pen.canvas.path(
                    pen.points(&[
                        [-0.9, 0.7],
                        [-0.2, 0.3],
                        [-0.35, -0.2],
                        [0.3, -0.4],
                        [0.6, -0.95],
                    ]),
                    2.0,
                    NIGHT,
                );
            }
        }
        (Look::Steel, _) => {
            pen.slab([-0.6, 0.6], [-0.6, 0.6], dim(STEEL, 0.42));
            [[-0.8, -0.8], [0.8, -0.8], [0.8, 0.8], [-0.8, 0.8]]
                .into_iter()
                .for_each(|rivet| pen.disc(rivet, 0.06, STEEL));
        }
        (Look::Plant | Look::Bush, Shape::Circle(_)) => {
            for (leaves, reach, size, shade) in [
                (8, 0.66, 0.33, 0.42),
                (5, 0.34, 0.3, 0.62),
                (1, 0.0, 0.22, 0.85),
            ] {
                for leaf in 0..leaves {
                    let at = Vec2::angled(
                        TAU * (leaf as f32 + noise(thing.tag.0, leaves)) / leaves as f32,
                    ) * reach;
                    pen.disc(
                        at.into(),
                        size,
                        dim(LEAF, shade + 0.12 * noise(thing.tag.0, leaf)),
                    );
                }
            }
        }
        _ => {}
    }
}

pub(super) fn prize(pen: &mut Pen, thing: &Thing, now: f64) {
    let beat = pulse(now + f64::from(thing.tag.0) * 9.0, 0.06);
    match thing.look {
        Look::Start => {
            pen.radius = pen.radius.max(6.0);
            pen.ring(1.5, fade(CYAN, 0.3));
        }
        Look::Exit => {
            let open = thing.mood != Mood::Locked;
            let colour = if open { GREEN } else { dim(GREEN, 0.5) };
            pen.button(0.95, colour, if open { 0.22 } else { 0.1 });
            if open {
                pen.ring(1.12 + 0.07 * beat, fade(GREEN, 0.45));
            } else {
                pen.slab([-0.17, 0.17], [-0.68, -0.42], colour);
                pen.canvas
                    .ring(pen.point([0.0, -0.42]), pen.radius * 0.11, 1.4, colour);
            }
            pen.canvas.text(
                pen.at - vec2(0.0, if open { 0.0 } else { 3.0 }),
                Align2::CENTER_CENTER,
                "EXIT",
                Font::Small,
                if open { GREEN } else { dim(GREEN, 0.8) },
            );
        }
        Look::Loot => {
            pen.radius = pen.radius.max(12.0);
            pen.glow(1.25, GOLD, 0.3);
            pen.at.y += beat * 1.5;
            pen.patch(
                &[
                    [-0.28, 0.36],
                    [0.28, 0.36],
                    [0.5, 0.1],
                    [0.0, -0.48],
                    [-0.5, 0.1],
                ],
                GOLD,
            );
            pen.patch(&[[-0.5, 0.1], [-0.17, 0.1], [0.0, -0.48]], AMBER);
            pen.patch(&[[0.5, 0.1], [0.17, 0.1], [0.0, -0.48]], dim(AMBER, 0.8));
            pen.patch(&[[-0.17, 0.1], [0.0, 0.36], [0.17, 0.1]], TEXT);
        }
        look => {
            let colour = if look == Look::Repair {
                GREEN
            } else if look == Look::RapidFire {
                GOLD
            } else {
                CYAN
            };
            pen.glow(2.0 + 0.2 * beat, colour, 0.3);
            pen.button(1.0, colour, 0.2);
            match look {
                Look::Repair => [
                    ([-0.55, 0.55], [-0.17, 0.17]),
                    ([-0.17, 0.17], [-0.55, 0.55]),
                ]
                .into_iter()
                .for_each(|(x, y)| pen.slab(x, y, colour)),
                Look::RapidFire => [-0.5, 0.0]
                    .into_iter()
                    .for_each(|x| pen.patch(&[[x, 0.45], [x + 0.6, 0.0], [x, -0.45]], colour)),
                Look::ExtraLife => {
                    pen.canvas
                        .text(pen.at, Align2::CENTER_CENTER, "+1", Font::Strong, colour);
                }
                _ => {
                    pen.ring(0.55, fade(colour, 0.6));
                    pen.disc((Vec2::angled(now as f32 * 0.1) * 0.55).into(), 0.22, colour);
                }
            }
        }
    }
}
