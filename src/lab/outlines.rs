//! Hitting a shape's fill is one question; hitting its stroke is another.

use super::support::{Diagram, Exhibit, TestedPair, drag_body};
use crate::collision::Tag;
use crate::drag::Drag;
use crate::frame::{Control, DrawLayer, Ink, Look};
use crate::geometry::{DVec2, Outline, Polygon, Rect, Shape, explain, hits, xy};
use crate::scene::{ScriptAction, StateHasher};

const CIRCLE: Tag = Tag(0);
const POLYGON: Tag = Tag(1);
/// The small box that is tested against the other two.
const PROBE: Tag = Tag(2);

const WIDTH_SLIDER: u8 = 0;
const WIDTH_RANGE: [f64; 2] = [0.1, 2.5];

const CIRCLE_RADIUS: f64 = 4.0;
const PROBE_SIZE: DVec2 = xy(2.2, 1.6);
/// A square with a notch in its top, about its centre.
const POLYGON_CORNERS: [DVec2; 8] = [
    xy(-4.0, -4.0),
    xy(4.0, -4.0),
    xy(4.0, 4.0),
    xy(2.0, 4.0),
    xy(2.0, -0.5),
    xy(-2.0, -0.5),
    xy(-2.0, 4.0),
    xy(-4.0, 4.0),
];
/// A place for the probe that is clear of the notch's sides, though not by much.
const IN_THE_NOTCH: DVec2 = xy(17.5, 10.2);

#[derive(Clone)]
pub struct Outlines {
    circle_center: DVec2,
    polygon_center: DVec2,
    probe_center: DVec2,
    stroke_width: f64,
}

impl Default for Outlines {
    fn default() -> Self {
        Self {
            circle_center: xy(6.0, 8.0),
            polygon_center: xy(17.5, 8.0),
            probe_center: xy(6.0, 8.0),
            stroke_width: 0.8,
        }
    }
}

impl Outlines {
    fn circle(&self) -> Shape {
        Shape::disc(self.circle_center, CIRCLE_RADIUS)
    }

    fn polygon(&self) -> Shape {
        let corners = POLYGON_CORNERS.map(|corner| self.polygon_center + corner);
        match Polygon::new(corners) {
            Ok(polygon) => polygon.into(),
            Err(_) => Shape::dot(self.polygon_center),
        }
    }

    fn probe(&self) -> Shape {
        Rect::around(self.probe_center, PROBE_SIZE).into()
    }

    fn stroke_of(&self, fill: &Shape) -> Shape {
        match Outline::new(fill.clone(), self.stroke_width) {
            Ok(outline) => outline.into(),
            Err(_) => fill.clone(),
        }
    }
}

impl Exhibit for Outlines {
    const TITLE: &str = "Outlines";
    const ADVICE: &str = "Drag the box inside the circle, onto its rim, and into the polygon's \
        notch. It can hit the fill, the stroke, both or neither.";

    fn drag(&mut self, start: &Self, drag: &Drag) {
        match drag.grip.owner {
            CIRCLE => self.circle_center = drag.moved(start.circle_center),
            POLYGON => self.polygon_center = drag.moved(start.polygon_center),
            PROBE => self.probe_center = drag.moved(start.probe_center),
            _ => {}
        }
    }

    fn set(&mut self, control: u8, setting: u32) {
        if control == WIDTH_SLIDER {
            self.stroke_width = Control::slider_value(setting, WIDTH_RANGE);
        }
    }

    /// Only the fills are marked. A stroke that is hit changes colour instead.
    fn tested_pairs(&self) -> Vec<TestedPair> {
        vec![
            TestedPair {
                tags: [CIRCLE, PROBE],
                shapes: [self.circle(), self.probe()],
            },
            TestedPair {
                tags: [POLYGON, PROBE],
                shapes: [self.polygon(), self.probe()],
            },
        ]
    }

    fn hash_state(&self, hasher: &mut StateHasher) {
        hasher.add(&self.circle_center);
        hasher.add(&self.polygon_center);
        hasher.add(&self.probe_center);
        hasher.add(&self.stroke_width);
    }

    fn show(&self, diagram: &mut Diagram) {
        diagram.thing(CIRCLE, Look::OtherFigure, DrawLayer::Bodies, self.circle());
        diagram.thing(
            POLYGON,
            Look::OtherFigure,
            DrawLayer::Bodies,
            self.polygon(),
        );
        diagram.thing(PROBE, Look::Figure, DrawLayer::Bodies, self.probe());

        diagram.panel_line("Stroke: distance to the boundary < width / 2", Ink::Plain);
        diagram.panel_line("Circle", Ink::Plain);
        self.show_tests(diagram, &self.circle(), self.circle_center);
        diagram.panel_line("Polygon", Ink::Plain);
        self.show_tests(diagram, &self.polygon(), self.polygon_center);
    }

    fn controls(&self) -> Vec<Control> {
        let width = self.stroke_width;
        let shown = format!("{width:.2}");
        vec![Control::slider("Stroke width", width, WIDTH_RANGE, shown)]
    }

    fn demonstration(&self) -> Vec<ScriptAction> {
        // Thousandths of the slider: 0.8 and 2.5 units.
        let thin = 292;
        let thick = 1000;
        let pause = ScriptAction::Wait(0.8);
        vec![
            drag_body(PROBE, xy(9.0, 10.5), 1.2),
            pause,
            drag_body(PROBE, IN_THE_NOTCH, 1.2),
            pause,
            ScriptAction::Slide(WIDTH_SLIDER, [thin, thick], 1.5),
            ScriptAction::Slide(WIDTH_SLIDER, [thick, thin], 1.5),
            drag_body(PROBE, xy(17.5, 5.7), 1.2),
            pause,
            drag_body(PROBE, Self::default().probe_center, 1.2),
            pause,
        ]
    }
}

impl Outlines {
    /// Shows the probe's test against a shape's fill, and against its stroke.
    fn show_tests(&self, diagram: &mut Diagram, fill: &Shape, center: DVec2) {
        let probe = self.probe();
        let stroke = self.stroke_of(fill);
        let fill_hit = hits(fill, &probe);
        let stroke_hit = hits(&stroke, &probe);

        diagram.verdict(fill_hit, format!("fill, {}", explain(fill, &probe)));
        diagram.verdict(stroke_hit, format!("stroke, {}", explain(&stroke, &probe)));

        let fill_word = hit_or_miss(fill_hit);
        let stroke_word = hit_or_miss(stroke_hit);
        let summary = format!("fill: {fill_word}  ·  stroke: {stroke_word}");
        let either_hit = fill_hit || stroke_hit;
        let summary_ink = if either_hit { Ink::Alarm } else { Ink::Plain };
        diagram.label(center - DVec2::Y * 6.0, summary, summary_ink);

        let stroke_ink = if stroke_hit { Ink::Alarm } else { Ink::Other };
        diagram.fill(stroke, stroke_ink);
    }
}

fn hit_or_miss(hit: bool) -> &'static str {
    if hit { "hit" } else { "miss" }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn inside_the_circle_only_the_fill_is_hit() {
        let outlines = Outlines::default();
        let circle = outlines.circle();
        assert!(hits(&circle, &outlines.probe()));
        assert!(!hits(&outlines.stroke_of(&circle), &outlines.probe()));
    }

    #[test]
    fn in_the_notch_only_a_wide_stroke_is_hit() {
        let mut outlines = Outlines {
            probe_center: IN_THE_NOTCH,
            ..Outlines::default()
        };
        let polygon = outlines.polygon();
        let probe = outlines.probe();
        assert!(!hits(&polygon, &probe));
        assert!(!hits(&outlines.stroke_of(&polygon), &probe));
        outlines.stroke_width = 2.0;
        assert!(hits(&outlines.stroke_of(&polygon), &probe));
    }
}
