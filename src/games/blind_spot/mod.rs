//! Blind Spot: tanks are blind, and shoot whatever a camera marks.

mod advice;
mod bodies;
mod breaking;
mod cameras;
mod echo;
mod gadgets;
mod great_tank;
mod hud;
mod rocks;
mod room;
mod scene;
mod setup;
mod shells;
mod show;
mod tanks;
mod threats;

pub use room::Room;
pub use scene::BlindSpot;

#[cfg(test)]
mod tests;
