//! A whole step of a game: balls that bounce off walls and each other.
//!
//! Every contender runs on one thread, with no loss in a bounce and no friction, gravity, rotation
//! or sleep. The peers keep their continuous collision against walls, which is on by default.

mod arena;
mod box2d;
mod checks;
mod contender;
mod ours;
mod rapier;
mod run;

pub use arena::Layout;
pub use run::run_round;
