//! Security cameras.

use super::pen::{LocalPoint, Pen};
use crate::frame::{Frame, Thing};
use crate::view::font::Font;
use crate::view::screen::{Align2, vec2};
use crate::view::theme;

// The lens is at the eye, with the body behind it.
const LENS: [LocalPoint; 4] = [[-0.1, 0.2], [0.5, 0.5], [0.5, -0.5], [-0.1, -0.2]];
const BODY: [LocalPoint; 4] = [[-1.15, 0.46], [-0.05, 0.46], [-0.05, -0.46], [-1.15, -0.46]];

/// With more cones than this, cameras may shrink so as not to hide the floor.
const MANY_CONES: usize = 60;

pub fn camera(pen: &mut Pen, frame: &Frame, thing: &Thing) {
    let is_crowded = frame.cones.len() > MANY_CONES;
    let least_radius = if is_crowded { 4.0 } else { 11.0 };
    pen.radius = pen.view.length(0.42).clamp(least_radius, 16.0);
    pen.face(thing.aim);

    let cone = frame.cone(thing.tag);
    let sees = cone.is_some_and(|cone| !cone.seen.is_empty());
    let light = if sees { theme::RED } else { theme::AMBER };
    pen.glow(1.8, light, 0.45);
    pen.disc([-0.45, 0.0], 0.72, theme::NIGHT);
    pen.outlined_polygon(&LENS, light, 0.75);
    pen.outlined_polygon(&BODY, theme::TEXT, 0.42);
    pen.disc([-0.78, 0.0], 0.17, light);
    if sees {
        let at = pen.at + vec2(pen.radius + 5.0, -4.0);
        let anchor = Align2::CENTER_CENTER;
        pen.canvas.text(at, anchor, "!", Font::Heading, theme::RED);
    }
}
