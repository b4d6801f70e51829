//! The tops of round solids.

use crate::frame::{Look, Thing};
use crate::geometry::Angle;
use crate::view::art::Art;
use crate::view::canvas::Canvas;
use crate::view::moment::Moment;
use crate::view::noise::noise;
use crate::view::pen::{CENTER, Pen, TOWARD_LIGHT, ellipse, lit_by, mirrored, toothed};
use crate::view::screen::{Color32, Vec2};
use crate::view::theme::{self, hex, pale, shade};
use crate::view::tiled::stamp;
use crate::view::viewport::Viewport;
use std::f32::consts::TAU;

pub fn draw(canvas: &mut Canvas, moment: &Moment, thing: &Thing, colour: Color32) {
    let pen = &mut pen_for(canvas, &moment.view, thing);
    match thing.look {
        Look::Column => column(pen, colour),
        Look::Statue => statue(pen, colour, thing.tag.0),
        Look::Barrel => barrel(pen, colour),
        Look::Cog => cog(pen, moment.backdrop_time()),
        Look::Steel | Look::Machine => {
            pen.ball(CENTER, 0.72, colour);
            pen.ring(0.86, 0.06, pale(colour, 0.4));
        }
        Look::Crate | Look::Desk | Look::Bench | Look::Shelf | Look::Case => {
            pen.disc(CENTER, 0.8, shade(colour, 0.75));
            pen.ring(0.8, 0.05, pale(colour, 0.3));
        }
        _ => {}
    }
}

pub fn plant(canvas: &mut Canvas, view: &Viewport, thing: &Thing) {
    let pen = &mut pen_for(canvas, view, thing);
    let random = |index| noise(thing.tag.0, index);
    // Only a little, since its light is painted in.
    pen.turn(random(0) - 0.5);
    pen.radius *= 1.06;
    let art = if thing.look == Look::Bush {
        Art::Bush
    } else {
        Art::Palm
    };
    stamp(
        pen,
        art,
        Color32::WHITE.lerp_to_gamma(hex(0xB8E0C8), random(1)),
    );
}

fn pen_for<'a, 'fonts>(
    canvas: &'a mut Canvas<'fonts>,
    view: &'a Viewport,
    thing: &Thing,
) -> Pen<'a, 'fonts> {
    let bounds = thing.shape.bounds();
    let radius = bounds.size().x / 2.0;
    Pen::new(canvas, view, bounds.center(), Angle::ZERO, radius)
}

/// Fluted, with a capital.
fn column(pen: &mut Pen, stone: Color32) {
    const FLUTES: u32 = 16;
    pen.disc(CENTER, 0.9, shade(stone, 0.5));
    let toward_light = pen.local(TOWARD_LIGHT);
    for flute in 0..FLUTES {
        let outward = Vec2::angled(TAU * flute as f32 / FLUTES as f32);
        let colour = lit_by(stone, outward.dot(toward_light));
        pen.line(
            (outward * 0.6).into(),
            (outward * 0.88).into(),
            0.21,
            colour,
        );
    }
    pen.disc(CENTER, 0.66, pale(stone, 0.3));
    pen.ring(0.66, 0.04, shade(stone, 0.45));
    pen.ring(0.42, 0.06, hex(0xC8A050));
}

/// A winged figure on a plinth.
fn statue(pen: &mut Pen, plinth: Color32, seed: u32) {
    let marble = hex(0xF4F0E8);
    pen.disc(CENTER, 0.86, shade(plinth, 0.6));
    pen.ring(0.86, 0.05, hex(0xC8A050));
    pen.turn(-TAU / 4.0 + noise(seed, 0) - 0.5);
    let wings = [
        [0.05, 0.0],
        [0.12, 0.5],
        [-0.12, 0.82],
        [-0.26, 0.6],
        [-0.46, 0.62],
        [-0.44, 0.38],
        [-0.64, 0.32],
        [-0.3, 0.0],
    ];
    pen.outlined(&mirrored(&wings), shade(marble, 0.85));
    pen.outlined(&ellipse([0.1, 0.0], [0.22, 0.42]), marble);
    pen.ball([0.18, 0.0], 0.2, marble);
}

fn barrel(pen: &mut Pen, paint: Color32) {
    pen.ring(0.88, 0.1, pale(paint, 0.3));
    pen.disc(CENTER, 0.78, shade(paint, 0.75));
    pen.ring(0.5, 0.05, shade(paint, 0.5));
    pen.ball([0.35, 0.3], 0.14, theme::STEEL);
}

/// `now` is in ticks.
fn cog(pen: &mut Pen, now: f64) {
    let brass = hex(0xE8B858);
    let radius = f64::from(pen.radius) / pen.view.zoom;
    pen.turn((now * 0.006 / radius % std::f64::consts::TAU) as f32);
    pen.outlined(&toothed(14, 0.8), brass);
    pen.disc(CENTER, 0.6, shade(brass, 0.3));
    for _ in 0..5 {
        pen.line(CENTER, [0.62, 0.0], 0.16, shade(brass, 0.9));
        pen.turn(TAU / 5.0);
    }
    pen.ring(0.62, 0.05, pale(brass, 0.5));
    pen.ball(CENTER, 0.22, theme::STEEL);
}
