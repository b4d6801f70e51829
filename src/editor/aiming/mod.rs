//! Help with aiming: searches that set the cameras, and what one camera would add as it is handled.

mod aimer;
mod gain_hint;
mod gain_picture;
mod search;
mod swing;

pub use aimer::Aimer;
pub use gain_hint::GainHint;
pub use search::AimGoal;
