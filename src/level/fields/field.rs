//! The description of one field, and what the type of its value must be able to do.

use super::limits::Limits;
use super::reader::{Format, Reader};
use super::sheet::PropertySheet;
use crate::geometry::DVec2;
use crate::level::game::Game;
use crate::level::syntax::problem::Problem;
use crate::level::syntax::table::TableEntry;
use crate::level::syntax::written::Written;

/// A type that a field can have: a number, a place, a choice and so on.
pub trait FieldValue {
    fn read(
        &mut self,
        entry: &TableEntry,
        limits: &Limits,
        reader: &mut Reader,
    ) -> Result<(), Problem>;

    /// `None` leaves the key out. `key` matters only to a value that several fields share.
    fn written(&self, key: &str) -> Option<Written>;

    /// Adds its rows to the properties panel.
    fn edit(&mut self, _label: &str, _limits: &Limits, _form: &mut PropertySheet) {}

    /// Adds the row that switches it on and off, if it may be absent.
    fn switch(&mut self, _label: &str, _limits: &Limits, _sheet: &mut PropertySheet) {}

    /// Takes the value that it has when it is first switched on.
    fn reset(&mut self, _limits: &Limits) {}

    /// Visits each place in it.
    fn visit_places(&mut self, _visit: &mut dyn FnMut(&mut DVec2)) {}
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Presence {
    /// A file without it is refused, and shown the example.
    Required { example: &'static str },
    /// It is written only when it is not the default.
    Optional,
    /// It is optional, but written whenever the panel would show it, as a prompt to the reader.
    SpelledOut,
}

/// One key in the table of a `T`. Its default is its value in `T::defaults()`.
pub struct Field<T> {
    pub key: &'static str,
    pub value: fn(&mut T) -> &mut dyn FieldValue,
    /// With none, it is not in the properties panel.
    pub label: Option<&'static str>,
    pub limits: Limits,
    pub presence: Presence,
    /// Whether its places must lie on the floor.
    pub on_floor: bool,
    /// The first that has it.
    pub format: Format,
    /// While this is false, the key is neither read nor written. It sees earlier fields' values.
    pub applies: fn(&T) -> bool,
    /// While this is false, the panel leaves it out.
    pub matters: fn(&T) -> bool,
    /// Those that have a use for it. It is empty if all have.
    pub games: &'static [Game],
    /// Whether the panel can add and remove it in a game, if it may be absent.
    pub is_switched_in: fn(Game) -> bool,
}

impl<T> Field<T> {
    pub const fn new(key: &'static str, value: fn(&mut T) -> &mut dyn FieldValue) -> Self {
        Self {
            key,
            value,
            label: None,
            limits: Limits::COORDINATE,
            presence: Presence::Optional,
            on_floor: false,
            format: Format::One,
            applies: |_| true,
            matters: |_| true,
            games: &[],
            is_switched_in: |_| true,
        }
    }

    pub const fn label(mut self, label: &'static str) -> Self {
        self.label = Some(label);
        self
    }

    pub const fn limits(mut self, limits: Limits) -> Self {
        self.limits = limits;
        self
    }

    pub const fn required(mut self, example: &'static str) -> Self {
        self.presence = Presence::Required { example };
        self
    }

    pub const fn spelled_out(mut self) -> Self {
        self.presence = Presence::SpelledOut;
        self
    }

    pub const fn on_floor(mut self) -> Self {
        self.on_floor = true;
        self
    }

    pub const fn since(mut self, format: Format) -> Self {
        self.format = format;
        self
    }

    pub const fn applies_if(mut self, condition: fn(&T) -> bool) -> Self {
        self.applies = condition;
        self
    }

    pub const fn only_in(self, game: Game) -> Self {
        self.only_in_any(match game {
            Game::Heist => &[Game::Heist],
            Game::Lockdown => &[Game::Lockdown],
            Game::Tanks => &[Game::Tanks],
            Game::BlindSpot => &[Game::BlindSpot],
        })
    }

    pub const fn only_in_any(mut self, games: &'static [Game]) -> Self {
        self.games = games;
        self
    }

    pub const fn switched_in(mut self, games: fn(Game) -> bool) -> Self {
        self.is_switched_in = games;
        self
    }

    pub const fn matters_if(mut self, condition: fn(&T) -> bool) -> Self {
        self.matters = condition;
        self
    }

    pub fn is_for(&self, game: Game) -> bool {
        self.games.is_empty() || self.games.contains(&game)
    }
}
