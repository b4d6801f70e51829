//! Typed values out of a TOML table, with errors that name the line and the mend.

use super::problem::{Lines, Problem};
use super::skeleton::PlaceLists;
use crate::geometry::DVec2;
use crate::text::{LARGEST_NUMBER, comma_advice, nearest, quoted};
use std::ops::Range;
use toml_edit::{Item, TableLike, Value};

/// A `[table]`, an inline `{ table }`, or the top of the file.
#[derive(Clone, Copy)]
pub struct Table<'a> {
    lines: &'a Lines<'a>,
    place_lists: &'a PlaceLists,
    items: &'a dyn TableLike,
    /// The byte at which it begins.
    start: usize,
    /// What messages call it, such as "this wall".
    pub title: &'a str,
}

impl<'a> Table<'a> {
    pub fn top(
        lines: &'a Lines<'a>,
        place_lists: &'a PlaceLists,
        items: &'a dyn TableLike,
        title: &'a str,
    ) -> Self {
        Self {
            lines,
            place_lists,
            items,
            start: 0,
            title,
        }
    }

    fn inner(&self, items: &'a dyn TableLike, span: Option<Range<usize>>, title: &'a str) -> Self {
        Self {
            lines: self.lines,
            place_lists: self.place_lists,
            items,
            start: span.map_or(0, |span| span.start),
            title,
        }
    }

    pub fn keys(&self) -> impl Iterator<Item = &'a str> + use<'a> {
        self.items.iter().map(|(key, _)| key)
    }

    pub fn entry(&self, key: &'a str) -> Option<TableEntry<'a>> {
        Some(TableEntry {
            table: *self,
            key,
            item: self.items.get(key)?,
        })
    }

    pub fn line(&self) -> usize {
        self.problem("").line
    }

    /// A problem on the table's first line.
    pub fn problem(&self, message: impl Into<String>) -> Problem {
        self.problem_in(None, message.into())
    }

    pub fn problem_with(&self, key: &str, message: impl Into<String>) -> Problem {
        let span = self.items.key(key).and_then(|key| key.span());
        self.problem_in(span, message.into())
    }

    fn problem_in(&self, span: Option<Range<usize>>, message: String) -> Problem {
        let offset = span.map_or(self.start, |span| span.start);
        self.lines.problem_at(offset, message)
    }

    /// The error for a missing key. It points at a misspelling, or else shows how to write one.
    pub fn missing(&self, key: &str, example: &str) -> Problem {
        let title = self.title;
        for typed in self.keys() {
            if nearest(typed, [key]).is_some() {
                let slip = quoted(typed);
                let message = format!("{title} has no `{key}`; did you mean it by {slip}?");
                return self.problem_with(typed, message);
            }
        }
        self.problem(format!(
            "{title} has no `{key}`; add one, such as `{key} = {example}`"
        ))
    }
}

/// One key of a table, with its value.
pub struct TableEntry<'a> {
    pub table: Table<'a>,
    pub key: &'a str,
    item: &'a Item,
}

impl<'a> TableEntry<'a> {
    pub fn problem(&self, message: impl Into<String>) -> Problem {
        self.table.problem_with(self.key, message)
    }

    pub fn line(&self) -> usize {
        self.problem("").line
    }

    pub fn is_list(&self) -> bool {
        self.item.is_array()
    }

    /// The error for a value that is well written, but makes no sense.
    pub fn refused(&self, reason: impl std::fmt::Display) -> Problem {
        self.problem(format!("in `{}`, {reason}", self.key))
    }

    pub fn must_be(&self, form: &str) -> Problem {
        self.problem(format!("`{}` must be {form}", self.key))
    }

    pub fn text(&self) -> Result<&'a str, Problem> {
        let text = self.item.as_str();
        text.ok_or_else(|| self.must_be("text in quotes"))
    }

    pub fn flag(&self) -> Result<bool, Problem> {
        let flag = self.item.as_bool();
        flag.ok_or_else(|| self.must_be("true or false, with no quotes"))
    }

    pub fn number(&self) -> Result<f64, Problem> {
        self.number_in(self.value("a number")?)
    }

    /// `form` shows how they are written, such as "[x, y]".
    pub fn numbers<const N: usize>(&self, form: &str) -> Result<[f64; N], Problem> {
        self.numbers_in(self.value(form)?, form)
    }

    pub fn place(&self) -> Result<DVec2, Problem> {
        self.numbers("[x, y]").map(DVec2::from)
    }

    pub fn places(&self, most: usize) -> Result<Vec<DVec2>, Problem> {
        let form = "a list of places, [[x, y], ...]";
        if let Some(span) = self.item.span()
            && let Some(places) = self.table.place_lists.get(&span.start)
        {
            self.check_count(places.len(), "places", most)?;
            return Ok(places.clone());
        }
        let mut places = Vec::new();
        for value in self.list(form, "places", most)? {
            places.push(self.numbers_in(value, form)?.into());
        }
        Ok(places)
    }

    pub fn names(&self, most: usize) -> Result<Vec<&'a str>, Problem> {
        let form = "a list of names in quotes, [\"name\", ...]";
        let mut names = Vec::new();
        for value in self.list(form, "names", most)? {
            names.push(value.as_str().ok_or_else(|| self.must_be(form))?);
        }
        Ok(names)
    }

    /// `form` shows how it is written.
    pub fn table(&self, title: &'a str, form: &str) -> Result<Table<'a>, Problem> {
        let key = self.key;
        match self.item.as_table_like() {
            Some(items) => Ok(self.table.inner(items, self.item.span(), title)),
            None => Err(self.problem(format!("write `{key}` as a table, {form}"))),
        }
    }

    /// The `[[key]]` tables, or the same written as a list of inline tables.
    pub fn tables(&self, title: &'a str) -> Result<Vec<Table<'a>>, Problem> {
        let key = self.key;
        let wrong = || {
            self.problem(format!(
                "begin each {key} with [[{key}]], in double brackets"
            ))
        };
        let mut tables = Vec::new();
        if let Some(headed) = self.item.as_array_of_tables() {
            for items in headed {
                tables.push(self.table.inner(items, items.span(), title));
            }
        } else {
            for value in self.item.as_array().ok_or_else(wrong)? {
                let items = value.as_inline_table().ok_or_else(wrong)?;
                tables.push(self.table.inner(items, value.span(), title));
            }
        }
        Ok(tables)
    }

    fn value(&self, form: &str) -> Result<&'a Value, Problem> {
        self.item.as_value().ok_or_else(|| self.must_be(form))
    }

    fn list(&self, form: &str, plural: &str, most: usize) -> Result<&'a toml_edit::Array, Problem> {
        let list = self.item.as_array().ok_or_else(|| self.must_be(form))?;
        self.check_count(list.len(), plural, most)?;
        Ok(list)
    }

    fn check_count(&self, count: usize, plural: &str, most: usize) -> Result<(), Problem> {
        if count > most {
            let key = self.key;
            let message = format!("`{key}` has {count} {plural}, over the limit of {most}");
            return Err(self.problem(message));
        }
        Ok(())
    }

    fn number_in(&self, value: &Value) -> Result<f64, Problem> {
        let key = self.key;
        let number = match value.as_integer() {
            Some(whole) => Some(whole as f64),
            None => value.as_float(),
        };
        let message = match number {
            Some(number) if number.abs() <= LARGEST_NUMBER => return Ok(number),
            Some(number) if number.is_nan() => format!("`{key}` holds NaN; it must be a number"),
            Some(number) if number.is_infinite() => {
                format!("`{key}` is infinite; the limit is ±1e9")
            }
            Some(number) => format!("`{key}` holds {number:e}, past the limit of ±1e9"),
            None => format!("`{key}` needs a number here, with no quotes or brackets"),
        };
        Err(self.table.problem_in(value.span(), message))
    }

    fn numbers_in<const N: usize>(&self, value: &Value, form: &str) -> Result<[f64; N], Problem> {
        let key = self.key;
        let Some(items) = value.as_array() else {
            let message = format!("`{key}` must be {form}");
            return Err(self.table.problem_in(value.span(), message));
        };
        let mut numbers = [0.0; N];
        for (index, item) in items.iter().enumerate() {
            let number = self.number_in(item)?;
            if index < N {
                numbers[index] = number;
            }
        }
        let count = items.len();
        if count != N {
            let advice = comma_advice(count, N);
            let message = format!("`{key}` must be {form}, but {count} numbers are given{advice}");
            return Err(self.table.problem_in(value.span(), message));
        }
        Ok(numbers)
    }
}
