//! The results, as a table and as `target/peers.json`.

use crate::round::Round;
use crate::workload::{Task, Workload};
use anyhow::Result;
use std::fs;
use std::path::Path;

pub struct Row {
    pub workload: Workload,
    /// Each contender's best time in any round.
    pub best: Round,
}

pub fn print_table(rows: &[Row]) {
    println!(
        "{:<22} {:>9} {:>9}  {:<16} {:>6} {:>5}  each peer, ms",
        "workload", "ours ms", "peer ms", "fastest peer", "ratio", "goal"
    );
    for row in rows {
        print_row(row);
    }
}

fn print_row(row: &Row) {
    let name = row.workload.name();
    let goal = row.workload.goal;
    let ours_ms = row.best.ours.milliseconds();
    let fastest = row.best.fastest_peer();
    let peer = &fastest.contender;
    let peer_ms = fastest.milliseconds();
    let ratio = peer_ms / ours_ms;
    print!("{name:<22} {ours_ms:>9.4} {peer_ms:>9.4}  {peer:<16} {ratio:>5.1}× {goal:>4}×");

    // Other workloads have one peer, or too many variants of a peer to fit on a line.
    if let Task::Step { .. } = row.workload.task {
        for peer in &row.best.peers {
            print!("  {} {:<8.4}", peer.contender, peer.milliseconds());
        }
    }
    println!();
}

pub fn write_json(rows: &[Row]) -> Result<()> {
    let mut entries = Vec::new();
    for row in rows {
        let fastest = row.best.fastest_peer();
        entries.push(serde_json::json!({
            "workload": row.workload.name(),
            "ours_ms": row.best.ours.milliseconds(),
            "peer": fastest.contender,
            "peer_ms": fastest.milliseconds(),
        }));
    }
    let json = serde_json::to_string_pretty(&entries)?;

    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("target");
    fs::create_dir_all(&folder)?;
    fs::write(folder.join("peers.json"), json)?;
    Ok(())
}
