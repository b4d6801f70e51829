//! Our collision pass and sight beside their peers, in interleaved rounds on one thread.
//!
//! `cargo bench --features peers --bench peers [FILTER]` prints a table and writes
//! `target/peers.json`. Every contender must give the same answers, or it stops.

mod pass;
mod sense;
mod sight;
mod swarm;

use std::time::{Duration, Instant};
use swarm::{Spread, Swarm};

/// A contender's best round counts, since whatever else the machine does can only add time.
const ROUNDS: usize = 7;

/// One round of one contender: its mean time a frame, and a digest of its answers.
type Round = (Duration, u64);

/// One round of every contender, each with its name. Ours comes first.
type Heat = Vec<(String, Round)>;

/// Adds up a stopwatch's laps, and a digest that the order of the pairs does not change.
#[derive(Default)]
struct Score {
    time: Duration,
    laps: u32,
    digest: u64,
}

impl Score {
    fn lap<T>(&mut self, work: impl FnOnce() -> T) -> T {
        let began = Instant::now();
        let result = std::hint::black_box(work());
        (self.time, self.laps) = (self.time + began.elapsed(), self.laps + 1);
        result
    }

    fn note(&mut self, pairs: impl Iterator<Item = (usize, usize)>) {
        for (a, b) in pairs {
            let pair =
                ((a.min(b) as u64) << 32 | a.max(b) as u64).wrapping_mul(0x9E37_79B9_7F4A_7C15);
            self.digest = self
                .digest
                .wrapping_add((pair ^ pair >> 29).wrapping_mul(u64::from(self.laps) * 2 + 1));
        }
    }

    fn round(self) -> Round {
        (self.time / self.laps, self.digest)
    }
}

struct Workload {
    name: String,
    /// How many times as fast as the fastest peer we mean to be.
    goal: f64,
    run: Box<dyn FnMut() -> Heat>,
    ours: Duration,
    fastest_peer: (Duration, String),
}

impl Workload {
    fn new(name: &str, goal: f64, run: impl FnMut() -> Heat + 'static) -> Self {
        let (ours, fastest_peer) = (Duration::MAX, (Duration::MAX, String::new()));
        Self {
            name: name.to_lowercase(),
            goal,
            run: Box::new(run),
            ours,
            fastest_peer,
        }
    }

    fn pass(spread: Spread, count: usize, goal: f64) -> Self {
        let swarm = Swarm::new(spread, count);
        Self::new(&format!("pass/{spread:?}/{count}"), goal, move || {
            pass::heat(&swarm)
        })
    }

    fn run_round(&mut self) {
        let mut heat = (self.run)().into_iter();
        let (_, (time, answers)) = heat.next().expect("ours comes first");
        self.ours = self.ours.min(time);
        for (peer, (time, digest)) in heat {
            assert_eq!(
                digest, answers,
                "{peer} gives other answers in {}",
                self.name
            );
            if time < self.fastest_peer.0 {
                self.fastest_peer = (time, peer);
            }
        }
    }
}

fn main() -> std::io::Result<()> {
    let filter = std::env::args()
        .skip(1)
        .find(|argument| !argument.starts_with('-'))
        .unwrap_or_default();
    let mut workloads = vec![
        Workload::pass(Spread::Uniform, 1000, 2.0),
        Workload::pass(Spread::Uniform, 10_000, 3.0),
        Workload::pass(Spread::Uniform, 100_000, 3.0),
        Workload::pass(Spread::Clustered, 10_000, 3.0),
        Workload::pass(Spread::Clustered, 100_000, 3.0),
        Workload::pass(Spread::Mixed, 10_000, 2.5),
        Workload::pass(Spread::Mixed, 100_000, 2.5),
        Workload::pass(Spread::Outlier, 10_000, 2.0),
        Workload::new("sense/1000x10000", 15.0, sense::heat),
        Workload::new("sight/1000", 5.0, sight::heat),
    ];
    workloads.retain(|workload| workload.name.contains(&filter));
    // Every workload gets its turn in each round, so that a busy spell spoils none of them wholly.
    for _ in 0..ROUNDS {
        workloads.iter_mut().for_each(Workload::run_round);
    }

    println!(
        "{:<22} {:>9} {:>9}  {:<16} {:>6} {:>5}",
        "workload", "ours ms", "peer ms", "fastest peer", "ratio", "goal"
    );
    let mut rows = Vec::new();
    for Workload {
        name: workload,
        goal,
        ours,
        fastest_peer: (theirs, peer),
        ..
    } in workloads
    {
        let [ours_ms, peer_ms] = [ours, theirs].map(|time| time.as_secs_f64() * 1000.0);
        println!(
            "{workload:<22} {ours_ms:>9.4} {peer_ms:>9.4}  {peer:<16} {:>5.1}× {goal:>4}×",
            peer_ms / ours_ms
        );
        rows.push(
            serde_json::json!({ "workload": workload, "ours_ms": ours_ms, "peer": peer, "peer_ms": peer_ms }),
        );
    }
    let folder = std::path::Path::new(env!("CARGO_MANIFEST_DIR")).join("target");
    std::fs::create_dir_all(&folder)?;
    std::fs::write(
        folder.join("peers.json"),
        serde_json::to_string_pretty(&rows)?,
    )
}
