//! The values of the selection or, with none, of the level, as rows for a panel to draw.

use super::item::Item;
use super::state::{Editor, ShownProperties};
use crate::geometry::DVec2;
use crate::level::{Level, Property, PropertySheet, Widget};
use std::sync::Arc;

impl Editor {
    /// It is cheap to ask every frame.
    pub fn properties(&mut self) -> Arc<[Property]> {
        let revision = self.revision();
        let selection = self.selected();
        if let Some(shown) = &self.shown_properties
            && shown.revision == revision
            && shown.selection == selection
        {
            return shown.rows.clone();
        }
        let mut sheet = PropertySheet::default();
        fill(&mut sheet, &mut Level::clone(self.level()), selection);
        let rows: Arc<[Property]> = sheet.rows.into();
        self.shown_properties = Some(ShownProperties {
            revision,
            selection,
            rows: rows.clone(),
        });
        rows
    }

    /// Sets one of [`properties`](Self::properties), as part of the latest undo step.
    pub fn set_property(&mut self, row: usize, widget: Widget) {
        let selection = self.selected();
        let size_before = self.level().size;
        let mut size_asked = size_before;
        self.change(|level| {
            fill(&mut PropertySheet::changing(row, widget), level, selection);
            size_asked = level.size;
        });
        if self.level().size != size_asked {
            self.remark = Some(self.why_floor_is_larger(size_asked));
        }
        if self.level().size != size_before {
            self.fit();
        }
    }

    fn why_floor_is_larger(&self, size_asked: DVec2) -> String {
        let level = self.level();
        let holds_edge = |at: &DVec2| (at.cmpgt(size_asked) & at.cmpge(level.size)).any();
        let is_in_the_way = |item: &Item| {
            let places = item.kind.list().floor_places(level, item.index);
            item.is_removable() && places.iter().any(holds_edge)
        };
        let item = Item::all(level).into_iter().find(is_in_the_way);
        let title = item.map_or("Something".to_owned(), Item::title);
        format!("{title} would be off the floor. Move it in to make the floor smaller.")
    }
}

fn fill(sheet: &mut PropertySheet, level: &mut Level, selection: Option<Item>) {
    sheet.game = level.game;
    match selection {
        Some(item) => item.kind.list().edit(level, item.index, sheet),
        None => level.edit(sheet),
    }
}
