//! The words and gauges round a scene.

mod banner;
mod corners;
mod emblems;
mod goal;
mod lettering;
mod offer;
mod pips;
mod title_bar;

pub use goal::GOAL_DEPTH;

use super::canvas::Canvas;
use super::font::Font;
use super::keys;
use super::layout::Layout;
use super::options::Options;
use super::screen::Align2;
use super::theme;
use crate::frame::{Frame, HudStyle};

pub fn draw(canvas: &mut Canvas, frame: &Frame, layout: &Layout, options: &Options) {
    let view = &layout.viewport;
    if let Some(header) = layout.header {
        match layout.style {
            HudStyle::Corners => corners::draw(canvas, header, view, frame),
            HudStyle::Bar => title_bar::draw(canvas, header, &frame.hud),
        }
        if let Some(meter) = &frame.hud.goal {
            let below_band = view.area.with_min_y(header.bottom());
            let floor = view.rect(&frame.floor.area).intersect(below_band);
            goal::draw(canvas, floor, meter);
        }
    }
    if let Some(offer) = &frame.hud.offer {
        offer::draw(canvas, view, frame, offer, options);
    }
    if let Some(banner) = &frame.hud.banner {
        banner::draw(canvas, view, frame, banner, options);
    }
    if options.overlays.keys {
        let floor = view.rect(&frame.floor.area).intersect(view.area);
        keys::draw_held_keys(canvas, floor, frame.input.held, &options.legend);
    }
}

/// A line of text along the bottom of the screen.
pub fn draw_caption(canvas: &mut Canvas, text: &str) {
    if text.is_empty() {
        return;
    }
    canvas.tag(
        canvas.screen.center_bottom(),
        Align2::CENTER_BOTTOM,
        canvas.screen.shrink(5.0),
        text,
        Font::Heading,
        theme::TEXT,
    );
}
