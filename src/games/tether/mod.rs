//! The tether, with which a thief takes hold of a camera and turns it, in Blind Spot or a heist.
//! What a camera does while it is held or hacked is each game's own rule.

mod hold;
mod reach;
mod show;

pub use hold::{
    HACK_TIME, Hold, NOTCH, SHORTEST_HOLD, SLOW_SPEED, Target, Tether, lens_after_hack,
};
pub use reach::{REACH, camera_asked_for, is_in_reach};
pub use show::{OUT_OF_REACH, add_cone_after_hack, hack_progress, hints};
