//! The windows in which each usable node is seen, worked out when they are first asked for.

use super::grid::Node;
use super::space::{Outlook, SearchSpace};
use crate::survey::exposure::Window;

/// In tests of one window. About five seconds.
const MOST_WORK: usize = 1_200_000_000;
/// Testing one sample of a patrol costs as much as this many windows.
const WORK_A_SAMPLE: f64 = 15.0;
/// About 250 MB.
const MOST_WINDOWS: usize = 10_000_000;

pub struct WindowCache {
    pub outlook: Outlook,
    /// For each node, the index in `ends` of where its windows end, or 0 if they are not known.
    entries: Vec<u32>,
    /// Indices in `windows`. Each node's begin where those of the entry before end.
    ends: Vec<u32>,
    windows: Vec<Window>,
    scratch: Vec<Window>,
    /// So far, by the cache and by those who were given its windows.
    work: usize,
    work_a_node: usize,
}

impl WindowCache {
    pub fn new(space: &SearchSpace, outlook: Outlook) -> Self {
        Self {
            outlook,
            entries: vec![0; space.graph.node_count()],
            ends: vec![0],
            windows: Vec::new(),
            scratch: Vec::new(),
            work: 0,
            work_a_node: work_a_node(space, outlook),
        }
    }

    /// How many nodes' windows can be worked out in a few seconds.
    pub fn affordable_nodes(space: &SearchSpace) -> usize {
        MOST_WORK / work_a_node(space, Outlook::FULL).max(1)
    }

    /// Whether it has taken all the time or memory that one attempt is worth.
    pub fn is_spent(&self) -> bool {
        self.work > MOST_WORK || self.windows.len() > MOST_WINDOWS
    }

    #[inline]
    pub fn windows_at(&mut self, node: Node, space: &SearchSpace) -> &[Window] {
        if self.entries[node.index()] == 0 {
            self.work_out(node, space);
        }
        let entry = self.entries[node.index()] as usize;
        let windows = &self.windows[self.ends[entry - 1] as usize..self.ends[entry] as usize];
        self.work += windows.len();
        windows
    }

    fn work_out(&mut self, node: Node, space: &SearchSpace) {
        space.find_windows(node, self.outlook, &mut self.scratch);
        self.windows.extend(&self.scratch);
        self.entries[node.index()] = self.ends.len() as u32;
        self.ends.push(self.windows.len() as u32);
        self.work += self.work_a_node;
    }
}

fn work_a_node(space: &SearchSpace, outlook: Outlook) -> usize {
    (space.exposure.patrols.samples_a_place(outlook.until) * WORK_A_SAMPLE) as usize
}
