//! Cutting a long file into parts that can be parsed one at a time.

/// A parsed table takes some 4 KB, so this many stay in the processor's cache.
const TABLES_A_BATCH: usize = 32;

/// The text before the first line that begins `[[`, and then runs of such tables.
///
/// Such a line may lie within a string or a list. The part before it is then not valid TOML.
pub fn batches(text: &str) -> Vec<&str> {
    let mut batches = Vec::new();
    let mut start = 0;
    for (newline, _) in text.match_indices("\n[[").step_by(TABLES_A_BATCH) {
        batches.push(&text[start..=newline]);
        start = newline + 1;
    }
    batches.push(&text[start..]);
    batches
}
