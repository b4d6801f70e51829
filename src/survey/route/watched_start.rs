//! A level has no route if its start is watched, however open the rest of it is.

use super::grid::Node;
use super::space::{Outlook, SearchSpace};
use crate::geometry::DVec2;
use crate::survey::exposure::{Window, next_safe_interval};
use crate::survey::slice_timer::SliceTimer;
use std::collections::VecDeque;

/// A place counts as watched if it is seen within this many seconds of the start.
const HEAD_START: f64 = 0.5;

/// The fewest steps from a watched start to a place that is not. `None` if the start is not watched,
/// or everywhere is.
pub async fn nearest_unwatched_start(space: &SearchSpace) -> Option<DVec2> {
    let graph = &space.graph;
    let mut windows = Vec::new();
    if !is_watched(graph.start(), space, &mut windows) {
        return None;
    }
    let mut is_queued = vec![false; graph.node_count()];
    let mut frontier = VecDeque::from([graph.start()]);
    let mut timer = SliceTimer::for_quick_steps();
    while let Some(node) = frontier.pop_front() {
        timer.step().await;
        if !is_watched(node, space, &mut windows) {
            return Some(graph.position(node));
        }
        graph.visit_neighbours(node, |next, _| {
            if space.clear_of_walls[next.index()] && !is_queued[next.index()] {
                is_queued[next.index()] = true;
                frontier.push_back(next);
            }
        });
    }
    None
}

fn is_watched(node: Node, space: &SearchSpace, windows: &mut Vec<Window>) -> bool {
    if !space.usable[node.index()] {
        return true;
    }
    let outlook = Outlook {
        until: HEAD_START,
        ..Outlook::FULL
    };
    space.find_windows(node, outlook, windows);
    match next_safe_interval(windows, 0.0, HEAD_START) {
        Some(safe) => safe.start > 0.0 || safe.end < HEAD_START,
        None => true,
    }
}
