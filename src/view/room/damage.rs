//! Brick that has been hit darkens and cracks.

use crate::frame::{Look, Thing};
use crate::geometry::{Form, deg};
use crate::view::canvas::Canvas;
use crate::view::moment::Moment;
use crate::view::noise::noise;
use crate::view::pen::{CENTER, Pen};
use crate::view::shapes::fill;
use crate::view::theme;

pub fn draw(canvas: &mut Canvas, moment: &Moment) {
    for thing in &moment.frame.things {
        if thing.look == Look::Brick && thing.health < 1.0 {
            let soot = theme::shadow(0.5 * (1.0 - thing.health));
            fill(canvas, &moment.view, &thing.shape, soot);
            draw_cracks(canvas, moment, thing);
        }
    }
}

/// From its middle, as far as its nearest side.
fn draw_cracks(canvas: &mut Canvas, moment: &Moment, thing: &Thing) {
    let Some(form) = Form::of(&thing.shape) else {
        return;
    };
    let middle = thing.shape.bounds().center();
    // The middle of a concave shape may be outside it, and then there is no room.
    let depth = (-form.nearest(middle).distance).max(0.0);
    let heading = deg(360.0 * f64::from(noise(thing.tag.0, 0)));
    let pen = &mut Pen::new(canvas, &moment.view, middle, heading, depth);
    for _ in 0..3 {
        let crack = [CENTER, [0.3, 0.18], [0.55, -0.1], [0.9, 0.12]];
        pen.path(&crack, 0.11, theme::shadow(0.8));
        pen.turn(2.1);
    }
}
