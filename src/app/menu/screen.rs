//! The menu's update and draw, and what choosing leads to.

use super::layout::{MenuItem, MenuLayout};
use super::level_tools::{LevelTool, edit};
use super::own_levels::own_shelf;
use super::painting;
use super::state::MenuScreen;
use crate::app::context::AppContext;
use crate::app::frame_context::FrameContext;
use crate::app::incoming;
use crate::app::saved::PlayerProgress;
use crate::app::screen::Screen;
use crate::app::transition::{Destination, Transition};
use crate::editor::Opening;
use crate::platform::{Job, page};
use crate::sound::{MenuSound, Tune};
use crate::view::{Canvas, Pointer};
use anyhow::Result;

/// About how many seconds the cards take to slide.
const SCROLL_SECONDS: f64 = 0.3;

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
    fn use_tool(&mut self, tool: LevelTool, app: &mut AppContext) -> Result<Option<Transition>> {
        let destination = tool.use_on(self.selected_level(&app.progress), app)?;
        if tool == LevelTool::Remove {
            self.enter(app);
        }
        Ok(destination.map(Transition::Push))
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
}
