//! The search through space and time for a way past all the loot to the exit, unseen.
//!
//! Two thieves are searched for (`thief`). A route is the wary one's, and only the favoured one's
//! failure shows that there is none. `planner` runs these steps:
//!
//! 1. `graph` lays a `mesh` of cells over the floor, at a `resolution` that can be afforded.
//!    `space` works out which can be stood on, and when.
//! 2. `attempt` runs `search`, which is A* over the nodes' safe intervals, guided by the distances
//!    in `goals`. `strategy` chooses which searches to run, and `horizon` how far ahead they look.
//! 3. If only the favoured thief gets through, `refine` splits cells, and both try again. A very long
//!    way is first given a `nudge`, and a `bottleneck` at one goal is settled on its own. Meanwhile,
//!    `interim` says where the trouble is.
//! 4. `smooth` straightens the steps that were found.
//! 5. `proof` plays the path through the real game.
//!
//! `verdict` then asks what is to blame if there is no route, and `rush` whether a thief who is
//! seen can win all the same.
//!
//! A *goal* is a loot item or the exit. Goals are numbered in the level's order, with the exit last.

mod arrivals;
mod attempt;
mod bottleneck;
mod cell;
mod clearance;
mod costs;
mod goals;
mod graph;
mod grid;
mod horizon;
mod interim;
mod mesh;
mod nudge;
mod objective;
mod planner;
mod proof;
mod quick;
mod refine;
mod resolution;
mod result;
mod rush;
mod search;
mod smooth;
mod space;
mod state;
mod strategy;
mod thief;
mod verdict;
mod visits;
mod watched_start;
mod window_cache;

pub use interim::{Headway, Interim};
pub use planner::{Planned, without_watchers};
pub use quick::{rough_path, wins_unseen};
pub use result::{Route, Rush};
