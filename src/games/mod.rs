//! The games. Each supplies its set-up, its steering and its reactions to hits, and has no
//! collision code of its own. What one shows is in its `show.rs`, apart from its rules.

mod aiming;
pub mod asteroids;
pub mod blind_spot;
mod goals;
pub mod heist;
mod known_route;
pub mod lockdown;
mod plan_pilot;
pub mod sandbox;
pub mod stealth;
pub mod tanks;
pub mod tether;
mod walls;
