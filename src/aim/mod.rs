//! Cameras that aim themselves, to see the most or to shut the thief out.
//!
//! It is long work, as in `survey`, and tells of each better answer as it goes. Its effort is counted
//! in steps and its generator has a fixed seed, so the same level gives the same answer anywhere.

mod cover;
mod gains;
mod seal;
mod track;

pub use cover::{Aimed, Extra, Task, aim};
pub use gains::{Gain, gains_by_facing, gains_by_place};
pub use seal::{seal, seal_for_hint};
