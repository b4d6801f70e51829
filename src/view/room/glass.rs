//! Glass. It is drawn over the light, so that it can be seen in the dark.

use super::furniture;
use crate::frame::{Look, Thing};
use crate::geometry::{Angle, Shape, deg};
use crate::view::canvas::Canvas;
use crate::view::footprint::Footprint;
use crate::view::moment::Moment;
use crate::view::pen::{Pen, spaced};
use crate::view::screen::{Color32, Mesh, vec2};
use crate::view::theme::{self, fade};
use crate::view::viewport::Viewport;

/// In world units. Glass this wide is a case, with something in it.
const CASE_WIDTH: f64 = 1.0;
const HEIGHT: f64 = 0.26;

pub fn draw(canvas: &mut Canvas, moment: &Moment) {
    let view = &moment.view;
    let visible = view.visible().grown(HEIGHT);
    for thing in &moment.frame.things {
        if thing.look == Look::Glass
            && thing.shape.bounds().meets(&visible)
            && let Some(footprint) = Footprint::of(view, &thing.shape)
        {
            let mut mesh = Mesh::default();
            let side = [fade(theme::GLASS, 0.2), fade(theme::GLASS, 0.05)];
            footprint.add_sides(&mut mesh, view.length(HEIGHT), side);
            footprint.add_top(&mut mesh, fade(theme::GLASS, 0.2));
            draw_contents(canvas, view, thing);
            canvas.triangles(&mesh);
            canvas.outline(footprint.corners, 1.2, fade(theme::GLASS, 0.8));
        }
    }
}

/// Glints, and a case's exhibits.
fn draw_contents(canvas: &mut Canvas, view: &Viewport, thing: &Thing) {
    let bounds = thing.shape.bounds();
    let size = match thing.shape {
        Shape::Rect(_) => bounds.size(),
        Shape::Circle(_) => bounds.size() * 0.72,
        _ => return,
    };
    let heading = if size.y > size.x {
        deg(90.0)
    } else {
        Angle::ZERO
    };
    let half = vec2(size.max_element() as f32, size.min_element() as f32) / 2.0;
    let pen = &mut Pen::new(canvas, view, bounds.center(), heading, 1.0);
    if size.min_element() >= CASE_WIDTH {
        furniture::exhibits(pen, half * 0.9, thing.tag.0 % 3);
    }
    let glint = fade(Color32::WHITE, 0.3);
    let reach = half.y * 0.8;
    for x in spaced(half.x - reach, 2.2) {
        pen.line([x - reach, -reach], [x + reach, reach], 0.09, glint);
    }
}
