//! The left button and the pointer, whichever tool they work.

use super::item::Item;
use super::state::{Editor, Press};
use super::tool::Tool;
use crate::drag::{Grip, Part, Snap};
use crate::geometry::{DVec2, Rect};

/// A press is a drag once it has gone this far, in points. A click often slips a little.
const DRAG_THRESHOLD: f64 = 4.0;

impl Editor {
    pub fn choose_tool(&mut self, tool: Tool) {
        self.finish_sketch();
        self.let_go();
        if tool != Tool::Select && tool != self.tool {
            self.select([]);
        }
        self.tool = tool;
        if let Tool::Add(kind, _) = tool {
            // What is added must be seen.
            self.layers.thief |= !self.shows(kind);
        }
    }

    /// `grip` is what is under the pointer. `snap` is coarse while Shift is held.
    pub fn press(&mut self, at: DVec2, snap: Snap, grip: Option<Grip>) {
        self.pointer = Some(at);
        self.snap = snap;
        self.press = Some(Press {
            at,
            is_drag: false,
            item: grip.and_then(|grip| Item::of(grip.owner)),
            selection_before: self.selection().to_vec(),
            is_first_point: self.sketch.points.is_empty(),
        });
        match (self.tool, grip) {
            (Tool::Select, Some(grip)) => self.grab(grip, at),
            (Tool::Select, None) if snap == Snap::Fine => self.select([]),
            (Tool::Select, None) => {}
            (Tool::Doorway | Tool::Add(..), _) => self.start_sketch(),
        }
    }

    /// `None` takes the pointer off the floor.
    pub fn point_at(&mut self, at: Option<DVec2>, snap: Snap) {
        self.pointer = at;
        self.snap = snap;
        let (Some(at), Some(press)) = (at, &mut self.press) else {
            return;
        };
        press.is_drag |= at.distance(press.at) > DRAG_THRESHOLD * self.point_size;
        if press.is_drag {
            self.drag_to(at, snap);
        }
        if let Some(area) = self.selection_box() {
            let mut items = self.items_within(area);
            items.extend(self.kept_selection());
            self.select(items);
        }
    }

    /// The left button comes up.
    pub fn lift(&mut self) {
        self.release();
        let sketch = self.sketch_to_pointer();
        let Some(press) = self.press.take() else {
            return;
        };
        if self.tool != Tool::Select {
            self.extend_sketch(sketch, &press);
        } else if !press.is_drag
            && let Some(item) = press.item
        {
            self.click_on(item, press.selection_before);
        }
    }

    /// Ends a press where it is, and adds nothing by it.
    pub fn let_go(&mut self) {
        self.release();
        if self.press.take().is_some_and(|press| press.is_first_point) {
            self.sketch.points.clear();
        }
    }

    /// Gives up a drag or a sketch, or else the tool. Returns whether there was any.
    pub fn cancel(&mut self) -> bool {
        if self.abandon_press() || !self.sketch.points.is_empty() {
            self.sketch.points.clear();
            return true;
        }
        std::mem::take(&mut self.tool) != Tool::Select
    }

    /// Puts back whatever the press has changed. Returns whether there was one.
    fn abandon_press(&mut self) -> bool {
        let Some(press) = self.press.take() else {
            return false;
        };
        self.cancel_drag();
        self.select(press.selection_before);
        true
    }

    pub fn is_pressed(&self) -> bool {
        self.press.is_some()
    }

    /// The box that is being dragged round things.
    pub(super) fn selection_box(&self) -> Option<Rect> {
        let press = self.press.as_ref()?;
        if self.tool != Tool::Select || !press.is_drag || press.item.is_some() {
            return None;
        }
        Some(Rect::spanning(press.at, self.pointer?))
    }

    /// With Shift, a box adds to the selection.
    fn kept_selection(&self) -> Vec<Item> {
        match &self.press {
            Some(press) if self.snap == Snap::Coarse => press.selection_before.clone(),
            _ => Vec::new(),
        }
    }

    /// With Shift, it is added to the selection or taken from it.
    fn click_on(&mut self, item: Item, mut selection: Vec<Item>) {
        if self.snap == Snap::Fine {
            selection = vec![item];
        } else if selection.contains(&item) {
            selection.retain(|selected| *selected != item);
        } else {
            selection.push(item);
        }
        self.select(selection);
    }

    /// Taking hold of one of several selected things moves them all.
    pub fn grab(&mut self, grip: Grip, at: DVec2) {
        let item = Item::of(grip.owner);
        let is_whole = matches!(grip.part, Part::Body | Part::Position);
        if !is_whole || !item.is_some_and(|item| self.is_selected(item)) {
            self.select(item);
        }
        self.start_drag(grip, at);
    }
}
