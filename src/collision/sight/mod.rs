//! Sight: the exact part of a cone that walls leave lit.
//!
//! Seen from the eye, every wall is a *screen* over some span of directions. The lit region is the
//! lower envelope of the screens and the cone's arc. They are added nearest first, and split where
//! they cross, so walls may overlap freely and no ray is ever guessed at.

mod bearing;
mod lit;
mod screen;

pub use lit::Lit;

use super::Index;
use crate::geometry::{DVec2, Form, Rect, Sector, Shape, size_of_point, slack};
use lit::Envelope;

/// The things that block sight, indexed so that a cone looks only at those near it.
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
            match shape {
                Shape::Boxes(boxes) => simple.extend(boxes.boxes()),
                shape if Form::of(&shape).is_some() => simple.push(shape),
                _ => {}
            }
        }
        Self {
            index: Index::of(&simple, Shape::bounds),
            shapes: simple,
        }
    }

    /// The part of `cone` that its apex can see.
    pub fn lit(&self, cone: &Sector) -> Lit {
        let eye = cone.apex();
        let size = size_of_point(eye) + cone.range();
        let mut near: Vec<(f64, &Shape)> = Vec::new();
        self.near(&cone.bounds().grown(slack(size, 0.0) * 4.0), |wall| {
            near.push((wall.bounds().nearest(eye).distance(eye), wall));
        });
        near.sort_unstable_by(|a, b| a.0.total_cmp(&b.0));

        let mut envelope = Envelope::open(cone);
        for batch in near.chunks(16) {
            if batch[0].0 >= envelope.farthest() {
                break;
            }
            for (form, wall) in batch
                .iter()
                .filter_map(|(_, wall)| Some((Form::of(wall)?, wall)))
            {
                screen::cast(&form, eye, slack(size, wall.size()), |screen| {
                    envelope.add(&screen)
                });
            }
        }
        envelope.finish(cone)
    }

    /// Visits the walls whose bounds meet `area`.
    pub(crate) fn near<'a>(&'a self, area: &Rect, mut visit: impl FnMut(&'a Shape)) {
        self.index.query(area, |wall| visit(&self.shapes[wall]));
    }

    /// Whether `shape` hits any wall.
    pub(crate) fn hit(&self, shape: &Shape) -> bool {
        let mut hit = false;
        self.near(&shape.bounds(), |wall| {
            hit = hit || crate::geometry::hits(shape, wall)
        });
        hit
    }

    /// Whether `shape` would hit a wall on its way along `motion`.
    pub(crate) fn stop(&self, shape: &Shape, motion: DVec2) -> bool {
        let mut hit = false;
        self.near(
            &shape.bounds().union(&shape.bounds().moved(motion)),
            |wall| {
                hit = hit
                    || matches!(
                        crate::geometry::sweep(shape, motion, wall, DVec2::ZERO),
                        Ok(Some(_))
                    );
            },
        );
        hit
    }
}
