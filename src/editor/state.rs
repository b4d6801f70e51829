//! The editor itself: the selection, and every edit with its undo.

use super::edition::{Edition, Snapshot, WHOLE_FILE, WHOLE_LEVEL};
use super::item::Item;
use crate::drag::{Dragger, Grip, Snap};
use crate::geometry::{DVec2, Rect, deg, round_to};
use crate::level::{Kind, Level, Property, Source};
use std::sync::Arc;

/// The oldest undo steps go once they take more than this.
pub(super) const MOST_UNDO_BYTES: usize = 64 << 20;

pub struct Editor {
    edition: Edition,
    dragger: Dragger<Snapshot>,
    pub selection: Option<Item>,
    /// The part of the world on show.
    pub focus: Rect,
    /// The moment at which sweeps and patrols are shown, in seconds.
    pub time: f64,
    pub(super) shown_properties: Option<ShownProperties>,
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
            selection: None,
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

    /// The selection, if the level still has it.
    pub(super) fn selected(&self) -> Option<Item> {
        self.selection.filter(|item| item.is_in(self.level()))
    }

    /// Changes the level. It joins the latest undo step until that is sealed.
    pub fn change(&mut self, edit: impl FnOnce(&mut Level)) {
        let apply = |edition: &mut Edition| edition.apply(edit);
        self.dragger.change(&mut self.edition, WHOLE_LEVEL, apply);
        self.selection = self.selected();
    }

    /// Ends the latest undo step, unless a drag is still adding to it.
    pub fn seal(&mut self) {
        self.dragger.close_step();
    }

    /// Changes the level as one whole undo step.
    pub(super) fn step(&mut self, edit: impl FnOnce(&mut Level)) {
        self.release();
        self.change(edit);
        self.seal();
    }

    /// Takes a text from outside, as one undo step.
    pub(super) fn load(&mut self, source: Source) {
        self.release();
        let load = |edition: &mut Edition| edition.load(source);
        self.dragger.change(&mut self.edition, WHOLE_FILE, load);
        self.seal();
        self.selection = self.selected();
    }

    pub fn undo(&mut self) {
        self.dragger.undo(&mut self.edition);
        self.selection = self.selected();
    }

    pub fn redo(&mut self) {
        self.dragger.redo(&mut self.edition);
        self.selection = self.selected();
    }

    pub fn grab(&mut self, grip: Grip, at: DVec2) {
        self.selection = Item::of(grip.owner);
        self.dragger.grab(&self.edition, grip, at);
    }

    pub fn grip(&self) -> Option<Grip> {
        self.dragger.grip()
    }

    /// `magnet` is how near, in world units, a camera must come to a wall to snap to it.
    pub fn drag_to(&mut self, to: DVec2, snap: Snap, magnet: f64) {
        self.edition.magnet = magnet;
        self.dragger.drag_to(&mut self.edition, to, snap);
    }

    pub fn release(&mut self) {
        self.dragger.release();
    }

    pub fn select_next_camera(&mut self) {
        let count = self.level().cameras.len();
        let next = match self.selection {
            Some(item) if item.is_camera() => item.index + 1,
            _ => 0,
        };
        self.selection = match count {
            0 => None,
            _ => Some(Item::new(Kind::Camera, next % count)),
        };
    }

    /// Turns an item by wheel notches, anticlockwise if they are positive.
    pub fn turn(&mut self, item: Item, notches: i32, snap: Snap) {
        self.dragger
            .turn(&mut self.edition, item.tag(), notches, snap);
    }

    /// Turns the selection anticlockwise, if it has a facing.
    pub fn turn_selection(&mut self, degrees: f64) {
        let Some(item) = self.selected() else {
            return;
        };
        self.step(|level| {
            if let Some(facing) = item.kind.list().facing_mut(level, item.index) {
                let turned = (*facing + deg(degrees)).wrapped();
                *facing = deg(round_to(turned.degrees(), 1e9));
            }
        });
    }

    /// Moves the selection by its own small step or a grid step or, if coarse, by a whole unit.
    pub fn nudge(&mut self, direction: DVec2, snap: Snap) {
        let Some(item) = self.selected() else {
            return;
        };
        let distance = match snap {
            Snap::Fine => item.kind.list().nudge().unwrap_or(1.0 / self.edition.grid),
            Snap::Coarse => 1.0,
        };
        self.step(|level| item.shift(level, direction * distance));
    }

    /// Copies the selection a unit toward the middle, and selects the copy.
    pub fn duplicate(&mut self) {
        let Some(item) = self.selected() else {
            return;
        };
        if !item.is_removable() {
            return;
        }
        let toward_middle = (self.level().size / 2.0 - item.position(self.level())).signum();
        self.append(item.kind, |level, copy| {
            item.kind.list().duplicate(level, item.index);
            copy.shift(level, toward_middle);
        });
    }

    /// Makes an edit that adds the item that it is given, and selects that if there was room.
    pub(super) fn append(&mut self, kind: Kind, edit: impl FnOnce(&mut Level, Item)) {
        let added = Item::new(kind, kind.list().count(self.level()));
        self.step(|level| edit(level, added));
        if added.is_in(self.level()) {
            self.selection = Some(added);
        }
    }

    pub fn delete(&mut self) {
        if let Some(item) = self.selected()
            && item.is_removable()
        {
            self.selection = None;
            self.step(|level| item.kind.list().remove(level, item.index));
        }
    }
}
