//! The lesson on the seam at 0°/360°: one cone on the floor and again on an axis of angles, with
//! the way that each formula measures drawn on both.

use super::angles::{Angles, RIGHT_FORMULA, WRONG_FORMULA, figure};
use crate::frame::{Ink, Note, Stroke};
use crate::geometry::{DVec2, Rect, Sector, Shape, deg, xy};
use crate::lab::support::Diagram;

// Heights, as shares of the paper's.
const NAMES: f64 = 0.425;
const AXIS: f64 = 0.355;
const HALF_BAND: f64 = 0.018;
const TICK_NAMES: f64 = 0.3;
/// A formula's working is so far under its arrow.
const WORKING_DROP: f64 = 0.062;
/// At each end of the axis, as a share of the paper's width.
const AXIS_MARGIN: f64 = 0.06;

/// In degrees: of each piece of an arc, and of its arrow's head.
const ARC_PIECE: f64 = 4.0;
const ARC_HEAD: f64 = 16.0;

/// How one formula measures from the facing to the bearing.
struct Measure {
    /// In degrees, anticlockwise.
    turn: f64,
    is_within: bool,
    name: &'static str,
    formula: &'static str,
    working: String,
    ink: Ink,
    /// Of its arrow under the axis, as a share of the paper's height.
    height: f64,
    /// Of its arc on the floor, as a share of the cone's range.
    radius: f64,
}

pub struct SeamLesson {
    cone: Sector,
    player: DVec2,
    paper: Rect,
    angles: Angles,
}

impl SeamLesson {
    /// `None` if the player is on the camera, and so has no bearing.
    pub fn new(cone: Sector, player: DVec2, paper: Rect) -> Option<Self> {
        (player != cone.apex()).then(|| Self {
            cone,
            player,
            paper,
            angles: Angles::of(&cone, player),
        })
    }

    pub fn show(&self, diagram: &mut Diagram) {
        self.show_protractor(diagram);
        self.show_axis(diagram);
        self.show_directions(diagram);
        for measure in self.measures() {
            self.show_arc(diagram, &measure);
            self.show_arrows(diagram, &measure);
            self.show_working(diagram, &measure);
        }
        let names = "a is the player's bearing, and b the camera's facing.";
        diagram.panel_line(names, Ink::Plain);
        let reason = "0° and 360° are the same direction.";
        diagram.panel_line(reason, Ink::Faint);
    }

    fn measures(&self) -> [Measure; 2] {
        let angles = self.angles;
        let wrong = Measure {
            turn: angles.turn_off_seam(),
            is_within: angles.within_by_difference(),
            name: "Wrong formula",
            formula: WRONG_FORMULA,
            working: angles.wrong_working(),
            ink: Ink::Alarm,
            height: 0.25,
            radius: 0.36,
        };
        let right = Measure {
            turn: angles.shortest_turn(),
            is_within: angles.within_by_short_way(),
            name: "Right formula",
            formula: RIGHT_FORMULA,
            working: angles.right_working(),
            ink: Ink::Good,
            height: 0.1,
            radius: 0.6,
        };
        [wrong, right]
    }

    /// Under its arrow, and in the panel.
    fn show_working(&self, diagram: &mut Diagram, measure: &Measure) {
        let Measure {
            name,
            formula,
            working,
            ink,
            ..
        } = measure;
        let verdict = self.verdict(measure);
        let under_arrow = self.on_axis(180.0, measure.height - WORKING_DROP);
        diagram.label(under_arrow, format!("{working}: {verdict}"), *ink);
        diagram.panel_line(format!("{name}: {verdict}\n{formula}\n{working}"), *ink);
    }

    fn verdict(&self, measure: &Measure) -> &'static str {
        let is_in_range = self.player.distance(self.cone.apex()) <= self.cone.range();
        let should_see = is_in_range && self.angles.within_by_short_way();
        match (measure.is_within, should_see) {
            (true, true) => "visible ✓",
            (true, false) => "out of range ✓",
            (false, true) => "not visible ✗",
            (false, false) => "not visible ✓",
        }
    }

    /// The circle that the axis is cut from, and the cut.
    fn show_protractor(&self, diagram: &mut Diagram) {
        let apex = self.cone.apex();
        diagram.trace(Shape::disc(apex, self.cone.range()), Ink::Faint);
        diagram.line(apex, self.on_floor(0.0, 1.2), Stroke::Dashed, Ink::Plain);
        diagram.label(self.on_floor(0.0, 1.65), "0° = 360°", Ink::Plain);
        for degrees in [90.0, 180.0, 270.0] {
            let at = self.on_floor(degrees, 1.0);
            diagram.note(Note::Badge(at, format!("{degrees}°"), Ink::Faint));
        }
    }

    fn show_axis(&self, diagram: &mut Diagram) {
        let Angles {
            facing, half_fov, ..
        } = self.angles;
        for [from, to] in cut_at_seam(facing - half_fov, facing + half_fov) {
            let low = self.on_axis(from, AXIS - HALF_BAND);
            let high = self.on_axis(to, AXIS + HALF_BAND);
            // The part across the seam from the facing is violet, as it is on the floor.
            let is_missed = !(from..=to).contains(&facing);
            let ink = if is_missed { Ink::Other } else { Ink::Light };
            diagram.fill(Rect::spanning(low, high), ink);
        }
        let [start, end] = [0.0, 360.0].map(|degrees| self.on_axis(degrees, AXIS));
        diagram.line(start, end, Stroke::Solid, Ink::Plain);
        for degrees in [0.0, 90.0, 180.0, 270.0, 360.0] {
            let [top, bottom] = [AXIS, TICK_NAMES].map(|height| self.on_axis(degrees, height));
            diagram.line(top, bottom, Stroke::Solid, Ink::Faint);
            diagram.note(Note::Badge(bottom, format!("{degrees}°"), Ink::Plain));
        }
    }

    /// The bearing and the facing, each in one colour on the floor and on the axis.
    fn show_directions(&self, diagram: &mut Diagram) {
        let apex = self.cone.apex();
        let ahead = self.on_floor(self.angles.facing, 1.0);
        let shown = self.angles.rounded();
        let lowest_arrow = self.measures()[1].height;
        for (name, degrees, end, ink) in [
            ("a", shown.bearing, self.player, Ink::Player),
            ("b", shown.facing, ahead, Ink::Light),
        ] {
            diagram.line(apex, end, Stroke::Solid, ink);
            let letter = Note::Badge(self.on_floor(degrees, 1.14), name.to_owned(), ink);
            diagram.note(letter);

            let top = self.on_axis(degrees, NAMES);
            diagram.line(
                top,
                self.on_axis(degrees, lowest_arrow),
                Stroke::Dashed,
                ink,
            );
            diagram.fill(Shape::dot(self.on_axis(degrees, AXIS)), ink);
            diagram.label(top, format!("{name} = {}°", figure(degrees)), ink);
        }
    }

    fn show_arc(&self, diagram: &mut Diagram, measure: &Measure) {
        let after = |turn: f64| self.on_floor(self.angles.facing + turn, measure.radius);
        let head = ARC_HEAD.min(measure.turn.abs()).copysign(measure.turn);
        let shaft = measure.turn - head;
        let pieces = (shaft.abs() / ARC_PIECE).ceil().max(1.0);
        let mut arc = Vec::new();
        for piece in 0..=pieces as u32 {
            arc.push(after(shaft * f64::from(piece) / pieces));
        }
        diagram.note(Note::Path(arc, Stroke::Solid, measure.ink));
        let tip = after(measure.turn);
        diagram.line(after(shaft), tip, Stroke::Arrow, measure.ink);
    }

    /// One that crosses the seam leaves by one end of the axis, and comes in at the other.
    fn show_arrows(&self, diagram: &mut Diagram, measure: &Measure) {
        let facing = self.angles.facing;
        for ends in cut_at_seam(facing, facing + measure.turn) {
            let [from, to] = ends.map(|degrees| self.on_axis(degrees, measure.height));
            diagram.line(from, to, Stroke::Arrow, measure.ink);
        }
        if measure.turn != self.angles.turn_off_seam() {
            let between = self.on_axis(facing.midpoint(self.angles.bearing), measure.height);
            let words = "the short way crosses the seam".to_owned();
            diagram.note(Note::Badge(between, words, measure.ink));
        }
    }

    /// `reach` is a share of the cone's range.
    fn on_floor(&self, degrees: f64, reach: f64) -> DVec2 {
        self.cone.apex() + deg(degrees).direction() * self.cone.range() * reach
    }

    fn on_axis(&self, degrees: f64, height: f64) -> DVec2 {
        let across = AXIS_MARGIN + (1.0 - 2.0 * AXIS_MARGIN) * degrees / 360.0;
        self.paper.min() + self.paper.size() * xy(across, height)
    }
}

/// The parts of a span of degrees that lie from 0 to 360, each running the way that it does.
fn cut_at_seam(from: f64, to: f64) -> Vec<[f64; 2]> {
    let mut parts = Vec::new();
    for lap in [0.0, -360.0, 360.0] {
        let [start, end] = [from, to].map(|degrees| (degrees + lap).clamp(0.0, 360.0));
        if start != end {
            parts.push([start, end]);
        }
    }
    parts
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_span_that_crosses_the_seam_goes_on_at_the_other_end() {
        assert_eq!(cut_at_seam(10.0, 50.0), [[10.0, 50.0]]);
        assert_eq!(cut_at_seam(290.0, 390.0), [[290.0, 360.0], [0.0, 30.0]]);
        assert_eq!(cut_at_seam(20.0, -20.0), [[20.0, 0.0], [360.0, 340.0]]);
        assert_eq!(cut_at_seam(-90.0, 270.0), [[0.0, 270.0], [270.0, 360.0]]);
    }
}
