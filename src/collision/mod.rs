//! Bodies that move and hit, queries on them, and sight: cones cut by walls.
//!
//! Give each [`Body`] its [`Layers`] and a [`Response`] to other layers, put it in a [`BodySet`],
//! and call [`BodySet::step`] once a tick. [`Pass`] does the same for a slice of bodies.
//!
//! ```
//! use conewatch::collision::{Body, BodySet, Layers, Response};
//! use conewatch::geometry::{Circle, DVec2, Rect};
//!
//! const WALLS: Layers = Layers::bit(1);
//! let floor = Rect::new(DVec2::new(-10.0, -1.0), DVec2::new(20.0, 1.0))?;
//! let ball = Body::new(Circle::new(DVec2::new(0.0, 2.0), 1.0)?)
//!     .moving(DVec2::new(0.0, -400.0))
//!     .with(Response::Bounce, WALLS);
//!
//! let mut bodies = BodySet::new();
//! bodies.insert(Body::new(floor).on(WALLS));
//! let ball = bodies.insert(ball);
//! bodies.step(1.0 / 60.0);
//! assert_eq!(bodies.strikes().len(), 1);
//! assert_eq!(bodies.get(ball).map(|ball| ball.velocity), Some(DVec2::new(0.0, 400.0)));
//! # Ok::<(), conewatch::geometry::ShapeError>(())
//! ```

mod body;
mod broad;
mod events;
mod overlaps;
mod pass;
mod set;
mod sight;
mod space;
mod step;

pub use body::{Body, Layers, Response, Tag};
pub use events::Event;
pub use pass::{Overlap, Pass};
pub use set::{
    BodyHandle, BodyOverlap, BodySet, BodyStrike, CastHit, Filter, NearestBody, SeenBody, SetError,
};
pub use sight::{Lit, Walls};
pub use step::Strike;

pub(crate) use space::Space;
