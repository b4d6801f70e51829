//! The real program in a real window, under Xvfb, driven by xdotool.
//!
//! They need `xvfb`, `xdotool` and Mesa, so they are ignored unless asked for:
//! `cargo test --test window -- --ignored --test-threads 1`
//! Those of `wine` also need Wine and `tools/package windows`. Add `--skip wine` to leave them out.

mod desktop;
mod directing;
mod drawing;
mod editor;
mod import;
mod keyboards;
mod level;
mod monkey;
mod play;
mod text;
mod wine;
