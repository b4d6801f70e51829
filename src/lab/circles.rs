//! Circles hit when their centres are nearer than their radii add up to. A point has no radius.

use super::support::{Diagram, Disc, Exhibit, TestedPair, drag_body};
use crate::collision::Tag;
use crate::drag::Drag;
use crate::frame::{DrawLayer, Ink, Look, Stroke};
use crate::geometry::{DVec2, explain, hits, xy};
use crate::scene::{ScriptAction, StateHasher};

const LEFT_CIRCLE: Tag = Tag(0);
const RIGHT_CIRCLE: Tag = Tag(1);
const ROCK: Tag = Tag(2);
const POINT: Tag = Tag(3);

/// How far each radius is drawn beside the line between the centres, in world units.
const RADIUS_OFFSET: f64 = 0.15;

#[derive(Clone)]
pub struct Circles {
    left: Disc,
    right: Disc,
    rock: Disc,
    point: Disc,
}

impl Default for Circles {
    fn default() -> Self {
        Self {
            left: Disc::new(xy(5.0, 11.5), 2.0),
            right: Disc::new(xy(12.0, 11.5), 3.0),
            rock: Disc::new(xy(17.0, 4.0), 2.5),
            point: Disc::new(xy(10.0, 3.0), 0.0),
        }
    }
}

impl Exhibit for Circles {
    const TITLE: &str = "Circles";
    const ADVICE: &str = "Drag the circles together, and the point into the rock. \
        Hold Shift to make them touch exactly, which is a miss.";

    fn drag(&mut self, start: &Self, drag: &Drag) {
        match drag.grip.owner {
            LEFT_CIRCLE => self.left = start.left.dragged(drag),
            RIGHT_CIRCLE => self.right = start.right.dragged(drag),
            ROCK => self.rock = start.rock.dragged(drag),
            POINT => self.point = start.point.dragged(drag),
            _ => {}
        }
    }

    fn tested_pairs(&self) -> Vec<TestedPair> {
        vec![
            TestedPair {
                tags: [LEFT_CIRCLE, RIGHT_CIRCLE],
                shapes: [self.left.shape(), self.right.shape()],
            },
            TestedPair {
                tags: [POINT, ROCK],
                shapes: [self.point.shape(), self.rock.shape()],
            },
        ]
    }

    fn hash_state(&self, hasher: &mut StateHasher) {
        for disc in [self.left, self.right, self.rock, self.point] {
            disc.hash_state(hasher);
        }
    }

    fn show(&self, diagram: &mut Diagram) {
        diagram.disc(LEFT_CIRCLE, Look::Figure, DrawLayer::Bodies, self.left);
        diagram.disc(
            RIGHT_CIRCLE,
            Look::OtherFigure,
            DrawLayer::Items,
            self.right,
        );
        diagram.disc(ROCK, Look::Rock, DrawLayer::Actors, self.rock);
        diagram.disc(POINT, Look::Figure, DrawLayer::Bodies, self.point);
        diagram.trace(self.rock.shape(), Ink::Faint);

        diagram.panel_line("Two circles: |a − b| < ra + rb", Ink::Plain);
        show_test(diagram, self.left, self.right);
        diagram.panel_line("A point and a rock: |p − c| < r", Ink::Plain);
        show_test(diagram, self.point, self.rock);
    }

    fn demonstration(&self) -> Vec<ScriptAction> {
        let home = Self::default();
        vec![
            drag_body(LEFT_CIRCLE, xy(8.2, 10.5), 1.5),
            ScriptAction::Wait(0.8),
            drag_body(POINT, xy(15.6, 4.6), 1.5),
            ScriptAction::Wait(1.0),
            drag_body(LEFT_CIRCLE, home.left.center, 1.0),
            drag_body(POINT, home.point.center, 1.0),
        ]
    }
}

/// Lays both radii along the line between the centres, and compares the lengths.
fn show_test(diagram: &mut Diagram, first: Disc, second: Disc) {
    diagram.line(first.center, second.center, Stroke::Dashed, Ink::Plain);
    let direction = (second.center - first.center).normalize_or(DVec2::X);
    show_radius(diagram, first, direction, Ink::Player);
    show_radius(diagram, second, -direction, Ink::Other);

    let hit = hits(&first.shape(), &second.shape());
    let distance = first.center.distance(second.center);
    let radii = first.radius + second.radius;
    let label_at = first.center.midpoint(second.center) - DVec2::Y;
    if hit {
        diagram.label(label_at, format!("{distance:.1} < {radii:.1}"), Ink::Alarm);
    } else {
        diagram.label(label_at, format!("{distance:.1} ≥ {radii:.1}"), Ink::Plain);
    }
    diagram.verdict(hit, explain(&first.shape(), &second.shape()));
}

fn show_radius(diagram: &mut Diagram, disc: Disc, direction: DVec2, ink: Ink) {
    let from = disc.center + direction.perp() * RADIUS_OFFSET;
    diagram.line(from, from + direction * disc.radius, Stroke::Track, ink);
}
