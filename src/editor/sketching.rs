//! Drawing with a tool: the points so far, and what they would make.

use super::item::Item;
use super::snapping::open_direction;
use super::state::{Editor, Press};
use super::tool::Tool;
use crate::geometry::{DVec2, Segment, round_to};
use crate::level::{Doorway, Gesture, Kind, Level, MOST_PLACES, Sketch};

/// A click so near to a point of the sketch, in points on the screen, is on it.
const SAME_POINT: f64 = 8.0;
/// A camera is aimed only by a drag of so many points.
const LEAST_AIM: f64 = 16.0;

impl Editor {
    pub fn is_sketching(&self) -> bool {
        !self.sketch.points.is_empty()
    }

    pub(super) fn start_sketch(&mut self) {
        if !self.is_sketching()
            && let Some(at) = self.next_point()
        {
            self.sketch.points.push(at);
        }
    }

    /// `extended` is the sketch with the place where the press has ended.
    pub(super) fn extend_sketch(&mut self, extended: Sketch, press: &Press) {
        if !self.is_sketching() {
            return;
        }
        let is_opening_click = press.is_first_point && !press.is_drag;
        let is_opening_drag = press.is_first_point && press.is_drag;
        let count_before = self.sketch.points.len();
        self.sketch = extended;
        let points = &self.sketch.points;
        let is_done = match self.tool.gesture() {
            None | Some(Gesture::Place | Gesture::Aim) => true,
            _ if is_opening_click => false,
            Some(Gesture::Box | Gesture::Circle | Gesture::Span) => true,
            Some(Gesture::Run | Gesture::Round) if is_opening_drag && points.len() > 1 => true,
            Some(Gesture::Run | Gesture::Round | Gesture::Outline) => {
                let is_on_last = points.len() == count_before && !press.is_first_point;
                is_on_last || self.sketch.is_closed() || points.len() == MOST_PLACES
            }
        };
        if is_done {
            self.finish_sketch();
        }
    }

    /// Adds what has been drawn, as one undo step.
    pub fn finish_sketch(&mut self) {
        let sketch = std::mem::take(&mut self.sketch);
        if sketch.points.is_empty() {
            return;
        }
        let Some((level, added)) = self.level_with(&sketch) else {
            self.remark = Some(self.why_nothing_is_made().to_owned());
            return;
        };
        self.step(|edited| *edited = level);
        if added.is_none_or(|item| item.is_in(self.level())) {
            self.select(added);
        }
    }

    pub fn take_back_point(&mut self) {
        self.sketch.points.pop();
    }

    fn why_nothing_is_made(&self) -> &'static str {
        match self.tool.gesture() {
            None => "There is no wall there to cut.",
            Some(Gesture::Outline) => "A polygon needs three corners, and sides that do not cross.",
            Some(Gesture::Box) => "That has no area. Drag from one corner to the opposite one.",
            Some(_) => "That is too small. Drag, or click each end.",
        }
    }

    /// The sketch as it would be after a click.
    pub(super) fn sketch_to_pointer(&self) -> Sketch {
        let mut sketch = self.sketch.clone();
        if self.tool.gesture() == Some(Gesture::Place) {
            sketch.points.clear();
        }
        if let Some(next) = self.next_point()
            && sketch.points.last() != Some(&next)
        {
            sketch.points.push(next);
        }
        sketch
    }

    /// Where a click would put a point.
    fn next_point(&self) -> Option<DVec2> {
        let pointer = self.pointer?;
        let Some(gesture) = self.tool.gesture() else {
            return (self.tool == Tool::Doorway).then_some(pointer);
        };
        if gesture == Gesture::Aim && self.is_sketching() {
            let from = self.press.as_ref().map_or(pointer, |press| press.at);
            let is_aimed = pointer.distance(from) > LEAST_AIM * self.point_size;
            return Some(if is_aimed {
                pointer
            } else {
                self.sketch.first()
            });
        }
        for end in [self.sketch.last(), self.sketch.first()] {
            if self.is_sketching() && end.distance(pointer) <= SAME_POINT * self.point_size {
                return Some(end);
            }
        }
        let grid = self.edition().grid_for(self.snap);
        let mut at = pointer;
        // A rock may drift in from outside.
        if !matches!(self.tool, Tool::Add(Kind::Rock, _)) {
            at = self.level().floor().area.nearest(at);
        }
        if let Tool::Add(Kind::Camera, _) = self.tool
            && let Some(on_wall) = self.wall_snap(grid).place_near(at)
        {
            return Some(on_wall);
        }
        Some(at.map(|value| round_to(value, grid)))
    }

    /// The level as a sketch would leave it, and what it would add. `None` if it would do nothing.
    pub(super) fn level_with(&self, sketch: &Sketch) -> Option<(Level, Option<Item>)> {
        sketch.points.first()?;
        let Tool::Add(kind, template) = self.tool else {
            let doorway = self.doorway_for(sketch)?;
            let mut level = Level::clone(self.level());
            doorway.cut(&mut level);
            return Some((level, None));
        };
        let gesture = self.tool.gesture()?;
        let mut sketch = sketch.clone();
        // Only a wall that goes round something needs its first point again.
        if sketch.is_closed() && (gesture != Gesture::Run || sketch.points.len() == 3) {
            sketch.points.pop();
        }
        // Choosing a tool clears the selection, so that is what it made last.
        let like = self.selected().filter(|item| item.kind == kind);
        let mut level = Level::clone(self.level());
        if !kind
            .list()
            .add(&mut level, template, &sketch, like.map(|item| item.index))
        {
            return None;
        }
        level.place_cameras();
        let added = Item::new(kind, kind.list().count(&level).checked_sub(1)?);
        if added.is_camera() && (gesture != Gesture::Aim || sketch.stroke().is_none()) {
            let facing = open_direction(&level, level.cameras[added.index].at);
            level.cameras[added.index].lens.facing = facing;
        }
        Some((level, Some(added)))
    }

    pub(super) fn doorway_for(&self, sketch: &Sketch) -> Option<Doorway> {
        if self.tool != Tool::Doorway || sketch.points.is_empty() {
            return None;
        }
        let mut stroke = Segment::between(sketch.first(), sketch.last());
        // A click that slips is still a click.
        if stroke.vector().length() <= SAME_POINT * self.point_size {
            stroke = Segment::between(sketch.first(), sketch.first());
        }
        let grid = self.edition().grid_for(self.snap);
        Doorway::meant_by(stroke, self.level(), self.magnet(), grid)
    }
}
