//! The light map: a dim ambient light, less the shadows, plus all that shines.

use super::props;
use super::solids::Solids;
use crate::frame::{DrawLayer, Mood};
use crate::view::art::Art;
use crate::view::canvas::Canvas;
use crate::view::moment::Moment;
use crate::view::palettes::Colours;
use crate::view::screen::{Color32, vec2};
use crate::view::sprites::Sprite;
use crate::view::theme::{self, fade, shade};
use crate::view::things::Properties;
use crate::view::tiled::Tiled;
use crate::view::{cones, effects};

/// In world units.
const MOTTLE_SIDE: f64 = 37.0;
/// The share of the ambient light that a shadow has.
const IN_SHADOW: f32 = 0.5;

pub fn draw(canvas: &mut Canvas, moment: &Moment, solids: &Solids, colours: Colours) {
    let view = &moment.view;
    Tiled::in_world(Art::Mottle, view, MOTTLE_SIDE).fill_area(canvas, view.area, colours.ambient);
    props::draw_light(canvas, moment);
    solids.draw_shadows(canvas, view, shade(colours.ambient, IN_SHADOW));
    solids.light_tops(canvas, view, colours.overhead);
    props::light_walls(canvas, moment);
    canvas.vignette(view.area, theme::shadow(0.4));
    draw_lights_of_things(canvas, moment);
    cones::draw_light(canvas, moment);
    draw_shadows_of_bodies(canvas, moment);
    effects::draw_light(canvas, moment);
}

fn draw_lights_of_things(canvas: &mut Canvas, moment: &Moment) {
    for thing in &moment.frame.things {
        if let Some(light) = Properties::of(thing.look).light {
            let strength = if thing.mood == Mood::Locked { 0.2 } else { 0.5 };
            let radius = moment.view.length(light.radius);
            let at = moment.view.point(thing.at);
            canvas.glow(at, radius, fade(light.colour, strength));
        }
    }
}

/// These come after the cones, so that a body stays on the ground in any light. They lie close
/// under it, since the floor behind it is still watched.
fn draw_shadows_of_bodies(canvas: &mut Canvas, moment: &Moment) {
    let shadow = fade(Color32::BLACK, 0.6);
    for thing in &moment.frame.things {
        if matches!(thing.layer, DrawLayer::Bodies | DrawLayer::Actors) {
            let radius = moment.view.length(thing.shape.bounds().size().x / 2.0);
            let at = moment.view.point(thing.at) + vec2(0.15, 0.3) * radius;
            canvas.round_sprite(Sprite::Blob, at, radius * 1.8, shadow);
        }
    }
}
