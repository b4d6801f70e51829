//! Where moving things will be, for pilots that shoot and dodge.

use crate::geometry::DVec2;

/// Where to aim, from the shooter, so that a shot at `speed` meets a target at `offset` that keeps
/// its `velocity`.
pub(super) fn lead(offset: DVec2, velocity: DVec2, speed: f64) -> DVec2 {
    let mut aim = offset;
    // Each round corrects the time of flight. Three are enough for a shot faster than its target.
    for _ in 0..3 {
        aim = offset + velocity * (aim.length() / speed);
    }
    aim
}

/// When and where something is nearest to the origin.
pub(super) struct Approach {
    /// In seconds; zero if it is already leaving.
    pub time: f64,
    pub miss: DVec2,
}

impl Approach {
    pub fn of(offset: DVec2, velocity: DVec2) -> Self {
        let time = (-offset.dot(velocity) / velocity.length_squared().max(1e-9)).max(0.0);
        Self {
            time,
            miss: offset + velocity * time,
        }
    }

    pub fn is_threat(&self, within_seconds: f64, within_distance: f64) -> bool {
        self.time > 0.0 && self.time < within_seconds && self.miss.length() < within_distance
    }
}
