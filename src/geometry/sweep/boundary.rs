//! A segment, rect or polygon as a loop of corners.

use super::corner::Corner;
use crate::geometry::form::Form;
use crate::geometry::ring::Ring;
use crate::geometry::shapes::{Rect, Segment};
use glam::DVec2;
use std::ops::Range;

/// How many neighbouring edges share one test of bounds. Fewer means more groups to test, and more
/// means more edges in each group that passes.
const GROUP_SIZE: usize = 32;

/// A closed loop, anticlockwise. A segment's runs out along one side and back along the other.
#[derive(Clone, Copy, Debug)]
pub(super) enum Boundary<'a> {
    Line(Segment),
    Ring(Ring<'a>),
}

impl<'a> Boundary<'a> {
    /// `None` for a disc.
    pub fn of(form: Form<'a>) -> Option<Self> {
        match form {
            Form::Disc { .. } => None,
            Form::Line(line) => Some(Self::Line(line)),
            Form::Ring(ring) => Some(Self::Ring(ring)),
        }
    }

    /// The number of corners, and so of edges.
    pub fn len(&self) -> usize {
        match self {
            Self::Line(_) => 2,
            Self::Ring(ring) => ring.len(),
        }
    }

    pub fn point(&self, index: usize) -> DVec2 {
        match self {
            Self::Line(line) => [line.start(), line.end()][index],
            Self::Ring(ring) => ring.corner(index),
        }
    }

    /// The edge that starts at a corner.
    pub fn edge(&self, index: usize) -> Segment {
        let next = if index + 1 == self.len() {
            0
        } else {
            index + 1
        };
        Segment::between(self.point(index), self.point(next))
    }

    pub fn corner(&self, index: usize) -> Corner {
        let previous = if index == 0 { self.len() } else { index } - 1;
        let edge = self.edge(index);
        Corner {
            previous: self.point(previous),
            at: edge.start(),
            next: edge.end(),
        }
    }

    /// The indices of the edges, in groups of neighbours.
    pub fn groups(&self) -> impl Iterator<Item = Range<usize>> {
        let count = self.len();
        (0..count)
            .step_by(GROUP_SIZE)
            .map(move |start| start..count.min(start + GROUP_SIZE))
    }

    /// Every end of the edges in a group.
    pub fn points_of(&self, group: &Range<usize>) -> impl Iterator<Item = DVec2> {
        let last = self.edge(group.end - 1).end();
        group.clone().map(|index| self.point(index)).chain([last])
    }

    /// Whether the shapes overlap or nearly touch. For big polygons it is far quicker than `hits`.
    pub fn is_near(&self, other: &Self, distance: f64) -> bool {
        for group in self.groups() {
            let bounds = Rect::holding(self.points_of(&group)).grown(distance);
            for index in 0..other.len() {
                let edge = other.edge(index);
                if bounds.meets(&edge.bounds()) && self.group_is_near(&group, edge, distance) {
                    return true;
                }
            }
        }
        self.encloses(other.point(0)) || other.encloses(self.point(0))
    }

    fn group_is_near(&self, group: &Range<usize>, other: Segment, distance: f64) -> bool {
        let bounds = other.bounds().grown(distance);
        for index in group.clone() {
            let edge = self.edge(index);
            if bounds.meets(&edge.bounds()) && edge.gap(&other, 0.0).distance <= distance {
                return true;
            }
        }
        false
    }

    fn encloses(&self, point: DVec2) -> bool {
        match self {
            Self::Line(_) => false,
            Self::Ring(ring) => ring.bounds().covers(point) && ring.nearest(point).distance < 0.0,
        }
    }
}
