//! The level editor's rules: selection, edits, undo and its file. It knows nothing of the window.

mod drag;
mod file;
mod findings;
mod item;
mod picture;
mod recovery;

pub use file::{Document, Notice, Opening, SaveError};
pub use findings::{Findings, Measured, Searched};
pub use item::{Item, NewItem};

use crate::drag::{Grip, Snap};
use crate::geometry::{DVec2, Rect, Shape, deg, hits, round_to};
use crate::level::{Guard, Level, Source};
use std::sync::Arc;

/// A level as edited, with the text that saving will change as little as it can.
#[derive(Clone)]
pub struct Edition {
    pub source: Arc<Source>,
    pub level: Arc<Level>,
}

impl Edition {
    fn of(source: Source) -> Self {
        Self {
            level: Arc::new(source.level.clone()),
            source: Arc::new(source),
        }
    }

    pub fn text(&self) -> String {
        self.source.text_for(&self.level)
    }
}

pub struct Editor {
    edition: Edition,
    undo: Vec<Edition>,
    redo: Vec<Edition>,
    /// More changes join the latest undo step, until it is sealed.
    open: bool,
    /// Goes up with every change.
    pub revision: u32,
    pub selection: Option<Item>,
    /// The grip, where it was grabbed, and the level then.
    held: Option<(Grip, DVec2, Arc<Level>)>,
    /// Grid lines to the unit.
    pub grid: f64,
    /// The part of the world on show.
    pub focus: Rect,
    /// The moment at which sweeps and patrols are shown, in seconds.
    pub time: f64,
}

impl Editor {
    pub fn new(source: Source) -> Self {
        let focus = source.level.floor().area;
        Self {
            edition: Edition::of(source),
            undo: Vec::new(),
            redo: Vec::new(),
            open: false,
            revision: 0,
            selection: None,
            held: None,
            grid: 2.0,
            focus,
            time: 0.0,
        }
    }

    pub fn edition(&self) -> &Edition {
        &self.edition
    }

    pub fn level(&self) -> &Arc<Level> {
        &self.edition.level
    }

    /// Changes the level as part of the open undo step. It stays valid: places are kept on the floor.
    pub fn change(&mut self, edit: impl FnOnce(&mut Level)) {
        let mut level = Level::clone(&self.edition.level);
        edit(&mut level);
        item::keep_on_floor(&mut level, self.edition.level.size);
        if level != *self.edition.level {
            self.replace(Edition {
                source: self.edition.source.clone(),
                level: Arc::new(level),
            });
        }
    }

    fn replace(&mut self, edition: Edition) {
        let before = std::mem::replace(&mut self.edition, edition);
        self.undo
            .extend((!std::mem::replace(&mut self.open, true)).then_some(before));
        self.redo.clear();
        self.changed();
    }

    fn changed(&mut self) {
        self.revision += 1;
        self.selection = self
            .selection
            .filter(|item| item.position(&self.edition.level).is_some());
    }

    /// Ends the open undo step, unless a drag is still adding to it.
    pub fn seal(&mut self) {
        self.open &= self.held.is_some();
    }

    /// Makes one whole undo step.
    fn step(&mut self, edit: impl FnOnce(&mut Level)) {
        self.release();
        self.change(edit);
        self.seal();
    }

    /// Takes a text from outside, as one undo step.
    fn load(&mut self, source: Source) {
        self.release();
        self.replace(Edition::of(source));
        self.seal();
    }

    pub fn undo(&mut self) {
        self.release();
        self.redo.extend(
            self.undo
                .pop()
                .map(|earlier| std::mem::replace(&mut self.edition, earlier)),
        );
        self.changed();
    }

    pub fn redo(&mut self) {
        self.release();
        self.undo.extend(
            self.redo
                .pop()
                .map(|later| std::mem::replace(&mut self.edition, later)),
        );
        self.changed();
    }

    pub fn select_next_camera(&mut self) {
        let (count, next) = (
            self.level().cameras.len(),
            if let Some(Item::Camera(place)) = self.selection {
                place + 1
            } else {
                0
            },
        );
        self.selection = next.checked_rem(count).map(Item::Camera);
    }

    /// Turns a camera or a standing guard anticlockwise.
    pub fn turn(&mut self, item: Item, turn: impl Fn(crate::lens::Lens) -> crate::lens::Lens) {
        self.step(|level| match item {
            Item::Camera(place) => level
                .cameras
                .get_mut(place)
                .into_iter()
                .for_each(|camera| camera.lens = turn(camera.lens)),
            Item::Guard(place) => level
                .guards
                .get_mut(place)
                .into_iter()
                .for_each(|guard| guard.facing = turn(guard.lens(guard.facing)).facing),
            _ => {}
        });
    }

    pub fn turn_selection(&mut self, degrees: f64) {
        if let Some(item) = self.selection {
            self.turn(item, |lens| crate::lens::Lens {
                facing: deg(round_to(
                    (lens.facing + deg(degrees)).wrapped().degrees(),
                    1e9,
                )),
                ..lens
            });
        }
    }

    /// Moves the selection a tenth of a unit for a camera, a grid step for the rest, or a whole unit.
    pub fn nudge(&mut self, way: DVec2, snap: Snap) {
        let Some(item) = self.selection else { return };
        let step = if snap == Snap::Coarse {
            1.0
        } else if matches!(item, Item::Camera(_)) {
            0.1
        } else {
            1.0 / self.grid
        };
        self.step(|level| item.shift(level, way * step));
    }

    /// Adds something in the middle of the view, and selects it.
    pub fn add(&mut self, new: NewItem) {
        let level = self.level();
        let inside = Rect::around(level.size / 2.0, (level.size - 8.0).max(DVec2::ZERO));
        let taken: Vec<DVec2> = self
            .frame(&Findings::default(), false)
            .things
            .iter()
            .map(|thing| thing.at)
            .collect();
        // Round and outward from the middle, until it would hide nothing.
        let places = (0..40).map(|step| {
            inside.nearest(self.focus.center())
                + deg(f64::from(step) * 137.5).direction() * f64::from(step).sqrt() * 2.0
        });
        let mut places = places.map(|at| level.floor().area.nearest(at.round()));
        let solids = level.solids();
        let legs: Vec<Shape> = level
            .guards
            .iter()
            .flat_map(Guard::legs)
            .map(|(from, to)| Shape::line(from, to))
            .collect();
        let hides_nothing = |at: &DVec2| taken.iter().all(|other| other.distance(*at) > 1.5);
        let has_room = |at: &DVec2| {
            let room = Rect::around(*at, new.footprint()).into();
            hides_nothing(at) && !solids.hit(&room) && !legs.iter().any(|leg| hits(leg, &room))
        };
        let free = places
            .clone()
            .find(has_room)
            .or_else(|| places.find(hides_nothing));
        let (at, mut added) = (free.unwrap_or(inside.center().round()), None);
        self.step(|level| added = new.add_to(level, at));
        self.selection = added.or(self.selection);
    }

    pub fn duplicate(&mut self) {
        let (Some(item), mut added) = (self.selection, None) else {
            return;
        };
        self.step(|level| added = item.duplicate(level));
        self.selection = added.or(self.selection);
    }

    pub fn delete(&mut self) {
        if let Some(item) = self
            .selection
            .take_if(|item| !matches!(item, Item::Start | Item::Exit))
        {
            self.step(|level| item.delete(level));
        }
    }

    /// Moves the view, but never off the floor.
    pub fn pan(&mut self, by: DVec2) {
        self.focus = Rect::around(
            self.level().floor().area.nearest(self.focus.center() + by),
            self.focus.size(),
        );
    }

    pub fn fit(&mut self) {
        self.focus = self.level().floor().area;
    }

    /// Zooms in by `factor`, keeping `about` where it is on the screen.
    pub fn zoom(&mut self, about: DVec2, factor: f64) {
        let width = self.focus.size().max_element();
        let factor = width
            / (width / factor).clamp(
                0.5,
                (self.level().size.max_element() * 4.0).max(width).max(0.5),
            );
        self.focus = Rect::spanning(
            about + (self.focus.min() - about) / factor,
            about + (self.focus.max() - about) / factor,
        );
    }
}

#[cfg(test)]
mod tests;
