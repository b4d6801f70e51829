//! A rect under four operations, beside a square that they leave alone.

use super::magnifier::{AntiAliasing, magnifier_area, rasterize};
use super::operation::{Amounts, Operation};
use crate::collision::Tag;
use crate::drag::{Drag, Edit, Snap};
use crate::frame::{Control, DrawLayer, Ink, Look, Note, Stroke};
use crate::geometry::{Angle, DVec2, Rect, Shape, Transform, deg, explain, hits, round_to, xy};
use crate::lab::support::{Choice, Diagram, Exhibit, TestedPair, drag_body};
use crate::scene::{ScriptAction, StateHasher};
use std::sync::Arc;

const FIGURE: Tag = Tag(0);
const NEIGHBOUR: Tag = Tag(1);
const MAGNIFIER: Tag = Tag(2);

/// The controls before it are the operations' sliders.
const ORDER_BUTTONS: u8 = 4;

const FIGURE_SIZE: DVec2 = xy(4.0, 2.6);
const NEIGHBOUR_SIZE: DVec2 = xy(3.0, 3.0);
const DEGREES_A_NOTCH: f64 = 5.0;

#[derive(Clone)]
pub struct Transforms {
    amounts: Amounts,
    /// The first is applied first.
    order: [Operation; 4],
    center: DVec2,
    neighbour_center: DVec2,
    /// Until the magnifier is dragged, it follows a corner.
    magnifier_center: Option<DVec2>,
}

impl Default for Transforms {
    fn default() -> Self {
        Self {
            amounts: Amounts {
                degrees: 25.2,
                scale: 1.4,
                shear: 0.0,
                shift: 0.0,
            },
            order: [
                Operation::Scale,
                Operation::Shear,
                Operation::Rotate,
                Operation::Translate,
            ],
            center: xy(9.5, 9.5),
            neighbour_center: xy(18.5, 10.5),
            magnifier_center: None,
        }
    }
}

fn untransformed_figure() -> Rect {
    Rect::around(DVec2::ZERO, FIGURE_SIZE)
}

impl Transforms {
    /// The operations in their order, about the figure's centre.
    fn local_transform(&self) -> Transform {
        let mut transform = Transform::IDENTITY;
        for operation in self.order {
            transform = operation.transform(self.amounts.of(operation)) * transform;
        }
        transform
    }

    fn world_transform(&self) -> Transform {
        Transform::translation(self.center) * self.local_transform()
    }

    fn figure(&self) -> Shape {
        Shape::from(untransformed_figure())
            .transformed(&self.world_transform())
            .unwrap_or(Shape::dot(self.center))
    }

    fn neighbour(&self) -> Shape {
        Rect::around(self.neighbour_center, NEIGHBOUR_SIZE).into()
    }

    fn magnifier(&self) -> Rect {
        let corner = self.world_transform().apply(untransformed_figure().min());
        magnifier_area(self.magnifier_center.unwrap_or(corner))
    }

    /// Swaps an operation with the one before it. The first is swapped with the last.
    fn do_sooner(&mut self, index: usize) {
        let count = self.order.len();
        if index < count {
            self.order.swap(index, (index + count - 1) % count);
        }
    }
}

impl Exhibit for Transforms {
    const TITLE: &str = "Transforms";
    const ADVICE: &str = "Move the sliders, then click a step to do it sooner. \
        Drag the small square to magnify an edge.";

    fn drag(&mut self, start: &Self, drag: &Drag) {
        match drag.grip.owner {
            FIGURE => self.center = drag.moved(start.center),
            NEIGHBOUR => self.neighbour_center = drag.moved(start.neighbour_center),
            MAGNIFIER => self.magnifier_center = Some(drag.moved(start.magnifier().center())),
            _ => {}
        }
    }

    /// The wheel turns the figure, whatever it is over.
    fn turn(&mut self, _owner: Tag, notches: i32, _snap: Snap) -> Edit {
        let turned = deg(self.amounts.degrees + f64::from(notches) * DEGREES_A_NOTCH);
        // The slider runs from -180° to 180°.
        self.amounts.degrees = Angle::ZERO.turn_to(turned).degrees();
        Edit::Changed
    }

    fn set(&mut self, control: u8, setting: u32) {
        if control == ORDER_BUTTONS {
            self.do_sooner(setting as usize);
        } else if let Some(operation) = Operation::from_slider(control) {
            let amount = Control::slider_value(setting, operation.slider_range());
            self.amounts.set(operation, amount);
        }
    }

    fn tested_pairs(&self) -> Vec<TestedPair> {
        vec![TestedPair {
            tags: [FIGURE, NEIGHBOUR],
            shapes: [self.figure(), self.neighbour()],
        }]
    }

    fn hash_state(&self, hasher: &mut StateHasher) {
        for operation in self.order {
            hasher.add(&operation.setting());
            hasher.add(&self.amounts.of(operation));
        }
        hasher.add(&self.center);
        hasher.add(&self.neighbour_center);
        hasher.add(&self.magnifier_center);
    }

    fn show(&self, diagram: &mut Diagram) {
        let figure = self.figure();
        let neighbour = self.neighbour();
        diagram.verdict(hits(&figure, &neighbour), explain(&figure, &neighbour));

        diagram.thing(FIGURE, Look::Figure, DrawLayer::Bodies, figure);
        diagram.thing(NEIGHBOUR, Look::OtherFigure, DrawLayer::Items, neighbour);
        diagram.thing(MAGNIFIER, Look::Hitbox, DrawLayer::Floor, self.magnifier());
        diagram.trace(untransformed_figure().moved(self.center), Ink::Faint);
        diagram.trace(self.magnifier(), Ink::Light);
        let below_neighbour = self.neighbour_center - DVec2::Y * 2.3;
        diagram.label(below_neighbour, "untouched", Ink::Other);

        self.show_axes(diagram);
        self.show_magnified(diagram, AntiAliasing::Off, xy(3.5, 3.4));
        self.show_magnified(diagram, AntiAliasing::On, xy(9.5, 3.4));
        self.show_matrix(diagram);
    }

    fn controls(&self) -> Vec<Control> {
        let mut controls = Vec::new();
        for &operation in Operation::ALL {
            let amount = self.amounts.of(operation);
            let range = operation.slider_range();
            let shown = format!("{amount:.1}");
            controls.push(Control::slider(operation.name(), amount, range, shown));
        }
        controls.push(Control::actions("Order", &self.order.map(Operation::name)));
        controls
    }

    fn demonstration(&self) -> Vec<ScriptAction> {
        let rotate = Operation::Rotate.slider();
        let scale = Operation::Scale.slider();
        let shear = Operation::Shear.slider();
        let translate = Operation::Translate.slider();
        let swap_the_last_two = ScriptAction::Set(ORDER_BUTTONS, 3);
        // Sliders move in thousandths.
        vec![
            ScriptAction::Slide(rotate, [570, 590], 1.2),
            ScriptAction::Slide(scale, [500, 700], 1.0),
            ScriptAction::Slide(shear, [500, 700], 1.0),
            ScriptAction::Slide(translate, [500, 950], 1.2),
            ScriptAction::Wait(0.8),
            swap_the_last_two,
            ScriptAction::Wait(1.2),
            swap_the_last_two,
            ScriptAction::Wait(1.2),
            ScriptAction::Slide(translate, [950, 500], 1.0),
            ScriptAction::Slide(shear, [700, 500], 0.6),
            ScriptAction::Slide(scale, [700, 500], 0.6),
            ScriptAction::Slide(rotate, [590, 570], 0.6),
            drag_body(NEIGHBOUR, xy(13.0, 12.0), 1.0),
            drag_body(NEIGHBOUR, Self::default().neighbour_center, 1.0),
        ]
    }
}

impl Transforms {
    fn show_axes(&self, diagram: &mut Diagram) {
        let transform = self.world_transform();
        let origin = transform.apply(DVec2::ZERO);
        diagram.line(origin, transform.apply(DVec2::X), Stroke::Arrow, Ink::Alarm);
        diagram.line(origin, transform.apply(DVec2::Y), Stroke::Arrow, Ink::Good);
    }

    /// Draws the magnifier's pixels, enlarged, round a place.
    fn show_magnified(&self, diagram: &mut Diagram, anti_aliasing: AntiAliasing, at: DVec2) {
        let enlarged = Rect::around(at, DVec2::splat(4.0));
        let mut pixels = rasterize(&self.figure(), self.magnifier(), anti_aliasing);
        pixels.area = enlarged;
        diagram.note(Note::Picture(Arc::new(pixels)));
        diagram.trace(enlarged, Ink::Light);
        let caption = match anti_aliasing {
            AntiAliasing::Off => "anti-aliasing off",
            AntiAliasing::On => "anti-aliasing on",
        };
        diagram.label(at.with_y(0.7), caption, Ink::Plain);
    }

    /// Writes the matrix as an equation for each axis.
    fn show_matrix(&self, diagram: &mut Diagram) {
        let columns = self.local_transform().columns();
        for (axis, name) in ["x", "y"].into_iter().enumerate() {
            let [of_x, of_y, shift] = columns.map(|column| round_to(column[axis], 100.0));
            let equation = format!("{name}′ = {of_x:+.2} x  {of_y:+.2} y  {shift:+.2}");
            diagram.label(xy(18.0, 4.0 - axis as f64 * 1.3), equation, Ink::Plain);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::Operation::{Rotate, Scale, Shear, Translate};
    use super::*;

    fn center_after_a_quarter_turn_and_a_shift(order: [Operation; 4]) -> DVec2 {
        let transforms = Transforms {
            amounts: Amounts {
                degrees: 90.0,
                scale: 1.0,
                shear: 0.0,
                shift: 3.0,
            },
            order,
            ..Transforms::default()
        };
        transforms.figure().bounds().center()
    }

    #[test]
    fn the_order_changes_where_it_ends_up() {
        let shift_last = center_after_a_quarter_turn_and_a_shift([Rotate, Scale, Shear, Translate]);
        let turn_last = center_after_a_quarter_turn_and_a_shift([Translate, Rotate, Scale, Shear]);
        assert!(shift_last.distance(xy(12.5, 9.5)) < 1e-9);
        assert!(turn_last.distance(xy(9.5, 12.5)) < 1e-9);
    }

    fn part_lit_pixels(anti_aliasing: AntiAliasing) -> usize {
        let transforms = Transforms::default();
        let pixels = rasterize(&transforms.figure(), transforms.magnifier(), anti_aliasing);
        let part_lit = 1..pixels.palette.len() as u8;
        let levels = pixels.cells.iter();
        levels.filter(|level| part_lit.contains(level)).count()
    }

    #[test]
    fn only_anti_aliasing_gives_part_lit_pixels() {
        assert_eq!(part_lit_pixels(AntiAliasing::Off), 0);
        assert!(part_lit_pixels(AntiAliasing::On) > 5);
    }
}
