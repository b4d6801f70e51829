//! The marks of one take, in rows, along its game time. Sizes are in points.

use super::marks::Marks;
use crate::app::playback::Timeline;
use crate::geometry::short;
use crate::script::{Action, Shot};
use crate::time::seconds;
use crate::view::{Align2, Area, Canvas, Color32, Font, Pointer, pos2, theme, vec2};

const NAMES: [&str; 4] = ["Words", "Zoom", "Time", "Play"];
/// It is left out when it is empty, since nothing can be added to it.
const PLAY_LANE: usize = 3;
const ROW_HEIGHT: f32 = 21.0;
/// A stop takes no game time, but has to be read and grabbed.
const STOP_WIDTH: f32 = 54.0;
const LEAST_WIDTH: f32 = 46.0;
/// A lane gets another row for marks that would hide each other, up to so many.
const MOST_ROWS: usize = 2;

pub struct Lanes {
    /// Less the names.
    pub track: Area,
    names_x: f32,
    /// The name and the area of each.
    lanes: Vec<(&'static str, Area)>,
    from: f64,
    seconds: f64,
    /// Each with the index of its cue. Later ones lie over earlier ones.
    marks: Vec<(usize, Area)>,
}

impl Lanes {
    /// They take what they need from the bottom of `room`.
    pub fn new(room: Area, shot: &Shot) -> Self {
        let mut lanes = Self {
            track: Timeline::track_in(room.with_min_y(room.bottom())),
            names_x: room.left(),
            lanes: Vec::new(),
            from: shot.from,
            seconds: (shot.end() - shot.from).max(1e-6),
            marks: Vec::new(),
        };
        for (lane, name) in NAMES.into_iter().enumerate().rev() {
            let spans = lanes.spans_in(lane, shot);
            if lane != PLAY_LANE || !spans.is_empty() {
                lanes.add_lane_on_top(name, &spans);
            }
        }
        lanes
    }

    /// Each mark's cue, left and right. The widest come first, so that they hide no other.
    fn spans_in(&self, lane: usize, shot: &Shot) -> Vec<(usize, [f32; 2])> {
        let schedule = shot.schedule();
        let mut spans = Vec::new();
        for (index, cue) in shot.cues.iter().enumerate() {
            let [start, end] = schedule.clip_times_of(index, cue);
            if lane_of(&cue.action) != lane || end < 0.0 || start > schedule.length() + 1e-6 {
                continue;
            }
            let left = self.x_of(cue.at);
            let right = match cue.action {
                Action::Explain(_) => left + STOP_WIDTH,
                _ => self.x_of(schedule.position_at(end).game_time),
            };
            spans.push((index, [left, right.max(left + LEAST_WIDTH)]));
        }
        spans.sort_by(|(_, a), (_, b)| (b[1] - b[0]).total_cmp(&(a[1] - a[0])));
        spans
    }

    fn add_lane_on_top(&mut self, name: &'static str, spans: &[(usize, [f32; 2])]) {
        let bottom = self.track.top();
        self.track.min.y -= ROW_HEIGHT;
        for &(index, [left, right]) in spans {
            let mut mark = Area::from_x_y_ranges(left..=right, bottom - ROW_HEIGHT..=bottom);
            for _ in 1..MOST_ROWS {
                let mut others = self.marks.iter();
                if others.any(|(_, other)| other.intersects(mark.shrink(0.5))) {
                    mark = mark.translate(vec2(0.0, -ROW_HEIGHT));
                }
            }
            self.track.min.y = self.track.top().min(mark.top());
            self.marks.push((index, mark.shrink2(vec2(0.0, 1.0))));
        }
        self.lanes.push((name, self.track.with_max_y(bottom)));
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

    /// Shows that they are a close-up of a `range` of the timeline above.
    pub fn draw_link(&self, canvas: &mut Canvas, range: Area) {
        let corners = [
            range.left_bottom(),
            range.right_bottom(),
            self.track.right_top(),
            self.track.left_top(),
        ];
        canvas.fill(&corners, theme::fade(theme::AMBER, 0.13));
    }

    pub fn draw(&self, canvas: &mut Canvas, pointer: Pointer, marks: &Marks) {
        for &(name, lane) in &self.lanes {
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
        Action::Drag(_) | Action::Hold(_) | Action::Press(_) | Action::Hint => PLAY_LANE,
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
