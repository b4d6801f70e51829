//! The kinds of computer.

/// What differs between them is written as a match on this, so that any of them can test it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum System {
    /// And any other with X11.
    Linux,
    Windows,
    MacOs,
    Web,
}

impl System {
    pub const THIS: Self = if cfg!(target_family = "wasm") {
        Self::Web
    } else if cfg!(windows) {
        Self::Windows
    } else if cfg!(target_os = "macos") {
        Self::MacOs
    } else {
        Self::Linux
    };

    pub const fn is_web() -> bool {
        matches!(Self::THIS, Self::Web)
    }
}
