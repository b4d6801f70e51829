mod files;
pub(super) mod helpers;
mod history;
mod pinned;
mod samples;
pub(super) mod specimen;
