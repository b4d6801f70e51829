//! Links and files that the web page hands over, and the screens that they open.

mod file;
mod link;
mod messages;

pub use file::EXTENSIONS;
pub use link::link_to_editor;
pub use messages::Incoming;

#[cfg(test)]
mod tests;
