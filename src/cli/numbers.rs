//! Numbers in flags.

/// With or without its `%`.
pub(super) fn parse_percentage(text: &str) -> Result<f64, &'static str> {
    match text.trim_end_matches('%').parse() {
        Ok(percentage) if (0.0..=100.0).contains(&percentage) => Ok(percentage),
        _ => Err("it must be a percentage, from 0 to 100"),
    }
}
