//! Choosing from the menu.

use super::backdrop::Backdrop;
use super::layout::{MenuItem, MenuLayout};
use super::painting;
use crate::app::context::AppContext;
use crate::app::frame_context::FrameContext;
use crate::app::saved::PlayerProgress;
use crate::app::screen::Screen;
use crate::app::transition::{Destination, Origin, Transition};
use crate::catalogue::{Entry, Group};
use crate::editor::{Document, Opening};
use crate::frame::Hint;
use crate::platform::window::{Event, Key};
use crate::platform::{clock, files};
use crate::replay::Session;
use crate::view::{self, Canvas, Pointer, Pos2};
use anyhow::{Context, Result};

pub struct MenuScreen {
    selected_item: MenuItem,
    /// The group whose scenes are on show.
    group: Group,
    /// Until the user picks one, the selected scene is the group's next to be won.
    picked_scene: Option<&'static Entry>,
    backdrop: Backdrop,
}

impl Screen for MenuScreen {
    fn name(&self) -> String {
        "menu".to_owned()
    }

    fn update(&mut self, app: &mut AppContext, frame: &FrameContext) -> Option<Transition> {
        let is_chosen = self.handle_keys(frame, &app.progress) || self.handle_pointer(frame);
        if let Some(entry) = self.selected_scene(&app.progress) {
            let seconds = if app.settings.reduced_motion {
                0.0
            } else {
                frame.seconds
            };
            self.backdrop.update(entry, seconds);
        }
        if !is_chosen {
            return None;
        }
        match self.open_selected(&app.progress) {
            Ok(transition) => Some(transition),
            Err(error) => {
                app.report_error(&error);
                None
            }
        }
    }

    fn draw(&self, app: &AppContext, canvas: &mut Canvas, _pointer: Pointer) {
        let layout = MenuLayout::new(canvas.screen, self.group);
        self.backdrop.draw(canvas, layout.backdrop);
        painting::draw_logo(canvas, layout.logo);
        for card in &layout.items {
            painting::draw_item(canvas, card, card.item == self.selected_item);
        }
        for tile in &layout.tiles {
            let best = app.progress.summary(&tile.entry.name);
            let is_selected = self.is_selected(tile.entry, &app.progress);
            painting::draw_tile(canvas, tile, &best, is_selected);
        }
        let hints = [
            Hint::named("Enter", "play"),
            Hint::named("↑ ↓", "game"),
            Hint::named("← →", "level"),
        ];
        view::hint_row(canvas, layout.hints, &hints, &app.options.legend);
    }
}

impl MenuScreen {
    pub fn new() -> Self {
        Self {
            selected_item: MenuItem::Group(Group::Stealth),
            group: Group::Stealth,
            picked_scene: None,
            backdrop: Backdrop::new(),
        }
    }

    fn selected_scene(&self, progress: &PlayerProgress) -> Option<&'static Entry> {
        self.picked_scene.or(progress.next_in(self.group))
    }

    fn is_selected(&self, entry: &Entry, progress: &PlayerProgress) -> bool {
        self.selected_scene(progress)
            .is_some_and(|selected| selected.name == entry.name)
    }

    fn select_item(&mut self, item: MenuItem) {
        self.selected_item = item;
        if let MenuItem::Group(group) = item
            && group != self.group
        {
            self.group = group;
            self.picked_scene = None;
        }
    }

    fn select_scene(&mut self, entry: &'static Entry) {
        self.selected_item = MenuItem::Group(self.group);
        self.picked_scene = Some(entry);
    }

    /// Returns whether a key chose what is selected.
    fn handle_keys(&mut self, frame: &FrameContext, progress: &PlayerProgress) -> bool {
        for input in &frame.events {
            match input.event {
                Event::KeyDown(Key::Enter | Key::KpEnter | Key::Space) => return true,
                Event::KeyDown(key) | Event::KeyRepeat(key) => match key {
                    Key::Up | Key::W => self.move_item(-1),
                    Key::Down | Key::S => self.move_item(1),
                    Key::Left | Key::A => self.move_scene(-1, progress),
                    Key::Right | Key::D => self.move_scene(1, progress),
                    _ => {}
                },
                _ => {}
            }
        }
        false
    }

    fn move_item(&mut self, offset: isize) {
        let items = MenuItem::all();
        if let Some(index) = items.iter().position(|item| *item == self.selected_item) {
            self.select_item(neighbour(&items, index, offset));
        }
    }

    fn move_scene(&mut self, offset: isize, progress: &PlayerProgress) {
        let scenes: Vec<&Entry> = self.group.entries().collect();
        if let Some(index) = scenes
            .iter()
            .position(|entry| self.is_selected(entry, progress))
        {
            self.select_scene(neighbour(&scenes, index, offset));
        }
    }

    /// Returns whether a click chose something. A pointer at rest leaves the selection to the keys.
    fn handle_pointer(&mut self, frame: &FrameContext) -> bool {
        let pointer = frame.pointer;
        if pointer.just_pressed
            && let Some(at) = pointer.held_from
        {
            return self.select_at(at, frame);
        }
        let mut events = frame.events.iter();
        let has_moved = events.any(|input| matches!(input.event, Event::MouseMove(_)));
        if has_moved && let Some(at) = pointer.at {
            self.select_at(at, frame);
        }
        false
    }

    /// Returns whether there is anything there.
    fn select_at(&mut self, at: Pos2, frame: &FrameContext) -> bool {
        let layout = MenuLayout::new(frame.screen, self.group);
        if let Some(card) = layout.items.iter().find(|card| card.area.contains(at)) {
            self.select_item(card.item);
            return true;
        }
        if let Some(tile) = layout.tiles.iter().find(|tile| tile.area.contains(at)) {
            self.select_scene(tile.entry);
            return true;
        }
        false
    }

    fn open_selected(&mut self, progress: &PlayerProgress) -> Result<Transition> {
        let destination = match self.selected_item {
            MenuItem::Group(_) => {
                let entry = self.selected_scene(progress).context("there is no scene")?;
                let session = Session::new(entry.setup(clock::fresh_seed()))?;
                Destination::Play(Box::new(session), Origin::Menu)
            }
            MenuItem::Editor => {
                let document = Document::open(Opening::Blank, files::config_folder())?;
                Destination::Editor(Box::new(document))
            }
            MenuItem::Settings => Destination::Settings,
            MenuItem::Quit => return Ok(Transition::Quit),
        };
        // The player comes back to the next scene to be won. Exhibits cannot be won.
        if self.group != Group::Lab {
            self.picked_scene = None;
        }
        Ok(Transition::Push(destination))
    }
}

/// The item `offset` on from `index`, going round at either end.
fn neighbour<T: Copy>(items: &[T], index: usize, offset: isize) -> T {
    let wrapped = (index as isize + offset).rem_euclid(items.len() as isize);
    items[wrapped as usize]
}
