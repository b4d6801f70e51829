//! Circles hit when their centres are nearer than their radii add up to. A point has no radius.

use super::{Board, Drag, Exhibit, grip};
use crate::drag::Part;
use crate::frame::{Ink, Look, Note, Stroke};
use crate::geometry::{DVec2, Shape, explain, xy};
use crate::scene::ScriptAction;

#[derive(Clone)]
pub struct Circles {
    /// Two circles, a rock and a point: each a centre and a radius.
    discs: [(DVec2, f64); 4],
}

impl Default for Circles {
    fn default() -> Self {
        Self {
            discs: [
                (xy(5.0, 11.5), 2.0),
                (xy(12.0, 11.5), 3.0),
                (xy(17.0, 4.0), 2.5),
                (xy(10.0, 3.0), 0.0),
            ],
        }
    }
}

impl Exhibit for Circles {
    const TITLE: &str = "Circles";
    const ADVICE: &str = "Drag the circles together, and the point into the rock. Hold Shift to make them \
        touch exactly, which is a miss.";

    fn show(&self, board: &mut Board) {
        let shapes = self.discs.map(|(center, radius)| {
            if radius > 0.0 {
                Shape::disc(center, radius)
            } else {
                Shape::dot(center)
            }
        });
        for (owner, look) in [Look::Figure, Look::OtherFigure, Look::Rock, Look::Figure]
            .into_iter()
            .enumerate()
        {
            let (center, radius) = self.discs[owner];
            board.thing(owner, look, shapes[owner].clone());
            if radius > 0.0 {
                board.handle(owner, Part::Radius, center + DVec2::Y * radius, radius);
            }
        }
        board.note(Note::Traced(shapes[2].clone(), Ink::Faint));
        for ([a, b], formula) in [
            ([0, 1], "Two circles: |a − b| < ra + rb"),
            ([3, 2], "A point and a rock: |p − c| < r"),
        ] {
            let ((from, from_radius), (to, to_radius)) = (self.discs[a], self.discs[b]);
            let way = (to - from).normalize_or(DVec2::X);
            board.note(Note::line(from, to, Stroke::Dashed, Ink::Plain));
            board.note(Note::line(
                from + way.perp() * 0.15,
                from + way.perp() * 0.15 + way * from_radius,
                Stroke::Track,
                Ink::Player,
            ));
            board.note(Note::line(
                to - way.perp() * 0.15,
                to - way.perp() * 0.15 - way * to_radius,
                Stroke::Track,
                Ink::Other,
            ));
            let hit = board.test([a, b], &shapes[a], &shapes[b]);
            let figures = format!(
                "{:.1} {} {:.1}",
                from.distance(to),
                if hit { '<' } else { '≥' },
                from_radius + to_radius
            );
            board.note(Note::label(
                from.midpoint(to) - DVec2::Y * 1.0,
                figures,
                if hit { Ink::Alarm } else { Ink::Plain },
            ));
            board.say(Ink::Plain, formula);
            board.verdict(hit, explain(&shapes[a], &shapes[b]));
        }
    }

    fn drag(&mut self, before: &Self, drag: &Drag) {
        let Some((disc, (center, radius))) = self
            .discs
            .get_mut(drag.owner)
            .zip(before.discs.get(drag.owner).copied())
        else {
            return;
        };
        *disc = if drag.part == Part::Radius {
            (center, drag.radius_from(center))
        } else {
            (drag.moved(center), radius)
        };
    }

    fn demonstration(&self) -> Vec<ScriptAction> {
        let (circle, point) = (grip(0, Part::Body), grip(3, Part::Body));
        let there = [
            ScriptAction::Drag(circle, xy(8.2, 10.5), 1.5),
            ScriptAction::Wait(0.8),
            ScriptAction::Drag(point, xy(15.6, 4.6), 1.5),
            ScriptAction::Wait(1.0),
        ];
        there
            .into_iter()
            .chain([
                ScriptAction::Drag(circle, xy(5.0, 11.5), 1.0),
                ScriptAction::Drag(point, xy(10.0, 3.0), 1.0),
            ])
            .collect()
    }
}
