//! Errors and warnings, and the lines that they are on.

use crate::text::quoted;
use std::cell::OnceCell;
use toml_edit::TomlError;

/// An error or a warning about one line of a level or a script.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("line {line}: {message}")]
pub struct Problem {
    pub line: usize,
    pub message: String,
}

impl Problem {
    pub fn on(line: usize, message: impl Into<String>) -> Self {
        let message = message.into();
        Self { line, message }
    }
}

/// A file's text. Its lines are found once, and only if something is wrong.
pub struct Lines<'a> {
    text: &'a str,
    ends: OnceCell<Vec<usize>>,
}

impl<'a> Lines<'a> {
    pub fn of(text: &'a str) -> Self {
        Self {
            text,
            ends: OnceCell::new(),
        }
    }

    /// The number of the line that a byte is on, from 1.
    fn number_at(&self, offset: usize) -> usize {
        let ends = self.ends.get_or_init(|| {
            let newlines = self.text.match_indices('\n');
            newlines.map(|(offset, _)| offset).collect()
        });
        ends.partition_point(|end| *end < offset) + 1
    }

    pub fn problem_at(&self, offset: usize, message: String) -> Problem {
        Problem {
            line: self.number_at(offset),
            message,
        }
    }

    pub fn not_toml(&self, error: &TomlError) -> Problem {
        let line = self.number_at(error.span().map_or(0, |span| span.start));
        let whole_line = self.text.lines().nth(line - 1).unwrap_or_default();
        let typed = whole_line.split('#').next().unwrap_or_default().trim();
        let reason = error.message().trim().replace('\n', "; ");
        let advice = syntax_advice(typed);
        Problem {
            line,
            message: format!("{} is not valid TOML: {reason}{advice}", quoted(typed)),
        }
    }
}

fn syntax_advice(typed: &str) -> &'static str {
    if !typed.contains('[') && has_comma_between_digits(typed) {
        "; if that is a decimal comma, write a point instead"
    } else if typed.contains(['“', '”', '‘', '’']) {
        "; use straight quotes (\"), not curly ones"
    } else if typed.contains('°') {
        "; write angles with no ° sign"
    } else {
        ""
    }
}

fn has_comma_between_digits(typed: &str) -> bool {
    let mut triples = typed.as_bytes().windows(3);
    triples.any(|triple| matches!(triple, [b'0'..=b'9', b',', b'0'..=b'9']))
}
