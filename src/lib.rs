//! conewatch is a desktop game that shows its own geometry. Two of its modules are a library:
//!
//! - [`geometry`]: shapes, angles, transforms, and the questions asked of two shapes.
//! - [`collision`]: bodies that move and hit, queries on them, and sight among walls.
//!
//! The rest is the game, and private. Each module uses only those listed before it.

#![warn(clippy::unwrap_used)]
#![cfg_attr(
    target_family = "wasm",
    expect(dead_code, unused_imports, reason = "only the commands use some of it")
)]

pub mod geometry;

pub mod collision;

// Files, clocks, threads and devices.
mod platform;

// Text as people type it.
mod text;

// Ticks.
mod time;

// A camera's settings.
mod lens;

// What a route search answers.
mod route;

// Handles, and dragging with undo.
mod drag;

// All that a tick knows of the outside.
mod input;

// What is on show, as plain data.
mod frame;

// The level file.
mod level;

// What every game and exhibit offers to whoever runs it.
mod scene;

// Entities, and the part of a tick that the games share.
mod world;

// Paths round walls.
mod navigation;

// The rules of each game.
mod games;

// Coverage, the route search, warnings and the plan.
mod survey;

// Cameras that aim themselves.
mod aim;

// Levels made from a seed.
mod generate;

// Levels made from Tiled maps and pictures.
mod import;

// One file an exhibit.
mod lab;

// The list of all scenes.
mod catalogue;

// Selection, edits and the file being edited.
mod editor;

// History and the replay file.
mod replay;

// A `Frame` as triangles.
mod view;

// Music and effects, as samples.
mod sound;

// Demo scripts.
mod script;

// What kind a file is.
mod file_kind;

// GIF, MP4 and PNG.
mod clip;

// The window: its loop, controls, screens and settings.
mod app;

// One file a subcommand.
#[cfg(not(target_family = "wasm"))]
mod cli;

#[cfg(not(target_family = "wasm"))]
pub use cli::run;

/// Runs conewatch on its web page, which has no command line.
#[cfg(target_family = "wasm")]
pub fn run() -> std::process::ExitCode {
    match app::run(app::Start::Menu) {
        Ok(()) => std::process::ExitCode::SUCCESS,
        Err(_) => std::process::ExitCode::FAILURE,
    }
}

#[cfg(feature = "bench")]
#[doc(hidden)]
pub mod bench;
