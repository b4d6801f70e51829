//! The custom properties of a map, a layer, a tile or an object.

use crate::geometry::DVec2;
use crate::level::{Schema, set_key};
use serde::Deserialize;
use serde_json::Value;
use std::collections::BTreeMap;

/// Each value as text, by its name in lower case. People leave numbers as Tiled's default type,
/// which is text, so the type that a file gives is not heeded.
#[derive(Clone, Default, Deserialize)]
#[serde(from = "Option<Stored>")]
pub struct Properties {
    values: BTreeMap<String, String>,
}

#[derive(Deserialize)]
#[serde(
    untagged,
    expecting = "`properties` must be a list of names and values"
)]
enum Stored {
    List(Vec<Property>),
    /// As before Tiled 1.2.
    ByName(BTreeMap<String, Value>),
}

#[derive(Deserialize)]
struct Property {
    name: String,
    #[serde(default)]
    value: Value,
}

impl From<Option<Stored>> for Properties {
    fn from(stored: Option<Stored>) -> Self {
        let pairs: Vec<(String, Value)> = match stored {
            Some(Stored::List(list)) => list.into_iter().map(|it| (it.name, it.value)).collect(),
            Some(Stored::ByName(map)) => map.into_iter().collect(),
            None => Vec::new(),
        };
        let mut values = BTreeMap::new();
        for (name, value) in pairs {
            let text = match value {
                Value::String(text) => text.trim().to_owned(),
                other => other.to_string(),
            };
            values.insert(name.trim().to_lowercase(), text);
        }
        Self { values }
    }
}

impl Properties {
    /// These, and those of `inherited` that they do not override.
    pub fn over(&self, inherited: &Self) -> Self {
        let mut values = inherited.values.clone();
        values.extend(self.values.clone());
        Self { values }
    }

    pub fn names(&self) -> impl Iterator<Item = &str> {
        self.values.keys().map(String::as_str)
    }

    pub fn get(&self, name: &str) -> Option<&str> {
        self.values.get(name).map(String::as_str)
    }

    pub fn is_true(&self, name: &str) -> bool {
        self.get(name)
            .is_some_and(|value| value.eq_ignore_ascii_case("true") || value == "1")
    }

    /// Gives `record` the value of a property, if there is one, as a level's key of that name would.
    pub fn apply<R: Schema>(&self, name: &str, record: &mut R, floor: DVec2) -> Result<(), String> {
        match self.get(name) {
            Some(value) => set_key(record, name, value, floor),
            None => Ok(()),
        }
    }
}
