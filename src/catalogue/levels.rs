//! The level files that are built in.

use crate::level::{Level, Source};
use std::sync::{Arc, LazyLock};

pub(super) struct LevelFile {
    pub name: &'static str,
    pub text: &'static str,
}

impl LevelFile {
    pub fn level(&self) -> Level {
        let source = Source::parse(self.text.as_bytes());
        source.expect("the built-in levels are tested").level
    }
}

macro_rules! level_files {
    ($folder:literal: $($name:literal),*) => {
        &[$(LevelFile {
            name: $name,
            text: include_str!(concat!("../../assets/", $folder, "/", $name, ".toml")),
        }),*]
    };
}

pub(super) const ROOMS: &[LevelFile] = level_files!("blind-spot":
    "escort", "all-change", "carousel", "eclipse", "night-shift",
    "knock-knock", "doorman", "two-birds", "rock-breaker", "blackout",
    "look-away", "friendly-fire", "long-reach", "bank-shot", "last-charge",
    "stand-in", "firing-squad", "the-line", "meltdown", "the-foreman"
);
pub(super) const HEISTS: &[LevelFile] = level_files!("levels":
    "lobby", "storeroom", "gallery", "jewel-room", "colonnade", "night-watch", "clockworks", "vault"
);
pub(super) const ARENAS: &[LevelFile] = level_files!("tanks":
    "1-yard", "2-orchard", "3-foundry", "4-old-town", "5-crossfire", "6-citadel"
);
pub(super) const PUZZLES: &[LevelFile] = level_files!("lockdown":
    "two-doors", "island", "glass-lanes", "courtyard",
    "petty-cash", "broadside", "pas-de-deux", "the-stacks",
    "signal-box", "shadow-play", "the-sprinter", "ring-fence"
);

/// In the order that they are fought.
pub fn built_in_arenas() -> Arc<[Level]> {
    static LEVELS: LazyLock<Arc<[Level]>> =
        LazyLock::new(|| ARENAS.iter().map(LevelFile::level).collect());
    LEVELS.clone()
}
