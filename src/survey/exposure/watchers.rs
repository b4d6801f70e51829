//! All of a level's watchers together.

use super::bias::Bias;
use super::cameras::Cameras;
use super::look::Look;
use super::patrols::Patrols;
use super::window::{Seen, Window};
use crate::geometry::DVec2;
use crate::level::Level;
use crate::survey::obstacles::Obstacles;
use std::ops::Range;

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

    pub fn looks(&self) -> impl Iterator<Item = Look<'_>> {
        self.cameras.looks().chain(self.patrols.looks())
    }

    /// Whether any of a circle is seen at any moment of a span of time. `scratch` only saves
    /// allocating.
    pub fn sees(
        &self,
        center: DVec2,
        radius: f64,
        during: Range<f64>,
        scratch: &mut Vec<Window>,
    ) -> bool {
        scratch.clear();
        if self.cameras.add_windows(center, radius, scratch) == Seen::Always {
            return true;
        }
        self.patrols.add_windows(center, radius, &during, scratch);
        scratch.iter().any(|window| window.is_ever_open(&during))
    }
}
