//! Hitting a shape's fill is one question; hitting its stroke is another.

use super::{Board, Drag, Exhibit, grip};
use crate::drag::Part;
use crate::frame::{Control, Ink, Look, Note};
use crate::geometry::{DVec2, Outline, Polygon, Rect, Shape, explain, hits, xy};
use crate::scene::ScriptAction;

const WIDTHS: [f64; 2] = [0.1, 2.5];

#[derive(Clone)]
pub struct Outlines {
    /// The circle, the polygon and the rect.
    places: [DVec2; 3],
    width: f64,
}

impl Default for Outlines {
    fn default() -> Self {
        Self {
            places: [xy(6.0, 8.0), xy(17.5, 8.0), xy(6.0, 8.0)],
            width: 0.8,
        }
    }
}

impl Outlines {
    fn shapes(&self) -> [Shape; 3] {
        let notched = [
            (-4.0, -4.0),
            (4.0, -4.0),
            (4.0, 4.0),
            (2.0, 4.0),
            (2.0, -0.5),
            (-2.0, -0.5),
            (-2.0, 4.0),
            (-4.0, 4.0),
        ];
        let polygon = Polygon::new(notched.map(|(x, y)| self.places[1] + xy(x, y)))
            .map_or(Shape::dot(self.places[1]), Shape::from);
        [
            Shape::disc(self.places[0], 4.0),
            polygon,
            Rect::around(self.places[2], xy(2.2, 1.6)).into(),
        ]
    }

    fn stroke(&self, of: &Shape) -> Shape {
        Outline::new(of.clone(), self.width).map_or(of.clone(), Shape::from)
    }
}

impl Exhibit for Outlines {
    const TITLE: &str = "Outlines";
    const ADVICE: &str = "Drag the box inside the circle, onto its rim, and into the polygon's notch. It \
        can hit the fill, the stroke, both or neither.";

    fn show(&self, board: &mut Board) {
        let shapes = self.shapes();
        board.say(Ink::Plain, "Stroke: distance to the boundary < width / 2");
        for (owner, name) in ["Circle", "Polygon"].into_iter().enumerate() {
            let (fill, stroke) = (&shapes[owner], self.stroke(&shapes[owner]));
            board.thing(owner, Look::OtherFigure, fill.clone());
            let (on_fill, on_stroke) = (
                board.test([owner, 2], fill, &shapes[2]),
                hits(&stroke, &shapes[2]),
            );
            let word = |hit| if hit { "hit" } else { "miss" };
            board.note(Note::label(
                self.places[owner] - DVec2::Y * 6.0,
                format!("fill: {}  ·  stroke: {}", word(on_fill), word(on_stroke)),
                if on_fill || on_stroke {
                    Ink::Alarm
                } else {
                    Ink::Plain
                },
            ));
            board.say(Ink::Plain, name);
            board.verdict(on_fill, format_args!("fill, {}", explain(fill, &shapes[2])));
            board.verdict(
                on_stroke,
                format_args!("stroke, {}", explain(&stroke, &shapes[2])),
            );
            board.note(Note::Filled(
                stroke,
                if on_stroke { Ink::Alarm } else { Ink::Other },
            ));
        }
        board.thing(2, Look::Figure, shapes[2].clone());
        board.panel.controls = vec![Control::slider(
            "Stroke width",
            self.width,
            WIDTHS,
            format!("{:.2}", self.width),
        )];
    }

    fn drag(&mut self, before: &Self, drag: &Drag) {
        self.places[drag.owner.min(2)] = drag.moved(before.places[drag.owner.min(2)]);
    }

    fn set(&mut self, _: u8, value: u32) {
        self.width = Control::slider_value(value, WIDTHS);
    }

    fn demonstration(&self) -> Vec<ScriptAction> {
        let to = |x, y| {
            [
                ScriptAction::Drag(grip(2, Part::Body), xy(x, y), 1.2),
                ScriptAction::Wait(0.8),
            ]
        };
        [
            to(9.0, 10.5),
            to(17.5, 10.2),
            [
                ScriptAction::Slide(0, [292, 1000], 1.5),
                ScriptAction::Slide(0, [1000, 292], 1.5),
            ],
            to(17.5, 5.7),
            to(6.0, 8.0),
        ]
        .concat()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn fill_and_stroke_disagree_inside_and_in_the_notch() {
        let answers = |exhibit: Outlines, target: usize| {
            let shapes = exhibit.shapes();
            (
                hits(&shapes[target], &shapes[2]),
                hits(&exhibit.stroke(&shapes[target]), &shapes[2]),
            )
        };
        let in_notch = |width| Outlines {
            places: [xy(6.0, 8.0), xy(17.5, 8.0), xy(17.5, 10.2)],
            width,
        };
        assert_eq!(answers(Outlines::default(), 0), (true, false));
        assert_eq!(
            (answers(in_notch(0.8), 1), answers(in_notch(2.0), 1)),
            ((false, false), (false, true))
        );
    }
}
