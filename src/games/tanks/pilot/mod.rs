//! The demo pilot: get round an enemy's cone, fire, move on, and dodge.

mod dodge;
mod driver;
mod plan;

pub(super) use driver::Pilot;
