//! The tops of rectangular solids. The pen is in world units, with x along the longer side, and
//! `half` is half of the length and the width.

use crate::frame::{Look, Thing};
use crate::geometry::{Angle, Rect, deg};
use crate::view::canvas::Canvas;
use crate::view::moment::Moment;
use crate::view::noise::noise;
use crate::view::pen::{CENTER, Pen, centered, chamfered, rect, spaced};
use crate::view::screen::{Color32, Vec2, vec2};
use crate::view::theme::{self, fade, hex, pale, shade};

/// In world units. Anything narrower is left plain.
const LEAST_WIDTH: f64 = 0.6;
const PAPER: Color32 = hex(0xF0E8D4);
const BRASS: Color32 = hex(0xF0C060);
const BINDINGS: [Color32; 6] = [
    hex(0xC85048),
    hex(0x4C80C8),
    hex(0xE0B858),
    hex(0x58A878),
    hex(0xE0D8C8),
    hex(0x9868B0),
];

pub fn draw(canvas: &mut Canvas, moment: &Moment, thing: &Thing, area: &Rect, colour: Color32) {
    let size = area.size();
    if size.min_element() < LEAST_WIDTH {
        return;
    }
    let heading = if size.y > size.x {
        deg(90.0)
    } else {
        Angle::ZERO
    };
    let half = vec2(size.max_element() as f32, size.min_element() as f32) / 2.0;
    let pen = &mut Pen::new(canvas, &moment.view, area.center(), heading, 1.0);
    // Small enough to be added to.
    let seed = thing.tag.0 % 1_000_000;
    match thing.look {
        Look::Steel => steel(pen, half, colour),
        Look::Crate => crates(pen, half, colour, seed),
        Look::Desk => desk(pen, half, colour, seed),
        Look::Bench => bench(pen, half),
        Look::Shelf => shelf(pen, half, colour, seed),
        Look::Case => display_case(pen, half, colour, seed),
        Look::Machine => machine(pen, half, colour, moment.backdrop_time()),
        _ => {}
    }
}

fn inside(half: Vec2, margin: f32) -> Vec2 {
    half - Vec2::splat(margin)
}

fn steel(pen: &mut Pen, half: Vec2, colour: Color32) {
    pen.bevelled(&centered(half), 0.1, colour);
    let plate = inside(half, 0.26);
    let panel = chamfered([-plate.x, plate.x], [-plate.y, plate.y], plate.y * 0.4);
    pen.convex(&panel, shade(colour, 0.72));
    for y in spaced(plate.y * 0.6, 0.3) {
        let reach = plate.x - plate.y * 0.35;
        pen.line([-reach, y], [reach, y], 0.12, pale(colour, 0.1));
    }
    for bolt in centered(plate) {
        pen.disc(bolt, 0.07, pale(colour, 0.6));
    }
}

/// A long one is a row of them.
fn crates(pen: &mut Pen, half: Vec2, colour: Color32, seed: u32) {
    let row = spaced(half.x, half.y * 2.2);
    let each = vec2(half.x / row.len() as f32, half.y);
    for (index, x) in row.enumerate() {
        let timber = shade(colour, 0.85 + 0.3 * noise(seed, index as u32));
        let pen = &mut pen.part([x, 0.0], 1.0);
        pen.bevelled(&centered(each), 0.05, timber);
        let lid = inside(each, 0.2);
        pen.outlined(&centered(lid), shade(timber, 0.72));
        for y in spaced(lid.y, 0.34) {
            pen.line([-lid.x, y], [lid.x, y], 0.025, shade(timber, 0.45));
        }
        let [first, second, third, fourth] = centered(inside(lid, 0.04));
        for (from, to) in [(first, third), (second, fourth)] {
            pen.line(from, to, 0.22, shade(timber, 0.4));
            pen.line(from, to, 0.16, timber);
        }
    }
}

fn desk(pen: &mut Pen, half: Vec2, colour: Color32, seed: u32) {
    pen.bevelled(&centered(half), 0.06, colour);
    pen.convex(&centered(inside(half, 0.16)), hex(0x3C6C54));
    let scale = (half.y * 1.6).min(1.25);
    for (index, x) in spaced(half.x - 0.2, scale).enumerate() {
        let random = |which| noise(seed + which, index as u32) - 0.5;
        let pen = &mut pen.part([x, random(1) * (half.y - 0.3)], scale);
        pen.turn(random(2) * 0.9);
        match (index as u32 + seed) % 3 {
            0 => papers(pen),
            1 => laptop(pen),
            _ => {
                pen.ball([-0.1, 0.0], 0.2, BRASS);
                pen.ball([0.26, 0.14], 0.08, PAPER);
            }
        }
    }
}

fn papers(pen: &mut Pen) {
    pen.outlined(&rect([-0.26, 0.14], [-0.22, 0.28]), shade(PAPER, 0.8));
    pen.turn(0.35);
    pen.outlined(&rect([-0.16, 0.24], [-0.27, 0.23]), PAPER);
    for y in [-0.12, 0.0, 0.12] {
        pen.line([-0.08, y], [0.16, y], 0.03, shade(PAPER, 0.55));
    }
}

fn laptop(pen: &mut Pen) {
    pen.outlined(&rect([-0.3, 0.3], [-0.25, 0.25]), hex(0x484C58));
    pen.rect([-0.25, 0.25], [0.03, 0.21], hex(0xB8F0FF));
    pen.rect([-0.23, 0.23], [-0.18, -0.04], hex(0x8890A0));
}

/// Buttoned cushions on a wooden frame.
fn bench(pen: &mut Pen, half: Vec2) {
    let leather = hex(0xC05858);
    let seat = inside(half, 0.1);
    let row = spaced(seat.x, 1.1);
    let length = seat.x / row.len() as f32;
    for x in row {
        let cushion = chamfered([x - length, x + length], [-seat.y, seat.y], 0.08);
        pen.bevelled(&cushion, 0.07, leather);
        for y in spaced(seat.y * 0.9, 0.45) {
            pen.disc([x - length * 0.4, y], 0.04, shade(leather, 0.5));
            pen.disc([x + length * 0.4, y], 0.04, shade(leather, 0.5));
        }
    }
}

fn shelf(pen: &mut Pen, half: Vec2, colour: Color32, seed: u32) {
    pen.bevelled(&centered(half), 0.05, colour);
    let within = inside(half, 0.12);
    pen.convex(&centered(within), shade(colour, 0.3));
    let rows = spaced(within.y, 0.9).take(4);
    let depth = within.y / rows.len() as f32;
    for (row, y) in spaced(within.y, 2.0 * depth).enumerate() {
        pen.line([-within.x, y - depth], [within.x, y - depth], 0.1, colour);
        for (index, x) in spaced(within.x, 0.19).enumerate() {
            let random = |which| noise(seed + which, (row * 64 + index) as u32);
            if random(0) > 0.12 {
                let binding = BINDINGS[(random(1) * 5.99) as usize];
                let top = y + depth * (0.3 + 0.55 * random(2));
                pen.line([x, y - depth + 0.05], [x, top], 0.15, binding);
            }
        }
    }
}

fn display_case(pen: &mut Pen, half: Vec2, colour: Color32, seed: u32) {
    pen.bevelled(&centered(half), 0.05, colour);
    let glass = inside(half, 0.13);
    pen.convex(&centered(glass), hex(0x303868));
    exhibits(pen, glass, seed);
    pen.convex(&centered(glass), fade(theme::GLASS, 0.16));
    pen.trace(&centered(glass), 0.04, theme::GLASS);
    for x in spaced(glass.x - glass.y * 0.5, 1.5) {
        let slant = glass.y * 0.4;
        let glint = fade(Color32::WHITE, 0.22);
        pen.line(
            [x - slant, -glass.y * 0.85],
            [x + slant, glass.y * 0.85],
            0.16,
            glint,
        );
    }
}

/// A row of small treasures, none of which looks like the loot.
pub fn exhibits(pen: &mut Pen, half: Vec2, seed: u32) {
    let scale = half.y.min(0.6) * 0.75;
    for (index, x) in spaced(half.x, scale * 3.0).enumerate() {
        let pen = &mut pen.part([x, 0.0], scale);
        match (index as u32 + seed) % 3 {
            0 => {
                pen.ball(CENTER, 0.8, hex(0x80B0E0));
                pen.ball(CENTER, 0.4, PAPER);
                pen.disc(CENTER, 0.24, theme::OUTLINE);
            }
            1 => {
                for bead in 0..10 {
                    let at = Vec2::angled(bead as f32 * 0.628) * 0.7;
                    pen.disc(at.into(), 0.19, PAPER);
                }
            }
            _ => {
                for coin in [[-0.4, 0.3], [0.4, 0.2], [0.0, -0.4]] {
                    pen.ball(coin, 0.36, BRASS);
                }
            }
        }
    }
}

/// Fans, vents and dials. `now` is in ticks.
fn machine(pen: &mut Pen, half: Vec2, colour: Color32, now: f64) {
    pen.bevelled(&centered(half), 0.08, colour);
    let scale = (half.y - 0.16).min(1.0);
    for (index, x) in spaced(half.x - 0.12, scale * 2.3).enumerate() {
        let pen = &mut pen.part([x, 0.0], scale);
        if index % 2 == 1 {
            pen.outlined(&rect([-0.85, 0.85], [-0.85, 0.85]), shade(colour, 0.45));
            for y in spaced(0.8, 0.4) {
                pen.line([-0.7, y], [0.3, y], 0.16, pale(colour, 0.2));
                pen.disc([0.6, y], 0.11, if y > 0.0 { theme::GREEN } else { BRASS });
            }
            continue;
        }
        pen.disc(CENTER, 0.92, shade(colour, 0.25));
        pen.ring(0.92, 0.1, pale(colour, 0.4));
        pen.turn((now * 0.06 % std::f64::consts::TAU) as f32);
        for _ in 0..5 {
            pen.convex(&[CENTER, [0.78, -0.1], [0.66, 0.42]], pale(colour, 0.25));
            pen.turn(std::f32::consts::TAU / 5.0);
        }
        pen.ball(CENTER, 0.18, BRASS);
    }
}
