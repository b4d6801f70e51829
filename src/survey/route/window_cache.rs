//! The windows in which each usable node is seen, worked out when they are first asked for.

use super::grid::Node;
use super::space::{Outlook, SearchSpace};
use crate::survey::exposure::{Alarm, Window};

/// In tests of one window. About five seconds.
const MOST_WORK: usize = 1_200_000_000;
/// Testing one sample of a patrol costs as much as this many windows.
const WORK_A_SAMPLE: f64 = 15.0;
/// About 250 MB.
const MOST_WINDOWS: usize = 10_000_000;

pub struct WindowCache {
    pub outlook: Outlook,
    /// For each node, the index in `ends` of where its windows end, or 0 if they are not known.
    /// If there is an alarm, all the nodes come again for after it.
    entries: Vec<u32>,
    node_count: usize,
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
        let node_count = space.graph.node_count();
        Self {
            outlook,
            entries: vec![0; node_count * (1 + usize::from(space.has_alarm))],
            node_count,
            ends: vec![0],
            windows: Vec::new(),
            scratch: Vec::new(),
            work: 0,
            work_a_node: work_a_node(space, outlook),
        }
    }

    /// How many nodes' windows can be worked out in a few seconds.
    pub fn affordable_nodes(space: &SearchSpace) -> usize {
        MOST_WORK / work_a_node(space, space.typical_outlook()).max(1)
    }

    /// Shadows that never repeat are worked out only as far as is needed, so this may start afresh.
    pub fn look_until(&mut self, until: f64, space: &SearchSpace) {
        if !space.exposure.cameras.windows_repeat() && until != self.outlook.until {
            *self = Self::new(
                space,
                Outlook {
                    until,
                    ..self.outlook
                },
            );
        }
    }

    /// Whether it has taken all the time or memory that one attempt is worth.
    pub fn is_spent(&self) -> bool {
        self.work > MOST_WORK || self.windows.len() > MOST_WINDOWS
    }

    #[inline]
    pub fn windows_at(&mut self, node: Node, alarm: Alarm, space: &SearchSpace) -> &[Window] {
        let slot = match alarm {
            Alarm::Quiet => node.index(),
            Alarm::Sounded => self.node_count + node.index(),
        };
        if self.entries[slot] == 0 {
            self.entries[slot] = self.work_out(node, alarm, space);
        }
        let entry = self.entries[slot] as usize;
        let windows = &self.windows[self.ends[entry - 1] as usize..self.ends[entry] as usize];
        self.work += windows.len();
        windows
    }

    /// Returns the node's entry.
    fn work_out(&mut self, node: Node, alarm: Alarm, space: &SearchSpace) -> u32 {
        let outlook = Outlook {
            alarm,
            ..self.outlook
        };
        space.find_windows(node, outlook, &mut self.scratch);
        self.windows.extend(&self.scratch);
        self.ends.push(self.windows.len() as u32);
        self.work += self.work_a_node;
        self.ends.len() as u32 - 1
    }
}

fn work_a_node(space: &SearchSpace, outlook: Outlook) -> usize {
    let samples = space.exposure.patrols.samples_a_place(outlook.until);
    let shadows = space.exposure.cameras.shadows_a_place(outlook.until);
    (samples * WORK_A_SAMPLE + shadows) as usize
}
