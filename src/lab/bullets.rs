//! A fast bullet can be before a rock at one step and past it at the next.

use super::support::{Diagram, Disc, Exhibit, TestedPair, drag_body};
use crate::collision::Tag;
use crate::drag::{Drag, Edit, Part};
use crate::frame::{Control, DrawLayer, Ink, Look, Stroke};
use crate::geometry::{Angle, DVec2, Impact, Rect, Shape, hits, sweep, xy};
use crate::input::Input;
use crate::scene::{ScriptAction, StateHasher};

const GUN: Tag = Tag(0);
const ROCK: Tag = Tag(1);

const SPEED_SLIDER: u8 = 0;
const SPEED_RANGE: [f64; 2] = [0.5, 10.0];

/// How far the bullet flies, in world units.
const FLIGHT_LENGTH: f64 = 21.0;
const TICKS_A_STEP: u32 = 14;
/// How long the bullet stays at the end of its flight before it is fired again.
const RESTING_STEPS: usize = 4;

const GUN_SIZE: DVec2 = xy(1.4, 1.4);
const AIM_HANDLE_DISTANCE: f64 = 2.4;

#[derive(Clone)]
pub struct Bullets {
    gun: DVec2,
    /// A unit vector.
    aim: DVec2,
    rock: Disc,
    /// In units a step.
    speed: f64,
    tick: u32,
}

struct SweptHit {
    /// The last step before the bullet enters the rock.
    step: usize,
    impact: Impact,
}

impl Default for Bullets {
    fn default() -> Self {
        Self {
            gun: xy(2.0, 8.0),
            aim: DVec2::X,
            rock: Disc::new(xy(14.5, 8.3), 1.3),
            speed: 5.0,
            tick: 0,
        }
    }
}

impl Bullets {
    fn bullet_at(&self, step: usize) -> DVec2 {
        self.gun + self.aim * self.speed * step as f64
    }

    /// The last step of a bullet that nothing stops.
    fn last_step(&self) -> usize {
        (FLIGHT_LENGTH / self.speed) as usize
    }

    /// The wrong way: the first step at which the bullet is inside the rock.
    fn stepped_hit(&self) -> Option<usize> {
        let rock = self.rock.shape();
        (0..=self.last_step()).find(|&step| hits(&Shape::dot(self.bullet_at(step)), &rock))
    }

    /// The right way: where the line from each step to the next first enters the rock.
    fn swept_hit(&self) -> Option<SweptHit> {
        let rock = self.rock.shape();
        for step in 0..self.last_step() {
            let from = self.bullet_at(step);
            let motion = self.bullet_at(step + 1) - from;
            if let Ok(Some(impact)) = sweep(&Shape::dot(from), motion, &rock, DVec2::ZERO) {
                return Some(SweptHit { step, impact });
            }
        }
        None
    }

    /// The bullet on show is stopped only by the stepped test.
    fn stopping_step(&self) -> usize {
        self.stepped_hit().unwrap_or(self.last_step())
    }

    fn current_step(&self) -> usize {
        let stop = self.stopping_step();
        let steps_taken = (self.tick / TICKS_A_STEP) as usize;
        (steps_taken % (stop + RESTING_STEPS)).min(stop)
    }

    fn tunnels(&self) -> bool {
        self.swept_hit().is_some() && self.stepped_hit().is_none()
    }
}

impl Exhibit for Bullets {
    const TITLE: &str = "Bullets";
    const ADVICE: &str = "Raise the speed until the steps jump over the rock. \
        The swept test asks about the whole line between them, and cannot miss.";

    fn drag(&mut self, start: &Self, drag: &Drag) {
        match drag.grip.owner {
            GUN if drag.grip.part == Part::Facing => {
                self.aim = (drag.to - self.gun).normalize_or(DVec2::X);
            }
            GUN => self.gun = drag.moved(start.gun),
            ROCK => self.rock = start.rock.dragged(drag),
            _ => {}
        }
    }

    fn set(&mut self, control: u8, setting: u32) {
        if control == SPEED_SLIDER {
            self.speed = Control::slider_value(setting, SPEED_RANGE);
        }
    }

    fn tick(&mut self, _input: &Input) -> Edit {
        self.tick += 1;
        Edit::Changed
    }

    fn tested_pairs(&self) -> Vec<TestedPair> {
        let bullet = Shape::dot(self.bullet_at(self.current_step()));
        vec![TestedPair {
            tags: [GUN, ROCK],
            shapes: [bullet, self.rock.shape()],
        }]
    }

    fn hash_state(&self, hasher: &mut StateHasher) {
        hasher.add(&self.gun);
        hasher.add(&self.aim);
        self.rock.hash_state(hasher);
        hasher.add(&self.speed);
        hasher.add(&self.tick);
    }

    fn show(&self, diagram: &mut Diagram) {
        self.show_gun(diagram);
        diagram.disc(ROCK, Look::Rock, DrawLayer::Bodies, self.rock);
        diagram.trace(self.rock.shape(), Ink::Faint);
        self.show_flight(diagram);
        self.show_stepped_test(diagram);
        self.show_swept_test(diagram);
        if self.tunnels() {
            let below = self.rock.center - DVec2::Y * (self.rock.radius + 1.0);
            diagram.label(below, "stepped: ✗ tunnels through", Ink::Alarm);
        }
    }

    fn controls(&self) -> Vec<Control> {
        let shown = format!("{:.1} a step", self.speed);
        vec![Control::slider("Speed", self.speed, SPEED_RANGE, shown)]
    }

    fn demonstration(&self) -> Vec<ScriptAction> {
        // Thousandths of the slider: 5 and 1.4 units a step.
        let fast = 474;
        let slow = 90;
        vec![
            ScriptAction::Wait(2.0),
            ScriptAction::Slide(SPEED_SLIDER, [fast, slow], 1.5),
            ScriptAction::Wait(2.5),
            ScriptAction::Slide(SPEED_SLIDER, [slow, fast], 2.0),
            drag_body(ROCK, xy(9.5, 7.6), 2.0),
            drag_body(ROCK, Self::default().rock.center, 2.0),
        ]
    }
}

impl Bullets {
    fn show_gun(&self, diagram: &mut Diagram) {
        let aim = Angle::of(self.aim);
        let hull = Rect::around(self.gun, GUN_SIZE);
        let tank = diagram.thing(GUN, Look::PlayerTank, DrawLayer::Actors, hull);
        tank.aim = aim;
        let handle_at = self.gun + self.aim * AIM_HANDLE_DISTANCE;
        diagram.handle(GUN, Part::Facing, handle_at, aim.wrapped().degrees());
    }

    fn show_flight(&self, diagram: &mut Diagram) {
        let end = self.bullet_at(self.last_step());
        diagram.line(self.gun, end, Stroke::Dashed, Ink::Faint);
        let current_step = self.current_step();
        for step in 1..=self.stopping_step() {
            let at = self.bullet_at(step);
            if step == current_step {
                diagram.fill(Shape::disc(at, 0.24), Ink::Light);
            } else {
                diagram.trace(Shape::disc(at, 0.14), Ink::Light);
            }
        }
    }

    fn show_stepped_test(&self, diagram: &mut Diagram) {
        let Disc { center, radius } = self.rock;
        let mut nearest = f64::MAX;
        for step in 0..=self.last_step() {
            nearest = nearest.min(self.bullet_at(step).distance(center));
        }
        diagram.panel_line("At each step: |p − c| < r", Ink::Plain);
        diagram.verdict(
            self.stepped_hit().is_some(),
            format!("the nearest step is {nearest:.2} from the centre, and r is {radius:.2}"),
        );
        if self.tunnels() {
            diagram.panel_line("✗ Wrong: it jumped over the rock", Ink::Alarm);
        }
    }

    fn show_swept_test(&self, diagram: &mut Diagram) {
        diagram.panel_line("Swept: |p + t·v − c| = r, for t from 0 to 1", Ink::Plain);
        let Some(SweptHit { step, impact }) = self.swept_hit() else {
            diagram.verdict(false, "the line never enters the rock");
            return;
        };
        diagram.verdict(true, format!("t = {:.2}, after step {step}", impact.time));
        let from = self.bullet_at(step);
        diagram.line(from, impact.point, Stroke::Arrow, Ink::Player);
        diagram.label(impact.point + xy(-1.6, 1.6), "swept: hit", Ink::Player);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn stepping_tunnels_only_at_speed() {
        let mut bullets = Bullets::default();
        assert_eq!(bullets.stepped_hit(), None);
        bullets.speed = 1.0;
        assert!(bullets.stepped_hit().is_some());
    }

    #[test]
    fn sweeping_hits_at_every_speed() {
        let mut bullets = Bullets::default();
        for setting in (0..=1000).step_by(10) {
            bullets.set(SPEED_SLIDER, setting);
            assert!(bullets.swept_hit().is_some(), "at {}", bullets.speed);
        }
    }
}
