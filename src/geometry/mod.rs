//! Shapes, angles, transforms, and the questions asked of two shapes.
//!
//! | Question | Function |
//! |---|---|
//! | Do they hit? | [`hits`] |
//! | Where, which way, how deep? | [`contact`], [`Rect::overlap`] |
//! | When, if they move? | [`sweep`] |
//! | Why? | [`explain`], [`explain_sweep`] |
//!
//! x runs right, y runs up, and angles run anticlockwise from +x. Solids that only touch do not
//! hit; a [`Sector`] hits whatever touches it. "Touch" means within [`TOLERANCE`].
//!
//! ```
//! use conewatch::geometry::{Angle, Circle, DVec2, Sector, Shape, contact, hits};
//!
//! let cone = Shape::from(Sector::new(DVec2::ZERO, 10.0, Angle::ZERO, Angle::from_degrees(90.0))?);
//! let thief = Shape::from(Circle::new(DVec2::new(5.0, 6.0), 1.0)?);
//! assert!(hits(&cone, &thief), "its centre is outside the cone, but its side is in");
//!
//! let rock = Shape::from(Circle::new(DVec2::new(7.5, 6.0), 2.0)?);
//! let contact = contact(&thief, &rock).expect("they overlap");
//! assert_eq!((contact.normal, contact.depth), (DVec2::X, Some(0.5)));
//! # Ok::<(), conewatch::geometry::ShapeError>(())
//! ```

mod angle;
mod contact;
mod form;
mod gap;
mod hit;
mod nearest;
mod ring;
mod shapes;
mod shorthand;
mod sweep;
mod tolerance;
mod transform;
mod way_out;
mod working;

pub use angle::Angle;
pub use contact::{Contact, contact};
pub use glam::DVec2;
pub use hit::{explain, hits};
pub use shapes::{
    Boxes, Circle, Outline, Point, Polygon, Rect, Sector, Segment, Shape, ShapeError,
};
pub use sweep::{Impact, Unsweepable, explain_sweep, sweep};
pub use tolerance::TOLERANCE;
pub use transform::Transform;
pub use working::Working;

pub(crate) use form::Form;
pub(crate) use hit::Rounded;
pub(crate) use ring::Ring;
pub(crate) use shapes::Wedge;
pub(crate) use shorthand::{deg, round_to, xy};
pub(crate) use tolerance::{size_of_point, slack};
pub(crate) use working::{Notes, Silent, in_full, short, short_size};
