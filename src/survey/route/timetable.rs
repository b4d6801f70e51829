//! When each place of the lattice is seen.

use super::lattice::{Lattice, Node};
use crate::survey::watch::{Watch, Window};
use std::ops::Range;

/// Each node's windows, worked out when it is first reached.
pub(super) struct Timetable<'a> {
    pub lattice: &'a Lattice,
    watch: &'a Watch,
    /// Nodes that are clear of walls and not always seen.
    pub open: Vec<bool>,
    margin: f64,

    known: Vec<Option<Range<u32>>>,
    windows: Vec<Window>,
}

impl<'a> Timetable<'a> {
    /// `margin` is extra distance to keep from all light.
    pub fn new(lattice: &'a Lattice, watch: &'a Watch, clear: &[bool], margin: f64) -> Self {
        let mut unused = Vec::new();
        let sometimes_safe = |node: Node| {
            unused.clear();
            clear[node as usize]
                && watch
                    .by_cameras(lattice.position(node), lattice.clearance(node), &mut unused)
                    .is_some()
        };
        let open = (0..lattice.len() as Node).map(sometimes_safe).collect();
        Self {
            lattice,
            watch,
            open,
            margin,
            known: vec![None; lattice.len()],
            windows: Vec::new(),
        }
    }

    pub fn windows(&mut self, node: Node) -> &[Window] {
        let range = self.known[node as usize].get_or_insert_with(|| {
            let (first, at, radius) = (
                self.windows.len() as u32,
                self.lattice.position(node),
                self.lattice.clearance(node),
            );
            self.watch.by_cameras(at, radius, &mut self.windows);
            self.watch
                .by_patrols(at, radius + self.margin, &mut self.windows);
            first..self.windows.len() as u32
        });
        &self.windows[range.start as usize..range.end as usize]
    }
}
