//! All of a level's watchers together.

use super::bias::Bias;
use super::cameras::Cameras;
use super::patrols::Patrols;
use super::window::{Seen, Window};
use crate::geometry::DVec2;
use crate::level::Level;
use crate::survey::obstacles::Obstacles;

pub struct Exposure {
    pub cameras: Cameras,
    pub patrols: Patrols,
}

impl Exposure {
    pub async fn of(level: &Level, obstacles: &Obstacles, bias: Bias) -> Self {
        Self {
            cameras: Cameras::of(level, obstacles).await,
            patrols: Patrols::of(level, obstacles, bias).await,
        }
    }

    /// Whether some watcher is taken to see much more than it does.
    pub fn is_coarse(&self) -> bool {
        self.cameras.is_coarse() || self.patrols.is_coarse()
    }

    /// The period of everything that moves, in seconds.
    pub fn periods(&self) -> Vec<f64> {
        let mut periods = self.cameras.periods();
        periods.extend(self.patrols.periods());
        periods
    }

    /// Replaces `windows` with those in which any of a circle is seen.
    pub fn find_windows(&self, center: DVec2, radius: f64, windows: &mut Vec<Window>) -> Seen {
        windows.clear();
        if self.cameras.add_windows(center, radius, windows) == Seen::Always {
            return Seen::Always;
        }
        self.patrols.add_windows(center, radius, windows);
        Seen::OnlyInWindows
    }
}
