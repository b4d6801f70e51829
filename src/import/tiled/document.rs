//! Reading one of Tiled's files, in either syntax.

use super::xml;
use crate::platform::files;
use crate::text::Encoding;
use anyhow::{Context, Result, ensure};
use serde::de::DeserializeOwned;
use std::path::Path;

/// Of a map, a tileset or a template.
const MOST_MEGABYTES: u64 = 32;

pub fn parse<T: DeserializeOwned>(bytes: &[u8]) -> Result<T> {
    ensure!(
        bytes.len() as u64 <= MOST_MEGABYTES << 20,
        "it is over the limit of {MOST_MEGABYTES} MB for a map"
    );
    let (text, _) = Encoding::decode(bytes);
    if text.trim_start().starts_with('<') {
        let json = xml::as_json(text.trim_start())?;
        serde_json::from_value(json).context("it is not as Tiled writes it")
    } else {
        serde_json::from_str(&text).context("it is not JSON as Tiled writes it")
    }
}

/// Reads a tileset or a template that another file names.
pub fn load<T: DeserializeOwned>(path: &Path, what: &str) -> Result<T> {
    let shown = path.display();
    ensure!(files::is_file(path), "its {what} {shown} is missing");
    let bytes = files::read(path, what, MOST_MEGABYTES)?;
    parse(&bytes).with_context(|| format!("in its {what} {shown}"))
}
