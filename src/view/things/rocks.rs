//! Rocks and planets.

use crate::frame::Thing;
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
const STONES: [Color32; 2] = [hex(0x767A9C), hex(0x94807C)];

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
            for &shift in &beam.shifts {
                if beam.lit.sees(&thing.shape.moved(-shift)).is_some() {
                    let to_eye = beam.cone.sector.apex() + shift - thing.at;
                    cones.push((flip_y(to_eye).normalized(), beam.colour));
                }
            }
        }
        Self {
            stone: STONES[0].lerp_to_gamma(STONES[1], noise(thing.tag.0, 99)),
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
    for crater in 0..CRATERS {
        // In a widening spiral, so that they never overlap or make a face.
        let angle = 2.4 * crater as f32 + TAU * noise(seed, 40);
        let at = pen.point((Vec2::angled(angle) * (0.2 + 0.13 * crater as f32)).into());
        let radius =
            pen.radius * (0.1 + 0.1 * noise(seed, 50 + crater)) / (1.0 + 0.45 * crater as f32);
        let lip = at - TOWARD_LIGHT * radius * 0.25;
        pen.canvas.disc(lip, radius, shade(lighting.stone, 1.15));
        pen.canvas.disc(at, radius, shade(lighting.stone, 0.6));
    }
    if thing.progress > 0.0 {
        cracks(pen, [&inner, &outer], peak, thing.progress as f32);
    }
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
