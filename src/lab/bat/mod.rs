//! Three ways for a ball to come off a bat, from the one that sticks to the one that plays well.

mod court;
mod exhibit;

pub use exhibit::BatAndBall;
