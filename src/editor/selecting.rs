//! What is on show, and choosing several things from it.

use super::item::Item;
use super::state::Editor;
use crate::geometry::Rect;
use crate::level::{Game, Kind};

impl Editor {
    /// What the game has no use for is kept, but out of the way.
    pub(super) fn shows(&self, kind: Kind) -> bool {
        let game = self.level().game;
        let is_the_thiefs =
            matches!(kind, Kind::Start | Kind::Exit | Kind::Loot) && game.has_thief();
        kind.list().is_for(game) && (self.layers.thief || !is_the_thiefs)
    }

    fn shown_items(&self) -> Vec<Item> {
        let mut items = Item::all(self.level());
        items.retain(|item| self.shows(item.kind));
        items
    }

    pub fn select_all(&mut self) {
        self.cancel_tool();
        self.select(self.shown_items());
    }

    /// The walls that are wholly in an area, and all else whose middle is.
    pub(super) fn items_within(&self, area: Rect) -> Vec<Item> {
        let mut items = self.shown_items();
        items.retain(|item| {
            if item.kind != Kind::Wall {
                let at = item.shown_at(self.level(), self.time);
                return at.is_some_and(|at| area.covers(at));
            }
            let mut pieces = self.level().walls[item.index].pieces().iter();
            pieces.all(|piece| area.union(&piece.bounds()) == area)
        });
        items
    }

    pub fn select_next_camera(&mut self) {
        let count = self.level().cameras.len();
        let next = match self.selected() {
            Some(item) if item.is_camera() => item.index + 1,
            _ => 0,
        };
        if count > 0 && self.shows(Kind::Camera) {
            self.cancel_tool();
            self.select([Item::new(Kind::Camera, next % count)]);
        }
    }

    /// Shows or hides the start, the exit, the loot and the route.
    pub fn show_thief(&mut self, is_shown: bool) {
        self.layers.thief = is_shown;
        let mut items = self.selection().to_vec();
        items.retain(|item| self.shows(item.kind));
        self.select(items);
    }

    pub fn set_game(&mut self, game: Game) {
        self.cancel_tool();
        if self.level().game.has_thief() {
            self.last_exit = Some(self.level().exit);
        }
        let last_exit = self.last_exit;
        self.step(|level| {
            if game.has_thief() && !level.game.has_thief() {
                let across_from_start = (level.size - level.start).round();
                level.exit = last_exit.unwrap_or(across_from_start);
            }
            level.game = game;
        });
        self.select([]);
    }

    /// What the level holds that its game has no use for.
    pub fn unused_items(&self) -> Vec<Item> {
        let level = self.level();
        let kinds = Kind::ALL
            .iter()
            .filter(|kind| !kind.list().is_for(level.game));
        kinds.flat_map(|kind| Item::all_of(*kind, level)).collect()
    }

    pub fn remove_unused(&mut self) {
        self.remove(&self.unused_items());
    }
}
