//! Music and effects, made from sine waves, sawtooths and noise. It needs no device.
//!
//! A [`Listener`] finds what there is to hear in each frame, and a [`Mixer`] turns that into samples.

mod effects;
mod listener;
mod mixer;
mod music;
mod synth;
#[cfg(test)]
mod tests;

pub use effects::{Cue, MenuSound};
pub use listener::{HeardFrame, Listener};
pub use mixer::{Accompaniment, Mixer, Volumes};
pub use music::Tune;
