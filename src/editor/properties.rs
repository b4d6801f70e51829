//! The values of the selection or, with none, of the level, as rows for a panel to draw.

use super::item::Item;
use super::state::{Editor, ShownProperties};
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
        self.change(|level| fill(&mut PropertySheet::changing(row, widget), level, selection));
        if self.level().size != size_before {
            self.fit();
        }
    }
}

fn fill(sheet: &mut PropertySheet, level: &mut Level, selection: Option<Item>) {
    sheet.game = level.game;
    match selection {
        Some(item) => item.kind.list().edit(level, item.index, sheet),
        None => level.edit(sheet),
    }
}
