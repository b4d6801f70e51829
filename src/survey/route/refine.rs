//! Splits the cells on which the wary thief and the favoured one disagree.
//!
//! Those lie along the rims of walls and light. It starts with the ones near the favoured thief's
//! way, since that is nearly always enough to settle the matter.

use super::cell::Cell;
use super::costs::Costs;
use super::goals::MOST_LOOT;
use super::grid::Node;
use super::space::{Outlook, SearchSpace};
use super::state::Step;
use super::visits::Visits;
use super::window_cache::WindowCache;
use crate::geometry::DVec2;
use crate::survey::exposure::{Alarm, JUST_AFTER, Window, next_safe_interval};
use crate::survey::slice_timer::SliceTimer;
use std::collections::VecDeque;

/// How far from the way a round splits cells, and how small. Both are in the grid's spacings.
#[derive(Clone, Copy)]
pub struct Round {
    radius: f64,
    smallest: f64,
    doubt: Doubt,
}

impl Round {
    pub const fn new(radius: f64, smallest: f64, doubt: Doubt) -> Self {
        Self {
            radius,
            smallest,
            doubt,
        }
    }
}

/// Which cells a round splits.
#[derive(Clone, Copy)]
pub enum Doubt {
    /// Those along a rim, where only the favoured thief has room.
    Room,
    /// Those too that any look passes over, since it catches the wary thief for longer.
    Timing,
}

const ROUNDS: &[Round] = &[
    Round::new(6.0, SMALLEST_CELL, Doubt::Room),
    Round::new(48.0, SMALLEST_CELL, Doubt::Room),
    Round::new(f64::MAX, SMALLEST_CELL, Doubt::Room),
];
/// A narrow shadow leaves in doubt all the floor that it passes over, and not only a rim. So cells
/// are halved a round at a time, and are never made smallest everywhere.
const ROUNDS_AMONG_ROCKS: &[Round] = &[
    Round::new(6.0, 0.5, Doubt::Room),
    Round::new(5.0, 0.25, Doubt::Room),
    Round::new(f64::MAX, 0.5, Doubt::Room),
    Round::new(4.0, SMALLEST_CELL, Doubt::Room),
    Round::new(4.0, SMALLEST_CELL, Doubt::Room),
];
/// A way of more steps than this has too many cells along it to split them all. So some rounds come
/// first that take only this many steps, from where the wary thief falls behind.
pub const LONG_WAY: usize = 4000;
const ROUNDS_ON_A_LONG_WAY: usize = 4;
/// How many of those steps come before that place.
const STEPS_BEHIND: usize = 50;
/// The smallest cell, in spacings. That is a twentieth of the thief's radius, so a gap 1.05 times
/// its width holds a chain of centres at any angle, and one of 0.95 times holds none.
pub const SMALLEST_CELL: f64 = 1.0 / 8.0;
/// About 250 MB.
const MOST_SPLITS: usize = 200_000;
/// The wary thief has kept up with a step if it got within this many spacings of it.
const KEPT_UP: f64 = 2.0;

#[derive(Default)]
pub struct Refiner {
    local_rounds_done: usize,
    rounds_done: usize,
}

impl Refiner {
    /// Splits the same cells in both spaces. Returns whether there were any left to split.
    /// `visits` is where the wary thief got to.
    pub async fn refine(
        &mut self,
        way: &[Step],
        visits: &Visits,
        wary: &mut SearchSpace,
        favoured: &mut SearchSpace,
    ) -> bool {
        if way.len() > LONG_WAY && self.local_rounds_done < ROUNDS_ON_A_LONG_WAY {
            self.local_rounds_done += 1;
            let first = last_step_kept_up(way, wary, visits).await;
            let first = first.saturating_sub(STEPS_BEHIND);
            let part = &way[first..way.len().min(first + LONG_WAY)];
            if split_along(part, ROUNDS[0], wary, favoured).await {
                return true;
            }
        }
        let rounds = if wary.exposure.has_rocks() {
            ROUNDS_AMONG_ROCKS
        } else {
            ROUNDS
        };
        while let Some(&round) = rounds.get(self.rounds_done) {
            self.rounds_done += 1;
            if split_along(way, round, wary, favoured).await {
                return true;
            }
        }
        false
    }
}

/// Returns whether any cell was split.
async fn split_along(
    steps: &[Step],
    round: Round,
    wary: &mut SearchSpace,
    favoured: &mut SearchSpace,
) -> bool {
    let on_the_way: Vec<Node> = steps.iter().map(|step| step.node).collect();
    let mut outlook = Outlook::FULL;
    if wary.exposure.has_rocks() {
        // Shadows that come after the way has ended have no bearing on it.
        outlook.until = steps.last().map_or(0.0, |last| last.waypoint.time);
    }
    split_near(&on_the_way, round, outlook, wary, favoured).await
}

/// Returns whether any cell was split.
pub async fn split_near(
    places: &[Node],
    round: Round,
    outlook: Outlook,
    wary: &mut SearchSpace,
    favoured: &mut SearchSpace,
) -> bool {
    let radius = round.radius * wary.graph.spacing();
    let distances = Costs::distances(places, favoured, radius).await;
    let nodes = wary.graph.nodes();
    let near = nodes.filter(|&node| distances.is_reached(node)).collect();
    let first_new = Node::new(wary.graph.node_count());
    split_where_in_doubt(near, round, outlook, wary, favoured).await;
    if wary.graph.node_count() == first_new.index() {
        return false;
    }
    for space in [wary, favoured] {
        space.graph.link_points(first_new, &space.obstacles).await;
    }
    true
}

/// Splits those of `cells` that are in doubt, then those of their quarters that are, and so on.
async fn split_where_in_doubt(
    mut cells: VecDeque<Node>,
    round: Round,
    outlook: Outlook,
    wary: &mut SearchSpace,
    favoured: &mut SearchSpace,
) {
    let mut timer = SliceTimer::for_quick_steps();
    // Each cell's windows are worked out for both thieves.
    for _ in 0..WindowCache::affordable_nodes(wary) / 2 {
        timer.step().await;
        let Some(node) = cells.pop_front() else {
            return;
        };
        if wary.graph.mesh.split_count() >= MOST_SPLITS {
            return;
        }
        let cell = wary.graph.mesh.cell(node);
        if !favoured.usable[node.index()] || cell.size <= round.smallest * wary.graph.spacing() {
            continue;
        }
        if is_at_limit_of_reach(cell, wary, favoured)
            || is_safer_if_favoured(node, round.doubt, outlook, wary, favoured)
        {
            wary.split(node);
            cells.extend(favoured.split(node));
        }
    }
}

/// Whether only the favoured thief reaches some goal from a cell.
fn is_at_limit_of_reach(cell: Cell, wary: &SearchSpace, favoured: &SearchSpace) -> bool {
    (0..wary.graph.goal_count()).any(|goal| {
        let distance = cell.center.distance(wary.graph.goal_position(goal));
        let real = wary.graph.goal_reach(goal);
        distance > wary.thief.reach(cell, real) && distance <= favoured.thief.reach(cell, real)
    })
}

/// Whether a wall, a whole look or the edge of a shadow catches only the wary thief at a node.
fn is_safer_if_favoured(
    node: Node,
    doubt: Doubt,
    quiet: Outlook,
    wary: &SearchSpace,
    favoured: &SearchSpace,
) -> bool {
    if !wary.usable[node.index()] {
        return true;
    }
    let sounded = Outlook {
        alarm: Alarm::Sounded,
        ..quiet
    };
    is_seen_less_if_favoured(node, doubt, quiet, wary, favoured)
        || (wary.has_alarm && is_seen_less_if_favoured(node, doubt, sounded, wary, favoured))
}

fn is_seen_less_if_favoured(
    node: Node,
    doubt: Doubt,
    outlook: Outlook,
    wary: &SearchSpace,
    favoured: &SearchSpace,
) -> bool {
    let mut wary_windows = Vec::new();
    wary.find_windows(node, outlook, &mut wary_windows);
    if wary_windows.is_empty() {
        return false;
    }
    if matches!(doubt, Doubt::Timing) {
        return true;
    }
    let mut favoured_windows = Vec::new();
    favoured.find_windows(node, outlook, &mut favoured_windows);
    for look in &wary_windows {
        let time = look.middle();
        if !favoured_windows.iter().any(|window| window.is_open(time)) {
            return true;
        }
    }
    wary.exposure.has_rocks() && misses_a_shadow(&wary_windows, &favoured_windows, outlook.until)
}

/// Whether the wary thief has under half of some safe interval of the favoured one's.
fn misses_a_shadow(wary: &[Window], favoured: &[Window], until: f64) -> bool {
    let mut time = 0.0;
    while let Some(shadow) = next_safe_interval(favoured, time, until) {
        let shared = next_safe_interval(wary, shadow.start, shadow.end);
        let seconds = shared.map_or(0.0, |shared| shared.end - shared.start);
        let is_cut_short = shadow.start > 0.0 && shadow.end == until;
        if !is_cut_short && seconds * 2.0 < shadow.end - shadow.start {
            return true;
        }
        time = shadow.end + JUST_AFTER;
    }
    false
}

/// Where on the favoured thief's way the wary one falls behind.
pub async fn last_place_kept_up(way: &[Step], wary: &SearchSpace, visits: &Visits) -> DVec2 {
    let step = way.get(last_step_kept_up(way, wary, visits).await);
    step.map_or(wary.graph.position(wary.graph.start()), |step| {
        step.waypoint.at
    })
}

/// The index of the last step of the favoured thief's way to which the wary one kept up.
async fn last_step_kept_up(way: &[Step], wary: &SearchSpace, visits: &Visits) -> usize {
    let radius = wary.graph.spacing() * KEPT_UP;
    let mut last_kept_up = 0;
    let mut loot = 0;
    let mut timer = SliceTimer::for_slow_steps();
    for (index, step) in way.iter().enumerate().skip(1) {
        timer.step().await;
        let near = wary.graph.mesh.cells_within(step.waypoint.at, radius);
        if !near.iter().any(|&node| visits.includes(node, loot)) {
            break;
        }
        last_kept_up = index;
        if step.is_required && usize::from(loot) < MOST_LOOT {
            loot += 1;
        }
    }
    last_kept_up
}
