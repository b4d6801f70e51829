//! The songs, and the playing of them.

mod band;
mod instruments;
mod notation;
mod song;
mod songs;
#[cfg(test)]
mod tests;

pub use band::Band;
pub use song::Tension;
pub use songs::Tune;
