//! The bar that shows all the footage, the step on show, and the part chosen for a clip.

use super::position::{PlaybackPosition, StepRange};
use crate::script::Cue;
use crate::time::seconds;
use crate::view::{Align2, Area, Canvas, Font, Pointer, pos2, theme, vec2};

/// Room for the labels at the two ends, in points.
const TIME_LABEL_WIDTH: f32 = 74.0;
const CLIP_LABEL_WIDTH: f32 = 104.0;

#[derive(Clone, Copy, Default)]
pub struct Timeline {
    /// Once the user has dragged one of its ends.
    chosen_clip: Option<StepRange>,
    dragged_end: Option<ClipEnd>,
}

#[derive(Clone, Copy)]
enum ClipEnd {
    First,
    Last,
}

impl ClipEnd {
    const BOTH: [Self; 2] = [Self::First, Self::Last];
}

impl Timeline {
    /// What its labels leave of a row.
    pub fn track_in(row: Area) -> Area {
        row.with_min_x(row.left() + TIME_LABEL_WIDTH)
            .with_max_x(row.right() - CLIP_LABEL_WIDTH)
    }

    /// The steps to export.
    pub fn clip(&self, position: PlaybackPosition) -> StepRange {
        let all = position.all_steps();
        match self.chosen_clip {
            Some(chosen) => chosen.clamped_to(all),
            None => position.usual_clip_ending_at(all.last),
        }
    }

    pub fn choose(&mut self, clip: StepRange) {
        self.chosen_clip = Some(clip);
    }

    /// Returns a step to go to, while the track or an end of the clip is dragged.
    pub fn update(
        &mut self,
        row: Area,
        position: PlaybackPosition,
        pointer: Pointer,
    ) -> Option<u32> {
        let track = Track::new(row, position)?;
        let mut clip = self.clip(position);
        if pointer.just_pressed {
            let is_clicked = |end: &ClipEnd| pointer.clicks(track.tab(clip, *end).expand(2.0));
            self.dragged_end = ClipEnd::BOTH.into_iter().find(is_clicked);
        }
        if pointer.held_from.is_none() {
            self.dragged_end = None;
        }
        let Some(end) = self.dragged_end else {
            return Some(track.step_at(pointer.slides(track.area)?));
        };
        let step = track.step_at(pointer.fraction_across(track.area)?);
        match end {
            ClipEnd::First => clip.first = step.min(clip.last),
            ClipEnd::Last => clip.last = step.max(clip.first),
        }
        self.chosen_clip = Some(clip);
        Some(step)
    }

    /// Where the clip is on its track.
    pub fn band(&self, row: Area, position: PlaybackPosition) -> Option<Area> {
        Some(Track::new(row, position)?.band(self.clip(position)))
    }

    /// A ring at each step where the clip stops to explain something.
    pub fn draw_stops(canvas: &mut Canvas, row: Area, position: PlaybackPosition, stops: &[Cue]) {
        let Some(track) = Track::new(row, position) else {
            return;
        };
        for stop in stops {
            let at = pos2(track.x_of(stop.step()), track.y());
            canvas.ring(at, 7.0, 2.0, theme::GOLD);
        }
    }

    /// `clip_seconds` counts any stops and slow motion.
    pub fn draw(
        &self,
        canvas: &mut Canvas,
        row: Area,
        position: PlaybackPosition,
        pointer: Pointer,
        clip_seconds: f64,
    ) {
        let left = row.left_center();
        let Some(track) = Track::new(row, position) else {
            let excuse = "This scene is too large to keep a history, so it cannot be rewound";
            canvas.text(left, Align2::LEFT_CENTER, excuse, Font::Body, theme::FAINT);
            return;
        };
        let clip = self.clip(position);
        let time = format!("{:.2} s", seconds(position.step));
        let length = format!("clip {clip_seconds:.1} s");
        let right = row.right_center();
        canvas.text(left, Align2::LEFT_CENTER, &time, Font::Strong, theme::TEXT);
        canvas.text(
            right,
            Align2::RIGHT_CENTER,
            &length,
            Font::Body,
            theme::AMBER,
        );

        canvas.plate(track.area.shrink2(vec2(0.0, 7.0)), theme::RAISED);
        canvas.block(track.band(clip), theme::fade(theme::AMBER, 0.22));
        track.draw_marks(canvas, position.footage.hit_steps());
        for end in ClipEnd::BOTH {
            let tab = track.tab(clip, end);
            let colour = if pointer.hovers(tab) {
                theme::GOLD
            } else {
                theme::AMBER
            };
            canvas.plate(tab, colour);
        }
        let cursor = pos2(track.x_of(position.step), track.y());
        let half_height = vec2(0.0, 13.0);
        canvas.line(cursor - half_height, cursor + half_height, 3.0, theme::CYAN);
    }
}

/// Where each step is on the screen.
struct Track {
    area: Area,
    steps: StepRange,
}

impl Track {
    /// `None` if the footage keeps no history.
    fn new(row: Area, position: PlaybackPosition) -> Option<Self> {
        let steps = position.all_steps();
        if steps.length() == 0 && steps.first > 0 {
            return None;
        }
        let area = Timeline::track_in(row);
        Some(Self { area, steps })
    }

    fn y(&self) -> f32 {
        self.area.center().y
    }

    fn x_of(&self, step: u32) -> f32 {
        let steps_in = step.saturating_sub(self.steps.first) as f32;
        let all_steps = self.steps.length().max(1) as f32;
        self.area.left() + self.area.width() * steps_in / all_steps
    }

    fn step_at(&self, fraction: f64) -> u32 {
        self.steps.first + (fraction * f64::from(self.steps.length())).round() as u32
    }

    fn band(&self, clip: StepRange) -> Area {
        Area::from_min_max(
            pos2(self.x_of(clip.first), self.y() - 8.0),
            pos2(self.x_of(clip.last), self.y() + 8.0),
        )
    }

    /// The handle just outside one end of the clip.
    fn tab(&self, clip: StepRange, end: ClipEnd) -> Area {
        let x = match end {
            ClipEnd::First => self.x_of(clip.first) - 5.0,
            ClipEnd::Last => self.x_of(clip.last) + 5.0,
        };
        Area::from_center_size(pos2(x, self.y()), vec2(10.0, 24.0))
    }

    /// At most one in every two points, however many there are.
    fn draw_marks(&self, canvas: &mut Canvas, marks: &[u32]) {
        let mut last_x = None;
        for &step in marks {
            let x = (self.x_of(step) / 2.0).floor() * 2.0;
            if step >= self.steps.first && last_x != Some(x) {
                let top = pos2(x, self.y() - 5.0);
                let bottom = pos2(x, self.y() + 5.0);
                canvas.line(top, bottom, 1.4, theme::RED);
                last_x = Some(x);
            }
        }
    }
}
