//! Two boxes hit when their shadows overlap on both axes.

use super::support::{Diagram, Exhibit, TestedPair, drag_body};
use crate::collision::Tag;
use crate::drag::{Drag, Edit};
use crate::frame::{Control, DrawLayer, Floor, Ground, Ink, Look, Stroke};
use crate::geometry::{DVec2, Rect, Shape, deg, explain, hits, short, xy};
use crate::input::Input;
use crate::scene::{ScriptAction, StateHasher};

const FRONT_TANK: Tag = Tag(0);
const REAR_TANK: Tag = Tag(1);

const STEP_SLIDER: u8 = 0;
const PLAY_BUTTON: u8 = 1;
const STEP_RANGE: [f64; 2] = [0.0, 5.0];

const FLOOR_SIZE: DVec2 = xy(540.0, 360.0);
const TANK_SIZE: DVec2 = xy(50.0, 50.0);

const TICKS_A_STEP: u32 = 45;
/// Playing by itself, it rests on the step at which the tanks meet, and then starts again.
const MEETING_STEP: u32 = 4;
const STEPS_A_LOOP: u32 = 8;

/// Shadows are drawn in rows, each at its own inset up and to the right of this corner.
const AXES_CORNER: DVec2 = xy(120.0, 0.0);
const AXIS_INSET: f64 = 4.0;
const FRONT_INSET: f64 = 12.0;
const REAR_INSET: f64 = 19.0;
const OVERLAP_INSET: f64 = 26.0;

/// It drives straight up.
#[derive(Clone, Copy)]
struct Tank {
    start: DVec2,
    /// In units a step.
    speed: f64,
}

impl Tank {
    fn rect_at(&self, step: u32) -> Rect {
        let center = self.start + DVec2::Y * self.speed * f64::from(step);
        Rect::around(center, TANK_SIZE)
    }
}

#[derive(Clone)]
pub struct Boxes {
    front: Tank,
    rear: Tank,
    step: u32,
    /// Ticks since it began to play by itself; `None` once the user has taken over.
    ticks_played: Option<u32>,
}

impl Default for Boxes {
    fn default() -> Self {
        Self {
            front: Tank {
                start: xy(270.0, 170.0),
                speed: 30.0,
            },
            rear: Tank {
                start: xy(270.0, 70.0),
                speed: 45.0,
            },
            step: 0,
            ticks_played: Some(0),
        }
    }
}

impl Exhibit for Boxes {
    const TITLE: &str = "Boxes";
    const ADVICE: &str = "The rear tank gains 15 a step on the front one. \
        Drag either, and watch their shadows on the two axes.";

    fn floor(&self) -> Floor {
        Floor::new(FLOOR_SIZE, Ground::Paper)
    }

    fn drag(&mut self, start: &Self, drag: &Drag) {
        match drag.grip.owner {
            FRONT_TANK => self.front.start = drag.moved(start.front.start).round(),
            REAR_TANK => self.rear.start = drag.moved(start.rear.start).round(),
            _ => return,
        }
        self.step = start.step;
        self.ticks_played = None;
    }

    fn set(&mut self, control: u8, setting: u32) {
        match control {
            STEP_SLIDER => {
                self.step = Control::slider_value(setting, STEP_RANGE).round() as u32;
                self.ticks_played = None;
            }
            PLAY_BUTTON => *self = Self::default(),
            _ => {}
        }
    }

    fn tick(&mut self, _input: &Input) -> Edit {
        let Some(ticks) = &mut self.ticks_played else {
            return Edit::Unchanged;
        };
        *ticks += 1;
        let step_of_loop = *ticks / TICKS_A_STEP % STEPS_A_LOOP;
        self.step = step_of_loop.min(MEETING_STEP);
        Edit::Changed
    }

    fn tested_pairs(&self) -> Vec<TestedPair> {
        let front = self.front.rect_at(self.step);
        let rear = self.rear.rect_at(self.step);
        vec![TestedPair {
            tags: [FRONT_TANK, REAR_TANK],
            shapes: [front.into(), rear.into()],
        }]
    }

    fn hash_state(&self, hasher: &mut StateHasher) {
        hasher.add(&self.front.start);
        hasher.add(&self.rear.start);
        hasher.add(&self.step);
        hasher.add(&self.ticks_played);
    }

    fn show(&self, diagram: &mut Diagram) {
        let front = self.front.rect_at(self.step);
        let rear = self.rear.rect_at(self.step);
        show_axes(diagram);

        show_tank(
            diagram,
            FRONT_TANK,
            Look::ScoutTank,
            DrawLayer::Actors,
            front,
        );
        show_box(diagram, front, self.front.speed, Ink::Other);
        show_shadows(diagram, front, FRONT_INSET, Ink::Other);

        show_tank(
            diagram,
            REAR_TANK,
            Look::PlayerTank,
            DrawLayer::Bodies,
            rear,
        );
        show_box(diagram, rear, self.rear.speed, Ink::Player);
        show_shadows(diagram, rear, REAR_INSET, Ink::Player);

        if let Some(overlap) = front.overlap(&rear) {
            show_overlap(diagram, overlap);
        }
        show_working(diagram, front, rear);
    }

    fn controls(&self) -> Vec<Control> {
        vec![
            Control::slider("Step", self.step.into(), STEP_RANGE, self.step.to_string()),
            Control::actions("", &["Play from the start"]),
        ]
    }

    fn demonstration(&self) -> Vec<ScriptAction> {
        vec![
            ScriptAction::Wait(4.5),
            drag_body(REAR_TANK, xy(335.0, 270.0), 1.5),
            ScriptAction::Wait(0.6),
            drag_body(REAR_TANK, xy(298.0, 268.0), 1.2),
            ScriptAction::Wait(1.5),
            ScriptAction::Set(PLAY_BUTTON, 0),
        ]
    }
}

fn show_axes(diagram: &mut Diagram) {
    let across = AXES_CORNER + DVec2::Y * AXIS_INSET;
    let up = AXES_CORNER + DVec2::X * AXIS_INSET;
    diagram.line(across, across.with_x(530.0), Stroke::Arrow, Ink::Faint);
    diagram.line(up, up.with_y(352.0), Stroke::Arrow, Ink::Faint);
}

fn show_tank(diagram: &mut Diagram, tag: Tag, look: Look, layer: DrawLayer, rect: Rect) {
    let tank = diagram.thing(tag, look, layer, rect);
    tank.heading = deg(90.0);
    tank.aim = deg(90.0);
}

fn show_box(diagram: &mut Diagram, rect: Rect, speed: f64, ink: Ink) {
    diagram.trace(rect, ink);
    let beside = rect.center() + xy(75.0, 0.0);
    diagram.label(beside, format!("{speed} a step"), ink);
}

fn show_shadows(diagram: &mut Diagram, rect: Rect, inset: f64, ink: Ink) {
    let row = AXES_CORNER + inset;
    let min = rect.min();
    let max = rect.max();
    diagram.line(min.with_y(row.y), max.with_y(row.y), Stroke::Track, ink);
    diagram.line(min.with_x(row.x), max.with_x(row.x), Stroke::Track, ink);
}

fn show_overlap(diagram: &mut Diagram, overlap: Rect) {
    diagram.fill(overlap, Ink::Alarm);
    show_shadows(diagram, overlap, OVERLAP_INSET, Ink::Alarm);

    let center = overlap.center();
    let row = AXES_CORNER + OVERLAP_INSET;
    diagram.line(center, center.with_x(row.x), Stroke::Dashed, Ink::Alarm);
    diagram.line(center, center.with_y(row.y), Stroke::Dashed, Ink::Alarm);

    let width = short(overlap.size().x, 1);
    let height = short(overlap.size().y, 1);
    diagram.label(
        center.with_x(70.0),
        format!("{width} × {height}"),
        Ink::Alarm,
    );
}

fn show_working(diagram: &mut Diagram, front: Rect, rear: Rect) {
    diagram.panel_line("a.min < b.max and b.min < a.max, on both axes", Ink::Plain);
    for (axis, name) in ["x", "y"].into_iter().enumerate() {
        let front_span = span_text(front, axis);
        let rear_span = span_text(rear, axis);
        diagram.panel_line(format!("{name}: {front_span}, and {rear_span}"), Ink::Faint);
    }
    let front = Shape::from(front);
    let rear = Shape::from(rear);
    diagram.verdict(hits(&front, &rear), explain(&front, &rear));
}

fn span_text(rect: Rect, axis: usize) -> String {
    let min = short(rect.min()[axis], 1);
    let max = short(rect.max()[axis], 1);
    format!("{min} to {max}")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn they_meet_on_step_four_with_an_overlap_of_fifty_by_ten() {
        let Boxes { front, rear, .. } = Boxes::default();
        for step in 0..4 {
            assert_eq!(front.rect_at(step).overlap(&rear.rect_at(step)), None);
        }
        let overlap = front.rect_at(4).overlap(&rear.rect_at(4)).unwrap();
        assert_eq!(overlap.size(), xy(50.0, 10.0));
    }
}
