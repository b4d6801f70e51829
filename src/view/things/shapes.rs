//! Any shape, filled or traced.

use crate::geometry::{DVec2, Form, Shape, deg};
use crate::view::{Canvas, Color32, Pos2, Viewport};

/// A point is drawn this large, in points.
const DOT: f32 = 4.5;

fn corners(view: &Viewport, shape: &Shape) -> Vec<Pos2> {
    match shape {
        Shape::Sector(sector) => {
            let arc =
                (0..=64).map(|step| sector.rim(sector.fov() * (f64::from(step) / 64.0 - 0.5)));
            std::iter::once(sector.apex())
                .chain(arc)
                .map(|at| view.point(at))
                .collect()
        }
        Shape::Rect(rect) => rect.corners().map(|at| view.point(at)).into(),
        _ => Form::of(shape)
            .into_iter()
            .flat_map(Form::edges)
            .flat_map(|edge| [edge.start(), edge.end()])
            .map(|at| view.point(at))
            .collect(),
    }
}

pub fn fill(canvas: &mut Canvas, view: &Viewport, shape: &Shape, colour: Color32) {
    match shape {
        Shape::Point(point) => canvas.disc(view.point(point.at()), DOT, colour),
        Shape::Circle(circle) => canvas.disc(
            view.point(circle.center()),
            view.length(circle.radius()),
            colour,
        ),
        Shape::Rect(rect) => canvas.block(view.rect(rect), colour),
        Shape::Boxes(boxes) => boxes
            .boxes()
            .for_each(|part| fill(canvas, view, &part, colour)),
        Shape::Outline(band) => band_of(canvas, view, &band.shape(), band.width() / 2.0, colour),
        Shape::Segment(_) | Shape::Polygon(_) | Shape::Sector(_) => {
            canvas.fill(&corners(view, shape), colour)
        }
    }
}

pub fn trace(canvas: &mut Canvas, view: &Viewport, shape: &Shape, width: f32, colour: Color32) {
    match shape {
        Shape::Point(point) => canvas.ring(view.point(point.at()), DOT, width, colour),
        Shape::Circle(circle) => canvas.ring(
            view.point(circle.center()),
            view.length(circle.radius()),
            width,
            colour,
        ),
        Shape::Boxes(boxes) => boxes
            .boxes()
            .for_each(|part| trace(canvas, view, &part, width, colour)),
        Shape::Outline(band) => trace(canvas, view, &band.shape(), width, colour),
        Shape::Segment(line) => canvas.line(
            view.point(line.start()),
            view.point(line.end()),
            width,
            colour,
        ),
        Shape::Polygon(polygon) => canvas.outline(
            polygon.corners().map(|at| view.point(at)).collect(),
            width,
            colour,
        ),
        Shape::Rect(_) | Shape::Sector(_) => canvas.outline(corners(view, shape), width, colour),
    }
}

/// A stroke with round corners. Its parts overlap, so it is drawn solid.
fn band_of(canvas: &mut Canvas, view: &Viewport, shape: &Shape, half: f64, colour: Color32) {
    let colour = crate::view::theme::FLOOR.blend(colour).blend(colour);
    match Form::of(shape) {
        Some(Form::Disc { center, radius }) => {
            let rim = (0..96).map(|step| {
                view.point(center + deg(f64::from(step) * 3.75).direction() * DVec2::splat(radius))
            });
            canvas.outline(rim.collect(), view.length(half * 2.0), colour);
        }
        form => {
            for edge in form.into_iter().flat_map(Form::edges) {
                canvas.line(
                    view.point(edge.start()),
                    view.point(edge.end()),
                    view.length(half * 2.0),
                    colour,
                );
                canvas.disc(view.point(edge.start()), view.length(half), colour);
            }
        }
    }
}
