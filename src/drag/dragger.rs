//! The state of a drag, and the undo steps that drags and other edits leave.

use super::handle::Grip;
use super::snap::Snap;
use super::undo::{UndoStack, UndoStep};
use crate::collision::Tag;
use crate::geometry::DVec2;

/// A drag so far.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Drag {
    pub grip: Grip,
    /// Where the pointer went down, and where it is now.
    pub grabbed: DVec2,
    pub to: DVec2,
    pub snap: Snap,
}

impl Drag {
    /// Where something that was at `at` has been dragged to.
    pub fn moved(&self, at: DVec2) -> DVec2 {
        self.snap.place(at + self.to - self.grabbed)
    }
}

/// Something with grips: a world, an exhibit, or a level being edited.
pub trait Draggable {
    /// Enough to put back whatever an edit of one owner can change.
    type Snapshot: Clone;

    /// `None` if there is no such owner, or it may not be edited.
    fn snapshot(&self, owner: Tag) -> Option<Self::Snapshot>;

    fn restore(&mut self, owner: Tag, snapshot: Self::Snapshot);

    /// Roughly the memory that keeping a snapshot takes.
    fn snapshot_bytes(snapshot: &Self::Snapshot) -> usize {
        size_of_val(snapshot)
    }

    /// Each move is worked out from how things were at the `start`, so nothing drifts.
    fn drag(&mut self, start: &Self::Snapshot, drag: &Drag) -> Edit;

    /// Turns an owner by wheel notches, anticlockwise if they are positive.
    fn turn(&mut self, owner: Tag, notches: i32, snap: Snap) -> Edit;
}

/// Whether an edit did anything. One that did not leaves nothing to undo.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Edit {
    Changed,
    Unchanged,
}

#[derive(Clone, Debug)]
struct Held<S> {
    drag: Drag,
    start: S,
}

/// Whether the next change joins the latest undo step.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum StepState {
    Open,
    Closed,
}

/// Drags and edits one [`Draggable`], whose snapshots are `S`. A whole drag is one undo step.
#[derive(Clone, Debug)]
pub struct Dragger<S> {
    held: Option<Held<S>>,
    steps: UndoStack<S>,
    step_state: StepState,
    revision: u32,
}

impl<S: Clone> Dragger<S> {
    /// The oldest undo steps go once they take more than `most_bytes`.
    pub fn new(most_bytes: usize) -> Self {
        Self {
            held: None,
            steps: UndoStack::new(most_bytes),
            step_state: StepState::Closed,
            revision: 0,
        }
    }

    pub fn grip(&self) -> Option<Grip> {
        self.held.as_ref().map(|held| held.drag.grip)
    }

    /// Whether something is held, and has been changed since it was grabbed.
    pub fn is_mid_drag(&self) -> bool {
        self.held.is_some() && self.step_state == StepState::Open
    }

    /// Goes up with every change, undo and redo.
    pub fn revision(&self) -> u32 {
        self.revision
    }

    pub fn grab(&mut self, target: &impl Draggable<Snapshot = S>, grip: Grip, at: DVec2) {
        self.release();
        let drag = Drag {
            grip,
            grabbed: at,
            to: at,
            snap: Snap::Fine,
        };
        self.held = target
            .snapshot(grip.owner)
            .map(|start| Held { drag, start });
    }

    pub fn drag_to(&mut self, target: &mut impl Draggable<Snapshot = S>, to: DVec2, snap: Snap) {
        let Some(mut held) = self.held.take() else {
            return;
        };
        held.drag.to = to;
        held.drag.snap = snap;
        self.change(target, held.drag.grip.owner, |target| {
            target.drag(&held.start, &held.drag)
        });
        self.held = Some(held);
    }

    pub fn release(&mut self) {
        self.held = None;
        self.close_step();
    }

    /// Lets go, and puts back whatever the drag has changed.
    pub fn cancel(&mut self, target: &mut impl Draggable<Snapshot = S>) {
        if self.is_mid_drag()
            && let Some(step) = self.steps.pop_undo()
        {
            self.exchange(target, step);
        }
        self.release();
    }

    /// Turning what is being dragged is part of that drag.
    pub fn turn(
        &mut self,
        target: &mut impl Draggable<Snapshot = S>,
        owner: Tag,
        notches: i32,
        snap: Snap,
    ) {
        if self.grip().is_some_and(|grip| grip.owner != owner) {
            self.release();
        }
        self.close_step();
        self.change(target, owner, |target| target.turn(owner, notches, snap));
        self.close_step();
        // The drag goes on from here, or its next move would turn the thing back.
        if let Some(held) = &mut self.held
            && let Some(start) = target.snapshot(owner)
        {
            held.start = start;
            held.drag.grabbed = held.drag.to;
        }
    }

    /// Makes any edit of an owner. It joins the latest undo step until that is closed.
    pub fn change<T: Draggable<Snapshot = S>>(
        &mut self,
        target: &mut T,
        owner: Tag,
        edit: impl FnOnce(&mut T) -> Edit,
    ) {
        let Some(before) = undo_step(target, owner) else {
            return;
        };
        if edit(target) == Edit::Unchanged {
            return;
        }
        if self.step_state == StepState::Closed {
            self.steps.push_undo(before);
            self.step_state = StepState::Open;
        }
        self.steps.clear_redo();
        self.revision += 1;
    }

    /// Closes the latest undo step, unless a drag is still adding to it.
    pub fn close_step(&mut self) {
        if self.held.is_none() {
            self.step_state = StepState::Closed;
        }
    }

    pub fn undo(&mut self, target: &mut impl Draggable<Snapshot = S>) {
        self.release();
        if let Some(step) = self.steps.pop_undo()
            && let Some(undone) = self.exchange(target, step)
        {
            self.steps.push_redo(undone);
        }
    }

    pub fn redo(&mut self, target: &mut impl Draggable<Snapshot = S>) {
        self.release();
        if let Some(step) = self.steps.pop_redo()
            && let Some(redone) = self.exchange(target, step)
        {
            self.steps.push_undo(redone);
        }
    }

    /// Restores a step, and returns the one that would reverse that.
    fn exchange(
        &mut self,
        target: &mut impl Draggable<Snapshot = S>,
        step: UndoStep<S>,
    ) -> Option<UndoStep<S>> {
        let reverse = undo_step(target, step.owner)?;
        target.restore(step.owner, step.snapshot);
        self.revision += 1;
        Some(reverse)
    }
}

fn undo_step<T: Draggable>(target: &T, owner: Tag) -> Option<UndoStep<T::Snapshot>> {
    let snapshot = target.snapshot(owner)?;
    Some(UndoStep {
        owner,
        bytes: T::snapshot_bytes(&snapshot),
        snapshot,
    })
}
