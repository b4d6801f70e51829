//! What a route search answers. The search itself is in `survey`.

use crate::geometry::DVec2;
use std::sync::Arc;

/// Whether a thief can get in and out unseen.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Verdict {
    Found,
    /// No way, at the search's grid and time horizon.
    None,
    /// Walls alone prevent it.
    Blocked,
    /// The search could not tell.
    Unknown,
}

impl Verdict {
    pub fn is_secure(self) -> bool {
        matches!(self, Self::None | Self::Blocked)
    }
}

/// The answer to a search that a scene asked for.
#[derive(Clone, Debug, PartialEq)]
pub struct RouteAnswer {
    /// That of the question.
    pub serial: u32,
    pub verdict: Verdict,
    /// Empty unless a route was found.
    pub path: Arc<[Waypoint]>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Waypoint {
    /// In seconds.
    pub time: f64,
    pub at: DVec2,
}

/// Where a walker is at `time`, with straight, even motion between waypoints.
pub fn position_at(path: &[Waypoint], time: f64) -> Option<DVec2> {
    let next = path.partition_point(|waypoint| waypoint.time <= time);
    let from = path.get(next.saturating_sub(1))?;
    match path.get(next) {
        Some(to) if to.time > from.time => {
            let fraction = (time - from.time) / (to.time - from.time);
            Some(from.at.lerp(to.at, fraction))
        }
        _ => Some(from.at),
    }
}
