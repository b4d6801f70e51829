//! Space: nebulae and stars at several depths, each drifting at its own speed.

use super::art::Art;
use super::canvas::Canvas;
use super::moment::Moment;
use super::noise::noise;
use super::palettes::Colours;
use super::picture::Target;
use super::screen::{Area, Color32, Pos2, Vec2, outside, vec2};
use super::sprites::Sprite;
use super::theme::{self, fade, hex, pale, shade};
use super::tiled::Tiled;
use super::{cones, notes, wrapping};
use crate::frame::Palette;

/// The way that the nearest stars go, in world units a tick.
const DRIFT: Vec2 = vec2(-0.0075, 0.0025);
const STAR_COLOURS: [Color32; 4] = [hex(0xFFFFFF), hex(0xA8C4FF), hex(0xFFE0B0), hex(0xC8D8FF)];

struct StarField {
    count: u32,
    /// The nearest is 1.
    nearness: f32,
    /// Of the glow, in world units.
    radius: f64,
    brightness: f64,
}

const STAR_FIELDS: [StarField; 3] = [
    StarField {
        count: 420,
        nearness: 0.25,
        radius: 0.1,
        brightness: 0.75,
    },
    StarField {
        count: 110,
        nearness: 0.55,
        radius: 0.15,
        brightness: 0.95,
    },
    StarField {
        count: 16,
        nearness: 1.0,
        radius: 0.24,
        brightness: 1.0,
    },
];

/// All that lies under the things.
pub fn draw(canvas: &mut Canvas, moment: &Moment, palette: Palette) {
    let area = moment.view.area;
    canvas.onto(Target::Ground, |canvas| {
        draw_nebulae(canvas, moment, palette, &[area], 1.0);
        for (index, field) in STAR_FIELDS.iter().enumerate() {
            draw_stars(canvas, moment, field, palette as u32 * 3 + index as u32);
        }
    });
    notes::draw_on_floor(canvas, moment);
    cones::draw_haze(canvas, moment);
}

/// Past the edges that are joined, a dimmer sky hides whatever strays there.
pub fn draw_edge(canvas: &mut Canvas, moment: &Moment, palette: Palette) {
    let field = field_of(moment);
    let margins = outside(field, moment.view.area);
    for margin in margins {
        canvas.block(margin, theme::NIGHT);
    }
    draw_nebulae(canvas, moment, palette, &margins, 0.55);
}

fn draw_nebulae(canvas: &mut Canvas, moment: &Moment, palette: Palette, areas: &[Area], glow: f32) {
    let field = field_of(moment);
    let [far, near] = Colours::of(palette).nebulae;
    for (seed, colour, nearness, size) in [(0, far, 0.12, 0.9), (2, near, 0.3, 1.45)] {
        let side = field.width() * size;
        let start = vec2(noise(palette as u32, seed), noise(palette as u32, seed + 1)) * side;
        let nebula = Tiled {
            art: Art::Nebula,
            origin: field.min + start + drifted(moment, nearness),
            side,
        };
        for &area in areas {
            nebula.fill_area(canvas, area, shade(colour, glow * 0.8).additive());
        }
    }
}

fn draw_stars(canvas: &mut Canvas, moment: &Moment, stars: &StarField, seed: u32) {
    let field = field_of(moment);
    // The stars pass as the field moves with the view, and the nebulae are too far away to.
    let passed = moment.view.rect(&moment.frame.floor.area).min - field.min;
    let drift = drifted(moment, stars.nearness) + passed;
    for star in 0..stars.count {
        let random = |index| noise(seed, star * 4 + index);
        let at = wrapped(field, vec2(random(0), random(1)) * field.size() + drift);
        let magnitude = 0.45 + 0.55 * f64::from(random(2));
        let colour = STAR_COLOURS[star as usize % STAR_COLOURS.len()];
        let light = fade(colour, stars.brightness * magnitude);
        let radius = moment.view.length(stars.radius * (0.5 + 0.5 * magnitude));
        canvas.glow(at, radius.max(1.8), light);
        if stars.nearness == 1.0 {
            let phase = moment.backdrop_time() * 0.03 + f64::from(random(3)) * 9.0;
            let glint = fade(pale(light, 0.5), 0.6 + 0.25 * phase.sin()).additive();
            canvas.round_sprite(Sprite::Twinkle, at, radius * 2.2, glint);
        }
    }
}

fn field_of(moment: &Moment) -> Area {
    let Moment { frame, view, .. } = moment;
    view.rect(&wrapping::field(view, &frame.floor))
}

/// In points.
fn drifted(moment: &Moment, nearness: f32) -> Vec2 {
    DRIFT * nearness * moment.view.length(moment.backdrop_time())
}

fn wrapped(field: Area, offset: Vec2) -> Pos2 {
    let across = offset.x.rem_euclid(field.width());
    field.min + vec2(across, offset.y.rem_euclid(field.height()))
}
