//! The search through space and time for a way past all the loot to the exit, unseen.
//!
//! `planner` runs these steps:
//!
//! 1. `graph` lays nodes over the floor. `space` works out which can be stood on, and when.
//! 2. If some goal is out of reach at any time, `walls_only` says whether walls alone are why.
//! 3. `search` is A* over the nodes' safe intervals, guided by the distances in `goals`. `strategy`
//!    chooses which searches to run, and `horizon` how far ahead in time they look.
//! 4. `smooth` straightens the steps that were found.
//! 5. `proof` plays the path through the real game.
//!
//! A *goal* is a loot item or the exit. Goals are numbered in the level's order, with the exit last.

mod goals;
mod graph;
mod grid;
mod horizon;
mod objective;
mod planner;
mod proof;
mod result;
mod search;
mod smooth;
mod space;
mod state;
mod strategy;
mod walls_only;

pub use result::Route;
