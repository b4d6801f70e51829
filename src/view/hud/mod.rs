//! The words and gauges round a scene.

mod banner;
mod caption;
mod corners;
mod emblems;
mod goal;
mod lettering;
mod offer;
mod pips;
mod title_bar;

pub use caption::Caption;
pub use goal::GOAL_DEPTH;

use super::canvas::Canvas;
use super::layout::Layout;
use super::options::Options;
use super::screen::{Area, is_narrow};
use super::{keys, wrapping};
use crate::frame::{Frame, HudStyle};

/// Returns the part of the view that it leaves clear, from side to side.
pub fn draw(canvas: &mut Canvas, frame: &Frame, layout: &Layout, options: &Options) -> Area {
    let view = &layout.viewport;
    let mut floor = view.rect(&wrapping::field(view, &frame.floor));
    if is_narrow(layout.screen) {
        floor = view.area;
    }
    let floor = floor.intersect(view.area);
    let mut clear = view.area;
    if let Some(header) = layout.header {
        let bottom = match layout.style {
            HudStyle::Corners => corners::draw(canvas, header, layout, frame),
            HudStyle::Bar => {
                title_bar::draw(canvas, header, &frame.hud);
                header.bottom()
            }
        };
        clear.min.y = clear.top().max(bottom);
        if let Some(meter) = &frame.hud.goal {
            let below_band = floor.intersect(view.area.with_min_y(header.bottom()));
            goal::draw(canvas, below_band, meter);
            clear.min.y = clear.top().max(below_band.top() + GOAL_DEPTH);
        }
    }
    if let Some(offer) = &frame.hud.offer {
        clear.min.y = offer::draw(canvas, layout, frame, offer, options);
    }
    if options.overlays.keys {
        let top = keys::draw_held_keys(canvas, floor, frame.input.held, &options.legend);
        clear.max.y = top;
    }
    if let Some(banner) = &frame.hud.banner {
        let ribbon = banner::draw(canvas, layout, frame, banner, options);
        clear = larger_side(clear, ribbon);
    }
    clear
}

/// The part of `area` that is below a strip, unless the part above is far larger.
fn larger_side(area: Area, strip: Area) -> Area {
    let above = area.with_max_y(strip.top().min(area.bottom()));
    let below = area.with_min_y(strip.bottom().max(area.top()));
    if above.height() > below.height() * 2.0 {
        above
    } else {
        below
    }
}
