mod files;
pub(super) mod helpers;
mod history;
mod samples;
pub(super) mod specimen;
