//! Our collision step, overlap search and sight beside their peers, on one thread.
//!
//! `cargo bench --features peers --bench peers [FILTER]` prints a table and writes
//! `target/peers.json`. FILTER is the whole name of one workload, or a part of several names.
//! It stops if contenders give different answers, or if one loses a body through a wall.

mod pass;
mod random;
mod report;
mod round;
mod score;
mod sense;
mod sight;
mod step;
mod swarm;
mod workload;

use anyhow::{Context, Result, ensure};
use report::Row;
use round::Round;
use workload::Workload;

/// A contender's best round counts, since whatever else the machine does can only add time.
const ROUNDS: usize = 7;

fn main() -> Result<()> {
    let filter = filter_argument();
    let workloads = workload::matching(&filter);
    ensure!(!workloads.is_empty(), "no workload is named like {filter}");

    let rows = measure(workloads)?;
    report::print_table(&rows);
    report::write_json(&rows)
}

/// The first argument that is not a flag, since Cargo passes `--bench`.
fn filter_argument() -> String {
    let mut arguments = std::env::args().skip(1);
    let filter = arguments.find(|argument| !argument.starts_with('-'));
    filter.unwrap_or_default()
}

/// Every workload gets its turn in each round, so that a busy spell spoils none of them wholly.
fn measure(workloads: Vec<Workload>) -> Result<Vec<Row>> {
    let mut rows = Vec::new();
    for workload in workloads {
        let best = run_round(&workload)?;
        rows.push(Row { workload, best });
    }
    for _ in 1..ROUNDS {
        for row in &mut rows {
            let round = run_round(&row.workload)?;
            row.best.keep_best_times(&round);
        }
    }
    Ok(rows)
}

fn run_round(workload: &Workload) -> Result<Round> {
    let round = workload.run_round();
    round.with_context(|| format!("{} failed", workload.name()))
}
