//! What every screen shares.

mod options;
mod saving;
mod state;
mod update;

pub use state::AppContext;
