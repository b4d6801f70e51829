//! Rocks and planets.

use super::deep_space::{AMETHYST, FROST};
use crate::frame::{Look, Thing};
use crate::view::art::Art;
use crate::view::moment::Moment;
use crate::view::noise::noise;
use crate::view::pen::{CENTER, Pen, TOWARD_LIGHT};
use crate::view::screen::{Color32, Pos2, Vec2, flip_y};
use crate::view::sprites::Sprite;
use crate::view::theme::{self, fade, hex, pale, shade};
use crate::view::tiled::stamp;
use std::f32::consts::TAU;

const CORNERS: usize = 12;
const CRATERS: u32 = 5;
const LAVA: Color32 = hex(0xFF7428);

/// Each rock's colour is somewhere between two.
fn stones(look: Look) -> [Color32; 2] {
    let colours = match look {
        Look::Ice => [0x8CB8DC, 0xA8CCD4],
        Look::Sandstone => [0xC09868, 0xB07858],
        Look::Geode => [0x64587C, 0x6C5C6C],
        Look::Chalk => [0xC4B8B4, 0xB8A8C0],
        Look::Magma => [0x544448, 0x484050],
        _ => [0x767A9C, 0x94807C],
    };
    colours.map(hex)
}

/// What shades a rock's facets.
struct Lighting {
    stone: Color32,
    /// Of each cone that strikes it, the unit vector on the screen to its eye, and its colour.
    cones: Vec<(Vec2, Color32)>,
}

impl Lighting {
    fn of(thing: &Thing, moment: &Moment) -> Self {
        let mut cones = Vec::new();
        for beam in &moment.beams {
            let space = moment.frame.floor.space();
            for shift in space.shifts(thing.shape.bounds(), beam.cone.sector.bounds()) {
                if beam.lit.sees(&thing.shape.moved(-shift)).is_some() {
                    let to_eye = beam.cone.sector.apex() + shift - thing.at;
                    cones.push((flip_y(to_eye).normalized(), beam.colour));
                }
            }
        }
        let [first, second] = stones(thing.look);
        Self {
            stone: first.lerp_to_gamma(second, noise(thing.tag.0, 99)),
            cones,
        }
    }

    /// `slope` is the way that a facet faces. Its length is 1 at the steepest.
    fn colour(&self, slope: Vec2) -> Color32 {
        let mut colour = shade(self.stone, 0.82 + 0.5 * slope.dot(TOWARD_LIGHT));
        for &(to_eye, light) in &self.cones {
            let struck = slope.dot(to_eye).clamp(0.0, 1.0);
            colour = colour.lerp_to_gamma(pale(light, 0.45), struck * 0.8);
        }
        colour
    }
}

/// Two rings of facets round a flat top. It strays only a little from the circle that it collides as.
pub fn rock(pen: &mut Pen, thing: &Thing, moment: &Moment) {
    let seed = thing.tag.0;
    let lighting = Lighting::of(thing, moment);
    let outer = ring(pen, seed, 0.0, [0.93, 1.06]);
    let inner = ring(pen, !seed, 0.5, [0.56, 0.76]);
    let peak = pen.point([0.1, 0.08]);
    if thing.look == Look::Ice {
        vapour(pen);
    }
    for index in 0..CORNERS {
        let next = (index + 1) % CORNERS;
        let facets = [
            [outer[index], outer[next], inner[index]],
            [inner[index], inner[next], outer[next]],
            [inner[index], inner[next], peak],
        ];
        for (ring, [first, second, third]) in facets.into_iter().enumerate() {
            let middle = first + (second - first + (third - first)) / 3.0;
            let outward = (middle - pen.at) / pen.radius;
            let chip = Vec2::angled(TAU * noise(seed, (60 + index * 3 + ring) as u32)) * 0.2;
            let colour = lighting.colour(outward * outward.length() * 1.2 + chip);
            pen.canvas
                .fan((first, colour), [(second, colour), (third, colour)]);
        }
    }
    pen.canvas
        .outline(outer.to_vec(), pen.outline_width() * 1.2, theme::OUTLINE);
    match thing.look {
        Look::Ice => veins(pen, [&inner, &outer], peak, fade(Color32::WHITE, 0.5)),
        Look::Magma => {
            veins(pen, [&inner, &outer], peak, LAVA);
            pen.glow([0.1, 0.08], 1.1, fade(LAVA, 0.7));
        }
        Look::Geode => gems(pen, seed),
        _ => craters(pen, seed, lighting.stone),
    }
    if thing.progress > 0.0 {
        cracks(pen, [&inner, &outer], peak, thing.progress as f32);
    }
}

fn craters(pen: &mut Pen, seed: u32, stone: Color32) {
    for crater in 0..CRATERS {
        // In a widening spiral, so that they never overlap or make a face.
        let angle = 2.4 * crater as f32 + TAU * noise(seed, 40);
        let at = pen.point((Vec2::angled(angle) * (0.2 + 0.13 * crater as f32)).into());
        let radius =
            pen.radius * (0.1 + 0.1 * noise(seed, 50 + crater)) / (1.0 + 0.45 * crater as f32);
        let lip = at - TOWARD_LIGHT * radius * 0.25;
        pen.canvas.disc(lip, radius, shade(stone, 1.15));
        pen.canvas.disc(at, radius, shade(stone, 0.6));
    }
}

/// A tail that streams to the left, however the rock turns.
fn vapour(pen: &mut Pen) {
    let tail = &mut pen.part(CENTER, 1.0);
    tail.forward = Vec2::X;
    let mist = fade(FROST, 0.6).additive();
    for (x, y, length) in [(-1.2, 0.5, 3.0), (-2.0, 0.0, 4.2), (-1.4, -0.5, 3.3)] {
        tail.sprite(Sprite::Glow, [x, y], [length, 0.75], mist);
    }
}

/// Lines that fork along the edges of the facets.
fn veins(pen: &mut Pen, [inner, outer]: [&[Pos2]; 2], peak: Pos2, colour: Color32) {
    for index in [0, 3, 5, 9] {
        let trunk = vec![peak, inner[index], outer[index]];
        pen.canvas.path(trunk, pen.radius * 0.05, colour);
        let fork = vec![inner[index], inner[index + 1], outer[index + 2]];
        pen.canvas.path(fork, pen.radius * 0.025, colour);
    }
}

fn gems(pen: &mut Pen, seed: u32) {
    const GEMS: u32 = 6;
    pen.disc(CENTER, 0.36, theme::OUTLINE);
    for gem in 0..GEMS {
        let gem = &mut pen.part(CENTER, 0.42 + 0.3 * noise(seed, 70 + gem));
        let corners = [[0.05, 0.0], [0.6, -0.24], [1.0, 0.0], [0.6, 0.24]];
        gem.bevelled(&corners, 0.13, AMETHYST);
        pen.turn(TAU / GEMS as f32);
    }
    pen.glow(CENTER, 1.1, fade(AMETHYST, 0.7));
}

/// Of a rock that is about to crumble: they widen as a ring round it runs down.
fn cracks(pen: &mut Pen, [inner, outer]: [&[Pos2]; 2], peak: Pos2, decay: f32) {
    let width = pen.radius * (0.03 + 0.08 * decay);
    for index in (0..CORNERS).step_by(3) {
        let crack = vec![peak, inner[index], outer[index]];
        pen.canvas.path(crack, width, theme::ORANGE);
    }
    pen.arc(1.2, 1.0 - decay, 0.08, theme::ORANGE);
}

/// Corners at distances within a span. `offset` turns them by a share of the gap between two.
fn ring(pen: &Pen, seed: u32, offset: f32, [nearest, farthest]: [f32; 2]) -> [Pos2; CORNERS] {
    std::array::from_fn(|index| {
        let random = |which| noise(seed, index as u32 * 2 + which);
        let angle = TAU * (index as f32 + offset + 0.45 * random(0)) / CORNERS as f32;
        let distance = nearest + (farthest - nearest) * random(1);
        pen.point((Vec2::angled(angle) * distance).into())
    })
}

/// Its night side does not turn with it.
pub fn planet(pen: &mut Pen) {
    pen.forward = Vec2::X;
    let air = hex(0x4890FF);
    pen.sprite(
        Sprite::Blob,
        [-0.06, 0.08],
        [1.42; 2],
        fade(air, 0.7).additive(),
    );
    pen.glow(CENTER, 3.0, fade(air, 0.4));
    stamp(pen, Art::Planet, Color32::WHITE);
}
