//! Rotate, scale, shear and translate: the order matters, and the collider follows.

use super::{Board, Drag, Exhibit, grip};
use crate::drag::{Part, Snap};
use crate::frame::{Control, Ink, Look, Note, Paint, Raster, Stroke};
use crate::geometry::{DVec2, Rect, Shape, Transform, deg, explain, hits, round_to, xy};
use crate::scene::ScriptAction;
use std::sync::Arc;

/// Each step's name and its slider's ends.
const STEPS: [(&str, [f64; 2]); 4] = [
    ("Rotate", [-180.0, 180.0]),
    ("Scale", [0.4, 2.4]),
    ("Shear", [-1.0, 1.0]),
    ("Translate", [-5.0, 5.0]),
];
/// The magnifier's pixels: how many a side, and how large in the world.
const PIXELS: u32 = 12;
const PIXEL: f64 = 0.07;

#[derive(Clone)]
pub struct Transforms {
    amounts: [f64; 4],
    /// Places in `STEPS`, the first applied first.
    order: [usize; 4],
    center: DVec2,
    neighbour: DVec2,
    /// Where the magnifier is; until it is dragged, it follows a corner.
    magnifier: Option<DVec2>,
}

impl Default for Transforms {
    fn default() -> Self {
        Self {
            amounts: [25.2, 1.4, 0.0, 0.0],
            order: [1, 2, 0, 3],
            center: xy(9.5, 9.5),
            neighbour: xy(18.5, 10.5),
            magnifier: None,
        }
    }
}

impl Transforms {
    fn original() -> Rect {
        Rect::around(DVec2::ZERO, xy(4.0, 2.6))
    }

    /// About the shape's centre.
    fn transform(&self) -> Transform {
        let [turn, scale, shear, shift] = self.amounts;
        let steps = [
            Transform::rotation(deg(turn)),
            Transform::scale(xy(scale, 1.0)),
            Transform::shear(xy(shear, 0.0)),
            Transform::translation(xy(shift, 0.0)),
        ];
        self.order
            .iter()
            .fold(Transform::IDENTITY, |so_far, step| steps[*step] * so_far)
    }

    fn placed(&self) -> Transform {
        Transform::translation(self.center) * self.transform()
    }

    fn collider(&self) -> Shape {
        Shape::from(Self::original())
            .transformed(&self.placed())
            .unwrap_or(Shape::dot(self.center))
    }

    fn magnifier(&self) -> Rect {
        Rect::around(
            self.magnifier
                .unwrap_or(self.placed().apply(Self::original().min())),
            DVec2::splat(f64::from(PIXELS) * PIXEL),
        )
    }

    /// The magnifier's pixels, each lit by the share of its `samples` × `samples` points inside.
    fn magnified(&self, samples: u32, area: Rect) -> Raster {
        let (collider, source) = (self.collider(), self.magnifier());
        let palette = (1..=16)
            .map(|level| Paint::Wash(Ink::Player, (level * 255 / 16) as u8))
            .collect();
        let raster = Raster::sampled(source, PIXELS, palette, |pixel| {
            let offset = |sample: u32| {
                (xy((sample % samples).into(), (sample / samples).into()) + 0.5)
                    / f64::from(samples)
                    - 0.5
            };
            let inside = (0..samples * samples)
                .filter(|sample| hits(&collider, &Shape::dot(pixel + offset(*sample) * PIXEL)))
                .count();
            (inside as u32 * 16 / (samples * samples)) as u8
        });
        Raster { area, ..raster }
    }
}

impl Exhibit for Transforms {
    const TITLE: &str = "Transforms";
    const ADVICE: &str = "Move the sliders, then click a step to do it sooner. Drag the small square to magnify an edge.";

    fn show(&self, board: &mut Board) {
        let (collider, neighbour) = (
            self.collider(),
            Shape::from(Rect::around(self.neighbour, xy(3.0, 3.0))),
        );
        board.note(Note::Traced(
            Self::original().moved(self.center).into(),
            Ink::Faint,
        ));
        board.thing(0, Look::Figure, collider.clone());
        board.thing(1, Look::OtherFigure, neighbour.clone());
        board.thing(2, Look::Hitbox, self.magnifier());
        board.note(Note::Traced(self.magnifier().into(), Ink::Light));
        board.note(Note::label(
            self.neighbour - DVec2::Y * 2.3,
            "untouched",
            Ink::Other,
        ));
        let origin = self.placed().apply(DVec2::ZERO);
        for (axis, ink) in [(DVec2::X, Ink::Alarm), (DVec2::Y, Ink::Good)] {
            board.note(Note::line(
                origin,
                self.placed().apply(axis),
                Stroke::Arrow,
                ink,
            ));
        }
        for (x, samples, name) in [(3.5, 1, "anti-aliasing off"), (9.5, 4, "anti-aliasing on")] {
            let area = Rect::around(xy(x, 3.4), DVec2::splat(4.0));
            board.note(Note::Picture(Arc::new(self.magnified(samples, area))));
            board.note(Note::Traced(area.into(), Ink::Light));
            board.note(Note::label(xy(x, 0.7), name, Ink::Plain));
        }
        let columns = self.transform().columns();
        for axis in 0..2 {
            let [a, b, c] = columns.map(|column| round_to(column[axis], 100.0));
            board.note(Note::label(
                xy(18.0, 4.0 - axis as f64 * 1.3),
                format!("{}′ = {a:+.2} x  {b:+.2} y  {c:+.2}", ["x", "y"][axis]),
                Ink::Plain,
            ));
        }
        let hit = board.test([0, 1], &collider, &neighbour);
        board.verdict(hit, explain(&collider, &neighbour));
        let slider = |((name, ends), amount): ((&str, [f64; 2]), f64)| {
            Control::slider(name, amount, ends, format!("{amount:.1}"))
        };
        board.panel.controls = STEPS.into_iter().zip(self.amounts).map(slider).collect();
        board.panel.controls.push(Control::actions(
            "Order",
            &self.order.map(|step| STEPS[step].0),
        ));
    }

    fn drag(&mut self, before: &Self, drag: &Drag) {
        match drag.owner {
            0 => self.center = drag.moved(before.center),
            1 => self.neighbour = drag.moved(before.neighbour),
            _ => self.magnifier = Some(drag.moved(before.magnifier().center())),
        }
    }

    fn set(&mut self, control: u8, value: u32) {
        match STEPS.get(usize::from(control)) {
            Some((_, ends)) => {
                self.amounts[usize::from(control)] = Control::slider_value(value, *ends)
            }
            None => self
                .order
                .swap(value as usize % 4, (value as usize + 3) % 4),
        }
    }

    fn turn(&mut self, _: usize, notches: i32, _: Snap) {
        self.amounts[0] = deg(0.0)
            .turn_to(deg(self.amounts[0] + f64::from(notches) * 5.0))
            .degrees();
    }

    fn demonstration(&self) -> Vec<ScriptAction> {
        let swap = [ScriptAction::Set(4, 3), ScriptAction::Wait(1.2)];
        let there = [
            ScriptAction::Slide(0, [570, 590], 1.2),
            ScriptAction::Slide(1, [500, 700], 1.0),
            ScriptAction::Slide(2, [500, 700], 1.0),
            ScriptAction::Slide(3, [500, 950], 1.2),
            ScriptAction::Wait(0.8),
        ];
        let back = [
            ScriptAction::Slide(3, [950, 500], 1.0),
            ScriptAction::Slide(2, [700, 500], 0.6),
            ScriptAction::Slide(1, [700, 500], 0.6),
            ScriptAction::Slide(0, [590, 570], 0.6),
        ];
        [
            &there[..],
            &swap,
            &swap,
            &back,
            &[
                ScriptAction::Drag(grip(1, Part::Body), xy(13.0, 12.0), 1.0),
                ScriptAction::Drag(grip(1, Part::Body), xy(18.5, 10.5), 1.0),
            ],
        ]
        .concat()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_order_changes_where_it_ends_up() {
        let center = |order| {
            Transforms {
                amounts: [90.0, 1.0, 0.0, 3.0],
                order,
                ..Transforms::default()
            }
            .collider()
            .bounds()
            .center()
        };
        assert!(
            center([0, 1, 2, 3]).distance(xy(12.5, 9.5)) < 1e-9
                && center([3, 0, 1, 2]).distance(xy(9.5, 12.5)) < 1e-9
        );
    }

    #[test]
    fn only_anti_aliasing_gives_part_lit_pixels() {
        let greys = |samples| {
            Transforms::default()
                .magnified(samples, Rect::default())
                .cells
                .iter()
                .filter(|cell| (1..16).contains(*cell))
                .count()
        };
        assert!(greys(1) == 0 && greys(4) > 5);
    }
}
