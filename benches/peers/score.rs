//! Timing a contender, and checking its answers against ours.

use crate::round::{Round, Timing};
use anyhow::{Result, ensure};
use std::hint::black_box;
use std::time::{Duration, Instant};

/// One contender's time and answers so far in a round.
pub struct Score {
    contender: String,
    elapsed: Duration,
    laps: u32,
    /// A hash of the pairs found in each lap. Their order within a lap does not change it.
    digest: u64,
}

impl Score {
    pub fn new(contender: &str) -> Self {
        Self {
            contender: contender.to_owned(),
            elapsed: Duration::ZERO,
            laps: 0,
            digest: 0,
        }
    }

    /// Times one piece of work.
    pub fn lap<T>(&mut self, work: impl FnOnce() -> T) -> T {
        let start = Instant::now();
        let result = black_box(work());
        self.elapsed += start.elapsed();
        self.laps += 1;
        result
    }

    /// Records that the last lap found this pair, either way round.
    pub fn record_pair(&mut self, first: usize, second: usize) {
        let low = first.min(second) as u64;
        let high = first.max(second) as u64;
        let product = ((low << 32) | high).wrapping_mul(0x9E37_79B9_7F4A_7C15);
        let hash = product ^ (product >> 29);
        // Odd, so that multiplying by it loses no bits.
        let lap_factor = u64::from(self.laps) * 2 + 1;
        self.digest = self.digest.wrapping_add(hash.wrapping_mul(lap_factor));
    }

    pub fn into_timing(self) -> Timing {
        Timing {
            contender: self.contender,
            mean: self.elapsed / self.laps,
        }
    }
}

/// The round that these scores make, if every peer found the pairs that we did.
pub fn compare(ours: Score, peers: Vec<Score>) -> Result<Round> {
    for peer in &peers {
        ensure!(
            peer.digest == ours.digest,
            "{} gives other answers than ours",
            peer.contender
        );
    }
    Ok(Round {
        ours: ours.into_timing(),
        peers: peers.into_iter().map(Score::into_timing).collect(),
    })
}
