//! Up to 100,000 bodies through the games' own pass, against testing every pair.

mod crowd;
mod exhibit;

pub use exhibit::Swarm;
