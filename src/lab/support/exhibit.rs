//! What each exhibit says about itself.

use super::diagram::Diagram;
use crate::collision::Tag;
use crate::drag::{Drag, Edit, Snap};
use crate::frame::{Control, Counts, Floor, Ground};
use crate::geometry::{DVec2, Shape, hits, xy};
use crate::input::{Buttons, Input};
use crate::scene::{ScriptAction, StateHasher};

/// The size of the squared paper that most exhibits lie on, in world units.
const PAPER_SIZE: DVec2 = xy(24.0, 16.0);

/// One screen of the lab. Its rules come first, and make no words or pictures.
pub trait Exhibit: Clone + Send + Sync + 'static {
    const TITLE: &str;
    /// Two sentences on what to try.
    const ADVICE: &str;

    // The rules.

    /// The pointer cannot drag anything off it.
    fn floor(&self) -> Floor {
        Floor::new(PAPER_SIZE, Ground::Paper)
    }

    /// `start` is the exhibit as it was when the drag began.
    fn drag(&mut self, start: &Self, drag: &Drag);

    /// Turns something by wheel notches, anticlockwise if they are positive.
    fn turn(&mut self, _owner: Tag, _notches: i32, _snap: Snap) -> Edit {
        Edit::Unchanged
    }

    /// `control` is an index into [`controls`](Self::controls). `setting` is a slider's
    /// thousandths, or the index of a button.
    fn set(&mut self, _control: u8, _setting: u32) {}

    fn tick(&mut self, _input: &Input) -> Edit {
        Edit::Unchanged
    }

    /// Runs instead of a tick after an edit made while paused, to renew any results that are kept.
    fn sense(&mut self) {}

    /// The shapes that it tests against each other. Each hit is marked.
    fn tested_pairs(&self) -> Vec<TestedPair> {
        Vec::new()
    }

    /// What its cones see.
    fn seen_pairs(&self) -> Vec<SeenPair> {
        Vec::new()
    }

    /// See [`Scene::hash_state`](crate::scene::Scene::hash_state).
    fn hash_state(&self, hasher: &mut StateHasher);

    // What is shown, when somebody looks.

    fn show(&self, diagram: &mut Diagram);

    fn controls(&self) -> Vec<Control> {
        Vec::new()
    }

    fn counts(&self) -> Counts {
        let mut counts = Counts::default();
        for pair in self.tested_pairs() {
            counts.tests += 1;
            if pair.is_hit() {
                counts.hits += 1;
            }
        }
        counts
    }

    // The demonstration.

    /// It repeats for ever.
    fn demonstration(&self) -> Vec<ScriptAction>;

    /// What the demonstration holds down now.
    fn demonstration_buttons(&self) -> Buttons {
        Buttons::default()
    }

    // Keeping it.

    /// Roughly the bytes that a copy takes, with its frame.
    fn memory_bytes(&self) -> usize {
        64 * 1024
    }

    /// The exhibit as text that `conewatch see` reads, if it has such a form.
    fn scenario(&self) -> Option<String> {
        None
    }
}

/// Two shapes to test, and the things that they belong to.
pub struct TestedPair {
    pub tags: [Tag; 2],
    pub shapes: [Shape; 2],
}

impl TestedPair {
    pub fn is_hit(&self) -> bool {
        let [first, second] = &self.shapes;
        hits(first, second)
    }
}

/// A thing that is in another's cone.
pub struct SeenPair {
    pub viewer: Tag,
    pub target: Tag,
}
