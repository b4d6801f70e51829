//! How much of the time each patch of floor is watched, and the largest patch that never is.

mod blind_spot;
mod cells;
mod fill;
mod regions;
mod sampling;

pub use regions::SeenRegions;
pub use sampling::Shading;
