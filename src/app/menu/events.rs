//! What the keys and the pointer select and choose.

use super::layout::{MenuItem, MenuLayout};
use super::level_tools::LevelTool;
use super::state::MenuScreen;
use crate::app::context::AppContext;
use crate::app::frame_context::FrameContext;
use crate::app::saved::PlayerProgress;
use crate::app::ui::{MenuAction, wrapped};
use crate::platform::window::{Event, Key, MouseButton};
use crate::view::Pos2;

impl MenuScreen {
    /// Stops at the first that chooses what is selected, and returns whether one did.
    pub(super) fn handle_events(
        &mut self,
        frame: &FrameContext,
        app: &AppContext,
        layout: &MenuLayout,
    ) -> bool {
        for input in &frame.events {
            if self.handle_event(input.event, app, layout) {
                return true;
            }
        }
        false
    }

    /// Returns whether it chose what is selected.
    fn handle_event(&mut self, event: Event, app: &AppContext, layout: &MenuLayout) -> bool {
        match event {
            Event::KeyDown(Key::Space) => return true,
            Event::MouseDown(MouseButton::Left, at) => return self.click(at, app, layout),
            Event::MouseMove(at) => {
                // One that is partly off the strip would slide away from under the pointer.
                if let Some(index) = self.strip.card_at(at, layout)
                    && self.strip.on_show(layout).contains(&index)
                {
                    self.select_level(index);
                }
            }
            Event::Wheel(notches) => self.scroll_by(-notches as isize, app, layout),
            _ => {}
        }
        match MenuAction::of(event, &app.settings.keys) {
            Some(MenuAction::Confirm) => return true,
            Some(MenuAction::Up) => self.move_item(-1),
            Some(MenuAction::Down) => self.move_item(1),
            Some(MenuAction::Left) => self.move_level(-1, &app.progress),
            Some(MenuAction::Right) => self.move_level(1, &app.progress),
            Some(MenuAction::Back) | None => {}
        }
        false
    }

    fn move_item(&mut self, offset: isize) {
        let items = MenuItem::all(self.shelves.len());
        if let Some(index) = items.iter().position(|item| *item == self.selected_item) {
            self.select_item(items[wrapped(index, offset, items.len())]);
        }
    }

    fn move_level(&mut self, offset: isize, progress: &PlayerProgress) {
        let count = self.levels().len();
        self.select_level(wrapped(self.selected_index(progress), offset, count));
    }

    /// The selection is carried along if it would leave the strip.
    fn scroll_by(&mut self, cards: isize, app: &AppContext, layout: &MenuLayout) {
        self.strip.scroll_by(cards, layout);
        let on_show = self.strip.on_show(layout);
        let selected = self.selected_index(&app.progress);
        self.select_level(selected.clamp(on_show.start, on_show.end - 1));
    }

    /// Returns whether it chose something. The first click on a shelf only shows its levels.
    fn click(&mut self, at: Pos2, app: &AppContext, layout: &MenuLayout) -> bool {
        for (side, area) in self.strip.arrows(layout) {
            if area.contains(at) {
                self.scroll_by(side * layout.cards_on_show() as isize, app, layout);
                return false;
            }
        }
        if let Some(&(item, _)) = layout.items.iter().find(|(_, area)| area.contains(at)) {
            let only_shows = matches!(item, MenuItem::Shelf(_)) && item != self.selected_item;
            self.select_item(item);
            return !only_shows;
        }
        let Some(index) = self.strip.card_at(at, layout) else {
            return false;
        };
        self.select_level(index);
        true
    }

    pub(super) fn tool_asked_for(
        &self,
        app: &AppContext,
        frame: &FrameContext,
        layout: &MenuLayout,
    ) -> Option<LevelTool> {
        let legend = app.legend();
        let row = self.hint_row(app, layout, &legend);
        for input in &frame.events {
            for (tool, area) in row.tool_areas(frame.text) {
                let is_click = matches!(input.event, Event::MouseDown(MouseButton::Left, at) if area.contains(at));
                if is_click || input.event == tool.event() {
                    return Some(tool);
                }
            }
        }
        None
    }
}
