//! Scenery and figures in a diagram: each is drawn as just its collider.

use crate::frame::{Mood, Thing};
use crate::geometry::Shape;
use crate::view::canvas::Canvas;
use crate::view::pen::Pen;
use crate::view::screen::Color32;
use crate::view::shapes::{fill, trace};
use crate::view::theme::{self, dim, fade};
use crate::view::viewport::Viewport;

/// The wall itself then covers the inner half of this stroke.
pub fn wall_edge(canvas: &mut Canvas, view: &Viewport, thing: &Thing) {
    if thing.mood == Mood::Selected {
        trace(canvas, view, &thing.shape, 4.0, theme::CYAN);
    } else {
        trace(canvas, view, &thing.shape, 3.0, theme::WALL_EDGE);
    }
}

pub fn wall(pen: &mut Pen, thing: &Thing) {
    let colour = match thing.mood {
        Mood::Selected => dim(theme::CYAN, 0.4),
        _ => theme::WALL,
    };
    fill(pen.canvas, pen.view, &thing.shape, colour);
}

pub fn opaque(pen: &mut Pen, thing: &Thing, colour: Color32) {
    fill(pen.canvas, pen.view, &thing.shape, dim(colour, 0.32));
    trace(pen.canvas, pen.view, &thing.shape, theme::LINE, colour);
}

/// A point has no inside, so it is solid.
pub fn clear(pen: &mut Pen, thing: &Thing, colour: Color32) {
    let is_point = matches!(thing.shape, Shape::Point(_));
    let opacity = if is_point { 1.0 } else { 0.22 };
    fill(pen.canvas, pen.view, &thing.shape, fade(colour, opacity));
    trace(pen.canvas, pen.view, &thing.shape, theme::LINE, colour);
}
