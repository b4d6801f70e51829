//! The words and gauges round a scene.

mod banner;
mod radar;
mod title_bar;

use super::canvas::Canvas;
use super::font::Font;
use super::keys;
use super::layout::Layout;
use super::options::Options;
use super::screen::Align2;
use super::theme;
use crate::frame::Frame;

pub fn draw(canvas: &mut Canvas, frame: &Frame, layout: &Layout, options: &Options) {
    let view = &layout.viewport;
    let floor = view.rect(&frame.floor.area).intersect(view.area);
    if let Some(header) = layout.header {
        title_bar::draw(canvas, header, &frame.hud);
    }
    if let Some(scope) = &frame.hud.scope {
        radar::draw(canvas, floor, scope);
    }
    if let Some(banner) = &frame.hud.banner {
        banner::draw(canvas, view, floor, banner, &options.prompt);
    }
    if options.overlays.keys {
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
