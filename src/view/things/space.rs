//! Ships, rocks and what orbits.

use super::pen::{CENTER, LocalPoint, Pen, pulse};
use crate::frame::{Mood, Thing};
use crate::geometry::{Shape, deg};
use crate::view::noise::noise;
use crate::view::screen::{Color32, Vec2, vec2};
use crate::view::theme::{self, dim, fade};
use std::f32::consts::TAU;

const SHIP_HULL: [LocalPoint; 4] = [[0.85, 0.0], [-0.6, 0.6], [-0.38, 0.0], [-0.6, -0.6]];
const SHIP_COCKPIT: [LocalPoint; 4] = [[0.42, 0.0], [0.0, 0.16], [-0.12, 0.0], [0.0, -0.16]];
const RAIDER_HULL: [LocalPoint; 10] = [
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
];
const PHANTOM_HULL: [LocalPoint; 8] = [
    [1.0, 0.0],
    [0.1, 0.4],
    [-0.2, 1.0],
    [-0.9, 0.45],
    [-0.4, 0.0],
    [-0.9, -0.45],
    [-0.2, -1.0],
    [0.1, -0.4],
];
const DRONE_HULL: [LocalPoint; 4] = [[1.0, 0.0], [0.0, 1.0], [-1.0, 0.0], [0.0, -1.0]];
const SOLAR_PANELS: [[LocalPoint; 4]; 2] = [
    [[-0.38, 0.5], [0.38, 0.5], [0.38, 1.0], [-0.38, 1.0]],
    [[-0.38, -1.0], [0.38, -1.0], [0.38, -0.5], [-0.38, -0.5]],
];
/// Each one's centre and radius.
const ISLANDS: [(LocalPoint, f32); 7] = [
    ([0.35, 0.3], 0.3),
    ([0.1, 0.5], 0.24),
    ([0.52, 0.05], 0.18),
    ([-0.45, -0.25], 0.27),
    ([-0.2, -0.55], 0.2),
    ([-0.55, 0.4], 0.12),
    ([0.45, -0.58], 0.1),
];

const ROCK_CORNERS: u32 = 13;
const ROCK_CRATERS: u32 = 3;
/// Rocks are lit from the upper left of the screen.
const TOWARD_LIGHT: Vec2 = vec2(-0.6, -0.8);

pub fn ship(pen: &mut Pen, thing: &Thing, now: f64) {
    // A triangle's bounds change as it turns, so they cannot give its size.
    let size = match &thing.shape {
        Shape::Circle(circle) => circle.radius() * 1.2,
        _ => 1.0,
    };
    pen.radius = pen.view.length(size);
    pen.glow(2.0, theme::CYAN, 0.22);

    // A ship's aim is the way that its exhaust goes.
    let is_thrusting = thing.heading.turn_to(thing.aim).degrees().abs() > 90.0;
    if is_thrusting {
        let length = 1.55 + 0.25 * pulse(now, 1.3);
        flame(pen, length, 0.32, theme::ORANGE);
        flame(pen, length * 0.7, 0.17, theme::GOLD);
    }
    pen.outlined_polygon(&SHIP_HULL, theme::CYAN, 0.38);
    pen.convex(&SHIP_COCKPIT, theme::TEXT);

    // Its shield, which is drawn next, fits closely.
    pen.radius *= 0.7;
}

fn flame(pen: &mut Pen, length: f32, half_width: f32, colour: Color32) {
    let corners = [[-0.4, half_width], [-length, 0.0], [-0.4, -half_width]];
    pen.convex(&corners, colour);
}

pub fn raider(pen: &mut Pen) {
    pen.glow(1.8, theme::PINK, 0.2);
    pen.outlined_polygon(&RAIDER_HULL, theme::PINK, 0.3);
    pen.disc([-0.2, 0.0], 0.28, theme::PINK);
}

/// While it is cloaked it is only a shimmer.
pub fn phantom(pen: &mut Pen, thing: &Thing, now: f64) {
    if thing.mood == Mood::Cloaked {
        let radius = 1.0 + 0.15 * pulse(now, 0.11);
        let opacity = 0.1 + 0.05 * f64::from(pulse(now, 0.07));
        pen.ring(radius, fade(theme::VIOLET, opacity));
        return;
    }
    pen.glow(2.0, theme::VIOLET, 0.3);
    pen.outlined_polygon(&PHANTOM_HULL, theme::VIOLET, 0.35);
    pen.disc([0.15, 0.0], 0.18, theme::TEXT);
}

pub fn drone(pen: &mut Pen, colour: Color32) {
    pen.glow(2.6, colour, 0.35);
    pen.outlined_polygon(&DRONE_HULL, colour, 0.4);
    pen.disc(CENTER, 0.3, theme::TEXT);
}

pub fn station(pen: &mut Pen) {
    for panel in &SOLAR_PANELS {
        pen.outlined_polygon(panel, theme::OCEAN, 0.5);
    }
    pen.line([-0.95, 0.0], [0.95, 0.0], 2.5, theme::STEEL);
    pen.outlined_disc(0.55, theme::ORANGE, 0.35);
    pen.disc(CENTER, 0.2, theme::ORANGE);
}

pub fn planet(pen: &mut Pen) {
    pen.glow(1.7, theme::OCEAN, 0.6);
    pen.outlined_disc(1.0, theme::OCEAN, 0.42);
    for (center, radius) in ISLANDS {
        pen.disc(center, radius, dim(theme::LEAF, 0.7));
    }

    // Its night side is a crescent, which does not turn with it.
    pen.face(deg(-40.0));
    let mut crescent = half_ellipse(0.99);
    crescent.extend(half_ellipse(0.4).into_iter().rev());
    let shadow = fade(theme::NIGHT, 0.4);
    pen.canvas.fill(&pen.points(&crescent), shadow);
}

/// From one pole to the other, bulging forward by `depth`.
fn half_ellipse(depth: f32) -> Vec<LocalPoint> {
    let mut points = Vec::new();
    for index in 0..=16 {
        let on_circle = Vec2::angled(TAU * (index as f32 / 32.0 - 0.25));
        points.push([on_circle.x * depth, on_circle.y * 0.99]);
    }
    points
}

pub fn rock(pen: &mut Pen, thing: &Thing) {
    let seed = thing.tag.0;
    let corners = pen.points(&rock_outline(seed));
    let peak = pen.point([0.18, 0.12]);
    for (index, &from) in corners.iter().enumerate() {
        let to = corners[(index + 1) % corners.len()];
        let outward = (from.lerp(to, 0.5) - pen.at).normalized();
        let colour = dim(theme::STONE, 0.24 + 0.11 * outward.dot(TOWARD_LIGHT));
        let edge = [(from, colour), (to, colour)];
        pen.canvas.fan((peak, colour), edge);
    }
    let rim_colour = dim(theme::STONE, 0.9);
    pen.canvas.outline(corners, theme::LINE, rim_colour);

    for crater in 0..ROCK_CRATERS {
        let jitter = 0.6 * noise(seed, 40 + crater);
        let angle = TAU * (crater as f32 + jitter) / ROCK_CRATERS as f32;
        let center = Vec2::angled(angle) * 0.5;
        let radius = 0.08 + 0.1 * noise(seed, 50 + crater);
        pen.disc(center.into(), radius, dim(theme::STONE, 0.1));
    }
}

/// It strays only a little from the circle that the rock collides as.
fn rock_outline(seed: u32) -> Vec<LocalPoint> {
    let mut corners = Vec::new();
    for index in 0..ROCK_CORNERS {
        let jitter = 0.55 * noise(seed, index);
        let angle = TAU * (index as f32 + jitter) / ROCK_CORNERS as f32;
        let distance = 0.86 + 0.22 * noise(seed, index + 20);
        corners.push((Vec2::angled(angle) * distance).into());
    }
    corners
}
