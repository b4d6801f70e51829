//! Is the player in the cone? The exact test, and four popular ones that are not.

mod exhibit;
mod method;
mod presets;
mod scenario;

pub use exhibit::{Cones, MOST_CAMERAS};
pub use scenario::open_scenario;
