//! Showing a hint when it is first useful, until it has been used or has had its time.

use super::hint_place;
use crate::app::context::AppContext;
use crate::app::lesson::Lesson;
use crate::app::transition::Origin;
use crate::app::ui::paint;
use crate::catalogue::Group;
use crate::frame::{Frame, Look, Mood, PipShape, StatStyle, Thing, TipTime};
use crate::geometry::DVec2;
use crate::input::{Button, Buttons};
use crate::platform::window::Event;
use crate::time::seconds;
use crate::view::{Area, Canvas, Viewport, pos2, vec2};

// In seconds.
const LONGEST_SHOWING: f64 = 9.0;
const FADE: f64 = 0.4;
/// When the player has had time to settle in, and when they may be stuck.
const SETTLED: f64 = 12.0;
const STUCK: f64 = 45.0;

const LOSSES_WHEN_STUCK: u32 = 2;
const MOST_AT_ONCE: usize = 3;

pub struct Hints {
    lessons: Vec<Lesson>,
    shown: Vec<ShownHint>,
    /// In a row, in this level.
    pub losses: u32,
    /// The tick of the player's first move or click.
    began_at: Option<u32>,
}

struct ShownHint {
    lesson: Lesson,
    age: f64,
    opacity: f64,
}

impl Hints {
    pub fn new(group: Option<Group>, origin: &Origin) -> Self {
        let mut lessons = group.map_or(&[][..], Lesson::all_of).to_vec();
        if *origin == Origin::Editor {
            lessons.push(Lesson::BackToEditor);
        } else {
            lessons.push(Lesson::Pause);
        }
        Self {
            lessons,
            shown: Vec::new(),
            losses: 0,
            began_at: None,
        }
    }

    pub fn handle_event(&mut self, event: Event, app: &mut AppContext, tick: u32) {
        let is_move = match event {
            Event::KeyDown(key) | Event::KeyRepeat(key) => app.settings.keys.button(key).is_some(),
            Event::MouseDown(..) => true,
            _ => false,
        };
        if is_move {
            self.began_at.get_or_insert(tick);
        }
        for &lesson in &self.lessons {
            if lesson.is_used_by(event, &app.settings.keys) {
                learn(lesson, app);
            }
        }
    }

    pub fn update(&mut self, app: &mut AppContext, frame: &Frame, seconds: f64) {
        for &lesson in &self.lessons {
            let is_aimed = matches!(lesson, Lesson::Aim | Lesson::TurnRadar)
                && app.pad.sticks.right() != DVec2::ZERO;
            if lesson.is_used_in(frame) || is_aimed {
                learn(lesson, app);
            }
            let is_new = !app.lessons_learnt.contains(&lesson)
                && !self.shown.iter().any(|hint| hint.lesson == lesson);
            if is_new && self.shown.len() < MOST_AT_ONCE && self.is_useful(lesson, app, frame) {
                self.shown.push(ShownHint {
                    lesson,
                    age: 0.0,
                    opacity: 0.0,
                });
            }
        }
        self.shown.retain_mut(|hint| hint.update(app, seconds));
    }

    /// A tip's few seconds do not start until the player has begun.
    pub fn tip_time(&self, of_game: TipTime) -> TipTime {
        match (of_game, self.began_at) {
            (TipTime::From(start), Some(began_at)) => TipTime::From(start.max(began_at)),
            _ => TipTime::Always,
        }
    }

    fn is_useful(&self, lesson: Lesson, app: &AppContext, frame: &Frame) -> bool {
        let time = seconds(frame.tick);
        let knows = |other| app.lessons_learnt.contains(&other);
        let shows = |look| frame.things.iter().any(|thing| thing.look == look);
        if let Lesson::Tanks(rule) = lesson {
            return self.shown.is_empty() && rule.is_at_work_in(frame);
        }
        if app.pad.is_in_use && !app.legend().has(&lesson.hint()) {
            return false;
        }
        if let Some(part) = lesson.handle() {
            return frame.handles.iter().any(|handle| handle.grip.part == part);
        }
        match lesson {
            Lesson::CameraByKeys => {
                frame.input.held.with(Button::Click, false) != Buttons::default()
            }
            Lesson::ShowTheWay => self.losses >= LOSSES_WHEN_STUCK || time > STUCK,
            Lesson::Tether => frame.things.iter().any(|thing| thing.mood == Mood::InReach),
            Lesson::NarrowTethered => frame.input.grip.is_some(),
            Lesson::ThrowCoin => is_a_coin_of_use(frame),
            Lesson::SendEcho => frame.hud.stats.iter().any(
                |stat| matches!(stat.style, StatStyle::Pips(pips) if pips.shape == PipShape::Echo),
            ),
            Lesson::Brake => knows(Lesson::Fly) && knows(Lesson::FireShot),
            Lesson::TurnRadar => shows(Look::Mine) || shows(Look::Relay),
            Lesson::NarrowRadar => shows(Look::Wraith),
            Lesson::WidenRadar => shows(Look::Relay),
            Lesson::TurnCamera => knows(Lesson::DragCamera) && frame.input.grip.is_none(),
            Lesson::Undo => knows(Lesson::DragCamera) && time > STUCK,
            Lesson::Pause => time > SETTLED && self.shown.is_empty(),
            _ => true,
        }
    }

    #[cfg(test)]
    pub fn shown(&self) -> Vec<Lesson> {
        self.shown.iter().map(|hint| hint.lesson).collect()
    }

    /// In a row. The others close up as one fades.
    pub fn draw(&self, app: &AppContext, canvas: &mut Canvas, frame: &Frame, view: &Viewport) {
        const PADDING: f32 = 14.0;
        const GAP: f32 = 10.0;
        let legend = app.legend();
        let text = canvas.measurer();
        let width = |hint: &ShownHint| paint::hint_width(text, &hint.lesson.hint(), &legend);
        let room = |hint: &ShownHint| {
            (width(hint) + 2.0 * PADDING + GAP) * (2.0 * hint.opacity).min(1.0) as f32
        };
        let row = hint_place::row(self.shown.iter().map(room).sum(), frame, view);
        let mut left = row.left();
        for hint in &self.shown {
            let center = pos2(left + room(hint) / 2.0, row.center().y);
            let plate =
                Area::from_center_size(center, vec2(width(hint) + 2.0 * PADDING, row.height()));
            let opacity = hint.opacity * hint_place::opacity_over(plate, frame, view);
            canvas.plate(plate, paint::shade(0.82 * opacity as f32));
            let at = plate.left_center() + vec2(PADDING, 0.0);
            paint::hint(canvas, at, &hint.lesson.hint(), &legend, opacity);
            left += room(hint);
        }
    }
}

impl ShownHint {
    /// Returns whether it is still on show.
    fn update(&mut self, app: &mut AppContext, seconds: f64) -> bool {
        self.age += seconds;
        if self.age > LONGEST_SHOWING {
            learn(self.lesson, app);
        }
        if app.lessons_learnt.contains(&self.lesson) {
            self.opacity -= seconds / FADE;
            return self.opacity > 0.0;
        }
        self.opacity = (self.opacity + seconds / FADE).min(1.0);
        true
    }
}

/// Whether the player has one, and a guard near by who is not giving chase.
fn is_a_coin_of_use(frame: &Frame) -> bool {
    /// In world units.
    const NEAR: f64 = 11.0;
    let has_coin = frame.hud.stats.iter().any(|stat| {
        matches!(stat.style, StatStyle::Pips(pips) if pips.shape == PipShape::Coin && pips.filled > 0)
    });
    let Some(player) = frame.player() else {
        return false;
    };
    let is_near_guard =
        |thing: &Thing| thing.look == Look::Guard && thing.at.distance(player.at) < NEAR;
    has_coin && !frame.has_siren() && frame.things.iter().any(is_near_guard)
}

fn learn(lesson: Lesson, app: &mut AppContext) {
    if !app.lessons_learnt.contains(&lesson) {
        app.lessons_learnt.push(lesson);
    }
}
