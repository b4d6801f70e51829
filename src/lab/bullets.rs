//! A fast bullet can be before a rock at one step and past it at the next.

use super::{Board, Drag, Exhibit, grip};
use crate::drag::Part;
use crate::frame::{Control, Ink, Look, Note, Stroke};
use crate::geometry::{DVec2, Shape, hits, sweep, xy};
use crate::input::Input;
use crate::scene::ScriptAction;

const SPEEDS: [f64; 2] = [0.5, 10.0];
const TICKS_A_STEP: u32 = 14;
/// How far the bullet flies.
const FLIGHT: f64 = 21.0;

#[derive(Clone)]
pub struct Bullets {
    gun: DVec2,
    aim: DVec2,
    rock: (DVec2, f64),
    /// Units a step.
    speed: f64,
    tick: u32,
}

impl Default for Bullets {
    fn default() -> Self {
        Self {
            gun: xy(2.0, 8.0),
            aim: DVec2::X,
            rock: (xy(14.5, 8.3), 1.3),
            speed: 5.0,
            tick: 0,
        }
    }
}

impl Bullets {
    fn rock(&self) -> Shape {
        Shape::disc(self.rock.0, self.rock.1)
    }

    fn places(&self) -> Vec<DVec2> {
        (0..=(FLIGHT / self.speed) as u32)
            .map(|step| self.gun + self.aim * self.speed * f64::from(step))
            .collect()
    }

    /// The wrong way: the first step at which the bullet is inside.
    fn stepped(&self) -> Option<usize> {
        self.places()
            .iter()
            .position(|at| hits(&Shape::dot(*at), &self.rock()))
    }

    /// The right way: the step in which it enters, how far through it, and where.
    fn swept(&self) -> Option<(usize, f64, DVec2)> {
        self.places()
            .windows(2)
            .enumerate()
            .find_map(|(step, ends)| {
                let impact = sweep(
                    &Shape::dot(ends[0]),
                    ends[1] - ends[0],
                    &self.rock(),
                    DVec2::ZERO,
                )
                .ok()??;
                Some((step, impact.time, impact.point))
            })
    }
}

impl Exhibit for Bullets {
    const TITLE: &str = "Bullets";
    const ADVICE: &str = "Raise the speed until the steps jump over the rock. The swept test asks about \
        the whole line between them, and cannot miss.";

    fn show(&self, board: &mut Board) {
        let (places, stepped, swept) = (self.places(), self.stepped(), self.swept());
        board
            .thing(
                0,
                Look::PlayerTank,
                crate::geometry::Rect::around(self.gun, DVec2::splat(1.4)),
            )
            .aim = crate::geometry::Angle::of(self.aim);
        board.handle(
            0,
            Part::Facing,
            self.gun + self.aim * 2.4,
            crate::geometry::Angle::of(self.aim).wrapped().degrees(),
        );
        board.thing(1, Look::Rock, self.rock());
        board.handle(
            1,
            Part::Radius,
            self.rock.0 + DVec2::Y * self.rock.1,
            self.rock.1,
        );
        board.note(Note::Traced(self.rock(), Ink::Faint));
        board.note(Note::line(
            self.gun,
            places[places.len() - 1],
            Stroke::Dashed,
            Ink::Faint,
        ));
        let last = stepped.unwrap_or(places.len() - 1);
        let now = ((self.tick / TICKS_A_STEP) as usize % (last + 4)).min(last);
        for (step, at) in places.iter().enumerate().take(last + 1).skip(1) {
            board.note(if step == now {
                Note::Filled(Shape::disc(*at, 0.24), Ink::Light)
            } else {
                Note::Traced(Shape::disc(*at, 0.14), Ink::Light)
            });
        }
        board.test([0, 1], &Shape::dot(places[now]), &self.rock());
        board.say(Ink::Plain, "At each step: |p − c| < r");
        let nearest = places
            .iter()
            .map(|at| at.distance(self.rock.0))
            .fold(f64::MAX, f64::min);
        board.verdict(
            stepped.is_some(),
            format_args!(
                "the nearest step is {nearest:.2} from the centre, and r is {:.2}",
                self.rock.1
            ),
        );
        if swept.is_some() && stepped.is_none() {
            board.say(Ink::Alarm, "✗ Wrong: it jumped over the rock");
        }
        board.say(Ink::Plain, "Swept: |p + t·v − c| = r, for t from 0 to 1");
        match swept {
            Some((step, time, point)) => {
                board.verdict(true, format_args!("t = {time:.2}, after step {step}"));
                board.note(Note::line(places[step], point, Stroke::Arrow, Ink::Player));
                board.note(Note::label(
                    point + xy(-1.6, 1.6),
                    "swept: hit",
                    Ink::Player,
                ));
            }
            None => board.verdict(false, "the line never enters the rock"),
        }
        if swept.is_some() && stepped.is_none() {
            board.note(Note::label(
                self.rock.0 - DVec2::Y * (self.rock.1 + 1.0),
                "stepped: ✗ tunnels through",
                Ink::Alarm,
            ));
        }
        board.panel.controls = vec![Control::slider(
            "Speed",
            self.speed,
            SPEEDS,
            format!("{:.1} a step", self.speed),
        )];
    }

    fn drag(&mut self, before: &Self, drag: &Drag) {
        match (drag.owner, drag.part) {
            (0, Part::Facing) => self.aim = (drag.to - self.gun).normalize_or(DVec2::X),
            (0, _) => self.gun = drag.moved(before.gun),
            (_, Part::Radius) => self.rock.1 = drag.radius_from(self.rock.0),
            _ => self.rock.0 = drag.moved(before.rock.0),
        }
    }

    fn set(&mut self, _: u8, value: u32) {
        self.speed = Control::slider_value(value, SPEEDS);
    }

    fn tick(&mut self, _: &Input) -> bool {
        self.tick += 1;
        true
    }

    fn demonstration(&self) -> Vec<ScriptAction> {
        let rock = grip(1, Part::Body);
        vec![
            ScriptAction::Wait(2.0),
            ScriptAction::Slide(0, [474, 90], 1.5),
            ScriptAction::Wait(2.5),
            ScriptAction::Slide(0, [90, 474], 2.0),
            ScriptAction::Drag(rock, xy(9.5, 7.6), 2.0),
            ScriptAction::Drag(rock, xy(14.5, 8.3), 2.0),
        ]
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn stepping_tunnels_at_speed_and_sweeping_never_does() {
        assert_eq!(Bullets::default().stepped(), None);
        assert!(
            Bullets {
                speed: 1.0,
                ..Bullets::default()
            }
            .stepped()
            .is_some()
        );
        assert!((0..=1000).step_by(10).all(|setting| {
            Bullets {
                speed: Control::slider_value(setting, SPEEDS),
                ..Bullets::default()
            }
            .swept()
            .is_some()
        }));
    }
}
