//! Typed values out of a TOML table, with errors that name the line and the mend.

use super::Problem;
use crate::geometry::DVec2;
use crate::text::{LARGEST_NUMBER, comma_advice, line_at, nearest, quoted};
use std::ops::{Range, RangeInclusive};
use toml_edit::{Item, TableLike, Value};

#[derive(Clone, Copy)]
pub(super) struct Fields<'a> {
    pub text: &'a str,
    pub table: &'a dyn TableLike,
    /// Where the table begins in the text, and what to call it.
    pub start: usize,
    pub title: &'a str,
}

impl<'a> Fields<'a> {
    fn problem_at(&self, span: Option<Range<usize>>, message: String) -> Problem {
        Problem {
            line: line_at(self.text, span.map_or(self.start, |span| span.start)),
            message,
        }
    }

    /// A problem on the line of `key`, or of the table if it has no such key.
    pub fn problem(&self, key: &str, message: impl Into<String>) -> Problem {
        self.problem_at(
            self.table.key(key).and_then(|key| key.span()),
            message.into(),
        )
    }

    /// Adds a warning for each key that is not `known`, up to a page of them.
    pub fn warn_of_strangers(&self, known: &[&str], warnings: &mut Vec<Problem>) {
        let strangers = self.table.iter().filter(|(key, _)| !known.contains(key));
        for (key, _) in strangers.take(50_usize.saturating_sub(warnings.len())) {
            let top_level = super::read::LEVEL_KEYS
                .contains(&key)
                .then(|| "; it belongs above the first [table]".to_owned());
            let advice = nearest(key, known.iter().copied())
                .map(|meant| format!("; did you mean `{meant}`?"));
            let advice = top_level.or(advice).unwrap_or_default();
            warnings.push(self.problem(
                key,
                format!(
                    "unknown key {} in {} is ignored{advice}",
                    quoted(key),
                    self.title
                ),
            ));
        }
    }

    /// Turns a missing value into an error that shows how to write it.
    pub fn need<T>(&self, key: &str, value: Option<T>, example: &str) -> Result<T, Problem> {
        value.ok_or_else(|| {
            match self
                .table
                .iter()
                .map(|(typed, _)| typed)
                .find(|typed| nearest(typed, [key]).is_some())
            {
                Some(typed) => self.problem(
                    typed,
                    format!(
                        "{} has no `{key}`; did you mean it by {}?",
                        self.title,
                        quoted(typed)
                    ),
                ),
                None => self.problem(
                    key,
                    format!(
                        "{} has no `{key}`; add one, such as `{key} = {example}`",
                        self.title
                    ),
                ),
            }
        })
    }

    fn value<T>(
        &self,
        key: &str,
        expected: &str,
        read: impl FnOnce(&'a Value) -> Option<T>,
    ) -> Result<Option<T>, Problem> {
        let read = |item: &'a Item| {
            item.as_value()
                .and_then(read)
                .ok_or_else(|| self.problem(key, format!("`{key}` must be {expected}")))
        };
        self.table.get(key).map(read).transpose()
    }

    pub fn text(&self, key: &str) -> Result<Option<&'a str>, Problem> {
        self.value(key, "text in quotes", Value::as_str)
    }

    pub fn flag(&self, key: &str) -> Result<Option<bool>, Problem> {
        self.value(key, "true or false, with no quotes", Value::as_bool)
    }

    fn number_in(&self, key: &str, value: &Value) -> Result<f64, Problem> {
        let message = match value
            .as_float()
            .or(value.as_integer().map(|whole| whole as f64))
        {
            Some(number) if number.abs() <= LARGEST_NUMBER => return Ok(number),
            Some(number) if number.is_nan() => format!("`{key}` holds NaN; it must be a number"),
            Some(number) if number.is_infinite() => {
                format!("`{key}` is infinite; the limit is ±1e9")
            }
            Some(number) => format!("`{key}` holds {number:e}, past the limit of ±1e9"),
            None => format!("`{key}` needs a number here, with no quotes or brackets"),
        };
        Err(self.problem_at(value.span(), message))
    }

    pub fn number(
        &self,
        key: &str,
        allowed: RangeInclusive<f64>,
        rule: &str,
    ) -> Result<Option<f64>, Problem> {
        let Some(value) = self.value(key, "a number", Some)? else {
            return Ok(None);
        };
        match self.number_in(key, value)? {
            number if allowed.contains(&number) => Ok(Some(number)),
            number => Err(self.problem(key, format!("`{key}` is {number}, but must be {rule}"))),
        }
    }

    pub fn any_number(&self, key: &str) -> Result<Option<f64>, Problem> {
        self.number(key, f64::MIN..=f64::MAX, "a number")
    }

    pub fn positive(&self, key: &str) -> Result<Option<f64>, Problem> {
        self.number(key, 1e-9..=f64::MAX, "above 0")
    }

    fn list_in<const N: usize>(
        &self,
        key: &str,
        value: &Value,
        form: &str,
    ) -> Result<[f64; N], Problem> {
        let wrong =
            |advice: &str| self.problem_at(value.span(), format!("`{key}` must be {form}{advice}"));
        let items = value.as_array().ok_or_else(|| wrong(""))?;
        let numbers = items
            .iter()
            .map(|item| self.number_in(key, item))
            .collect::<Result<Vec<f64>, _>>()?;
        numbers.try_into().map_err(|numbers: Vec<f64>| {
            let commas = comma_advice(numbers.len(), N);
            wrong(&format!(
                ", but {} numbers are given{commas}",
                numbers.len()
            ))
        })
    }

    pub fn list<const N: usize>(&self, key: &str, form: &str) -> Result<Option<[f64; N]>, Problem> {
        self.value(key, form, Some)?
            .map(|value| self.list_in(key, value, form))
            .transpose()
    }

    pub fn place(&self, key: &str) -> Result<Option<DVec2>, Problem> {
        Ok(self.list(key, "[x, y]")?.map(DVec2::from))
    }

    pub fn places(&self, key: &str, most: usize) -> Result<Option<Vec<DVec2>>, Problem> {
        let form = "a list of places, [[x, y], ...]";
        let Some(items) = self.value(key, form, Value::as_array)? else {
            return Ok(None);
        };
        if items.len() > most {
            return Err(self.problem(
                key,
                format!(
                    "`{key}` has {} places, over the limit of {most}",
                    items.len()
                ),
            ));
        }
        items
            .iter()
            .map(|item| self.list_in(key, item, form).map(DVec2::from))
            .collect::<Result<_, _>>()
            .map(Some)
    }

    pub fn table(&self, key: &str, title: &'a str) -> Result<Option<Self>, Problem> {
        let read = |item: &'a Item| {
            let table = item
                .as_table_like()
                .ok_or_else(|| self.problem(key, format!("write `{key}` as a table, [{key}]")))?;
            Ok(Self {
                table,
                start: item.span().map_or(0, |span| span.start),
                title,
                ..*self
            })
        };
        self.table.get(key).map(read).transpose()
    }

    /// The `[[key]]` tables, or the same written as a list of inline tables.
    pub fn tables(&self, key: &str, title: &'a str, most: usize) -> Result<Vec<Self>, Problem> {
        let within = |table: &'a dyn TableLike, span: Option<Range<usize>>| Self {
            table,
            start: span.map_or(0, |span| span.start),
            title,
            ..*self
        };
        let tables: Option<Vec<Self>> = match self.table.get(key) {
            None => Some(Vec::new()),
            Some(Item::ArrayOfTables(tables)) => Some(
                tables
                    .iter()
                    .map(|table| within(table, table.span()))
                    .collect(),
            ),
            Some(item) => item.as_array().and_then(|items| {
                items
                    .iter()
                    .map(|item| Some(within(item.as_inline_table()?, item.span())))
                    .collect()
            }),
        };
        match tables {
            Some(tables) if tables.len() > most => Err(tables[most].problem(
                "",
                format!(
                    "there are {} {key}s, over the limit of {most}",
                    tables.len()
                ),
            )),
            Some(tables) => Ok(tables),
            None => Err(self.problem(
                key,
                format!("begin each {key} with [[{key}]], in double brackets"),
            )),
        }
    }
}
