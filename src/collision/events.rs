//! What began and ended between tagged bodies.

use super::body::{Body, Tag};

/// A change between two [tagged](Body::tagged) bodies, the lower tag first.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Event {
    /// They struck or overlapped in this step, and had not in the one before.
    Began(Tag, Tag),
    /// They did in the step before, and do not now. One of them may be gone.
    Ended(Tag, Tag),
}

#[derive(Clone, Debug, Default)]
pub(super) struct EventLog {
    /// The pairs that hit in this step so far, and in the one before.
    hitting: Vec<(Tag, Tag)>,
    hit_before: Vec<(Tag, Tag)>,
    events: Vec<Event>,
}

impl EventLog {
    #[inline]
    pub fn note_hit(&mut self, a: &Body, b: &Body) {
        if let Some(a) = a.tag()
            && let Some(b) = b.tag()
        {
            self.hitting.push((a.min(b), a.max(b)));
        }
    }

    /// Turns the hits noted since the last step ended into events.
    pub fn end_step(&mut self) {
        self.hitting.sort_unstable();
        self.hitting.dedup();
        self.events.clear();
        for &(a, b) in &self.hit_before {
            if self.hitting.binary_search(&(a, b)).is_err() {
                self.events.push(Event::Ended(a, b));
            }
        }
        for &(a, b) in &self.hitting {
            if self.hit_before.binary_search(&(a, b)).is_err() {
                self.events.push(Event::Began(a, b));
            }
        }
        self.hit_before.clear();
        self.hit_before.append(&mut self.hitting);
    }

    pub fn events(&self) -> &[Event] {
        &self.events
    }
}
