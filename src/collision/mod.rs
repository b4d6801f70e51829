//! The collision pass that every game runs once a tick, and sight: cones cut by walls.
//!
//! Give each [`Body`] its [`Layers`] and a [`Response`] to other layers, then call [`Pass::step`].
//!
//! ```
//! use conewatch::collision::{Body, Layers, Pass, Response};
//! use conewatch::geometry::{Circle, DVec2, Rect};
//!
//! const WALLS: Layers = Layers::bit(1);
//! let floor = Body::new(Rect::new(DVec2::new(-10.0, -1.0), DVec2::new(20.0, 1.0))?).on(WALLS);
//! let ball = Body::new(Circle::new(DVec2::new(0.0, 2.0), 1.0)?)
//!     .moving(DVec2::new(0.0, -400.0))
//!     .with(Response::Bounce, WALLS);
//!
//! let mut bodies = [floor, ball];
//! let mut pass = Pass::new();
//! pass.step(&mut bodies, 1.0 / 60.0);
//! assert_eq!(pass.strikes().len(), 1);
//! assert_eq!(bodies[1].velocity, DVec2::new(0.0, 400.0));
//! # Ok::<(), conewatch::geometry::ShapeError>(())
//! ```

mod body;
mod broad;
mod motion;
mod overlaps;
mod pass;
mod sight;
mod space;

pub use body::{Body, Layers, Response, Tag};
pub use motion::Strike;
pub use overlaps::Overlap;
pub use pass::{Event, Pass};
pub use sight::{Lit, Walls};

pub(crate) use broad::{Claim, Index};
pub(crate) use space::Space;
