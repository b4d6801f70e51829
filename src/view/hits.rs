//! Highlighting hits, and the overlay of every collider.

use super::canvas::Canvas;
use super::font::Font;
use super::moment::{Highlight, Moment};
use super::screen::{Align2, Area, Color32, Pos2, flip_y, vec2};
use super::shapes::{fill, trace};
use super::sprites::Sprite;
use super::theme::{self, fade};
use super::things::{Collider, Properties, Structure};
use super::viewport::Viewport;
use super::wrapping;
use crate::frame::{Frame, HitMark};
use crate::geometry::{Rect, Shape};

/// In points.
const NORMAL_LENGTH: f32 = 30.0;

/// Flashes the two sides of each hit, and marks where they touch.
pub fn draw_flashes(canvas: &mut Canvas, moment: &Moment) {
    let Moment { frame, view, .. } = moment;
    for mark in &frame.hits {
        let highlight = moment.highlight(mark);
        let contact = view.point(moment.on_field(mark.point));
        if frame.floor.setting.is_some() {
            flash_scenery(canvas, moment, mark);
            draw_spark(canvas, view, contact, highlight);
            continue;
        }
        for side in 0..2 {
            let shape = shape_to_flash(frame, mark, side);
            for shift in moment.copies(shape.bounds()) {
                flash_shape(canvas, view, &shape.moved(shift), highlight);
            }
        }
        draw_cross(canvas, contact, highlight);
    }
}

/// Any other thing flashes as it is drawn, in its own silhouette.
fn flash_scenery(canvas: &mut Canvas, moment: &Moment, mark: &HitMark) {
    for tag in mark.tags {
        if let Some(thing) = moment.frame.thing(tag)
            && Properties::of(thing.look).structure != Structure::Loose
        {
            // A large wall flashes faintly, or brushing it would light up the screen.
            let size = thing.shape.bounds().size().element_product().max(1.0);
            let strength = moment.highlight(mark).flash.powi(2) * 0.45 / size.sqrt();
            let light = fade(theme::TEXT, strength).additive();
            fill(canvas, &moment.view, &thing.shape, light);
        }
    }
}

fn draw_spark(canvas: &mut Canvas, view: &Viewport, at: Pos2, highlight: Highlight) {
    let radius = view.length(0.35 + 0.55 * highlight.flash);
    canvas.glow(at, radius, fade(theme::GOLD, highlight.hold * 0.8));
    let glint = fade(theme::TEXT, highlight.hold * 1.3).additive();
    canvas.round_sprite(Sprite::Twinkle, at, radius, glint);
}

/// Once a hit is over, a thing that is still there carries its flash along.
fn shape_to_flash<'a>(frame: &'a Frame, mark: &'a HitMark, side: usize) -> &'a Shape {
    let is_over = mark.latest != frame.tick;
    if is_over
        && let Some(thing) = frame.thing(mark.tags[side])
        && Properties::of(thing.look).collider != Collider::Invisible
    {
        return &thing.shape;
    }
    &mark.shapes[side]
}

fn flash_shape(canvas: &mut Canvas, view: &Viewport, shape: &Shape, highlight: Highlight) {
    let Highlight { flash, hold } = highlight;
    let inside = fade(theme::TEXT, flash * flash * 0.3);
    let edge = fade(theme::TEXT, (flash * 0.9).max(hold * 0.45));
    fill(canvas, view, shape, inside);
    trace(canvas, view, shape, 2.0, edge);
}

fn draw_cross(canvas: &mut Canvas, at: Pos2, highlight: Highlight) {
    let size = 5.0 + 4.0 * highlight.flash as f32;
    canvas.glow(at, size * 2.6, fade(theme::RED, highlight.hold * 0.8));
    let colour = fade(theme::TEXT, highlight.hold * 1.5);
    for arm in [vec2(size, size), vec2(size, -size)] {
        canvas.line(at - arm * 0.7, at + arm * 0.7, 2.2, colour);
    }
}

/// Every collider, and each hit's normal.
pub fn draw_hitboxes(canvas: &mut Canvas, view: &Viewport, frame: &Frame) {
    for thing in &frame.things {
        if Properties::of(thing.look).collider != Collider::Absent {
            draw_collider(canvas, view, frame, &thing.shape);
        }
    }
    for cone in &frame.cones {
        draw_collider(canvas, view, frame, &cone.sector.into());
    }
    for mark in &frame.hits {
        if let [Shape::Rect(first), Shape::Rect(second)] = &mark.shapes {
            draw_overlap(canvas, view, first, second);
        }
        let at = view.point(wrapping::on_field(view, &frame.floor, mark.point));
        let tip = at + flip_y(mark.normal) * NORMAL_LENGTH;
        canvas.arrow(at, tip, 2.0, theme::GOLD);
    }
}

fn draw_collider(canvas: &mut Canvas, view: &Viewport, frame: &Frame, shape: &Shape) {
    let bounds = shape.bounds();
    let visible = view.visible();
    for shift in wrapping::copies(view, &frame.floor, bounds) {
        if bounds.moved(shift).meets(&visible) {
            let copy = shape.moved(shift);
            trace(canvas, view, &copy, 1.0, collider_colour(shape));
        }
    }
}

fn collider_colour(shape: &Shape) -> Color32 {
    match shape {
        Shape::Sector(_) => fade(theme::GREEN, 0.4),
        _ => fade(theme::GREEN, 0.95),
    }
}

fn draw_overlap(canvas: &mut Canvas, view: &Viewport, first: &Rect, second: &Rect) {
    let mut overlap = first.overlap(second);
    if overlap.is_none() {
        // Boxes that block each other only touch, so the line that they share is widened.
        let margin = 1.5 / view.zoom;
        overlap = first.grown(margin).overlap(&second.grown(margin));
    }
    if let Some(overlap) = overlap {
        canvas.block(view.rect(&overlap), fade(theme::RED, 0.8));
    }
}

/// The count of tests, at the top right of `within`.
pub fn draw_counts(canvas: &mut Canvas, within: Area, frame: &Frame) {
    let text = format!(
        "colliders {}  ·  tests {}  ·  hits {}",
        frame.things.len() + frame.cones.len(),
        frame.counts.tests,
        frame.counts.hits
    );
    canvas.tag(
        within.right_top(),
        Align2::RIGHT_TOP,
        within,
        &text,
        Font::Small,
        theme::GREEN,
    );
}
