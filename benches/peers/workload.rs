//! The list of workloads, with their names and goals.

use crate::round::Round;
use crate::step::Layout;
use crate::swarm::Spread;
use crate::{pass, sense, sight, step};
use anyhow::Result;

const WORKLOADS: &[Workload] = &[
    Workload::step(Layout::Bounce, 1000, 3.0),
    Workload::step(Layout::Bounce, 10_000, 3.0),
    Workload::step(Layout::Bounce, 100_000, 3.0),
    Workload::step(Layout::Dense, 10_000, 1.5),
    Workload::step(Layout::Tiles, 20, 2.0),
    Workload::step(Layout::Tiles, 200, 2.0),
    Workload::step(Layout::Tiles, 2000, 2.0),
    Workload::pass(Spread::Uniform, 1000, 2.0),
    Workload::pass(Spread::Uniform, 10_000, 3.0),
    Workload::pass(Spread::Uniform, 100_000, 3.0),
    Workload::pass(Spread::Clustered, 10_000, 3.0),
    Workload::pass(Spread::Clustered, 100_000, 3.0),
    Workload::pass(Spread::Mixed, 10_000, 2.5),
    Workload::pass(Spread::Mixed, 100_000, 2.5),
    Workload::pass(Spread::Outlier, 10_000, 2.0),
    Workload::new(Task::Sense, 15.0),
    Workload::new(Task::Sight, 5.0),
];

#[derive(Clone, Copy)]
pub enum Task {
    Step { layout: Layout, count: usize },
    Pass { spread: Spread, count: usize },
    Sense,
    Sight,
}

#[derive(Clone, Copy)]
pub struct Workload {
    pub task: Task,
    /// How many times as fast as the fastest peer we mean to be.
    pub goal: f64,
}

impl Workload {
    const fn new(task: Task, goal: f64) -> Self {
        Self { task, goal }
    }

    const fn step(layout: Layout, count: usize, goal: f64) -> Self {
        Self::new(Task::Step { layout, count }, goal)
    }

    const fn pass(spread: Spread, count: usize, goal: f64) -> Self {
        Self::new(Task::Pass { spread, count }, goal)
    }

    pub fn name(&self) -> String {
        match self.task {
            Task::Step { layout, count } => format!("step/{}/{count}", layout.name()),
            Task::Pass { spread, count } => format!("pass/{}/{count}", spread.name()),
            Task::Sense => format!("sense/{}x{}", sense::CONES, sense::POINTS),
            Task::Sight => format!("sight/{}", sight::WALLS),
        }
    }

    /// Sets the workload up afresh, and times every contender on it once.
    pub fn run_round(&self) -> Result<Round> {
        match self.task {
            Task::Step { layout, count } => step::run_round(layout, count),
            Task::Pass { spread, count } => pass::run_round(spread, count),
            Task::Sense => sense::run_round(),
            Task::Sight => sight::run_round(),
        }
    }
}

/// The workload whose name is `filter`, or else all whose names contain it.
pub fn matching(filter: &str) -> Vec<Workload> {
    let mut matches = Vec::new();
    for &workload in WORKLOADS {
        let name = workload.name();
        if name == filter {
            return vec![workload];
        }
        if name.contains(filter) {
            matches.push(workload);
        }
    }
    matches
}
