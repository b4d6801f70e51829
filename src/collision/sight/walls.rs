//! Cutting a cone by the walls near it.

use super::envelope::Envelope;
use super::lit::Lit;
use super::silhouette;
use crate::collision::body::Layers;
use crate::collision::broad::Index;
use crate::geometry::{Form, Rect, Sector, Shape, size_of_point, slack};

/// How many walls are added between looks at whether the rest are all hidden.
const WALLS_A_BATCH: usize = 16;

/// The things that block sight, indexed so that a cone looks only at those near it. For walls that
/// change, see [`BodySet::lit`](crate::collision::BodySet::lit).
///
/// ```
/// use conewatch::collision::Walls;
/// use conewatch::geometry::{Angle, Circle, DVec2, Sector};
///
/// let walls = Walls::new([Circle::new(DVec2::new(5.0, 0.0), 1.0)?.into()]);
/// let lit = walls.lit(&Sector::new(DVec2::ZERO, 20.0, Angle::ZERO, Angle::from_degrees(90.0))?);
/// let behind = |radius| Circle::new(DVec2::new(10.0, 0.0), radius).map(Into::into);
/// assert!(lit.sees(&behind(1.9)?).is_none());
/// assert!(lit.sees(&behind(2.1)?).is_some(), "its sides stick out of the shadow");
/// # Ok::<(), conewatch::geometry::ShapeError>(())
/// ```
#[derive(Clone, Debug, Default)]
pub struct Walls {
    shapes: Vec<Shape>,
    index: Index,
}

impl Walls {
    /// Segments, circles, rects, polygons and boxes block sight. Other shapes are left out.
    pub fn new(shapes: impl IntoIterator<Item = Shape>) -> Self {
        let mut simple = Vec::new();
        for shape in shapes {
            add_simple_shapes(shape, &mut simple);
        }
        Self {
            index: Index::of(&simple, Shape::bounds),
            shapes: simple,
        }
    }

    /// The part of `cone` that its apex can see.
    pub fn lit(&self, cone: &Sector) -> Lit {
        let mut near = Vec::new();
        self.index.query(&cone_bounds(cone), Layers::ALL, |wall| {
            near.push(&self.shapes[wall]);
        });
        cut_cone(cone, near.into_iter())
    }
}

/// Adds a shape, or its boxes, unless it is of a kind that casts no shadow.
pub(in crate::collision) fn add_simple_shapes(shape: Shape, simple: &mut Vec<Shape>) {
    if let Shape::Boxes(boxes) = &shape {
        simple.extend(boxes.boxes());
    } else if Form::of(&shape).is_some() {
        simple.push(shape);
    }
}

/// Bounds that take in whatever touches a cone.
pub(in crate::collision) fn cone_bounds(cone: &Sector) -> Rect {
    let size = size_of_point(cone.apex()) + cone.range();
    cone.bounds().grown(slack(size, 0.0) * 4.0)
}

/// The part of `cone` that some simple shapes leave lit.
pub(in crate::collision) fn cut_cone<'a>(
    cone: &Sector,
    walls: impl Iterator<Item = &'a Shape>,
) -> Lit {
    let eye = cone.apex();
    let size = size_of_point(eye) + cone.range();
    let mut by_distance: Vec<(f64, &Shape)> = walls
        .map(|wall| (wall.bounds().nearest(eye).distance(eye), wall))
        .collect();
    by_distance.sort_unstable_by(|(a, _), (b, _)| a.total_cmp(b));

    let mut envelope = Envelope::open(cone);
    for batch in by_distance.chunks(WALLS_A_BATCH) {
        let (nearest, _) = batch[0];
        if nearest >= envelope.farthest() {
            break;
        }
        for (_, wall) in batch {
            if let Some(form) = Form::of(wall) {
                let slack = slack(size, wall.size());
                silhouette::occluders(&form, eye, slack, |occluder| envelope.add(&occluder));
            }
        }
    }
    Lit::new(*cone, envelope.lit_pieces(slack(size, 0.0)))
}
