//! Shapes. A shape's tag says which kind it is, so one of a new kind can be written together with
//! a simpler one for older releases to show.

use super::fields::{FieldWriter, Fields, Record, Value};
use super::values::reals;
use crate::geometry::{Boxes, DVec2, Outline, Polygon, Rect, Sector, Shape, deg, xy};

const POINT: i64 = 1;
const SEGMENT: i64 = 2;
const CIRCLE: i64 = 3;
const RECT: i64 = 4;
const POLYGON: i64 = 5;
const SECTOR: i64 = 6;
const BOXES: i64 = 7;
/// With this, the shape is the outline of the one that the other field gives.
const OUTLINE_WIDTH: i64 = 8;

/// Boxes that overlap in many ways need a great many parts to bridge their seams. No scene has
/// such a shape, and a file full of them would take gigabytes.
const MOST_PARTS_PER_BOX: usize = 4;

impl Record for Shape {
    fn write_fields(&self, fields: &mut FieldWriter) {
        match self {
            Self::Point(point) => fields.put(POINT, &point.at()),
            Self::Segment(segment) => fields.put_list(SEGMENT, [segment.start(), segment.end()]),
            Self::Circle(circle) => {
                let center = circle.center();
                fields.put_list(CIRCLE, [center.x, center.y, circle.radius()]);
            }
            Self::Rect(rect) => fields.put(RECT, rect),
            Self::Polygon(polygon) => fields.put_list(POLYGON, polygon.corners()),
            Self::Sector(sector) => fields.put(SECTOR, sector),
            Self::Boxes(boxes) => fields.put_list(BOXES, boxes.boxes().map(|part| part.bounds())),
            Self::Outline(outline) => {
                fields.put(OUTLINE_WIDTH, &outline.width());
                outline.shape().write_fields(fields);
            }
        }
    }

    fn read_fields(fields: Fields) -> Option<Self> {
        let shape = filled_shape(fields)?;
        match fields.get(OUTLINE_WIDTH) {
            Some(width) => Some(Outline::new(shape, width).ok()?.into()),
            None => Some(shape),
        }
    }
}

fn filled_shape(fields: Fields) -> Option<Shape> {
    if let Some(at) = fields.get(POINT) {
        return Some(Shape::dot(at));
    }
    if let [start, end] = fields.list(SEGMENT)[..] {
        return Some(Shape::line(start, end));
    }
    if let [x, y, radius] = fields.list(CIRCLE)[..] {
        return Some(Shape::disc(xy(x, y), radius));
    }
    if let Some(rect) = fields.get(RECT) {
        return Some(Shape::Rect(rect));
    }
    if let Some(sector) = fields.get(SECTOR) {
        return Some(Shape::Sector(sector));
    }
    let corners = fields.list(POLYGON);
    if !corners.is_empty() {
        return Some(polygon(corners));
    }
    boxes(fields.list(BOXES))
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

impl Value for Sector {
    fn write(&self, words: &mut Vec<i64>) {
        self.apex().write(words);
        self.range().write(words);
        self.facing().write(words);
        self.fov().write(words);
    }

    fn read(words: &[i64]) -> Option<Self> {
        let [x, y, range, facing, fov] = reals(words)?;
        Some(Self::clamped(xy(x, y), range, deg(facing), deg(fov)))
    }
}
