use super::{DVec2, Rect, Shape, ShapeError};
use crate::geometry::{Transform, slack};
use std::sync::Arc;

/// One body made of several boxes, which may overlap or abut. Cloning one is cheap.
#[derive(Clone, Debug, PartialEq)]
pub struct Boxes {
    /// The boxes given, then the bridges over their seams.
    parts: Arc<[Shape]>,
    given: usize,
    pub(super) offset: DVec2,
}

impl Boxes {
    /// Every box is tested in turn, so a body stays small.
    pub const MOST: usize = 64;

    /// Refuses no boxes, or more than [`Self::MOST`].
    pub fn new(boxes: impl IntoIterator<Item = Rect>) -> Result<Self, ShapeError> {
        let mut rects: Vec<Rect> = boxes.into_iter().collect();
        let given = rects.len();
        if !(1..=Self::MOST).contains(&given) {
            return Err(ShapeError::BoxCount);
        }
        // A point on a seam only touches each box, yet it is inside the body.
        for axis in [0, 1] {
            let pairs = rects
                .iter()
                .flat_map(|low| rects.iter().map(move |high| (low, high)));
            let bridges: Vec<Rect> = pairs
                .filter_map(|(low, high)| bridge(low, high, axis))
                .collect();
            rects.extend(bridges);
        }
        Ok(Self {
            parts: rects.into_iter().map(Shape::from).collect(),
            given,
            offset: DVec2::ZERO,
        })
    }

    /// The boxes: rects, or the polygons that a transform made of them.
    pub fn boxes(&self) -> impl Iterator<Item = Shape> + '_ {
        self.parts().take(self.given)
    }

    /// Shapes whose insides together make the body's inside.
    pub(crate) fn parts(&self) -> impl Iterator<Item = Shape> + '_ {
        self.parts.iter().map(|part| part.moved(self.offset))
    }

    pub(crate) fn bounds(&self) -> Rect {
        Rect::holding(self.boxes().flat_map(|part| part.bounds().corners()))
    }

    pub(crate) fn transformed(&self, transform: &Transform) -> Result<Self, ShapeError> {
        let parts = self
            .parts()
            .map(|part| part.transformed(transform))
            .collect::<Result<_, _>>()?;
        Ok(Self {
            parts,
            given: self.given,
            offset: DVec2::ZERO,
        })
    }
}

/// The box that spans the seam where `low` ends and `high` begins along `axis`.
fn bridge(low: &Rect, high: &Rect, axis: usize) -> Option<Rect> {
    let slack = slack(low.largest_coordinate(), high.largest_coordinate());
    let (mut min, mut max) = (low.min().max(high.min()), low.max().min(high.max()));
    let abut = (low.max()[axis] - high.min()[axis]).abs() <= slack
        && max[1 - axis] - min[1 - axis] > slack;
    (min[axis], max[axis]) = (low.min()[axis], high.max()[axis]);
    abut.then(|| Rect::spanning(min, max))
}
