//! Copying and pasting. What is copied is the text of a level that holds nothing else, so it can
//! go to another level, another window or a text editor.

use super::item::{Item, transform_together};
use super::state::Editor;
use crate::geometry::{DVec2, round_to};
use crate::level::{Isometry, Kind, Level, MOST_MEGABYTES, Source};

const EMPTY_LEVEL: &str = "format = 1\nsize = [1, 1]\nstart = [0, 0]\nexit = [0, 0]\n";

impl Editor {
    /// `None` if nothing that can be copied is selected.
    pub fn copy(&self) -> Option<String> {
        if !self.selection().iter().any(|item| item.is_removable()) {
            return None;
        }
        let source = Source::parse(EMPTY_LEVEL.as_bytes()).ok()?;
        Some(source.text_for(&self.selected_part()))
    }

    /// Adds what a level's text holds, at the pointer if that is on the floor.
    pub fn paste(&mut self, text: &str) {
        if text.len() as u64 > MOST_MEGABYTES << 20 {
            self.remark = Some(format!(
                "Not pasted: it is over the limit of {MOST_MEGABYTES} MB."
            ));
            return;
        }
        let Ok(source) = Source::parse(text.as_bytes()) else {
            self.remark = Some("The clipboard holds nothing that a level can take.".to_owned());
            return;
        };
        let floor = self.level().floor().area;
        self.add_part(&source.level, self.pointer.filter(|at| floor.covers(*at)));
    }

    /// Copies the selection a unit toward the middle, and selects the copy.
    pub fn duplicate(&mut self) {
        if self.selection().iter().any(|item| item.is_removable()) {
            self.add_part(&self.selected_part(), None);
        }
    }

    fn selected_part(&self) -> Level {
        let level = self.level();
        let mut part = Level {
            name: level.name.clone(),
            game: level.game,
            size: level.size,
            ..Level::default()
        };
        for item in self.selection() {
            item.kind.list().copy(level, item.index, &mut part);
        }
        part
    }

    /// Its middle goes to `at`, in whole steps of the grid.
    fn add_part(&mut self, part: &Level, at: Option<DVec2>) {
        let mut level = Level::clone(self.level());
        let mut added = Vec::new();
        for &kind in Kind::ALL {
            let list = kind.list();
            if list.is_single() || !list.is_for(level.game) {
                continue;
            }
            for index in 0..list.count(part) {
                added.push(Item::new(kind, list.count(&level)));
                list.copy(part, index, &mut level);
            }
        }
        level.place_cameras();
        let Some(bounds) = Item::bounds_of(&added, &level) else {
            self.remark = Some("This game has no use for what was copied.".to_owned());
            return;
        };
        let offset = match at {
            Some(at) => (at - bounds.center()).map(|value| round_to(value, self.edition().grid)),
            None => (level.size / 2.0 - bounds.center()).signum(),
        };
        if !transform_together(&added, &mut level, &Isometry::shift(offset)) {
            self.remark = Some("What was copied does not fit on this floor.".to_owned());
            return;
        }
        self.step(|edited| *edited = level);
        if added.iter().all(|item| item.is_in(self.level())) {
            self.cancel_tool();
            self.select(added);
        }
    }
}
