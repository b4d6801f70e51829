//! Values as a file holds them, so that those before and after an edit can be compared.

use crate::geometry::{DVec2, short};

#[derive(Clone, Debug, PartialEq)]
pub enum Written {
    /// Its short text, so that two that differ only by rounding are the same.
    Number(String),
    Text(String),
    Flag(bool),
    List(Vec<Written>),
    /// A table with a `[heading]`.
    Table(Vec<WrittenKey>),
    InlineTable(Vec<WrittenKey>),
}

#[derive(Clone, Debug, PartialEq)]
pub struct WrittenKey {
    pub key: &'static str,
    /// `None` if the key must not be in the file.
    pub value: Option<Written>,
    /// The value is the default, so the key is not added to a file that lacks it.
    pub implied: bool,
}

impl Written {
    pub fn number(value: f64) -> Self {
        let rounded = short(value, 9);
        // A tiny size must not become zero, which may be refused. Smaller still is rounding dust.
        if rounded == "0" && value.abs() > 1e-12 {
            return Self::Number(value.to_string());
        }
        Self::Number(rounded)
    }

    pub fn numbers(values: &[f64]) -> Self {
        Self::List(values.iter().copied().map(Self::number).collect())
    }

    pub fn place(at: DVec2) -> Self {
        Self::numbers(&[at.x, at.y])
    }

    pub fn places(places: &[DVec2]) -> Self {
        Self::List(places.iter().copied().map(Self::place).collect())
    }

    pub fn text(text: &str) -> Self {
        Self::Text(text.to_owned())
    }

    /// A table's keys. Any other value has none.
    pub fn keys(&self) -> &[WrittenKey] {
        match self {
            Self::Table(keys) | Self::InlineTable(keys) => keys,
            _ => &[],
        }
    }
}
