//! Sight: the exact part of a cone that walls leave lit.
//!
//! Seen from the eye, every wall is an *occluder* over some span of directions. The lit region is
//! the lower envelope of the occluders and the cone's arc. They are added nearest first, and split
//! where they cross, so walls may overlap freely and no ray is ever guessed at.

mod bearing;
mod envelope;
mod lit;
mod occluder;
mod silhouette;
mod walls;

pub use lit::Lit;
pub use walls::Walls;
pub(super) use walls::{add_simple_shapes, cone_bounds, cut_cone};
