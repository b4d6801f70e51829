//! What the menu holds, and what is selected.

use super::backdrop::Backdrop;
use super::hint_row::HintRow;
use super::layout::{MenuItem, MenuLayout};
use super::level_tools::LevelTool;
use super::shelf::{Shelf, ShelfLevel, all_shelves};
use super::strip::Strip;
use super::thumbnails::Thumbnails;
use crate::app::context::AppContext;
use crate::app::saved::PlayerProgress;
use crate::platform::{Job, JobState};
use crate::view::Legend;

pub struct MenuScreen {
    pub(super) shelves: Vec<Shelf>,
    /// It reads the last shelf, which is there only if it has a level.
    pub(super) own_shelf_job: Option<Job<Option<Shelf>>>,
    pub(super) selected_item: MenuItem,
    /// The index of the one whose levels are on show.
    pub(super) shelf: usize,
    /// Until the user picks one, the selected level is the shelf's next to be won.
    pub(super) picked_level: Option<usize>,
    pub(super) strip: Strip,
    /// Seconds of the logo's sweep.
    pub(super) age: f64,
    pub(super) backdrop: Backdrop,
    pub(super) thumbnails: Thumbnails,
    pub(super) is_still: bool,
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

    pub(super) fn receive_own_shelf(&mut self) {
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

    pub(super) fn hint_row<'a>(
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

    pub(super) fn levels(&self) -> &[ShelfLevel] {
        &self.shelves[self.shelf].levels
    }

    pub(super) fn selected_index(&self, progress: &PlayerProgress) -> usize {
        let next_to_win = || self.shelves[self.shelf].next_to_win(progress);
        self.picked_level.unwrap_or_else(next_to_win)
    }

    pub(super) fn selected_level(&self, progress: &PlayerProgress) -> &ShelfLevel {
        &self.levels()[self.selected_index(progress)]
    }

    pub(super) fn select_item(&mut self, item: MenuItem) {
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

    pub(super) fn select_level(&mut self, index: usize) {
        self.selected_item = MenuItem::Shelf(self.shelf);
        self.picked_level = Some(index);
    }
}
