//! The real program in a real window, under Xvfb, driven by xdotool.
//!
//! They need `xvfb`, `xdotool` and Mesa, so they are ignored unless asked for:
//! `cargo test --test window -- --ignored --test-threads 1`

mod desktop;
mod directing;
mod drawing;
mod editor;
mod import;
mod level;
mod monkey;
mod play;
mod text;
