//! From notes to samples. Times are in seconds, and pitches in hertz.

mod delay_line;
mod echo;
mod filter;
mod glide;
mod oscillator;
mod patch;
mod reverb;
mod voice;

pub use echo::Echo;
pub use glide::samples_in;
pub use patch::{Filter, Patch, Wave};
pub use reverb::Reverb;
pub use voice::{Bus, Note, Voices, hertz};
