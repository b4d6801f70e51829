use super::{DVec2, Rect, Shape, ShapeError, size};
use std::sync::Arc;

/// The band centred on a shape's boundary, with round corners: its stroke, without its fill.
#[derive(Clone, Debug, PartialEq)]
pub struct Outline {
    of: Arc<Shape>,
    width: f64,
    pub(super) offset: DVec2,
}

impl Outline {
    /// Refuses a negative width, and any shape but a circle, rect or polygon.
    pub fn new(of: impl Into<Shape>, width: f64) -> Result<Self, ShapeError> {
        match of.into() {
            of @ (Shape::Circle(_) | Shape::Rect(_) | Shape::Polygon(_)) => Ok(Self {
                of: Arc::new(of),
                width: size(width)?,
                offset: DVec2::ZERO,
            }),
            _ => Err(ShapeError::NoBoundary),
        }
    }

    /// The shape whose boundary it follows.
    pub fn shape(&self) -> Shape {
        self.of.moved(self.offset)
    }

    /// The band's full width: half lies outside the boundary, and half inside.
    pub fn width(&self) -> f64 {
        self.width
    }

    pub(crate) fn bounds(&self) -> Rect {
        self.of.bounds().moved(self.offset).grown(self.width / 2.0)
    }
}
