//! Can a thief who is glimpsed still finish before the meter fills?
//!
//! "Yes" is a run that won in the real game. "No" is light too deep for the favoured thief to cross
//! before the meter fills. Neither search is complete, so the answer may be unknown.

use super::attempt::nearest_first;
use super::costs::Costs;
use super::grid::Node;
use super::planner::{plan, without_watchers};
use super::proof::{OnSight, is_too_long_to_play, play};
use super::resolution::Resolution;
use super::result::Rush;
use super::space::SearchSpace;
use super::thief::FASTEST;
use crate::games::stealth::Stealth;
use crate::level::Level;
use crate::route::Waypoint;
use crate::survey::exposure::Bias;
use crate::time::TICK;
use std::sync::Arc;

/// Each run is tried after each of these waits at the start, in seconds, to meet other timings.
/// They fall at different points within a tick, since one tick less in the light may decide it.
const DELAYS: [f64; 10] = [
    0.0, 0.602, 1.303, 2.105, 2.807, 3.608, 4.51, 5.712, 7.413, 9.915,
];
/// A step in constant light counts as this many in the dark.
const COST_OF_LIGHT: u32 = 100;
/// The darkest run takes a flood of the floor for each goal, so it is not tried with more.
const MOST_GOALS: usize = 12;
/// By how many cells a crossing from centre to centre may be longer than the real one.
const SPARE_CELLS: f64 = 3.0;

/// `wary` is the space in which no route was found.
pub async fn rush(level: &Level, wary: &SearchSpace) -> Rush {
    let game = Stealth::until_alarm(Arc::new(level.clone()));
    if let Some(rush) = try_run(&game, &straight_run(&game)).await {
        return rush;
    }
    if is_light_too_deep(&game, wary.resolution).await {
        return Rush::Impossible;
    }
    let shortest = plan(&without_watchers(level)).await.route;
    if let Some(rush) = try_run(&game, &shortest.path).await {
        return rush;
    }
    if let Some(run) = darkest_run(wary).await
        && let Some(rush) = try_run(&game, &run).await
    {
        return rush;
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
        let played = play(game.clone(), &delayed, OnSight::PlayOn).await;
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
    let weight = |node: Node| {
        if space.usable[node.index()] {
            1
        } else {
            COST_OF_LIGHT
        }
    };
    let mut nodes = vec![graph.start()];
    for goal in nearest_first(graph).await {
        let from = *nodes.last()?;
        let costs = Costs::spread(&[from], graph, |so_far, length, next| {
            let cost = so_far.saturating_add(length.saturating_mul(weight(next)));
            space.clear_of_walls[next.index()].then_some(cost)
        })
        .await;
        let step_cost = |length, next| length * f64::from(weight(next));
        nodes.extend(costs.way_to_cheapest(&graph.nodes_in_reach(goal), graph, step_cost)?);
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
async fn is_light_too_deep(game: &Stealth, resolution: Resolution) -> bool {
    if resolution.is_coarse || game.level.thief.speed > FASTEST {
        return false;
    }
    // A guard who sees the thief walks off, so only cameras are sure to keep looking.
    let level = Level {
        guards: Vec::new(),
        ..Level::clone(&game.level)
    };
    let space = SearchSpace::new(&level, game.thief_at(), Bias::Favoured, resolution).await;
    if space.exposure.is_coarse() {
        return false;
    }
    let seconds = Stealth::MOST_SECONDS_SEEN + TICK * 2.0;
    let deepest = seconds * space.thief.speed + space.graph.spacing() * SPARE_CELLS;
    let graph = &space.graph;
    let deepest = Costs::of_length(deepest, graph);
    // The cost is the distance since the thief was last in the dark.
    let costs = Costs::spread(&[graph.start()], graph, |so_far, length, next| {
        if space.usable[next.index()] {
            return Some(0);
        }
        let depth = so_far.saturating_add(length);
        (space.clear_of_walls[next.index()] && depth <= deepest).then_some(depth)
    })
    .await;
    let reached: Vec<bool> = graph.nodes().map(|node| costs.is_reached(node)).collect();
    !space.goals_outside(&reached).await.is_empty()
}
