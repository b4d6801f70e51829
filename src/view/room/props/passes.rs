//! What each kind of prop adds to the floor, to the walls and to the light.

use super::{inlays, litter, paintings, yard};
use crate::frame::{Prop, PropKind};
use crate::view::art::Art;
use crate::view::canvas::Canvas;
use crate::view::footprint::Footprint;
use crate::view::moment::Moment;
use crate::view::noise::noise;
use crate::view::palettes;
use crate::view::pen::{CENTER, Pen, centered, rect, spaced};
use crate::view::screen::{Color32, Mesh, Vec2, vec2};
use crate::view::sprites::Sprite;
use crate::view::theme::{self, fade, hex, shade};
use crate::view::tiled::Tiled;

/// A prop that is in view.
struct Placed<'a> {
    prop: &'a Prop,
    half: Vec2,
    colour: Color32,
    seed: u32,
}

pub fn draw_on_floor(canvas: &mut Canvas, moment: &Moment) {
    for placed in in_view(moment) {
        let pen = &mut pen_for(canvas, moment, placed.prop);
        let Placed {
            half, colour, seed, ..
        } = placed;
        match placed.prop.kind {
            PropKind::Paving => paving(pen, &placed),
            PropKind::Drift => drift(pen, &placed),
            PropKind::Rug => inlays::rug(pen, half, colour),
            PropKind::Medallion => inlays::medallion(pen, half, colour),
            PropKind::Gear => inlays::gear(pen, half, colour, moment.backdrop_time()),
            PropKind::Grate | PropKind::Furnace => yard::grate(pen, half),
            PropKind::Stripes => yard::stripes(pen, half),
            PropKind::Ring => yard::ring(pen, half, colour),
            PropKind::Rails => yard::rails(pen, half),
            PropKind::Puddle => litter::puddle(pen, half, seed),
            PropKind::Crater => litter::crater(pen, half),
            PropKind::Flowers => litter::flowers(pen, half, colour, seed),
            PropKind::Papers => litter::papers(pen, half, colour, seed),
            PropKind::Painting | PropKind::Lamp | PropKind::Window => {}
        }
    }
}

pub fn draw_on_walls(canvas: &mut Canvas, moment: &Moment) {
    for placed in in_view(moment) {
        if placed.prop.kind == PropKind::Painting {
            let pen = &mut pen_for(canvas, moment, placed.prop);
            paintings::draw(pen, placed.half, placed.colour, placed.seed);
        }
    }
}

/// For the shade. None of it has a rim or is bright, so that it is never taken for a cone.
pub fn draw_light(canvas: &mut Canvas, moment: &Moment) {
    for placed in in_view(moment) {
        let pen = &mut pen_for(canvas, moment, placed.prop);
        let half = placed.half;
        match placed.prop.kind {
            PropKind::Lamp => {
                let light = shade(placed.colour, 0.42).additive();
                pen.sprite(Sprite::Glow, CENTER, (half * 1.5).into(), light);
            }
            PropKind::Furnace => {
                let reach = half + Vec2::splat(3.2);
                pen.sprite(Sprite::Glow, CENTER, reach.into(), hex(0xA02C08).additive());
            }
            PropKind::Window => window(pen, half),
            _ => {}
        }
    }
}

/// For the shade: each painting has its own lamp.
pub fn light_walls(canvas: &mut Canvas, moment: &Moment) {
    for placed in in_view(moment) {
        if placed.prop.kind == PropKind::Painting {
            let pen = &mut pen_for(canvas, moment, placed.prop);
            let reach = placed.half * 1.9;
            pen.sprite(Sprite::Blob, CENTER, reach.into(), hex(0x282408).additive());
        }
    }
}

/// What shines with its own light.
pub fn draw_glowing(canvas: &mut Canvas, moment: &Moment) {
    for placed in in_view(moment) {
        if placed.prop.kind == PropKind::Furnace {
            let pen = &mut pen_for(canvas, moment, placed.prop);
            yard::embers(pen, placed.half, moment.backdrop_time());
        }
    }
}

fn in_view<'a>(moment: &Moment<'a>) -> Vec<Placed<'a>> {
    /// In world units: how far a prop's light reaches past it.
    const MARGIN: f64 = 4.0;
    /// A frame draws props over at most this many times its own area, and leaves the rest out.
    const MOST_OVERDRAW: f64 = 12.0;
    let visible = moment.view.visible();
    let mut room_left = MOST_OVERDRAW * visible.size().element_product();
    let mut placed = Vec::new();
    for prop in &moment.frame.props {
        let size = prop.area.size();
        let middle = prop.area.center();
        if visible.nearest(middle).distance(middle) < size.length() + MARGIN {
            room_left -= size.min(visible.size()).element_product();
            if room_left < 0.0 {
                break;
            }
            placed.push(Placed {
                prop,
                half: vec2(size.x as f32, size.y as f32) / 2.0,
                colour: palettes::hue(prop.hue),
                // Rounded, so that it is the same in a replay.
                seed: (middle.x * 20.0 + middle.y * 2000.0).round() as u32 % 1_000_000,
            });
        }
    }
    placed
}

fn pen_for<'a, 'fonts>(
    canvas: &'a mut Canvas<'fonts>,
    moment: &'a Moment,
    prop: &Prop,
) -> Pen<'a, 'fonts> {
    Pen::new(canvas, &moment.view, prop.area.center(), prop.turn, 1.0)
}

fn paving(pen: &mut Pen, placed: &Placed) {
    let corners = centered(placed.half);
    let mut mesh = Mesh::default();
    Footprint::convex(pen.points(&corners)).add_top(&mut mesh, Color32::WHITE);
    Tiled::surface(Art::Floor(placed.prop.surface), pen.view).fill(pen.canvas, mesh);
    pen.trace(&corners, 0.09, theme::shadow(0.5));
}

fn drift(pen: &mut Pen, placed: &Placed) {
    const CORNERS: u32 = 20;
    let blur = (placed.half.min_elem() * 0.7).min(1.2);
    let core = placed.half - Vec2::splat(blur / 2.0);
    let mut corners = Vec::new();
    for index in 0..CORNERS {
        let spoke = Vec2::angled(std::f32::consts::TAU * index as f32 / CORNERS as f32);
        let stray = spoke * blur * 0.4 * (noise(placed.seed, index) - 0.5);
        corners.push(pen.point((spoke * core + stray).into()));
    }
    let mut mesh = Mesh::default();
    Footprint::simple(corners).add_blurred(
        &mut mesh,
        Vec2::ZERO,
        blur * pen.radius,
        Color32::WHITE,
    );
    Tiled::surface(Art::Floor(placed.prop.surface), pen.view).fill(pen.canvas, mesh);
}

/// Slanted panes, which fade away from the top.
fn window(pen: &mut Pen, half: Vec2) {
    const SLANT: f32 = -0.3;
    let columns = spaced(half.x, 1.0).take(8);
    let rows = spaced(half.y, 1.3).take(8);
    let pane = vec2(half.x / columns.len() as f32, half.y / rows.len() as f32);
    let glass = pane * 0.8;
    let mut mesh = Mesh::default();
    for y in spaced(half.y, pane.y * 2.0) {
        let light = fade(hex(0x101C2C), f64::from(0.75 + 0.25 * y / half.y)).additive();
        for x in spaced(half.x, pane.x * 2.0) {
            let corners = rect([x - glass.x, x + glass.x], [y - glass.y, y + glass.y]);
            let slanted = corners.map(|[x, y]| [x + y * SLANT, y]);
            let blur = 0.1 * pen.radius;
            Footprint::convex(pen.points(&slanted)).add_blurred(&mut mesh, Vec2::ZERO, blur, light);
        }
    }
    pen.canvas.triangles(&mesh);
}
