//! The ship, and all that orbits. `now` is in ticks.

use crate::frame::Thing;
use crate::geometry::Shape;
use crate::view::pen::{
    CENTER, LocalPoint, Pen, TOWARD_LIGHT, chamfered, ellipse, lit_by, mirrored, pulse, rect,
};
use crate::view::screen::{Color32, flip_y};
use crate::view::sprites::Sprite;
use crate::view::theme::{self, fade, hex, pale, shade};

// Each is a left half, from the nose to the tail.
const SHIP_WING: [LocalPoint; 6] = [
    [0.45, 0.0],
    [0.05, 0.3],
    [-0.35, 0.72],
    [-0.72, 0.72],
    [-0.52, 0.3],
    [-0.52, 0.0],
];
const SHIP_BODY: [LocalPoint; 5] = [
    [1.0, 0.0],
    [0.5, 0.17],
    [-0.2, 0.27],
    [-0.66, 0.2],
    [-0.66, 0.0],
];

pub fn ship(pen: &mut Pen, thing: &Thing, now: f64) {
    // A triangle's bounds change as it turns, so they cannot give its size.
    let size = match &thing.shape {
        Shape::Circle(circle) => circle.radius() * 1.2,
        _ => 1.1,
    };
    pen.radius = pen.view.length(size);
    pen.glow(CENTER, 2.6, fade(theme::CYAN, 0.35));
    wake(pen, thing);

    // A ship's aim is the way that its exhaust goes.
    let is_thrusting = thing.heading.turn_to(thing.aim).degrees().abs() > 90.0;
    hull_and_flame(pen, if is_thrusting { 1.3 } else { 0.2 }, now);
}

/// The player's ship, with a flame of some length.
pub fn hull_and_flame(pen: &mut Pen, flame: f32, now: f64) {
    let flickering = flame * (1.0 + 0.2 * pulse(now, 1.3));
    exhaust(pen, [-0.66, 0.0], flickering, theme::CYAN);

    hull(pen, &SHIP_WING, hex(0x2898C0));
    for side in [-1.0, 1.0] {
        pen.line([-0.66, side * 0.68], [0.05, side * 0.68], 0.1, theme::CYAN);
    }
    hull(pen, &SHIP_BODY, hex(0xDCE8F4));
    pen.convex(&ellipse([0.22, 0.0], [0.3, 0.11]), hex(0x104868));
    pen.glow([0.3, 0.0], 0.3, theme::CYAN);
}

pub fn drone(pen: &mut Pen, colour: Color32, now: f64) {
    pen.glow(CENTER, 3.4, fade(colour, 0.55));
    pen.turn((now * 0.08 % std::f64::consts::TAU) as f32);
    for _ in 0..3 {
        pen.outlined(&[[0.2, 0.5], [1.25, 0.0], [0.2, -0.5]], colour);
        pen.turn(std::f32::consts::TAU / 3.0);
    }
    pen.ball(CENTER, 0.55, hex(0x687088));
    pen.glow(CENTER, 0.9, Color32::WHITE);
}

pub fn station(pen: &mut Pen, now: f64) {
    let cells = hex(0x3058B8);
    pen.glow(CENTER, 2.0, fade(theme::ORANGE, 0.3));
    pen.line([0.0, -1.0], [0.0, 1.0], 0.14, theme::STEEL);
    for [near, far] in [[0.55, 1.1], [-1.1, -0.55]] {
        pen.outlined(&rect([-0.62, 0.62], [near, far]), cells);
        for x in [-0.31, 0.0, 0.31] {
            pen.line([x, near], [x, far], 0.04, pale(cells, 0.5));
        }
    }
    pen.bevelled(
        &chamfered([-0.95, 0.95], [-0.2, 0.2], 0.1),
        0.06,
        theme::STEEL,
    );
    pen.bevelled(
        &chamfered([-0.5, 0.5], [-0.5, 0.5], 0.28),
        0.12,
        hex(0xD87840),
    );
    pen.disc(CENTER, 0.2, theme::OUTLINE);
    let beacon = 0.7 + 0.3 * f64::from(pulse(now, 0.1));
    pen.glow(CENTER, 0.6, fade(theme::GOLD, beacon));
}

/// A shape that slopes away on each side of its spine, from its left half.
pub fn hull(pen: &mut Pen, left: &[LocalPoint], colour: Color32) {
    let left_facing = pen.local(TOWARD_LIGHT).y * 0.6;
    let right: Vec<LocalPoint> = left.iter().map(|&[x, y]| [x, -y]).collect();
    for (half, facing) in [(left, left_facing), (&right, -left_facing)] {
        let corners = pen.points(half);
        pen.canvas.fill(&corners, lit_by(colour, facing));
    }
    let corners = pen.points(&mirrored(left));
    pen.canvas
        .outline(corners, pen.outline_width(), shade(colour, 0.3));
}

pub fn exhaust(pen: &mut Pen, [x, y]: LocalPoint, length: f32, colour: Color32) {
    let plume = [length + 0.4, 0.6];
    pen.sprite(
        Sprite::Glow,
        [x - length * 0.4, y],
        plume,
        colour.additive(),
    );
    let flame = [[x, y + 0.15], [x - length, y], [x, y - 0.15]];
    pen.convex(&flame, pale(colour, 0.7));
}

/// Faint trails from the wing tips, along the way that it has come.
fn wake(pen: &mut Pen, thing: &Thing) {
    let behind = flip_y(-thing.gait.velocity) * pen.view.length(0.22);
    let colour = fade(theme::CYAN, 0.4).additive();
    for side in [-1.0, 1.0] {
        let tip = pen.point([-0.66, side * 0.68]);
        let across = behind.normalized().rot90() * pen.radius * 0.07;
        let near = [(tip + across, colour), (tip - across, colour)];
        pen.canvas.fan((tip + behind, Color32::TRANSPARENT), near);
    }
}
