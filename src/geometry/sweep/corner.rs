//! One moving corner against one edge, or against the corner at which that edge starts.
//!
//! A face is given as its vector. Boundaries run anticlockwise, so the inside is on its left.

use super::impact::Impact;
use super::motion::Motion;
use crate::geometry::shapes::Segment;
use crate::geometry::tolerance::{are_parallel, points_left_of};
use glam::DVec2;

/// A corner and its neighbours. At the end of a segment, both neighbours are the other end.
#[derive(Clone, Copy, Debug)]
pub(super) struct Corner {
    pub previous: DVec2,
    pub at: DVec2,
    pub next: DVec2,
}

impl Corner {
    fn edge_in(&self) -> Segment {
        Segment::between(self.previous, self.at)
    }

    fn edge_out(&self) -> Segment {
        Segment::between(self.at, self.next)
    }

    fn is_concave(&self, slack: f64) -> bool {
        points_left_of(self.edge_in().vector(), self.edge_out().vector(), slack)
    }

    /// Whether this corner, laid on the line of `face`, stays on its outer side.
    fn can_rest_on(&self, face: Segment, slack: f64) -> bool {
        let face = face.vector();
        let backward = self.previous - self.at;
        let forward = self.next - self.at;
        if points_left_of(backward, face, slack) || points_left_of(forward, face, slack) {
            return false;
        }
        // A straight corner lies along the line whichever side its shape is on. If it runs the same
        // way as the face, that is the inner side.
        !(backward.dot(face) < 0.0 && forward.dot(face) > 0.0)
    }
}

/// Where `mover` strikes `target`, or the edge that runs on from it. The corner at the far end of
/// that edge is left to its own turn.
pub(super) fn corner_to_edge(mover: &Corner, target: &Corner, motion: Motion) -> Option<Impact> {
    // How far each end of the edge is to the left of the path, times the path's length.
    let start_side = motion.vector.perp_dot(target.at - mover.at);
    let end_side = motion.vector.perp_dot(target.next - mover.at);
    let on_path = motion.slack * motion.vector.length();
    if start_side.abs() <= on_path {
        corner_to_corner(mover, target, motion)
    } else if start_side > on_path && end_side < -on_path {
        corner_to_face(mover, target.edge_out(), motion)
    } else {
        None
    }
}

fn corner_to_face(mover: &Corner, face: Segment, motion: Motion) -> Option<Impact> {
    let normal = -face.normal();
    let gap = normal.dot(face.start() - mover.at);
    let time = motion.time_to_close(gap, normal.dot(motion.vector))?;
    if !mover.can_rest_on(face, motion.slack) {
        return None;
    }
    Some(Impact::new(time, mover.at + motion.vector * time, normal))
}

fn corner_to_corner(mover: &Corner, target: &Corner, motion: Motion) -> Option<Impact> {
    // The sweep the other way round finds whatever enters the mover's own notches.
    if mover.is_concave(motion.slack) {
        return None;
    }
    let length = motion.vector.length();
    let gap = motion.vector.dot(target.at - mover.at) / length;
    let time = motion.time_to_close(gap, length)?;
    let rest = Motion {
        vector: motion.vector * (1.0 - time),
        slack: motion.slack,
    };
    let block = if target.is_concave(motion.slack) {
        blocked_in_notch(mover, target, rest)?
    } else {
        blocked_at_tip(mover, target, rest)?
    };
    Some(Impact {
        tied: block.tied,
        ..Impact::new(time, target.at, block.normal)
    })
}

/// What stops a corner that has reached another.
struct Block {
    /// From the mover into the target.
    normal: DVec2,
    tied: bool,
}

/// In a notch either face can stop the mover. If both do, the one pressed harder is given.
fn blocked_in_notch(mover: &Corner, notch: &Corner, rest: Motion) -> Option<Block> {
    let mut block = None;
    let mut fastest = 0.0;
    for face in [notch.edge_in(), notch.edge_out()] {
        let normal = -face.normal();
        let speed = normal.dot(rest.vector);
        let presses = points_left_of(rest.vector, face.vector(), rest.slack);
        if presses && speed > fastest && mover.can_rest_on(face, rest.slack) {
            fastest = speed;
            block = Some(Block {
                normal,
                tied: false,
            });
        }
    }
    block
}

/// Two convex corners slip past each other along any face that separates them. So the mover is
/// stopped only if it presses into every such face.
fn blocked_at_tip(mover: &Corner, target: &Corner, rest: Motion) -> Option<Block> {
    let mut slowest: Option<Segment> = None;
    let mut tied = false;
    for face in separating_faces(mover, target, rest.slack) {
        if !points_left_of(rest.vector, face.vector(), rest.slack) {
            return None;
        }
        let Some(rival) = slowest else {
            slowest = Some(face);
            continue;
        };
        tied |= !are_parallel(face.vector(), rival.vector(), rest.slack);
        // In a tie, stop the slower axis: that keeps most of the motion.
        if face.normal().dot(-rest.vector) < rival.normal().dot(-rest.vector) {
            slowest = Some(face);
        }
    }
    Some(Block {
        normal: -slowest?.normal(),
        tied,
    })
}

/// The faces of either corner that have the other corner outside. Each is turned to have the target
/// on its left.
fn separating_faces(mover: &Corner, target: &Corner, slack: f64) -> impl Iterator<Item = Segment> {
    let of_target = [target.edge_in(), target.edge_out()]
        .into_iter()
        .filter(move |face| mover.can_rest_on(*face, slack));
    let of_mover = [mover.edge_in(), mover.edge_out()]
        .into_iter()
        .filter(move |face| target.can_rest_on(*face, slack));
    of_target.chain(of_mover.map(|face| face.reversed()))
}
