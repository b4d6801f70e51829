//! The commands that need no display, run as a script would run them.

mod aim;
mod check;
mod docs;
mod ffmpeg;
mod files;
mod fonts;
mod general;
mod generate;
mod import;
mod mutations;
mod pictures;
mod program;
mod questions;
mod record;
mod replay;
mod scripts;
