//! Where a search got to, and with how much loot.

use super::grid::Node;

#[derive(Clone, Default)]
pub struct Visits {
    /// For each node, one more than the most loot that was brought there. 0 is for no visit.
    marks: Vec<u8>,
}

impl Visits {
    pub fn none(node_count: usize) -> Self {
        let marks = vec![0; node_count];
        Self { marks }
    }

    /// For a flood fill, which takes no account of loot.
    pub fn with_any_loot(reached: &[bool]) -> Self {
        let mut marks = Vec::new();
        for &is_reached in reached {
            marks.push(if is_reached { u8::MAX } else { 0 });
        }
        Self { marks }
    }

    pub fn add(&mut self, node: Node, loot: u8) {
        self.marks[node.index()] = loot + 1;
    }

    /// Whether the node was visited with at least this much loot.
    #[inline]
    pub fn includes(&self, node: Node, loot: u8) -> bool {
        let mark = self.marks.get(node.index());
        mark.is_some_and(|&mark| mark > loot)
    }
}
