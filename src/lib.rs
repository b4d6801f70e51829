//! conewatch is a desktop game that shows its own geometry. Two of its modules are a library:
//!
//! - [`geometry`]: shapes, angles, transforms, and the questions asked of two shapes.
//! - [`collision`]: the pass that moves bodies and finds their hits, and sight among walls.
//!
//! The rest is the game, and private. Each module uses only those listed before it.

pub mod geometry;

pub mod collision;

// Text as people type it, and files saved so that nothing is lost.
mod storage;
mod text;

// Entities, `Input`, the tick and `Frame`.
mod world;

// The level file.
mod level;

// Stealth, tanks, asteroids and the sandbox.
mod games;

// Coverage, the route search, warnings and the plan.
mod survey;

// One file an exhibit.
mod lab;

// The list of all scenes, and what joins a game to the survey.
mod scenes;

// Selection, edits and undo.
mod editor;

// History and the replay file.
mod replay;

// A `Frame` as triangles.
mod view;

// GIF, MP4 and PNG.
mod clip;

// The window: its loop, controls, screens, sound and settings.
mod app;

// One file a subcommand.
mod cli;

pub use cli::run;

#[cfg(feature = "bench")]
#[doc(hidden)]
pub mod bench;
