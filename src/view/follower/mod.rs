//! The view of a clip, which fills a picture of any shape and follows the action.

mod action;
mod crop;
mod follow;
mod glide;
mod pan;
mod stage;
#[cfg(test)]
mod tests;

pub use follow::{Follower, Panning};
