//! Numbers in flags.

/// With or without its `%`.
pub(super) fn parse_percentage(text: &str) -> Result<f64, &'static str> {
    match text.trim_end_matches('%').parse() {
        Ok(percentage) if (0.0..=100.0).contains(&percentage) => Ok(percentage),
        _ => Err("it must be a percentage, from 0 to 100"),
    }
}

/// In degrees.
pub(super) fn parse_fov(text: &str) -> Result<f64, &'static str> {
    match text.parse() {
        Ok(degrees) if degrees > 0.0 && degrees <= 360.0 => Ok(degrees),
        _ => Err("it must be a number of degrees, above 0 and at most 360"),
    }
}

pub(super) fn parse_range(text: &str) -> Result<f64, &'static str> {
    match text.parse() {
        Ok(range) if (0.001..=1e9).contains(&range) => Ok(range),
        _ => Err("it must be a number of units, from 0.001 to 1e9"),
    }
}
