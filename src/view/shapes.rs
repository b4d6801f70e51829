//! Any shape of the world, filled or traced.

use super::canvas::Canvas;
use super::screen::{Color32, Pos2};
use super::theme;
use super::viewport::Viewport;
use crate::geometry::{Form, Outline, Sector, Shape, deg};

/// A point is drawn this large, in points.
const DOT_RADIUS: f32 = 4.5;
const SECTOR_CHORDS: u32 = 64;
const CIRCLE_CHORDS: u32 = 96;

pub fn fill(canvas: &mut Canvas, view: &Viewport, shape: &Shape, colour: Color32) {
    match shape {
        Shape::Point(point) => canvas.disc(view.point(point.at()), DOT_RADIUS, colour),
        Shape::Circle(circle) => {
            let radius = view.length(circle.radius());
            canvas.disc(view.point(circle.center()), radius, colour);
        }
        Shape::Rect(rect) => canvas.block(view.rect(rect), colour),
        Shape::Boxes(boxes) => {
            for part in boxes.boxes() {
                fill(canvas, view, &part, colour);
            }
        }
        Shape::Outline(outline) => fill_outline(canvas, view, outline, colour),
        Shape::Polygon(polygon) => {
            let corners: Vec<Pos2> = polygon.corners().map(|at| view.point(at)).collect();
            canvas.fill(&corners, colour);
        }
        Shape::Sector(sector) => canvas.fill(&sector_corners(view, sector), colour),
        Shape::Segment(_) => {}
    }
}

/// A stroke along a shape's boundary.
pub fn trace(canvas: &mut Canvas, view: &Viewport, shape: &Shape, width: f32, colour: Color32) {
    match shape {
        Shape::Point(point) => canvas.ring(view.point(point.at()), DOT_RADIUS, width, colour),
        Shape::Circle(circle) => {
            let radius = view.length(circle.radius());
            canvas.ring(view.point(circle.center()), radius, width, colour);
        }
        Shape::Rect(rect) => canvas.outline(view.points(&rect.corners()), width, colour),
        Shape::Boxes(boxes) => {
            for part in boxes.boxes() {
                trace(canvas, view, &part, width, colour);
            }
        }
        Shape::Outline(outline) => trace(canvas, view, &outline.shape(), width, colour),
        Shape::Polygon(polygon) => {
            let corners = polygon.corners().map(|at| view.point(at)).collect();
            canvas.outline(corners, width, colour);
        }
        Shape::Sector(sector) => canvas.outline(sector_corners(view, sector), width, colour),
        Shape::Segment(segment) => {
            let start = view.point(segment.start());
            canvas.line(start, view.point(segment.end()), width, colour);
        }
    }
}

fn sector_corners(view: &Viewport, sector: &Sector) -> Vec<Pos2> {
    let mut corners = vec![view.point(sector.apex())];
    for index in 0..=SECTOR_CHORDS {
        let across = f64::from(index) / f64::from(SECTOR_CHORDS) - 0.5;
        corners.push(view.point(sector.rim(sector.fov() * across)));
    }
    corners
}

/// A wide stroke with round corners.
fn fill_outline(canvas: &mut Canvas, view: &Viewport, outline: &Outline, colour: Color32) {
    // Its parts overlap, which would show through a translucent colour.
    let solid = theme::FLOOR.blend(colour).blend(colour);
    let width = view.length(outline.width());
    let shape = outline.shape();
    if let Shape::Circle(circle) = &shape {
        let mut rim = Vec::new();
        for index in 0..CIRCLE_CHORDS {
            let angle = deg(f64::from(index) * 360.0 / f64::from(CIRCLE_CHORDS));
            rim.push(view.point(circle.center() + angle.direction() * circle.radius()));
        }
        canvas.outline(rim, width, solid);
    } else if let Some(form) = Form::of(&shape) {
        for edge in form.edges() {
            let start = view.point(edge.start());
            canvas.line(start, view.point(edge.end()), width, solid);
            canvas.disc(start, view.length(outline.width() / 2.0), solid);
        }
    }
}
