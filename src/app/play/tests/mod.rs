//! The real screen's update, with no window.

mod endings;
mod endless;
mod harness;
mod heists;
mod hints;
mod pad;
mod pausing;
mod time;
mod waves;
