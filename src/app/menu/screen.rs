//! Choosing from the menu.

use super::backdrop::Backdrop;
use super::hint_row::HintRow;
use super::layout::{MenuItem, MenuLayout};
use super::level_tools::{LevelTool, edit};
use super::own_levels::own_shelf;
use super::painting::{self, Emphasis, LevelCard};
use super::shelf::{Shelf, ShelfLevel, all_shelves};
use super::strip::Strip;
use super::thumbnails::Thumbnails;
use crate::app::context::AppContext;
use crate::app::frame_context::FrameContext;
use crate::app::incoming;
use crate::app::saved::PlayerProgress;
use crate::app::screen::Screen;
use crate::app::transition::{Destination, Transition};
use crate::app::ui::{MenuAction, wrapped};
use crate::editor::Opening;
use crate::platform::window::{Event, Key, MouseButton};
use crate::platform::{Job, JobState, page};
use crate::sound::{MenuSound, Tune};
use crate::view::{Area, Canvas, Font, Legend, Pointer, Pos2};
use anyhow::Result;

/// About how many seconds the cards take to slide.
const SCROLL_SECONDS: f64 = 0.3;

pub struct MenuScreen {
    shelves: Vec<Shelf>,
    /// It reads the last shelf, which is there only if it has a level.
    own_shelf_job: Option<Job<Option<Shelf>>>,
    selected_item: MenuItem,
    /// The index of the one whose levels are on show.
    shelf: usize,
    /// Until the user picks one, the selected level is the shelf's next to be won.
    picked_level: Option<usize>,
    strip: Strip,
    /// Seconds of the logo's sweep.
    age: f64,
    backdrop: Backdrop,
    thumbnails: Thumbnails,
    is_still: bool,
}

impl Screen for MenuScreen {
    fn name(&self) -> String {
        "menu".to_owned()
    }

    fn enter(&mut self, app: &mut AppContext) {
        match app.recent_levels.files() {
            Ok(files) => self.own_shelf_job = Some(Job::start(own_shelf(files))),
            Err(error) => app.report_error(&error),
        }
    }

    fn update(&mut self, app: &mut AppContext, frame: &FrameContext) -> Option<Transition> {
        app.speaker.play_music(Some(Tune::Title));
        self.receive_own_shelf();
        let layout = MenuLayout::new(frame.screen, self.shelves.len());
        let selection = (self.selected_item, self.selected_index(&app.progress));
        let is_chosen = self.handle_events(frame, app, &layout);
        self.animate(app, &layout, frame.seconds);
        if selection != (self.selected_item, self.selected_index(&app.progress)) {
            app.speaker.play_menu_sound(MenuSound::Move);
        }
        let outcome = if is_chosen {
            self.open_selected(&app.progress)
        } else {
            let tool = self.tool_asked_for(app, frame, &layout)?;
            self.use_tool(tool, app)
        };
        app.speaker.play_menu_sound(MenuSound::Choose);
        outcome.unwrap_or_else(|error| {
            app.report_error(&error);
            None
        })
    }

    fn draw(&self, app: &AppContext, canvas: &mut Canvas, pointer: Pointer) {
        let layout = MenuLayout::new(canvas.screen, self.shelves.len());
        self.backdrop.draw(canvas, layout.stage);
        painting::draw_shade(canvas, layout.stage);
        painting::draw_logo(canvas, layout.logo, (self.age * 0.7).sin() as f32);
        self.draw_list(app, canvas, pointer, &layout);

        let level = self.selected_level(&app.progress);
        let shelf = &self.shelves[self.shelf];
        painting::draw_heading(canvas, layout.heading, shelf, level, &app.progress);
        self.draw_cards(app, canvas, pointer, &layout);

        let enter = match self.selected_item {
            MenuItem::Shelf(_) => "Play",
            _ => "Choose",
        };
        let legend = app.legend();
        self.hint_row(app, &layout, &legend)
            .draw(canvas, pointer, enter);
    }

    fn link(&self) -> Option<String> {
        Some(String::new())
    }

    fn is_still(&self) -> bool {
        self.is_still
    }
}

impl MenuScreen {
    pub fn new() -> Self {
        let shelves = all_shelves();
        Self {
            strip: Strip::new(shelves[0].levels.len()),
            shelves,
            own_shelf_job: None,
            selected_item: MenuItem::Shelf(0),
            shelf: 0,
            picked_level: None,
            age: 0.0,
            backdrop: Backdrop::new(),
            thumbnails: Thumbnails::default(),
            is_still: false,
        }
    }

    pub(super) fn has_read_own_levels(&self) -> bool {
        self.own_shelf_job.is_none()
    }

    fn receive_own_shelf(&mut self) {
        let own = match self.own_shelf_job.as_mut().map(Job::poll) {
            None | Some(JobState::Running) => return,
            Some(JobState::Done(own)) => own,
            Some(JobState::Cancelled | JobState::Failed) => None,
        };
        self.own_shelf_job = None;
        let was_on_show = self.shelves[self.shelf].is_own();
        self.shelves.retain(|shelf| !shelf.is_own());
        self.shelves.extend(own);
        if was_on_show {
            self.show_shelf(self.shelves.len() - 1);
            if let MenuItem::Shelf(index) = &mut self.selected_item {
                *index = self.shelf;
            }
        }
    }

    fn hint_row<'a>(
        &self,
        app: &AppContext,
        layout: &MenuLayout,
        legend: &'a Legend,
    ) -> HintRow<'a> {
        HintRow {
            area: layout.hints,
            tools: LevelTool::all_for(self.selected_level(&app.progress)),
            legend,
        }
    }

    fn tool_asked_for(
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

    fn use_tool(&mut self, tool: LevelTool, app: &mut AppContext) -> Result<Option<Transition>> {
        let destination = tool.use_on(self.selected_level(&app.progress), app)?;
        if tool == LevelTool::Remove {
            self.enter(app);
        }
        Ok(destination.map(Transition::Push))
    }

    fn levels(&self) -> &[ShelfLevel] {
        &self.shelves[self.shelf].levels
    }

    fn selected_index(&self, progress: &PlayerProgress) -> usize {
        let next_to_win = || self.shelves[self.shelf].next_to_win(progress);
        self.picked_level.unwrap_or_else(next_to_win)
    }

    fn selected_level(&self, progress: &PlayerProgress) -> &ShelfLevel {
        &self.levels()[self.selected_index(progress)]
    }

    fn select_item(&mut self, item: MenuItem) {
        self.selected_item = item;
        if let MenuItem::Shelf(index) = item
            && index != self.shelf
        {
            self.show_shelf(index);
        }
    }

    fn show_shelf(&mut self, index: usize) {
        self.shelf = index;
        self.picked_level = None;
        self.strip = Strip::new(self.levels().len());
    }

    fn select_level(&mut self, index: usize) {
        self.selected_item = MenuItem::Shelf(self.shelf);
        self.picked_level = Some(index);
    }

    /// Stops at the first that chooses what is selected, and returns whether one did.
    fn handle_events(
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

    fn animate(&mut self, app: &AppContext, layout: &MenuLayout, seconds: f64) {
        let selected = self.selected_index(&app.progress);
        let share = app.arrival(seconds, SCROLL_SECONDS);
        self.strip.slide_to_show(selected, share, layout);
        let levels = &self.shelves[self.shelf].levels;

        let is_calm = app.settings.reduced_motion;
        let moving_seconds = if is_calm { 0.0 } else { seconds };
        self.age += moving_seconds;
        self.backdrop.update(&levels[selected], moving_seconds);
        self.backdrop.fade(app.arrival(seconds, 1.0));
        let all_levels = self.shelves.iter().flat_map(|shelf| &shelf.levels);
        self.thumbnails.update(
            levels[self.strip.on_show(layout).start..]
                .iter()
                .chain(all_levels),
        );
        self.is_still = is_calm && !self.thumbnails.is_busy() && self.has_read_own_levels();
    }

    fn open_selected(&mut self, progress: &PlayerProgress) -> Result<Option<Transition>> {
        let level = self.selected_level(progress);
        let destination = match self.selected_item {
            MenuItem::Shelf(_) => {
                let destination = level.source.destination()?;
                // The player comes back to the next level to be won, where they can be won.
                if !level.medals.is_empty() {
                    self.picked_level = None;
                }
                destination
            }
            MenuItem::Editor => edit(Opening::Blank)?,
            MenuItem::Settings => Destination::Settings,
            MenuItem::OpenFile => {
                page::choose_files(incoming::EXTENSIONS);
                return Ok(None);
            }
            MenuItem::Quit => return Ok(Some(Transition::Quit)),
        };
        Ok(Some(Transition::Push(destination)))
    }

    fn draw_list(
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

    fn draw_cards(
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
