//! What the screen holds, and the buttons that it makes of that.

use super::areas::Areas;
use super::marks::Marks;
use super::panel::{Panel, PanelState};
use super::picture_size::PictureSize;
use super::preview::Preview;
use super::tools::Tool;
use crate::app::playback::{PlaybackPosition, Timeline};
use crate::app::project::Project;
use crate::platform::Job;
use crate::script::{Highlight, Presentation, Shot};
use crate::time::nearest_tick;
use crate::view::{Area, Legend, TextButton, TextMeasurer, theme, vec2};
use anyhow::Result;
use std::sync::mpsc::Receiver;

pub struct DirectScreen {
    pub(super) name: String,
    pub(super) marks: Marks,
    pub(super) presentation: Presentation,
    pub(super) size: PictureSize,
    pub(super) is_playing: bool,
    pub(super) is_typing: bool,
    pub(super) preview: Preview,
    pub(super) timeline: Timeline,
    pub(super) drag: Option<LaneDrag>,
    /// For the best moment of the take at this index.
    pub(super) search: Option<(usize, Job<Result<Highlight>>)>,
    /// The shots that may be left with no word: as they were opened, saved or warned of.
    pub(super) kept_shots: Vec<Shot>,
    /// Hears of the latest script, once that has been written.
    pub(super) saving: Option<Receiver<Vec<Shot>>>,
    /// The editor's past is no run, so no script can name it.
    pub(super) can_save_script: bool,
}

#[derive(Clone, Copy)]
pub(super) enum LaneDrag {
    Playhead,
    /// It was grabbed so many seconds after its start.
    Mark(f64),
}

impl DirectScreen {
    pub fn new(project: Project) -> Self {
        let marks = Marks::new(project.reel);
        Self {
            name: project.name,
            kept_shots: marks.reel.shots(),
            saving: None,
            can_save_script: marks.current().footage.saver(0).is_ok(),
            marks,
            presentation: project.presentation,
            size: PictureSize::of(project.presentation.size),
            is_playing: true,
            is_typing: false,
            preview: Preview::new(),
            timeline: Timeline::default(),
            drag: None,
            search: None,
        }
    }

    pub(super) fn position(&self) -> PlaybackPosition<'_> {
        let take = self.marks.current();
        PlaybackPosition {
            footage: &*take.footage,
            group: take.group,
            step: nearest_tick(self.marks.game_time()),
            title: &self.name,
        }
    }

    pub(super) fn panel(&self, areas: &Areas, legend: &Legend) -> Panel {
        let is_explaining = self.preview.still().is_some_and(|it| it.is_explaining());
        let is_stopped = self.preview.still().is_some_and(|it| it.is_stopped);
        let nothing = "There is nothing to explain here. Click a hit or a cone, or move the mark \
            past a red line.";
        let state = PanelState {
            legend,
            marks: &self.marks,
            presentation: &self.presentation,
            size: self.size,
            is_typing: self.is_typing,
            can_save_script: self.can_save_script,
            warning: (is_stopped && !is_explaining).then_some(nothing),
        };
        Panel::new(areas.panel, &state)
    }

    pub(super) fn transport(
        &self,
        row: Area,
        text: TextMeasurer,
        legend: &Legend,
    ) -> Vec<TextButton<Tool>> {
        let label = if self.is_playing {
            "Pause (Space)"
        } else {
            "▶ Play (Space)"
        };
        let play_area = Area::from_min_size(row.min, vec2(112.0, theme::ROW - 2.0));
        let play = TextButton::new(play_area, &legend.label(label), Tool::Play).lit_if(true);
        let label = match self.search {
            Some(_) => "Looking…",
            None => "Best moment (F7)",
        };
        let best = TextButton::fitted(
            play.next_in_row(),
            text,
            &legend.label(label),
            Tool::BestMoment,
        );
        let mut corner = best.next_in_row() + vec2(14.0, 0.0);
        let mut buttons = vec![play, best];

        let count = self.marks.reel.takes.len();
        if count > 1 {
            let index = self.marks.take_index;
            let next = format!("Scene {} of {count}  ›", index + 1);
            for (label, shown) in [("‹", index + count - 1), (&next, index + 1)] {
                let button = TextButton::fitted(corner, text, label, Tool::ShowTake(shown % count));
                corner = button.next_in_row();
                buttons.push(button);
            }
        }
        buttons
    }

    /// A caption with no words is not kept.
    pub(super) fn stop_typing(&mut self) {
        let is_empty = |words: &mut String| words.trim().is_empty();
        if self.is_typing && self.marks.selected_words().is_some_and(is_empty) {
            self.marks.delete_selected();
        }
        self.is_typing = false;
    }
}
