//! The order in which a lit floor is drawn.

use super::solids::Solids;
use super::{damage, glass, lighting, props};
use crate::frame::Setting;
use crate::view::art::Art;
use crate::view::canvas::Canvas;
use crate::view::moment::Moment;
use crate::view::palettes::Colours;
use crate::view::picture::Target;
use crate::view::screen::Color32;
use crate::view::tiled::Tiled;
use crate::view::{cones, effects, notes, theme};

/// All that lies under the things that move.
pub fn draw(canvas: &mut Canvas, moment: &Moment, setting: Setting) {
    let Moment { frame, view, .. } = moment;
    let colours = Colours::of(setting.palette);
    let solids = Solids::in_view(moment, colours);

    canvas.onto(Target::Ground, |canvas| {
        let floor = view.rect(&frame.floor.area);
        let surface = Tiled::surface(Art::Floor(setting.surface), view);
        surface.fill_area(canvas, floor, Color32::WHITE);
        props::draw_on_floor(canvas, moment);
        effects::draw_remains(canvas, moment);
        solids.draw(canvas, moment);
        props::draw_on_walls(canvas, moment);
    });
    canvas.onto(Target::Shade, |canvas| {
        lighting::draw_shade(canvas, moment, &solids, colours);
    });
    canvas.onto(Target::Lights, |canvas| {
        lighting::draw_lights(canvas, moment);
    });

    // These only darken, so they look the same over the light as under it.
    effects::draw_stains(canvas, moment);
    damage::draw(canvas, moment);
    lighting::draw_shadows_of_bodies(canvas, moment);

    notes::draw_room_names(canvas, moment, theme::fade(theme::TEXT, 0.45));
    notes::draw_on_floor(canvas, moment);
    cones::draw_haze(canvas, moment);
    props::draw_glowing(canvas, moment);
    glass::draw(canvas, moment);
}
