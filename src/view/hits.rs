//! Highlighting hits, and the overlay of every collider.

use super::theme::*;
use super::things::{fill, trace};
use super::{Align2, Canvas, Font, Viewport, vec2};
use crate::frame::{Frame, HitMark, Look};
use crate::geometry::Shape;

/// How much of a mark is left, from 1 down to 0, counted from one of its ticks.
fn freshness(now: f64, since: u32) -> f64 {
    (1.0 - (now - f64::from(since)) / f64::from(HitMark::LINGERS)).clamp(0.0, 1.0)
}

pub(super) fn flashes(canvas: &mut Canvas, view: &Viewport, frame: &Frame, now: f64) {
    let space = frame.floor.space();
    for mark in &frame.hits {
        let (flash, hold) = (freshness(now, mark.began), freshness(now, mark.latest));
        for (tag, then) in mark.tags.iter().zip(&mark.shapes) {
            // A thing that is still there carries its flash along.
            let thing = frame
                .thing(*tag)
                .filter(|thing| thing.look != Look::Hitbox && mark.latest != frame.tick);
            let shape = thing.map_or(then, |thing| &thing.shape);
            for shift in space.copies(shape.bounds()) {
                let shape = shape.moved(shift);
                fill(canvas, view, &shape, fade(TEXT, flash * flash * 0.3));
                trace(
                    canvas,
                    view,
                    &shape,
                    2.0,
                    fade(TEXT, (flash * 0.9).max(hold * 0.45)),
                );
            }
        }
        let (at, size) = (view.point(space.wrap(mark.point)), 5.0 + 4.0 * flash as f32);
        canvas.glow(at, size * 2.6, fade(RED, hold * 0.8));
        for arm in [vec2(size, size), vec2(size, -size)] {
            canvas.line(at - arm * 0.7, at + arm * 0.7, 2.2, fade(TEXT, hold * 1.5));
        }
    }
}

pub(super) fn overlay(canvas: &mut Canvas, view: &Viewport, frame: &Frame) {
    let (space, visible) = (frame.floor.space(), view.visible());
    let colliders = frame
        .things
        .iter()
        .filter(|thing| !matches!(thing.look, Look::Ghost | Look::Start | Look::Camera))
        .map(|thing| thing.shape.clone());
    for shape in colliders.chain(frame.cones.iter().map(|cone| cone.sector.into())) {
        for shift in space
            .copies(shape.bounds())
            .filter(|shift| shape.bounds().moved(*shift).meets(&visible))
        {
            trace(
                canvas,
                view,
                &shape.moved(shift),
                1.0,
                fade(
                    GREEN,
                    if matches!(shape, Shape::Sector(_)) {
                        0.4
                    } else {
                        0.95
                    },
                ),
            );
        }
    }
    for mark in &frame.hits {
        if let [Shape::Rect(a), Shape::Rect(b)] = &mark.shapes {
            // Boxes that block each other overlap by nothing: what they share is a line.
            let shared = a
                .overlap(b)
                .or_else(|| a.grown(1.5 / view.zoom).overlap(&b.grown(1.5 / view.zoom)));
            shared
                .into_iter()
                .for_each(|shared| fill(canvas, view, &shared.into(), fade(RED, 0.8)));
        }
        let at = view.point(space.wrap(mark.point));
        canvas.arrow(
            at,
            at + vec2(mark.normal.x as f32, -mark.normal.y as f32) * 30.0,
            2.0,
            GOLD,
        );
    }
    let counts = format!(
        "colliders {}  ·  tests {}  ·  hits {}",
        frame.things.len() + frame.cones.len(),
        frame.counts.tests,
        frame.counts.hits
    );
    canvas.tag(
        view.area.right_top(),
        Align2::RIGHT_TOP,
        view.area.shrink2(vec2(MARGIN, 2.0 * MARGIN)),
        &counts,
        Font::Small,
        GREEN,
    );
}
