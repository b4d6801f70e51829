//! The shapes. Each is checked when it is made, so no question about one can fail.

mod limits;
mod polygon;
mod rect;
mod round;
mod seams;
mod sector;
mod segment;
mod shape;
mod wedge;

pub use limits::ShapeError;
pub use polygon::Polygon;
pub use rect::Rect;
pub use round::{Circle, Point};
pub use sector::Sector;
pub use segment::Segment;
pub use shape::{Boxes, Outline, Shape};

pub(crate) use wedge::Wedge;
