//! What a cone lights among the bodies.

use super::body_set::BodySet;
use super::filter::Filter;
use super::handle::BodyHandle;
use crate::collision::sight::{Lit, add_simple_shapes, cone_bounds, cut_cone};
use crate::geometry::{DVec2, Sector, Shape, hits};

/// A body of which some part is lit.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct SeenBody {
    /// Which it is.
    pub body: BodyHandle,
    /// One of its lit points: its nearest, if that is lit. Across a joined edge, it lies outside
    /// the world.
    pub point: DVec2,
}

impl BodySet {
    /// The part of `cone` that the `opaque` bodies, still and moving, leave lit. Sectors and
    /// outlines cast no shadow.
    pub fn lit(&self, cone: &Sector, opaque: impl Into<Filter>) -> Lit {
        let mut walls = Vec::new();
        self.near_copies(&cone_bounds(cone), opaque.into(), |_, shape| {
            add_simple_shapes(shape.clone(), &mut walls);
        });
        cut_cone(cone, walls.iter())
    }

    /// The `targets` that `cone` lights, in order of their handles. An opaque body can be one, and
    /// is seen by its near side.
    pub fn seen(
        &self,
        cone: &Sector,
        opaque: impl Into<Filter>,
        targets: impl Into<Filter>,
    ) -> Vec<SeenBody> {
        let whole_cone = Shape::from(*cone);
        let mut in_cone = Vec::new();
        self.near_copies(&cone_bounds(cone), targets.into(), |handle, shape| {
            if hits(&whole_cone, shape) {
                in_cone.push((handle, shape.clone()));
            }
        });
        // Most cones have nobody in them, and then the shadows do not matter.
        if in_cone.is_empty() {
            return Vec::new();
        }
        in_cone.sort_by_key(|(handle, _)| *handle);
        let lit = self.lit(cone, opaque);
        let mut seen = Vec::new();
        for (body, shape) in in_cone {
            if let Some(point) = lit.sees(&shape) {
                seen.push(SeenBody { body, point });
            }
        }
        seen.dedup_by_key(|seen| seen.body);
        seen
    }
}
