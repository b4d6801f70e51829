//! Bounding the memory that parsing takes.
//!
//! The parser needs hundreds of bytes for each value. In a level, only lists of places can add up
//! to very many, so a long file has those read one at a time and blanked out. What is left must be
//! few enough tokens. Blank lines and comments cost memory too, so they are turned into spaces.

use super::problem::{Lines, Problem};
use crate::geometry::{DVec2, Polygon};
use crate::text::LARGEST_NUMBER;
use std::borrow::Cow;
use std::collections::BTreeMap;
use std::ops::Range;
use toml_edit::Value;
use toml_parser::lexer::{Token, TokenKind};

/// Words, numbers and marks, besides those in lists of places. A level at every limit, with every
/// key, has about 800,000.
const MOST_TOKENS: usize = 1_000_000;
/// Of a list that is set aside. `[1.5, 2.5,],` is 11.
const MOST_LIST_TOKENS: usize = 11 * Polygon::MOST_CORNERS + 2;
/// What stands for a list that was set aside. Nothing else that a level holds reads it without error.
const STAND_IN: &str = "[[]]";

pub struct Skeleton<'a> {
    /// All that is left is at the same byte as in the file.
    pub text: Cow<'a, str>,
    pub place_lists: PlaceLists,
}

/// The lists that were set aside, by the byte at which each begins.
pub type PlaceLists = BTreeMap<usize, Vec<DVec2>>;

/// A list that is the value of a key, and may yet prove to be of places.
struct OpenList {
    start: usize,
    depth: usize,
    tokens_before: usize,
}

impl<'a> Skeleton<'a> {
    pub fn of(text: &'a str, lines: &Lines) -> Result<Self, Problem> {
        let mut skeleton = Self {
            text: Cow::Borrowed(text),
            place_lists: PlaceLists::new(),
        };
        if text.len() <= MOST_TOKENS {
            return Ok(skeleton);
        }
        skeleton.text = Cow::Owned(without_blank_lines(text));
        let mut count = 0;
        let mut previous = TokenKind::Eof;
        let mut open_list = None;
        for token in toml_parser::Source::new(text).lex() {
            if is_blank(&token, text) {
                continue;
            }
            if previous == TokenKind::Equals && token.kind() == TokenKind::LeftSquareBracket {
                open_list = Some(OpenList {
                    start: token.span().start(),
                    depth: 0,
                    tokens_before: count,
                });
            }
            previous = token.kind();
            count += 1;
            if let Some(list) = open_list.take_if(|list| list.is_closed_by(token.kind()))
                && count - list.tokens_before <= MOST_LIST_TOKENS
                && skeleton.set_aside(list.start..token.span().end())
            {
                count = list.tokens_before + STAND_IN.len();
            }
            if count > MOST_TOKENS + MOST_LIST_TOKENS {
                return Err(lines.problem_at(token.span().start(), too_much()));
            }
        }
        Ok(skeleton)
    }

    /// Says whether those bytes were a list of places, and so were blanked out.
    fn set_aside(&mut self, span: Range<usize>) -> bool {
        let Some(places) = places_in(&self.text[span.clone()]) else {
            return false;
        };
        self.place_lists.insert(span.start, places);
        let blank = STAND_IN.to_owned() + &" ".repeat(span.len() - STAND_IN.len());
        self.text.to_mut().replace_range(span, &blank);
        true
    }
}

impl OpenList {
    /// Call it with each token in turn, from its own opening bracket on.
    fn is_closed_by(&mut self, kind: TokenKind) -> bool {
        match kind {
            TokenKind::LeftSquareBracket => self.depth += 1,
            TokenKind::RightSquareBracket => self.depth -= 1,
            _ => {}
        }
        self.depth == 0
    }
}

/// The same tokens at the same bytes, but each run of blank ones is at most a line break and spaces.
fn without_blank_lines(text: &str) -> String {
    let mut plain = String::with_capacity(text.len());
    for token in toml_parser::Source::new(text).lex() {
        if is_blank(&token, text) {
            continue;
        }
        let blank = &text[plain.len()..token.span().start()];
        if blank.contains('\n') {
            plain.push('\n');
            plain.extend(std::iter::repeat_n(' ', blank.len() - 1));
        } else {
            plain.push_str(blank);
        }
        plain.push_str(&text[token.span().start()..token.span().end()]);
    }
    plain
}

/// Whether it is a space, a line break or a comment, with nothing in it that the parser would refuse.
fn is_blank(token: &Token, text: &str) -> bool {
    let typed = &text[token.span().start()..token.span().end()];
    match token.kind() {
        TokenKind::Whitespace => true,
        TokenKind::Newline => typed.ends_with('\n'),
        TokenKind::Comment => !typed.contains(|it: char| it.is_ascii_control() && it != '\t'),
        _ => false,
    }
}

fn too_much() -> String {
    "the file holds far more than a level can: over a million words, numbers and marks by here, \
     besides its lists of places"
        .to_owned()
}

/// `None` unless it is a faultless list of one or more places.
fn places_in(list: &str) -> Option<Vec<DVec2>> {
    // Most lists are a few bare numbers, and not worth parsing twice.
    if !list[1..].contains('[') {
        return None;
    }
    let list: Value = list.parse().ok()?;
    let mut places = Vec::new();
    for item in list.as_array()? {
        let pair = item.as_array()?;
        if pair.len() != 2 {
            return None;
        }
        places.push(DVec2::new(
            coordinate(pair.get(0)?)?,
            coordinate(pair.get(1)?)?,
        ));
    }
    if places.is_empty() {
        return None;
    }
    Some(places)
}

fn coordinate(value: &Value) -> Option<f64> {
    let number = match value.as_integer() {
        Some(whole) => whole as f64,
        None => value.as_float()?,
    };
    (number.abs() <= LARGEST_NUMBER).then_some(number)
}
