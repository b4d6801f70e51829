//! Tanks, and the shots that everything fires.

use super::pen::{CENTER, LocalPoint, Pen};
use crate::frame::{Mood, Thing};
use crate::view::screen::Color32;
use crate::view::theme::{self, dim, fade};

const HULL: [LocalPoint; 6] = [
    [-0.82, 0.6],
    [0.6, 0.6],
    [0.86, 0.34],
    [0.86, -0.34],
    [0.6, -0.6],
    [-0.82, -0.6],
];
const TREAD_LINKS: u32 = 6;
const SHOT_TRAIL: [LocalPoint; 3] = [[0.0, 0.9], [-6.0, 0.0], [0.0, -0.9]];

/// What tells one kind of tank from another.
struct Style {
    colour: Color32,
    turret_radius: f32,
    barrel_length: f32,
    /// How far each barrel is to the side.
    barrels: &'static [f32],
}

pub fn player(pen: &mut Pen, thing: &Thing, now: f64) {
    let style = Style {
        colour: theme::CYAN,
        turret_radius: 0.46,
        barrel_length: 1.45,
        barrels: &[0.0],
    };
    pen.glow(2.4, theme::CYAN, 0.2);
    tank(pen, thing, now, &style);
}

pub fn scout(pen: &mut Pen, thing: &Thing, now: f64) {
    let style = Style {
        colour: theme::VIOLET,
        turret_radius: 0.38,
        barrel_length: 1.15,
        barrels: &[0.0],
    };
    tank(pen, thing, now, &style);
}

pub fn gunner(pen: &mut Pen, thing: &Thing, now: f64) {
    let style = Style {
        colour: theme::PINK,
        turret_radius: 0.42,
        barrel_length: 1.9,
        barrels: &[0.0],
    };
    tank(pen, thing, now, &style);
}

pub fn heavy(pen: &mut Pen, thing: &Thing, now: f64) {
    let style = Style {
        colour: theme::ORANGE,
        turret_radius: 0.6,
        barrel_length: 1.4,
        barrels: &[-0.24, 0.24],
    };
    tank(pen, thing, now, &style);
}

fn tank(pen: &mut Pen, thing: &Thing, now: f64, style: &Style) {
    let roll = if thing.mood == Mood::Calm {
        0.0
    } else {
        (now * 0.12).fract() as f32
    };
    tread(pen, [0.56, 0.98], roll, style.colour);
    tread(pen, [-0.98, -0.56], roll, style.colour);
    pen.outlined_polygon(&HULL, style.colour, 0.32);
    pen.face(thing.aim);
    turret(pen, style);
}

/// `roll` is how far the links have moved on, from 0 to 1 of the gap between two.
fn tread(pen: &mut Pen, [right, left]: [f32; 2], roll: f32, colour: Color32) {
    pen.rect([-0.98, 0.98], [right, left], dim(colour, 0.2));
    for link in 0..TREAD_LINKS {
        let x = -0.94 + (link as f32 + roll) * 0.315;
        pen.line([x, right], [x, left], 1.4, dim(colour, 0.6));
    }
}

fn turret(pen: &mut Pen, style: &Style) {
    let colour = style.colour;
    let length = style.barrel_length;
    let muzzle_colour = colour.lerp_to_gamma(theme::TEXT, 0.5);
    for &y in style.barrels {
        pen.rect([0.0, length], [y - 0.11, y + 0.11], colour);
        pen.rect([length - 0.22, length], [y - 0.17, y + 0.17], muzzle_colour);
    }
    pen.outlined_disc(style.turret_radius, colour, 0.6);
    let hatch_radius = style.turret_radius * 0.36;
    pen.disc([-0.08, 0.0], hatch_radius, dim(colour, 0.2));
}

/// A shot may be a point, so it is given some size.
pub fn shot(pen: &mut Pen, colour: Color32) {
    pen.radius = pen.radius.max(pen.view.length(0.12)).max(2.4);
    pen.glow(4.0, colour, 0.5);
    pen.convex(&SHOT_TRAIL, fade(colour, 0.55));
    pen.disc(CENTER, 1.0, colour.lerp_to_gamma(theme::TEXT, 0.6));
}
