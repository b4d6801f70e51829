//! The order in which a lit floor is drawn.

use super::solids::Solids;
use super::{glass, lighting, props};
use crate::frame::Setting;
use crate::view::art::Art;
use crate::view::canvas::Canvas;
use crate::view::moment::Moment;
use crate::view::palettes::Colours;
use crate::view::screen::Color32;
use crate::view::tiled::Tiled;
use crate::view::{cones, effects, notes};

/// All that lies under the things that move.
pub fn draw(canvas: &mut Canvas, moment: &Moment, setting: Setting) {
    let Moment { frame, view, .. } = moment;
    let colours = Colours::of(setting.palette);
    let solids = Solids::in_view(moment, colours);

    let floor = view.rect(&frame.floor.area);
    Tiled::surface(Art::Floor(setting.surface), view).fill_area(canvas, floor, Color32::WHITE);
    props::draw_on_floor(canvas, moment);
    effects::draw_marks(canvas, moment);
    solids.draw(canvas, moment);
    props::draw_on_walls(canvas, moment);

    canvas.light(|canvas| lighting::draw(canvas, moment, &solids, colours));

    notes::draw_on_floor(canvas, view, frame);
    cones::draw_haze(canvas, moment);
    props::draw_glowing(canvas, moment);
    glass::draw(canvas, moment);
}
