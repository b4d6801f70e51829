//! The times that one round of a workload gives.

use std::time::Duration;

/// One contender's mean time for the piece of work that is timed.
pub struct Timing {
    pub contender: String,
    pub mean: Duration,
}

impl Timing {
    pub fn milliseconds(&self) -> f64 {
        self.mean.as_secs_f64() * 1000.0
    }
}

pub struct Round {
    pub ours: Timing,
    /// At least one, and in the same order in every round of a workload.
    pub peers: Vec<Timing>,
}

impl Round {
    /// Gives each contender the better of its time here and its time in `other`.
    pub fn keep_best_times(&mut self, other: &Self) {
        self.ours.mean = self.ours.mean.min(other.ours.mean);
        for (best, latest) in self.peers.iter_mut().zip(&other.peers) {
            best.mean = best.mean.min(latest.mean);
        }
    }

    pub fn fastest_peer(&self) -> &Timing {
        let fastest = self.peers.iter().min_by_key(|peer| peer.mean);
        fastest.expect("every workload has a peer")
    }
}
