//! The marks of one take, in rows, along its game time. Sizes are in points.

use super::marks::Marks;
use crate::app::playback::Timeline;
use crate::geometry::short;
use crate::script::{Action, Shot};
use crate::time::seconds;
use crate::view::{Align2, Area, Canvas, Color32, Font, Pointer, pos2, theme, vec2};

const NAMES: [&str; 4] = ["Words", "Zoom", "Time", "Play"];
const LANE_HEIGHT: f32 = 21.0;
/// A stop takes no game time, but has to be read and grabbed.
const STOP_WIDTH: f32 = 54.0;
const LEAST_WIDTH: f32 = 26.0;

pub struct Lanes {
    /// Less the names.
    pub track: Area,
    names_x: f32,
    from: f64,
    seconds: f64,
    /// Each with the index of its cue. Later ones lie over earlier ones.
    marks: Vec<(usize, Area)>,
}

impl Lanes {
    pub const HEIGHT: f32 = LANE_HEIGHT * NAMES.len() as f32;

    pub fn new(area: Area, shot: &Shot) -> Self {
        let mut lanes = Self {
            track: Timeline::track_in(area),
            names_x: area.left(),
            from: shot.from,
            seconds: (shot.end() - shot.from).max(1e-6),
            marks: Vec::new(),
        };
        let schedule = shot.schedule();
        for (index, cue) in shot.cues.iter().enumerate() {
            let [start, end] = schedule.clip_times_of(index, cue);
            if end < 0.0 || start > schedule.length() + 1e-6 {
                continue;
            }
            let left = lanes.x_of(cue.at);
            let width = match cue.action {
                Action::Explain(_) => STOP_WIDTH,
                _ => (lanes.x_of(schedule.position_at(end).game_time) - left).max(LEAST_WIDTH),
            };
            let left = left.min(area.right() - width);
            let top = area.top() + LANE_HEIGHT * lane_of(&cue.action) as f32;
            let mark = Area::from_min_size(pos2(left, top + 1.0), vec2(width, LANE_HEIGHT - 2.0));
            lanes.marks.push((index, mark));
        }
        // So that a short one is never hidden by a long one.
        lanes
            .marks
            .sort_by(|(_, a), (_, b)| b.width().total_cmp(&a.width()));
        lanes
    }

    fn x_of(&self, game_time: f64) -> f32 {
        let fraction = ((game_time - self.from) / self.seconds).clamp(0.0, 1.0);
        self.track.left() + self.track.width() * fraction as f32
    }

    pub fn time_under(&self, pointer: Pointer) -> Option<f64> {
        Some(self.from + self.seconds * pointer.fraction_across(self.track)?)
    }

    /// The index of its cue.
    pub fn mark_clicked(&self, pointer: Pointer) -> Option<usize> {
        let (index, _) = self.marks.iter().rfind(|(_, area)| pointer.clicks(*area))?;
        Some(*index)
    }

    pub fn draw(&self, canvas: &mut Canvas, pointer: Pointer, marks: &Marks) {
        for (index, name) in NAMES.into_iter().enumerate() {
            let top = self.track.top() + LANE_HEIGHT * index as f32;
            let lane = self.track.with_min_y(top).with_max_y(top + LANE_HEIGHT);
            canvas.block(lane.shrink2(vec2(0.0, 1.0)), theme::PLATE);
            let left = pos2(self.names_x, lane.center().y);
            canvas.text(left, Align2::LEFT_CENTER, name, Font::Small, theme::FAINT);
        }
        self.draw_hits(canvas, marks.current().footage.hit_steps());
        for &(index, area) in &self.marks {
            let action = &marks.shot().cues[index].action;
            let is_selected = marks.selected == Some(index);
            let strength = if is_selected || pointer.hovers(area) {
                0.6
            } else {
                0.38
            };
            canvas.plate(area, theme::dim(colour_of(action), strength));
            let rim = if is_selected {
                Color32::WHITE
            } else {
                theme::fade(colour_of(action), 0.7)
            };
            canvas.border(area, rim);
            let left = area.left_center() + vec2(5.0, 0.0);
            let label = label_of(action);
            canvas.clipped(left, area.width() - 7.0, &label, Font::Small, theme::TEXT);
        }
        let x = self.x_of(marks.game_time());
        let ends = [self.track.top() - 3.0, self.track.bottom() + 1.0];
        canvas.line(pos2(x, ends[0]), pos2(x, ends[1]), 2.0, theme::CYAN);
    }

    /// At most one in every two points, however many there are.
    fn draw_hits(&self, canvas: &mut Canvas, steps: &[u32]) {
        let mut last_x = f32::MIN;
        for &step in steps {
            let time = seconds(step);
            let x = self.x_of(time);
            if (self.from..=self.from + self.seconds).contains(&time) && x >= last_x + 2.0 {
                let ends = [self.track.top(), self.track.bottom()].map(|y| pos2(x, y));
                canvas.line(ends[0], ends[1], 1.0, theme::fade(theme::RED, 0.3));
                last_x = x;
            }
        }
    }
}

/// An index into [`NAMES`].
fn lane_of(action: &Action) -> usize {
    match action {
        Action::Caption(_) | Action::Title(_) => 0,
        Action::Zoom(..) => 1,
        Action::Speed(_) | Action::Explain(_) => 2,
        Action::Drag(_) | Action::Hold(_) | Action::Press(_) | Action::Hint => 3,
    }
}

fn colour_of(action: &Action) -> Color32 {
    match action {
        Action::Caption(_) | Action::Title(_) => theme::OCEAN,
        Action::Zoom(..) => theme::GREEN,
        Action::Speed(_) => theme::VIOLET,
        Action::Explain(_) => theme::AMBER,
        Action::Drag(_) | Action::Hold(_) | Action::Press(_) | Action::Hint => theme::STEEL,
    }
}

fn label_of(action: &Action) -> String {
    match action {
        Action::Caption(words) | Action::Title(words) | Action::Press(words) => words.clone(),
        Action::Zoom(factor, _) | Action::Speed(factor) => format!("{}×", short(*factor, 2)),
        Action::Explain(_) => "Explain".to_owned(),
        Action::Drag(wanted) => format!("Camera {}", wanted.camera.0),
        Action::Hold(_) => "Keys".to_owned(),
        Action::Hint => "Hint".to_owned(),
    }
}
