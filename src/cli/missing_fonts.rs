//! The warning that some of a clip's text has no font.

use super::status::complain;
use crate::view::{missing_characters, missing_characters_drawn, missing_characters_warning};
use anyhow::Result;

/// Runs an export, and warns at most once. A fault in the captions is told before the long wait,
/// and one in other text, such as a level's name, after it.
pub(super) fn warning_of_missing_fonts(
    captions: &str,
    export: impl FnOnce() -> Result<()>,
) -> Result<()> {
    let in_captions = missing_characters(captions);
    warn_of(&in_captions);
    export()?;
    if in_captions.is_empty() {
        warn_of(&missing_characters_drawn());
    }
    Ok(())
}

fn warn_of(missing: &[char]) {
    if let Some(warning) = missing_characters_warning(missing) {
        complain(format_args!("warning: {warning}"));
    }
}
