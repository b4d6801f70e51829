//! Is the player in the cone? The exact test, and five popular ones that are not.

mod angles;
mod exhibit;
mod method;
mod presets;
mod scenario;
mod seam;

pub use exhibit::{Cones, MOST_CAMERAS};
pub use scenario::open_scenario;
