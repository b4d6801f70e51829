//! What is drawn over the level while it is worked on: the sketch, its lengths, and the box.

use super::state::Editor;
use super::tool::Tool;
use crate::drag::Part;
use crate::frame::{Frame, Ink, Note, Stroke};
use crate::geometry::{Angle, DVec2, Rect, Segment, Shape, short, xy};
use crate::level::{Gesture, Kind, Sketch};

// In points.
const DOT_RADIUS: f64 = 3.5;
const BADGE_DISTANCE: f64 = 22.0;
/// A shorter stretch has no room for its length, unless it is the one being drawn.
const SHORTEST_MEASURED: f64 = 40.0;
/// Half the width and height of a badge of a few words.
const BADGE_REACH: DVec2 = DVec2::new(52.0, 10.0);

impl Editor {
    pub(super) fn add_measures(&self, frame: &mut Frame, sketch: &Sketch) {
        let mut painter = MeasurePainter {
            notes: &mut frame.notes,
            point_size: self.point_size,
        };
        if let Some(area) = self.selection_box() {
            let mut corners = area.corners().to_vec();
            corners.push(area.min());
            painter
                .notes
                .push(Note::Path(corners, Stroke::Dashed, Ink::Player));
        }
        if let Some(gesture) = self.tool.gesture() {
            painter.sketch(sketch, gesture);
        }
        if self.tool == Tool::Doorway && self.is_sketching() {
            painter.notes.push(Note::Path(
                sketch.points.clone(),
                Stroke::Dashed,
                Ink::Plain,
            ));
        }
        if let Some(doorway) = self.doorway_for(sketch) {
            painter
                .notes
                .extend(doorway.shape().map(|shape| Note::Filled(shape, Ink::Good)));
            painter.length(doorway.threshold());
        }
        if let Some(item) = self.selected()
            && self
                .grip()
                .is_some_and(|grip| matches!(grip.part, Part::Corner(_)))
        {
            let mut corners = Vec::new();
            for handle in &frame.handles {
                if handle.grip.owner == item.tag() && matches!(handle.grip.part, Part::Corner(_)) {
                    corners.push(handle.at);
                }
            }
            let bounds = Rect::holding(corners.iter().copied());
            if corners == bounds.corners() && item.kind != Kind::Guard {
                painter.size(bounds);
            } else {
                painter.lengths(&corners);
            }
        }
    }
}

/// The nearest place at which a badge is wholly on the floor, since the view may end just past that.
pub(super) fn clear_of_edges(at: DVec2, frame: &Frame, point_size: f64) -> DVec2 {
    let floor = frame.floor.area;
    let room = (floor.size() - 2.0 * BADGE_REACH * point_size).max(DVec2::ZERO);
    Rect::around(floor.center(), room).nearest(at)
}

struct MeasurePainter<'a> {
    notes: &'a mut Vec<Note>,
    /// Of a point on the screen, in world units.
    point_size: f64,
}

impl MeasurePainter<'_> {
    fn sketch(&mut self, sketch: &Sketch, gesture: Gesture) {
        if !matches!(gesture, Gesture::Place | Gesture::Aim) {
            for &point in &sketch.points {
                let dot = Shape::disc(point, DOT_RADIUS * self.point_size);
                self.notes.push(Note::Filled(dot, Ink::Plain));
            }
        }
        let stroke = sketch.last() - sketch.first();
        let beside = sketch.last() + xy(0.0, BADGE_DISTANCE * self.point_size);
        match (gesture, &sketch.points[..]) {
            (_, []) => {}
            (_, [at]) => self.badge(beside, format!("{}, {}", short(at.x, 2), short(at.y, 2))),
            (Gesture::Box, _) => self.size(Rect::spanning(sketch.first(), sketch.last())),
            (Gesture::Circle, _) => {
                self.badge(beside, format!("radius {}", short(stroke.length(), 1)));
            }
            (Gesture::Aim, _) => {
                let facing = short(Angle::of(stroke).wrapped().degrees(), 0);
                self.badge(
                    beside,
                    format!("{facing}°, range {}", short(stroke.length(), 1)),
                );
            }
            (_, points) => {
                if gesture == Gesture::Outline {
                    self.notes
                        .push(Note::Path(points.to_vec(), Stroke::Solid, Ink::Player));
                }
                self.lengths(points);
            }
        }
    }

    fn lengths(&mut self, points: &[DVec2]) {
        for (index, ends) in points.windows(2).enumerate() {
            let is_last = index + 2 == points.len();
            if is_last || ends[0].distance(ends[1]) >= SHORTEST_MEASURED * self.point_size {
                self.length(Segment::between(ends[0], ends[1]));
            }
        }
    }

    /// With its slant, unless it is level or upright.
    fn length(&mut self, stretch: Segment) {
        let vector = stretch.vector();
        let mut text = short(vector.length(), 2);
        let mut distance = BADGE_DISTANCE;
        if vector.abs().min_element() > 1e-6 {
            let slant = Angle::of(vector.abs()).degrees();
            text += &format!("  ·  {}°", short(slant, 0));
            distance *= 1.0 + stretch.normal().x.abs();
        }
        self.badge(
            stretch.at(0.5) + stretch.normal() * distance * self.point_size,
            text,
        );
    }

    fn size(&mut self, area: Rect) {
        let below = xy(
            area.center().x,
            area.min().y - BADGE_DISTANCE * self.point_size * 0.75,
        );
        let size = area.size();
        self.badge(
            below,
            format!("{} × {}", short(size.x, 2), short(size.y, 2)),
        );
    }

    fn badge(&mut self, at: DVec2, text: String) {
        self.notes.push(Note::Badge(at, text, Ink::Player));
    }
}
