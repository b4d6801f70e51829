//! What is known, and what has been warned of, while one file is read.

use crate::geometry::{DVec2, Rect, in_full};
use crate::level::game::Game;
use crate::level::syntax::problem::Problem;
use crate::level::syntax::table::{Table, TableEntry};
use crate::text::{nearest, quoted};

/// A page of them is enough.
const MOST_WARNINGS: usize = 50;

/// A version of the level format.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Format {
    One = 1,
    Two = 2,
}

impl Format {
    pub const NEWEST: Self = Self::Two;
    pub const ALL: [Self; 2] = [Self::One, Self::Two];

    pub fn number(self) -> u8 {
        self as u8
    }
}

pub struct Reader {
    /// The one that the file says that it is in.
    pub format: Format,
    /// The one that the file names, or else a heist.
    pub game: Game,
    floor: Rect,
    /// The keys that belong at the top of the file.
    level_keys: Vec<&'static str>,
    pub warnings: Vec<Problem>,
    has_warned_of_format: bool,
    /// The latest error that was only warned of, because its key is newer than the file.
    pub forgiven: Option<Problem>,
}

impl Reader {
    pub fn new(format: Format, floor: Rect, level_keys: Vec<&'static str>) -> Self {
        Self {
            format,
            game: Game::default(),
            floor,
            level_keys,
            warnings: Vec::new(),
            has_warned_of_format: false,
            forgiven: None,
        }
    }

    pub fn warn(&mut self, warning: Problem) {
        if self.warnings.len() < MOST_WARNINGS {
            self.warnings.push(warning);
        }
    }

    pub fn warn_of_unknown_keys(&mut self, table: &Table, known: &[&str]) {
        for key in table.keys() {
            if known.contains(&key) || self.warnings.len() >= MOST_WARNINGS {
                continue;
            }
            let advice = if self.level_keys.contains(&key) {
                "; it belongs above the first [table]".to_owned()
            } else if let Some(meant) = nearest(key, known.iter().copied()) {
                format!("; did you mean `{meant}`?")
            } else {
                String::new()
            };
            let title = table.title;
            let message = format!("unknown key {} in {title} is ignored{advice}", quoted(key));
            self.warn(table.problem_with(key, message));
        }
    }

    /// Takes the result of reading a key from a newer format than the file's. A file with such a
    /// key opened before the key meant anything, so it still must: an error is only a warning.
    pub fn forgive<T>(
        &mut self,
        entry: &TableEntry,
        needed: Format,
        result: Result<T, Problem>,
    ) -> Option<T> {
        let key = entry.key;
        match result {
            Ok(value) => {
                if !self.has_warned_of_format {
                    self.has_warned_of_format = true;
                    let number = needed.number();
                    self.warnings.push(entry.problem(format!(
                        "`{key}` belongs to level format {number}; write `format = {number}`"
                    )));
                }
                Some(value)
            }
            Err(error) => {
                self.warn(Problem {
                    line: error.line,
                    message: format!("`{key}` is ignored: {}", error.message),
                });
                self.forgiven = Some(error);
                None
            }
        }
    }

    pub fn check_on_floor(&self, entry: &TableEntry, at: DVec2) -> Result<(), Problem> {
        if self.floor.covers(at) {
            return Ok(());
        }
        let far = self.floor.max();
        Err(entry.problem(format!(
            "`{}` at [{}, {}] is off the floor, which runs from [0, 0] to [{}, {}]",
            entry.key,
            in_full(at.x),
            in_full(at.y),
            in_full(far.x),
            in_full(far.y)
        )))
    }
}
