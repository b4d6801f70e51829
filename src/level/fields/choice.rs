//! Fields that hold one of a few names, or a list of them.

use super::field::FieldValue;
use super::limits::Limits;
use super::reader::Reader;
use super::sheet::PropertySheet;
use crate::level::syntax::problem::Problem;
use crate::level::syntax::table::TableEntry;
use crate::level::syntax::written::Written;
use crate::text::quoted;

/// In one list.
const MOST_NAMES: usize = 1_000;

/// Each value of an enum, with its name in a file.
pub type Names<T> = &'static [(&'static str, T)];

/// An enum that needs only its names to be a field.
pub trait Choice: Copy + PartialEq + 'static {
    /// What errors call it, such as "game".
    const NOUN: &'static str;
    const NAMES: Names<Self>;
}

pub fn named<T: Copy>(name: &str, names: Names<T>) -> Option<T> {
    let (_, value) = names.iter().find(|(known, _)| *known == name)?;
    Some(*value)
}

pub fn written_name<T: PartialEq>(value: &T, names: Names<T>) -> Option<Written> {
    let (name, _) = names.iter().find(|(_, known)| known == value)?;
    Some(Written::text(name))
}

pub fn name_of<C: Choice>(value: C) -> &'static str {
    let entry = C::NAMES.iter().find(|(_, known)| *known == value);
    entry.map_or("", |(name, _)| name)
}

/// "a, b and c"
pub fn listed<T>(names: Names<T>) -> String {
    let mut list = String::new();
    for (index, (name, _)) in names.iter().enumerate() {
        if index > 0 {
            let is_last = index + 1 == names.len();
            list += if is_last { " and " } else { ", " };
        }
        list += name;
    }
    list
}

/// The value of this name, or an error that lists them all.
pub fn choose<T: Copy>(
    entry: &TableEntry,
    name: &str,
    noun: &str,
    names: Names<T>,
) -> Result<T, Problem> {
    named(name, names).ok_or_else(|| {
        let known = listed(names);
        entry.problem(format!(
            "unknown {noun} {}; there are {known}",
            quoted(name)
        ))
    })
}

impl<C: Choice> FieldValue for C {
    fn read(&mut self, entry: &TableEntry, _: &Limits, _: &mut Reader) -> Result<(), Problem> {
        *self = choose(entry, entry.text()?, C::NOUN, C::NAMES)?;
        Ok(())
    }

    fn written(&self, _: &str) -> Option<Written> {
        written_name(self, C::NAMES)
    }

    fn edit(&mut self, label: &str, _: &Limits, sheet: &mut PropertySheet) {
        sheet.choice(label, self, C::NAMES);
    }
}

impl<C: Choice> FieldValue for Vec<C> {
    fn read(&mut self, entry: &TableEntry, _: &Limits, _: &mut Reader) -> Result<(), Problem> {
        self.clear();
        for name in entry.names(MOST_NAMES)? {
            self.push(choose(entry, name, C::NOUN, C::NAMES)?);
        }
        Ok(())
    }

    fn written(&self, key: &str) -> Option<Written> {
        let names = self.iter().filter_map(|value| value.written(key));
        Some(Written::List(names.collect()))
    }

    /// A row for each, where "none" removes it, and an empty row that adds one.
    fn edit(&mut self, label: &str, _: &Limits, sheet: &mut PropertySheet) {
        let mut choices = vec![("none", None)];
        for (name, value) in C::NAMES {
            choices.push((*name, Some(*value)));
        }
        let mut edited = Vec::new();
        for index in 0..MOST_NAMES.min(self.len() + 1) {
            let mut value = self.get(index).copied();
            sheet.choice(&format!("{label} {}", index + 1), &mut value, &choices);
            if let Some(value) = value {
                edited.push(value);
            }
        }
        *self = edited;
    }
}
