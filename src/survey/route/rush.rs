//! Can a thief who is glimpsed still finish before being caught?
//!
//! "Yes" is a run that won in the real game. "No" is light too deep for the favoured thief to cross
//! before the meter fills. Neither search is complete, so the answer may be unknown.

use super::attempt::nearest_first;
use super::grid::Node;
use super::planner::{plan, without_watchers};
use super::proof::{is_too_long_to_play, play};
use super::result::Rush;
use super::space::SearchSpace;
use super::thief::FASTEST;
use crate::games::stealth::Stealth;
use crate::level::Level;
use crate::route::Waypoint;
use crate::survey::exposure::Bias;
use crate::survey::slice_timer::SliceTimer;
use crate::time::TICK;
use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::sync::Arc;

/// Each run is tried after each of these waits at the start, in seconds, to meet other timings.
/// They fall at different points within a tick, since one tick less in the light may decide it.
const DELAYS: [f64; 10] = [
    0.0, 0.602, 1.303, 2.105, 2.807, 3.608, 4.51, 5.712, 7.413, 9.915,
];
/// A step in constant light counts as this many in the dark.
const COST_OF_LIGHT: f64 = 100.0;
/// The darkest run takes a flood of the floor for each goal, so it is not tried with more.
const MOST_GOALS: usize = 12;
/// By how many cells a crossing from centre to centre may be longer than the real one.
const SPARE_CELLS: f64 = 3.0;

pub async fn rush(level: &Level) -> Rush {
    let game = Stealth::new(Arc::new(level.clone()));
    if let Some(rush) = try_run(&game, &straight_run(&game)).await {
        return rush;
    }
    let shortest = plan(&without_watchers(level)).await;
    if let Some(rush) = try_run(&game, &shortest.path).await {
        return rush;
    }
    let wary = SearchSpace::new(level, game.thief_at(), Bias::Wary).await;
    if let Some(run) = darkest_run(&wary).await
        && let Some(rush) = try_run(&game, &run).await
    {
        return rush;
    }
    if is_light_too_deep(&game).await {
        return Rush::Impossible;
    }
    Rush::Unknown
}

/// `None` means that the thief was caught, whatever the delay.
async fn try_run(game: &Stealth, run: &[Waypoint]) -> Option<Rush> {
    if run.is_empty() || is_too_long_to_play(&game.level, run) {
        return None;
    }
    for delay in DELAYS {
        let mut delayed = run.to_vec();
        for waypoint in &mut delayed {
            waypoint.time += delay;
        }
        let played = play(game.clone(), &delayed).await;
        if played.escaped {
            let seen_at = played.first_seen_at.unwrap_or(game.thief_at());
            return Some(Rush::Possible { seen_at });
        }
    }
    None
}

/// At full speed to each loot item in turn and then the exit, with no thought for walls.
fn straight_run(game: &Stealth) -> Vec<Waypoint> {
    let level = &game.level;
    let mut last = Waypoint {
        time: 0.0,
        at: game.thief_at(),
    };
    let mut run = vec![last];
    for &goal in level.loot.iter().chain([&level.exit]) {
        last.time += last.at.distance(goal) / level.thief.speed;
        last.at = goal;
        run.push(last);
    }
    run
}

/// Through every goal by the least constant light, with a rest before each crossing but the first.
async fn darkest_run(space: &SearchSpace) -> Option<Vec<Waypoint>> {
    let graph = &space.graph;
    if graph.goal_count() > MOST_GOALS {
        return None;
    }
    let mut nodes = vec![graph.start()];
    for goal in nearest_first(graph).await {
        let from = *nodes.last()?;
        let costs = Costs::spread(from, space, |so_far, length, is_lit| {
            so_far + length * if is_lit { COST_OF_LIGHT } else { 1.0 }
        })
        .await;
        nodes.extend(costs.way_to_cheapest(&graph.nodes_in_reach(goal))?);
    }

    let mut last = Waypoint {
        time: 0.0,
        at: graph.position(graph.start()),
    };
    let mut run = vec![last];
    let mut has_been_lit = false;
    for step in nodes.windows(2) {
        let is_lit = !space.usable[step[0].index()];
        has_been_lit |= is_lit;
        if has_been_lit && !is_lit && !space.usable[step[1].index()] {
            last.time += Stealth::SECONDS_TO_CALM;
            run.push(last);
        }
        let at = graph.position(step[1]);
        // The step of no length is a stop, which has to last a tick.
        let length = at.distance(last.at);
        last.time += if length > 0.0 {
            length / space.thief.speed
        } else {
            TICK * 2.0
        };
        last.at = at;
        run.push(last);
    }
    Some(run)
}

/// Whether some goal lies beyond more constant light than can be crossed in one go.
async fn is_light_too_deep(game: &Stealth) -> bool {
    // A guard who sees the thief walks off, so only cameras are sure to keep looking.
    let level = Level {
        guards: Vec::new(),
        ..Level::clone(&game.level)
    };
    let space = SearchSpace::new(&level, game.thief_at(), Bias::Favoured).await;
    if space.graph.coarse || space.exposure.is_coarse() || level.thief.speed > FASTEST {
        return false;
    }
    let seconds = Stealth::MOST_SECONDS_SEEN + TICK * 2.0;
    let deepest = seconds * space.thief.speed + space.graph.spacing() * SPARE_CELLS;
    // The cost is the distance since the thief was last in the dark.
    let costs = Costs::spread(space.graph.start(), &space, |so_far, length, is_lit| {
        if !is_lit {
            0.0
        } else if so_far + length > deepest {
            f64::INFINITY
        } else {
            so_far + length
        }
    })
    .await;
    let reached: Vec<bool> = costs.least.iter().map(|cost| cost.is_finite()).collect();
    !space.goals_outside(&reached).await.is_empty()
}

/// The cheapest ways from one node to all that are clear of walls, lit or not.
struct Costs {
    least: Vec<f64>,
    previous: Vec<Option<Node>>,
}

impl Costs {
    /// `after_step` is given the cost so far, a step's length, and whether it ends in constant light.
    async fn spread(
        source: Node,
        space: &SearchSpace,
        after_step: impl Fn(f64, f64, bool) -> f64,
    ) -> Self {
        let mut least = vec![f64::INFINITY; space.graph.node_count()];
        let mut previous = vec![None; space.graph.node_count()];
        least[source.index()] = 0.0;
        // Cheapest first. The bits of a positive float sort as it does.
        let mut frontier = BinaryHeap::from([Reverse((0, source))]);
        let mut timer = SliceTimer::for_quick_steps();
        while let Some(Reverse((bits, node))) = frontier.pop() {
            timer.step().await;
            let so_far = f64::from_bits(bits);
            if so_far > least[node.index()] {
                continue;
            }
            space.graph.visit_neighbours(node, |next, length| {
                let cost = after_step(so_far, length, !space.usable[next.index()]);
                if space.clear_of_walls[next.index()] && cost < least[next.index()] {
                    least[next.index()] = cost;
                    previous[next.index()] = Some(node);
                    frontier.push(Reverse((cost.to_bits(), next)));
                }
            });
        }
        Self { least, previous }
    }

    /// The nodes after the source that lead to the cheapest of `targets`, if any can be reached.
    fn way_to_cheapest(&self, targets: &[Node]) -> Option<Vec<Node>> {
        let cost = |node: &Node| self.least[node.index()];
        let mut node = *targets.iter().min_by(|a, b| cost(a).total_cmp(&cost(b)))?;
        if cost(&node).is_infinite() {
            return None;
        }
        let mut way = Vec::new();
        while let Some(previous) = self.previous[node.index()] {
            way.push(node);
            node = previous;
        }
        way.reverse();
        Some(way)
    }
}
