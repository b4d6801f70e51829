//! What the thief has still to fetch, and the least walking that that takes.

use super::lattice::Node;
use super::timetable::Timetable;
use crate::platform::Cancel;

/// Up to six things to fetch in any order, then a place to end.
pub(super) struct Errands {
    /// The distance from each node to each thing, and last to the end.
    fields: Vec<Vec<f32>>,
    /// `onward[have][thing]`: the shortest walk from `thing` through all not yet had, to the end.
    onward: Vec<Vec<f32>>,
}

impl Errands {
    pub const MOST: usize = 6;

    pub fn new(table: &Timetable, ports: &[usize], cancel: &Cancel) -> Self {
        let lattice = table.lattice;
        let fields: Vec<Vec<f32>> = ports
            .iter()
            .map(|port| lattice.distances(lattice.in_reach(*port), &table.open, cancel))
            .collect();
        let things = ports.len() - 1;
        let apart = |from: usize, to: usize| {
            lattice
                .in_reach(ports[from])
                .map(|node| fields[to][node as usize])
                .fold(f32::INFINITY, f32::min)
        };
        let apart: Vec<Vec<f32>> = (0..things)
            .map(|from| (0..=things).map(|to| apart(from, to)).collect())
            .collect();
        let mut onward = vec![vec![0.0; things]; 1 << things];
        for have in (0..1 << things).rev() {
            for thing in 0..things {
                let next = (0..things)
                    .filter(|next| have >> next & 1 == 0)
                    .map(|next| apart[thing][next] + onward[have | 1 << next][next]);
                onward[have][thing] = next.reduce(f32::min).unwrap_or(apart[thing][things]);
            }
        }
        Self { fields, onward }
    }

    /// How many there are to fetch. As a goal, that number is the end.
    pub fn things(&self) -> usize {
        self.fields.len() - 1
    }

    /// The shortest walk from a node to a goal.
    pub fn distance(&self, node: Node, goal: usize) -> f64 {
        self.fields[goal][node as usize].into()
    }

    /// The least distance still to walk. It is infinite if something cannot be reached.
    pub fn left(&self, node: Node, have: u8) -> f64 {
        let (things, have) = (self.things(), usize::from(have));
        let by = (0..things)
            .filter(|thing| have >> thing & 1 == 0)
            .map(|thing| self.fields[thing][node as usize] + self.onward[have | 1 << thing][thing]);
        by.reduce(f32::min)
            .unwrap_or(self.fields[things][node as usize])
            .into()
    }

    /// A bit for each thing, and for the end, that is in reach of a node.
    pub fn in_reach(&self, node: Node) -> u8 {
        (0..self.fields.len())
            .filter(|thing| self.fields[*thing][node as usize] == 0.0)
            .map(|thing| 1 << thing)
            .sum()
    }
}
