//! The light on a floor: a dim ambient light, less the shadows, plus all that shines.

use super::props;
use super::solids::Solids;
use crate::frame::{DrawLayer, Mood};
use crate::geometry::xy;
use crate::view::canvas::Canvas;
use crate::view::moment::Moment;
use crate::view::noise::noise;
use crate::view::palettes::Colours;
use crate::view::pen::pulse;
use crate::view::picture::Target;
use crate::view::screen::{Color32, Mesh, vec2};
use crate::view::sprites::Sprite;
use crate::view::theme::{self, fade, shade};
use crate::view::things::Properties;
use crate::view::viewport::Viewport;
use crate::view::{cones, effects};

/// The ambient light changes over about this many world units.
const PATCH_SIDE: f64 = 3.5;
/// A view with more patches than this either way has even light.
const MOST_PATCHES: f64 = 40.0;
/// The share of the ambient light that a shadow has.
const IN_SHADOW: f32 = 0.5;

pub fn draw_shade(canvas: &mut Canvas, moment: &Moment, solids: &Solids, colours: Colours) {
    let view = &moment.view;
    draw_ambient(canvas, view, colours.ambient);
    props::draw_light(canvas, moment);
    solids.draw_shadows(canvas, view, shade(colours.ambient, IN_SHADOW));
    solids.light_tops(canvas, view, colours.overhead);
    props::light_walls(canvas, moment);
    canvas.vignette(view.area, theme::shadow(0.4));
    draw_lights_of_things(canvas, moment, Target::Shade);
}

pub fn draw_lights(canvas: &mut Canvas, moment: &Moment) {
    draw_lights_of_things(canvas, moment, Target::Lights);
    cones::draw_light(canvas, moment);
    effects::draw_light(canvas, moment);
    if moment.frame.has_siren() {
        draw_alarm_light(canvas, moment);
    }
}

/// A slow throb from the edges of the view, and from all that has a siren. It has no rim, so it is
/// never taken for a cone.
fn draw_alarm_light(canvas: &mut Canvas, moment: &Moment) {
    const RED: Color32 = theme::hex(0xFF2018);
    let view = &moment.view;
    let throb = 0.4 + 0.14 * f64::from(pulse(moment.backdrop_time(), 0.0785));
    canvas.vignette(view.area, fade(RED, throb).additive());
    for thing in &moment.frame.things {
        if thing.mood == Mood::Siren {
            canvas.glow(view.point(thing.at), view.length(7.0), fade(RED, throb));
        }
    }
}

/// In broad, faint patches, which hide how a floor's tile repeats.
fn draw_ambient(canvas: &mut Canvas, view: &Viewport, light: Color32) {
    let visible = view.visible();
    let first = (visible.min() / PATCH_SIDE).floor();
    let patches = (visible.max() / PATCH_SIDE).ceil() - first;
    if patches.max_element() > MOST_PATCHES {
        canvas.block(view.area, shade(light, 0.9));
        return;
    }
    let across = patches.x as u32 + 1;
    let mut mesh = Mesh::default();
    for row in 0..=patches.y as u32 {
        for column in 0..across {
            let corner = first + xy(column.into(), row.into());
            let random = noise(corner.x as i32 as u32, corner.y as i32 as u32);
            let index = mesh.vertices.len() as u32;
            let colour = shade(light, 0.8 + 0.2 * random);
            mesh.colored_vertex(view.point(corner * PATCH_SIDE), colour);
            if row > 0 && column > 0 {
                mesh.add_triangle(index, index - 1, index - across);
                mesh.add_triangle(index - 1, index - across, index - across - 1);
            }
        }
    }
    canvas.triangles(&mesh);
}

fn draw_lights_of_things(canvas: &mut Canvas, moment: &Moment, target: Target) {
    for thing in &moment.frame.things {
        if let Some(light) = Properties::of(thing.look).light
            && light.target == target
        {
            let strength = match thing.mood {
                Mood::Siren => 0.0,
                Mood::Locked => 0.2,
                _ => 0.5,
            };
            let radius = moment.view.length(light.radius);
            let at = moment.view.point(thing.at);
            canvas.glow(at, radius, fade(light.colour, strength));
        }
    }
}

/// They lie close under each body, since the floor behind it is still watched.
pub fn draw_shadows_of_bodies(canvas: &mut Canvas, moment: &Moment) {
    let shadow = theme::shadow(0.55);
    for thing in &moment.frame.things {
        if matches!(thing.layer, DrawLayer::Bodies | DrawLayer::Actors) {
            let radius = moment.view.length(thing.shape.bounds().size().x / 2.0);
            let at = moment.view.point(thing.at) + vec2(0.15, 0.3) * radius;
            canvas.round_sprite(Sprite::Blob, at, radius * 1.8, shadow);
        }
    }
}
