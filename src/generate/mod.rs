//! Levels made from a seed.
//!
//! 1. `cells` cuts the floor into rectangles, and `tour` finds a way through them and puts in doors.
//! 2. Each becomes a `site`: a small level of its own, from its way in to its way out.
//! 3. A `theme` says what each room is, and `cover` and `trim` furnish it.
//! 4. `watchers` and `yards` propose cameras, guards and rocks for it, by the `scheme` that the floor has
//!    least of. `trial` keeps the one that holds a clumsy thief up for about as long as the difficulty asks.
//! 5. `building` puts the rooms together inside their `shell`, and `proof` checks the whole.
//!
//! No camera sees a doorway. So a thief can wait in one, and rooms that can each be crossed can be
//! crossed in turn.

mod axes;
mod building;
mod cells;
mod chance;
mod cover;
mod file;
mod parts;
mod proof;
mod request;
mod scheme;
mod shell;
mod site;
mod theme;
mod tour;
mod trial;
mod trim;
mod watchers;
mod yards;

pub use file::{generate, is_untouched, outline};
pub use request::{Difficulty, LevelKind, Request};

#[cfg(test)]
mod tests;
