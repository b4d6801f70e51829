//! Undo and redo steps, within a bound on their memory.

use crate::collision::Tag;
use std::collections::VecDeque;

/// How one thing was, or all of them.
#[derive(Clone, Debug)]
pub(super) struct UndoStep<S> {
    pub owner: Tag,
    pub snapshot: S,
    pub bytes: usize,
}

#[derive(Clone, Debug)]
pub(super) struct UndoStack<S> {
    /// The latest is at the back.
    undo: VecDeque<UndoStep<S>>,
    redo: Vec<UndoStep<S>>,
    /// Those of the undo steps. Redo steps were once among them, so they are bounded too.
    bytes: usize,
    most_bytes: usize,
}

impl<S> UndoStack<S> {
    pub fn new(most_bytes: usize) -> Self {
        Self {
            undo: VecDeque::new(),
            redo: Vec::new(),
            bytes: 0,
            most_bytes,
        }
    }

    /// Drops the oldest steps to make room, but keeps this one however large it is.
    pub fn push_undo(&mut self, step: UndoStep<S>) {
        while self.bytes + step.bytes > self.most_bytes
            && let Some(oldest) = self.undo.pop_front()
        {
            self.bytes -= oldest.bytes;
        }
        self.bytes += step.bytes;
        self.undo.push_back(step);
    }

    pub fn pop_undo(&mut self) -> Option<UndoStep<S>> {
        let step = self.undo.pop_back()?;
        self.bytes -= step.bytes;
        Some(step)
    }

    pub fn push_redo(&mut self, step: UndoStep<S>) {
        self.redo.push(step);
    }

    pub fn pop_redo(&mut self) -> Option<UndoStep<S>> {
        self.redo.pop()
    }

    pub fn clear_redo(&mut self) {
        self.redo.clear();
    }
}
