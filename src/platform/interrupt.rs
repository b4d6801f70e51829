//! Ctrl+C in the terminal, or a request to terminate. A process can ask to catch it only once.

use super::clock;
use super::work::Cancel;
use anyhow::Result;

/// The exit code of any command that fails.
const FAILURE: i32 = 2;

/// Returns a switch that an interrupt throws, in place of ending the process.
pub fn catch() -> Result<Cancel> {
    let interrupted = Cancel::default();
    let switch = interrupted.clone();
    on_interrupt(move || switch.cancel())?;
    Ok(interrupted)
}

/// Like [`catch`], but ends the process if it is still running `grace_seconds` later.
pub fn catch_with_deadline(grace_seconds: f64) -> Result<Cancel> {
    let interrupted = Cancel::default();
    let switch = interrupted.clone();
    on_interrupt(move || {
        switch.cancel();
        clock::sleep(grace_seconds);
        std::process::exit(FAILURE);
    })?;
    Ok(interrupted)
}

#[cfg(not(target_family = "wasm"))]
fn on_interrupt(handler: impl FnMut() + Send + 'static) -> Result<()> {
    Ok(ctrlc::set_handler(handler)?)
}

/// A page has no terminal.
#[cfg(target_family = "wasm")]
fn on_interrupt(_handler: impl FnMut() + Send + 'static) -> Result<()> {
    Ok(())
}
