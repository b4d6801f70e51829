//! Short ways to write a level and to survey it.

use crate::level::{Level, Source};
use crate::platform::run_to_end;
use crate::survey::{Coverage, Route, Survey, Warning};

pub fn parse(text: &str) -> Level {
    Source::parse(text.as_bytes()).unwrap().level
}

/// A floor of 20 × 10, to be crossed from (2, 5) to (18, 5), with these lines added.
pub fn room(parts: &[&str]) -> Level {
    let parts = parts.join("\n");
    parse(&format!(
        "format = 2\nsize = [20, 10]\nstart = [2, 5]\nexit = [18, 5]\n{parts}"
    ))
}

pub fn wall(shape: &str) -> String {
    format!("[[wall]]\n{shape}")
}

pub fn camera(at: [f64; 2], range: f64, facing: f64, fov: f64) -> String {
    format!("[[camera]]\nat = {at:?}\nrange = {range}\nfacing = {facing}\nfov = {fov}")
}

pub fn survey(level: &Level) -> Survey {
    run_to_end(Survey::of(level, |_| {}))
}

pub fn coverage(level: &Level) -> Coverage {
    run_to_end(Coverage::of(level))
}

pub fn route(level: &Level) -> Route {
    run_to_end(Route::search(level))
}

pub fn layout_warnings(level: &Level) -> Vec<String> {
    texts(&run_to_end(Warning::of_layout(level, &coverage(level))))
}

pub fn texts(warnings: &[Warning]) -> Vec<String> {
    let texts = warnings.iter().map(|warning| warning.text.clone());
    texts.collect()
}

#[track_caller]
pub fn assert_near(actual: f64, expected: f64, tolerance: f64) {
    let error = (actual - expected).abs();
    assert!(error < tolerance, "{actual} is not {expected}");
}
