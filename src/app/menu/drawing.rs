//! Drawing the list of games, and the cards.

use super::layout::{MenuItem, MenuLayout};
use super::painting::{self, Emphasis, LevelCard};
use super::state::MenuScreen;
use crate::app::context::AppContext;
use crate::view::{Area, Canvas, Font, Pointer};

impl MenuScreen {
    pub(super) fn draw_list(
        &self,
        app: &AppContext,
        canvas: &mut Canvas,
        pointer: Pointer,
        layout: &MenuLayout,
    ) {
        for &(item, area) in &layout.items {
            let (label, font) = match item {
                MenuItem::Shelf(index) => (self.shelves[index].title, Font::Heading),
                MenuItem::Editor => ("Level editor", Font::Body),
                MenuItem::OpenFile => ("Open a file", Font::Body),
                MenuItem::Settings => ("Settings", Font::Body),
                MenuItem::Quit => ("Quit", Font::Body),
            };
            let emphasis = emphasis(item == self.selected_item, pointer, area);
            painting::draw_line(canvas, area, label, font, emphasis);
            if let MenuItem::Shelf(index) = item {
                painting::draw_medal_count(canvas, area, &self.shelves[index], &app.progress);
            }
        }
    }

    pub(super) fn draw_cards(
        &self,
        app: &AppContext,
        canvas: &mut Canvas,
        pointer: Pointer,
        layout: &MenuLayout,
    ) {
        let is_on_shelf = matches!(self.selected_item, MenuItem::Shelf(_));
        let selected = self.selected_index(&app.progress);
        for (index, area) in self.strip.cards(layout) {
            let level = &self.levels()[index];
            let card = LevelCard {
                area,
                level,
                thumbnail: self.thumbnails.get(level),
                emphasis: emphasis(is_on_shelf && index == selected, pointer, area),
            };
            card.draw(canvas, &app.progress);
        }
        for (side, area) in self.strip.arrows(layout) {
            painting::draw_arrow(canvas, area, side as f32, pointer.hovers(area));
        }
    }
}

fn emphasis(is_selected: bool, pointer: Pointer, area: Area) -> Emphasis {
    if is_selected {
        Emphasis::Selected
    } else if pointer.hovers(area) {
        Emphasis::Hovered
    } else {
        Emphasis::None
    }
}
