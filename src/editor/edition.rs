//! The level being edited, as something that a `Dragger` can drag and undo.

use super::item::{Item, transform_together};
use super::snapping::WallSnap;
use crate::collision::Tag;
use crate::drag::{Drag, Draggable, Edit, Part, Snap};
use crate::geometry::DVec2;
use crate::lens::Lens;
use crate::level::{GridDrag, Isometry, Level, Source};
use std::sync::Arc;

/// The owner of an edit that is not a drag.
pub(super) const WHOLE_LEVEL: Tag = Tag(u32::MAX - 1);
/// The owner of an edit that replaces the text as well as the level.
pub(super) const WHOLE_FILE: Tag = Tag(u32::MAX - 2);

/// What an undo step takes besides its level: its place in the list, which may be half empty, and
/// reference counts.
const STEP_BYTES: usize = 128;

/// A level as edited, with the text that saving will change as little as it can.
pub struct Edition {
    pub source: Arc<Source>,
    /// Never changed in place, so undo steps and background work can share it.
    pub level: Arc<Level>,
    /// Grid lines to the unit.
    pub(super) grid: f64,
    /// How near, in world units, a camera must come to a wall to snap to it.
    pub(super) magnet: f64,
    /// All that a drag of one of them moves.
    pub(super) dragged: Vec<Item>,
    /// Whether the latest edit was dropped for passing a limit.
    pub(super) was_overfull: bool,
}

impl Edition {
    pub(super) fn of(source: Source) -> Self {
        Self {
            level: Arc::new(source.level.clone()),
            source: Arc::new(source),
            grid: 2.0,
            magnet: 0.0,
            dragged: Vec::new(),
            was_overfull: false,
        }
    }

    pub fn text(&self) -> String {
        self.source.text_for(&self.level)
    }

    /// Grid lines to the unit.
    pub(super) fn grid_for(&self, snap: Snap) -> f64 {
        match snap {
            Snap::Fine => self.grid,
            Snap::Coarse => 1.0,
        }
    }

    /// The level stays one that can be saved: places are kept on the floor, and an edit that would
    /// pass a limit is dropped.
    pub(super) fn apply(&mut self, edit: impl FnOnce(&mut Level)) -> Edit {
        let mut level = Level::clone(&self.level);
        edit(&mut level);
        level.keep_on_floor(self.level.size);
        level.place_cameras();
        self.was_overfull = level.is_overfull();
        if level == *self.level || self.was_overfull {
            return Edit::Unchanged;
        }
        self.level = Arc::new(level);
        Edit::Changed
    }

    pub(super) fn load(&mut self, source: Source) -> Edit {
        self.level = Arc::new(source.level.clone());
        self.source = Arc::new(source);
        Edit::Changed
    }
}

#[derive(Clone)]
pub struct Snapshot {
    level: Arc<Level>,
    /// Only a step that replaces the text keeps it.
    source: Option<Arc<Source>>,
}

impl Draggable for Edition {
    type Snapshot = Snapshot;

    fn snapshot(&self, owner: Tag) -> Option<Snapshot> {
        let source = match owner {
            WHOLE_FILE => Some(self.source.clone()),
            _ => None,
        };
        Some(Snapshot {
            level: self.level.clone(),
            source,
        })
    }

    fn restore(&mut self, _owner: Tag, snapshot: Snapshot) {
        self.level = snapshot.level;
        if let Some(source) = snapshot.source {
            self.source = source;
        }
    }

    fn snapshot_bytes(snapshot: &Snapshot) -> usize {
        let source_bytes = snapshot.source.as_deref().map_or(0, Source::memory_bytes);
        STEP_BYTES + snapshot.level.memory_bytes() + source_bytes
    }

    fn drag(&mut self, start: &Snapshot, drag: &Drag) -> Edit {
        let start = &*start.level;
        let Some(item) = Item::of(drag.grip.owner) else {
            return Edit::Unchanged;
        };
        if !item.is_in(start) || !item.is_in(&self.level) {
            return Edit::Unchanged;
        }
        let grid = self.grid_for(drag.snap);
        let walls = WallSnap {
            level: start,
            grid,
            magnet: self.magnet,
        };
        // However far the pointer goes, numbers stay within what a file may hold.
        let reachable = start.floor().area.grown(start.size.max_element());
        let drag = GridDrag {
            drag: Drag {
                to: reachable.nearest(drag.to),
                ..*drag
            },
            grid,
            snap_to_wall: &|at| walls.place_near(at),
        };
        let items = self.dragged.clone();
        let shift = if items.len() > 1 {
            // In whole steps, so that what is on the grid stays there.
            drag.on_grid(drag.carried(DVec2::ZERO))
        } else if drag.drag.grip.part == Part::Body {
            drag.shift_from(item.position(start))
        } else {
            return self.apply(|level| item.kind.list().drag(level, start, item.index, &drag));
        };
        self.apply(|level| {
            level.clone_from(start);
            transform_together(&items, level, &Isometry::shift(shift));
        })
    }

    fn turn(&mut self, owner: Tag, notches: i32, snap: Snap) -> Edit {
        let Some(item) = Item::of(owner) else {
            return Edit::Unchanged;
        };
        if !item.is_in(&self.level) {
            return Edit::Unchanged;
        }
        self.apply(|level| {
            if let Some(facing) = item.kind.list().facing_mut(level, item.index) {
                let lens = Lens::fixed(0.0, facing.degrees(), 0.0);
                *facing = lens.turned(notches, snap).facing;
            }
        })
    }
}
