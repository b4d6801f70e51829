//! Brick that has been hit darkens and cracks.

use crate::frame::{Look, Thing};
use crate::geometry::{Form, Shape, deg};
use crate::view::canvas::Canvas;
use crate::view::moment::Moment;
use crate::view::noise::noise;
use crate::view::pen::{CENTER, Pen, spaced};
use crate::view::shapes::fill;
use crate::view::theme;
use std::f32::consts::TAU;

pub fn draw(canvas: &mut Canvas, moment: &Moment) {
    for thing in &moment.frame.things {
        if thing.look == Look::Brick && thing.health < 1.0 {
            let soot = theme::shadow(0.5 * (1.0 - thing.health));
            fill(canvas, &moment.view, &thing.shape, soot);
            draw_cracks(canvas, moment, thing);
        }
    }
}

/// A rect has them all along it. Another shape has them at its middle.
fn draw_cracks(canvas: &mut Canvas, moment: &Moment, thing: &Thing) {
    let Some(form) = Form::of(&thing.shape) else {
        return;
    };
    let bounds = thing.shape.bounds();
    let size = bounds.size();
    // The middle of a concave shape may be outside it, and then there is no room.
    let depth = (-form.nearest(bounds.center()).distance).max(0.0);
    let length = match thing.shape {
        Shape::Rect(_) if depth > 0.0 => size.max_element() / size.min_element(),
        _ => 1.0,
    };
    let heading = deg(if size.y > size.x { 90.0 } else { 0.0 });
    let pen = &mut Pen::new(canvas, &moment.view, bounds.center(), heading, depth);
    for (index, x) in spaced(length as f32, 2.0).enumerate() {
        let pen = &mut pen.part([x, 0.0], 1.0);
        pen.turn(TAU * noise(thing.tag.0, index as u32));
        for _ in 0..3 {
            let crack = [CENTER, [0.3, 0.18], [0.55, -0.1], [0.9, 0.12]];
            pen.path(&crack, 0.12, theme::shadow(0.85));
            pen.turn(TAU / 3.0);
        }
    }
}
