//! Shapes.

use super::words::Words;
use crate::geometry::{Boxes, DVec2, Outline, Polygon, Rect, Sector, Shape};

/// Boxes that overlap in many ways need a great many parts to bridge their seams. No scene has
/// such a shape, and a file full of them would take gigabytes.
const MOST_PARTS_PER_BOX: usize = 4;

pub(super) fn shape(words: &mut Words) -> Option<Shape> {
    let shape = match words.word()? {
        0 => Shape::dot(words.point()?),
        1 => Shape::line(words.point()?, words.point()?),
        2 => Shape::disc(words.point()?, words.real()?),
        3 => words.rect()?.into(),
        4 => polygon(words.list(Words::point)?),
        5 => sector(words)?.into(),
        6 => boxes(words.list(Words::rect)?)?,
        7 => outline(words)?.into(),
        _ => return None,
    };
    Some(shape)
}

pub(super) fn sector(words: &mut Words) -> Option<Sector> {
    let apex = words.point()?;
    let range = words.real()?;
    let facing = words.angle()?;
    let fov = words.angle()?;
    Some(Sector::clamped(apex, range, facing, fov))
}

fn polygon(corners: Vec<DVec2>) -> Shape {
    match Polygon::new(corners.iter().copied()) {
        Ok(polygon) => polygon.into(),
        // Rounding can flatten a sliver.
        Err(_) => Rect::holding(corners).into(),
    }
}

fn boxes(rects: Vec<Rect>) -> Option<Shape> {
    let most_parts = rects.len() * MOST_PARTS_PER_BOX;
    let boxes = Boxes::new(rects).ok()?;
    let too_intricate = boxes.parts().count() > most_parts;
    let shape = Shape::from(boxes);
    if too_intricate {
        return Some(shape.bounds().into());
    }
    Some(shape)
}

fn outline(words: &mut Words) -> Option<Outline> {
    let width = words.real()?;
    let bounds = words.rect()?;
    let corners = words.list(Words::point)?;
    let inner = if corners.is_empty() {
        Shape::disc(bounds.center(), bounds.size().x / 2.0)
    } else {
        polygon(corners)
    };
    Outline::new(inner, width).ok()
}
