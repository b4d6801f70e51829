//! Two boxes hit when their shadows overlap on both axes.

use super::{Board, Drag, Exhibit, grip};
use crate::drag::Part;
use crate::frame::{Control, Floor, Ground, Ink, Look, Note, Stroke};
use crate::geometry::{DVec2, Rect, deg, explain, short, xy};
use crate::input::Input;
use crate::scene::ScriptAction;

const SIDE: f64 = 50.0;
/// The front tank's, then the rear one's, in units a step.
const SPEEDS: [f64; 2] = [30.0, 45.0];
const LAST_STEP: u32 = 5;
const TICKS_A_STEP: u32 = 45;

#[derive(Clone)]
pub struct Lane {
    starts: [DVec2; 2],
    step: u32,
    /// Ticks since it began to play by itself; `None` once the user has taken over.
    played: Option<u32>,
}

impl Default for Lane {
    fn default() -> Self {
        Self {
            starts: [xy(270.0, 170.0), xy(270.0, 70.0)],
            step: 0,
            played: Some(0),
        }
    }
}

impl Lane {
    fn tank(&self, which: usize, step: u32) -> Rect {
        Rect::around(
            self.starts[which] + DVec2::Y * SPEEDS[which] * f64::from(step),
            DVec2::splat(SIDE),
        )
    }
}

impl Exhibit for Lane {
    const TITLE: &str = "Boxes";
    const ADVICE: &str = "The rear tank gains 15 a step on the front one. Drag either, and watch their \
        shadows on the two axes.";

    fn show(&self, board: &mut Board) {
        board.frame.floor = Floor::new(xy(540.0, 360.0), Ground::Paper);
        let tanks = [0, 1].map(|which| self.tank(which, self.step));
        let shadows = |board: &mut Board, rect: &Rect, inset: f64, ink| {
            board.note(Note::line(
                xy(rect.min().x, inset),
                xy(rect.max().x, inset),
                Stroke::Track,
                ink,
            ));
            board.note(Note::line(
                xy(120.0 + inset, rect.min().y),
                xy(120.0 + inset, rect.max().y),
                Stroke::Track,
                ink,
            ));
        };
        board.note(Note::line(
            xy(120.0, 4.0),
            xy(530.0, 4.0),
            Stroke::Arrow,
            Ink::Faint,
        ));
        board.note(Note::line(
            xy(124.0, 0.0),
            xy(124.0, 352.0),
            Stroke::Arrow,
            Ink::Faint,
        ));
        for (which, (look, ink)) in [
            (Look::ScoutTank, Ink::Other),
            (Look::PlayerTank, Ink::Player),
        ]
        .into_iter()
        .enumerate()
        {
            let tank = board.thing(which, look, tanks[which]);
            (tank.heading, tank.aim) = (deg(90.0), deg(90.0));
            board.note(Note::Traced(tanks[which].into(), ink));
            board.note(Note::label(
                tanks[which].center() + xy(75.0, 0.0),
                format!("{} a step", SPEEDS[which]),
                ink,
            ));
            shadows(board, &tanks[which], 12.0 + 7.0 * which as f64, ink);
        }
        board.say(Ink::Plain, "a.min < b.max and b.min < a.max, on both axes");
        for (name, axis) in [("x", 0), ("y", 1)] {
            let [a, b] = tanks.map(|tank| {
                format!(
                    "{} to {}",
                    short(tank.min()[axis], 1),
                    short(tank.max()[axis], 1)
                )
            });
            board.say(Ink::Faint, format!("{name}: {a}, and {b}"));
        }
        let hit = board.test([0, 1], &tanks[0].into(), &tanks[1].into());
        board.verdict(hit, explain(&tanks[0].into(), &tanks[1].into()));
        if let Some(overlap) = tanks[0].overlap(&tanks[1]) {
            board.note(Note::Filled(overlap.into(), Ink::Alarm));
            shadows(board, &overlap, 26.0, Ink::Alarm);
            board.note(Note::line(
                overlap.center(),
                overlap.center().with_x(146.0),
                Stroke::Dashed,
                Ink::Alarm,
            ));
            board.note(Note::line(
                overlap.center(),
                overlap.center().with_y(26.0),
                Stroke::Dashed,
                Ink::Alarm,
            ));
            board.note(Note::label(
                overlap.center().with_x(70.0),
                format!(
                    "{} × {}",
                    short(overlap.size().x, 1),
                    short(overlap.size().y, 1)
                ),
                Ink::Alarm,
            ));
        }
        board.panel.controls = vec![
            Control::slider(
                "Step",
                self.step.into(),
                [0.0, LAST_STEP.into()],
                self.step.to_string(),
            ),
            Control::actions("", &["Play from the start"]),
        ];
    }

    fn drag(&mut self, before: &Self, drag: &Drag) {
        let which = drag.owner.min(1);
        (self.starts[which], self.step, self.played) =
            (drag.moved(before.starts[which]).round(), before.step, None);
    }

    fn set(&mut self, control: u8, value: u32) {
        match control {
            0 => {
                (self.step, self.played) = (
                    Control::slider_value(value, [0.0, LAST_STEP.into()]).round() as u32,
                    None,
                )
            }
            _ => *self = Self::default(),
        }
    }

    fn tick(&mut self, _: &Input) -> bool {
        let Some(played) = &mut self.played else {
            return false;
        };
        *played += 1;
        // It rests on the step at which they meet.
        self.step = (*played / TICKS_A_STEP % 8).min(4);
        true
    }

    fn demonstration(&self) -> Vec<ScriptAction> {
        let rear = grip(1, Part::Body);
        vec![
            ScriptAction::Wait(4.5),
            ScriptAction::Drag(rear, xy(335.0, 270.0), 1.5),
            ScriptAction::Wait(0.6),
            ScriptAction::Drag(rear, xy(298.0, 268.0), 1.2),
            ScriptAction::Wait(1.5),
            ScriptAction::Set(1, 0),
        ]
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn they_meet_on_step_four_with_an_overlap_of_fifty_by_ten() {
        let lane = Lane::default();
        let overlaps: Vec<_> = (0..=4)
            .map(|step| {
                lane.tank(0, step)
                    .overlap(&lane.tank(1, step))
                    .map(|overlap| overlap.size())
            })
            .collect();
        assert_eq!(overlaps, [None, None, None, None, Some(xy(50.0, 10.0))]);
    }
}
