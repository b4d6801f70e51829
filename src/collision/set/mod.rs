//! A set of bodies that lasts from tick to tick, and the questions that can be asked of it.

mod body_set;
mod cast;
mod error;
mod filter;
mod handle;
mod light;
mod moving;
mod nearest;
mod report;
mod search;
mod stepping;
mod still;

pub use body_set::BodySet;
pub use cast::CastHit;
pub use error::SetError;
pub use filter::Filter;
pub use handle::BodyHandle;
pub use light::SeenBody;
pub use nearest::NearestBody;
pub use report::{BodyOverlap, BodyStrike};
