//! The editor itself: the selection, and every edit with its undo.

use super::edition::{Edition, Snapshot, WHOLE_FILE, WHOLE_LEVEL};
use super::item::Item;
use super::snapping::WallSnap;
use super::tool::Tool;
use crate::drag::{Dragger, Grip, Snap};
use crate::geometry::{DVec2, Rect};
use crate::level::{Level, Property, Sketch, Source};
use std::sync::Arc;

/// The oldest undo steps go once they take more than this.
pub(super) const MOST_UNDO_BYTES: usize = 64 << 20;

/// How near a camera must come to a wall to snap to it, in points.
const MAGNET: f64 = 10.4;

pub struct Editor {
    edition: Edition,
    dragger: Dragger<Snapshot>,
    /// In order, and all in the level.
    selection: Vec<Item>,
    pub(super) tool: Tool,
    /// The points that the tool has so far.
    pub(super) sketch: Sketch,
    pub(super) press: Option<Press>,
    pub(super) pointer: Option<DVec2>,
    pub(super) snap: Snap,
    /// What the selection was last turned about, with the revision that this left.
    pub(super) last_pivot: Option<(u32, DVec2)>,
    /// An arena has no exit, so this is kept for when the game is switched back.
    pub(super) last_exit: Option<DVec2>,
    /// Why the latest edit did less than was asked. The screen takes it, and shows it.
    pub remark: Option<String>,
    pub layers: Layers,
    /// Of a point on the screen, in world units.
    pub point_size: f64,
    /// The part of the world on show.
    pub focus: Rect,
    /// The moment at which sweeps and patrols are shown, in seconds.
    pub time: f64,
    pub(super) shown_properties: Option<ShownProperties>,
}

/// What is shown besides the plan.
#[derive(Clone, Copy)]
pub struct Layers {
    /// How often each part of the floor is seen.
    pub shading: bool,
    /// The start, the exit, the loot and the route.
    pub thief: bool,
    /// The floor, the props and the light, as in play.
    pub played_look: bool,
}

/// The left button, while it is down.
pub(super) struct Press {
    pub at: DVec2,
    pub is_drag: bool,
    /// What it went down on.
    pub item: Option<Item>,
    pub selection_before: Vec<Item>,
    /// Whether it began the sketch.
    pub is_first_point: bool,
}

/// The panel's rows, kept until what they describe changes.
pub(super) struct ShownProperties {
    pub revision: u32,
    pub selection: Option<Item>,
    pub rows: Arc<[Property]>,
}

impl Editor {
    pub fn new(source: Source) -> Self {
        Self {
            focus: source.level.floor().area,
            edition: Edition::of(source),
            dragger: Dragger::new(MOST_UNDO_BYTES),
            selection: Vec::new(),
            tool: Tool::Select,
            sketch: Sketch::default(),
            press: None,
            pointer: None,
            snap: Snap::Fine,
            last_pivot: None,
            last_exit: None,
            remark: None,
            layers: Layers {
                shading: true,
                thief: true,
                played_look: false,
            },
            point_size: 0.03,
            time: 0.0,
            shown_properties: None,
        }
    }

    pub fn edition(&self) -> &Edition {
        &self.edition
    }

    pub fn level(&self) -> &Arc<Level> {
        &self.edition.level
    }

    /// Goes up with every change, undo and redo.
    pub fn revision(&self) -> u32 {
        self.dragger.revision()
    }

    /// Grid lines to the unit.
    pub fn grid_mut(&mut self) -> &mut f64 {
        &mut self.edition.grid
    }

    pub fn tool(&self) -> Tool {
        self.tool
    }

    /// Goes back to selecting, and drops any sketch.
    pub(super) fn cancel_tool(&mut self) {
        self.tool = Tool::Select;
        self.sketch.points.clear();
        self.press = None;
    }

    pub fn selection(&self) -> &[Item] {
        &self.selection
    }

    /// The selection, if that is just one thing.
    pub fn selected(&self) -> Option<Item> {
        match self.selection[..] {
            [item] => Some(item),
            _ => None,
        }
    }

    pub fn is_selected(&self, item: Item) -> bool {
        self.selection.binary_search(&item).is_ok()
    }

    pub fn select(&mut self, items: impl IntoIterator<Item = Item>) {
        self.selection = items.into_iter().collect();
        self.selection
            .retain(|item| item.is_in(&self.edition.level));
        self.selection.sort_unstable();
        self.selection.dedup();
        self.last_pivot = None;
    }

    /// Follows the level being changed from `before`. Once a list has grown or shrunk, an index in
    /// it may mean another thing, so nothing of that kind stays selected.
    fn follow_change(&mut self, before: &Level) {
        self.press = None;
        let level = &self.edition.level;
        self.selection
            .retain(|item| item.kind.list().count(level) == item.kind.list().count(before));
        if level.game != before.game {
            self.cancel_tool();
            self.selection.clear();
        }
    }

    /// Changes the level. It joins the latest undo step until that is sealed.
    pub fn change(&mut self, edit: impl FnOnce(&mut Level)) {
        let apply = |edition: &mut Edition| edition.apply(edit);
        self.dragger.change(&mut self.edition, WHOLE_LEVEL, apply);
        self.selection
            .retain(|item| item.is_in(&self.edition.level));
        if self.edition.was_overfull {
            self.remark = Some("A level cannot hold any more of those.".to_owned());
        }
    }

    /// Ends the latest undo step, unless a drag is still adding to it.
    pub fn seal(&mut self) {
        self.dragger.close_step();
    }

    /// Changes the level as one whole undo step.
    pub(super) fn step(&mut self, edit: impl FnOnce(&mut Level)) {
        self.press = None;
        self.release();
        self.change(edit);
        self.seal();
    }

    /// Takes a text from outside, as one undo step.
    pub(super) fn load(&mut self, source: Source) {
        self.release();
        let before = self.level().clone();
        let load = |edition: &mut Edition| edition.load(source);
        self.dragger.change(&mut self.edition, WHOLE_FILE, load);
        self.seal();
        self.follow_change(&before);
    }

    pub fn undo(&mut self) {
        let before = self.level().clone();
        self.dragger.undo(&mut self.edition);
        self.follow_change(&before);
    }

    pub fn redo(&mut self) {
        let before = self.level().clone();
        self.dragger.redo(&mut self.edition);
        self.follow_change(&before);
    }

    pub(super) fn start_drag(&mut self, grip: Grip, at: DVec2) {
        self.edition.dragged.clone_from(&self.selection);
        self.dragger.grab(&self.edition, grip, at);
    }

    pub(super) fn cancel_drag(&mut self) {
        self.dragger.cancel(&mut self.edition);
    }

    /// In world units.
    pub(super) fn magnet(&self) -> f64 {
        MAGNET * self.point_size
    }

    pub(super) fn wall_snap(&self, grid: f64) -> WallSnap<'_> {
        WallSnap {
            level: self.level(),
            grid,
            magnet: self.magnet(),
        }
    }

    pub fn grip(&self) -> Option<Grip> {
        self.dragger.grip()
    }

    pub fn drag_to(&mut self, to: DVec2, snap: Snap) {
        self.edition.magnet = self.magnet();
        self.dragger.drag_to(&mut self.edition, to, snap);
    }

    pub fn release(&mut self) {
        self.dragger.release();
    }

    /// Turns an item by wheel notches, anticlockwise if they are positive.
    pub fn turn(&mut self, item: Item, notches: i32, snap: Snap) {
        self.dragger
            .turn(&mut self.edition, item.tag(), notches, snap);
    }
}
