//! All of a level's watchers together.

use super::alarm::Alarm;
use super::bias::Bias;
use super::bumps::add_bumps;
use super::cameras::Cameras;
use super::patrols::Patrols;
use super::shadows::cycle_of;
use super::window::{Seen, Window};
use crate::collision::Lit;
use crate::geometry::{DVec2, Shape};
use crate::level::{Level, Rock};
use crate::survey::obstacles::Obstacles;
use std::ops::Range;

pub struct Exposure {
    pub cameras: Cameras,
    pub patrols: Patrols,
    rocks: Vec<Rock>,
}

impl Exposure {
    pub async fn of(level: &Level, obstacles: &Obstacles, bias: Bias) -> Self {
        let mut rocks = level.rocks.clone();
        rocks.retain(|_| level.game.has_rocks());
        Self {
            rocks,
            cameras: Cameras::of(level, obstacles, bias).await,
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
        periods.extend(self.rocks.iter().filter_map(Rock::lap_seconds));
        periods
    }

    /// The seconds after which every place's windows repeat, if they soon do. Shadows are cut into
    /// spans that need not line up with it, so there is none among rocks.
    pub fn cycle(&self) -> Option<f64> {
        if self.has_rocks() {
            return None;
        }
        cycle_of(&self.periods())
    }

    /// The same for the places in a circle.
    pub fn cycle_within(&self, center: DVec2, radius: f64) -> Option<f64> {
        if self.has_rocks() {
            return None;
        }
        let mut periods = self.cameras.periods_within(center, radius);
        periods.extend(
            self.patrols
                .periods_over(&Shape::disc(center, radius).bounds()),
        );
        cycle_of(&periods)
    }

    pub fn has_rocks(&self) -> bool {
        !self.rocks.is_empty()
    }

    /// Adds the windows in which a guard or a rock catches a circle. Outside `during`, some may be
    /// left out.
    pub fn add_windows_of_movers(
        &self,
        center: DVec2,
        radius: f64,
        during: &Range<f64>,
        windows: &mut Vec<Window>,
    ) {
        self.patrols.add_windows(center, radius, during, windows);
        for rock in &self.rocks {
            add_bumps(rock, center, radius, windows);
        }
    }

    /// All that is ever lit. They may overlap.
    pub fn lit_regions(&self) -> impl Iterator<Item = &Lit> {
        self.cameras.lit_regions().chain(self.patrols.lit_regions())
    }

    /// Whether any of a circle is seen or touched at any moment of a span of time. `scratch` only
    /// saves allocating.
    pub fn sees(
        &self,
        center: DVec2,
        radius: f64,
        during: Range<f64>,
        alarm: Alarm,
        scratch: &mut Vec<Window>,
    ) -> bool {
        scratch.clear();
        if self
            .cameras
            .add_windows(center, radius, &during, alarm, scratch)
            == Seen::Always
        {
            return true;
        }
        self.add_windows_of_movers(center, radius, &during, scratch);
        scratch.iter().any(|window| window.is_ever_open(&during))
    }
}
