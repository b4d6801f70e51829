//! How the level is shown while it is edited.

use crate::editor::Findings;
use crate::level::{Level, Patrol};

/// In seconds, until a route is found.
const USUAL_SPAN: f64 = 10.0;

pub struct Preview {
    /// Whether sweeps and patrols are playing.
    pub is_time_running: bool,
}

impl Default for Preview {
    fn default() -> Self {
        Self {
            is_time_running: true,
        }
    }
}

/// The seconds after which time goes round: the whole route, in whole periods of the slowest
/// camera, guard or rock.
pub fn time_span(level: &Level, findings: &Findings) -> f64 {
    let mut route_seconds = USUAL_SPAN;
    if let Some((_, searched)) = &findings.route
        && let Some(last) = searched.route.path.last()
    {
        route_seconds = last.time + 1.0;
    }
    let period = longest_period(level);
    (route_seconds / period).ceil() * period
}

fn longest_period(level: &Level) -> f64 {
    let mut longest = 1.0_f64;
    for camera in &level.cameras {
        if camera.lens.sweeps() {
            longest = longest.max(camera.lens.period);
        }
    }
    for guard in &level.guards {
        longest = longest.max(Patrol::of(guard).period());
    }
    for rock in &level.rocks {
        longest = longest.max(rock.lap_seconds().unwrap_or(0.0));
    }
    longest
}
