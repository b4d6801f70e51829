//! The order in which fonts are tried for a character that Inter lacks.

use cosmic_text::{Fallback, PlatformFallback};
use unicode_script::Script;

/// Of the typefaces that come with the program.
pub const TEXT_FAMILY: &str = "conewatch text";
pub const EMOJI_FAMILY: &str = "conewatch emoji";
pub const ICON_FAMILY: &str = "conewatch icons";

/// The system's font for the script, then our own symbols, and then any font at all.
pub struct FallbackOrder {
    for_any_script: Vec<&'static str>,
}

impl FallbackOrder {
    pub fn new() -> Self {
        let mut for_any_script = vec![EMOJI_FAMILY, ICON_FAMILY];
        for_any_script.extend(PlatformFallback.common_fallback());
        Self { for_any_script }
    }
}

impl Fallback for FallbackOrder {
    fn common_fallback(&self) -> &[&'static str] {
        &self.for_any_script
    }

    fn forbidden_fallback(&self) -> &[&'static str] {
        PlatformFallback.forbidden_fallback()
    }

    fn script_fallback(&self, script: Script, locale: &str) -> &[&'static str] {
        // cosmic-text knows these two only with no country after them.
        let locale = match locale.split_once('-') {
            Some((language @ ("ja" | "ko"), _)) => language,
            _ => locale,
        };
        PlatformFallback.script_fallback(script, locale)
    }
}

/// The system's usual family for a script.
pub fn family_for(script: Script) -> Option<&'static str> {
    PlatformFallback
        .script_fallback(script, "")
        .first()
        .copied()
}
