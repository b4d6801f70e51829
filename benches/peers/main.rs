//! Our collision pass and sight beside their peers, in interleaved rounds on one thread.
//!
//! `cargo bench --features peers --bench peers [FILTER]` prints a table and writes
//! `target/peers.json`. Every contender must give the same answers, or it stops.

mod pass;
mod sense;
mod sight;
mod swarm;

use std::time::{Duration, Instant};
use swarm::Spread;

const ROUNDS: usize = 5;

/// One round of one contender: its mean time a frame, and a digest of its answers.
type Round = (Duration, u64);

/// A name, and a way to run one round. Ours comes first.
type Contender<'a> = (String, Box<dyn FnMut() -> Round + 'a>);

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
            let pair = ((a.min(b) as u64) << 32 | a.max(b) as u64).wrapping_mul(0x9E37_79B9_7F4A_7C15);
            self.digest =
                self.digest.wrapping_add((pair ^ pair >> 29).wrapping_mul(u64::from(self.laps) * 2 + 1));
        }
    }

    fn round(self) -> Round {
        (self.time / self.laps, self.digest)
    }
}

/// Each contender's name and median milliseconds.
fn race(mut contenders: Vec<Contender>) -> Vec<(String, f64)> {
    let mut times = vec![Vec::new(); contenders.len()];
    for _ in 0..ROUNDS {
        let mut expected = None;
        for ((name, run), times) in contenders.iter_mut().zip(&mut times) {
            let (time, digest) = run();
            assert_eq!(*expected.get_or_insert(digest), digest, "{name} gives other answers");
            times.push(time);
        }
    }
    times.iter_mut().for_each(|times| times.sort());
    contenders
        .into_iter()
        .zip(times)
        .map(|((name, _), times)| (name, times[ROUNDS / 2].as_secs_f64() * 1000.0))
        .collect()
}

fn main() -> std::io::Result<()> {
    let filter = std::env::args().skip(1).find(|argument| !argument.starts_with('-')).unwrap_or_default();
    let pass = |spread: Spread, count, goal| {
        (
            format!("pass/{spread:?}/{count}").to_lowercase(),
            goal,
            Box::new(move || pass::race(spread, count)) as Box<dyn Fn() -> _>,
        )
    };
    let workloads = [
        pass(Spread::Uniform, 1000, 2.0),
        pass(Spread::Uniform, 10_000, 3.0),
        pass(Spread::Uniform, 100_000, 3.0),
        pass(Spread::Clustered, 10_000, 3.0),
        pass(Spread::Clustered, 100_000, 3.0),
        pass(Spread::Mixed, 10_000, 2.5),
        pass(Spread::Mixed, 100_000, 2.5),
        pass(Spread::Outlier, 10_000, 2.0),
        ("sense/1000x10000".to_owned(), 15.0, Box::new(sense::race)),
        ("sight/1000".to_owned(), 5.0, Box::new(sight::race)),
    ];
    println!(
        "{:<22} {:>9} {:>9}  {:<16} {:>6} {:>5}",
        "workload", "ours ms", "peer ms", "fastest peer", "ratio", "goal"
    );
    let mut rows = Vec::new();
    for (workload, goal, run) in workloads.iter().filter(|(workload, ..)| workload.contains(&filter)) {
        let results = run();
        let (ours_ms, (peer, peer_ms)) =
            (results[0].1, results[1..].iter().min_by(|a, b| a.1.total_cmp(&b.1)).expect("each has a peer"));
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
    std::fs::write(folder.join("peers.json"), serde_json::to_string_pretty(&rows)?)
}
