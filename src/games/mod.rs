//! The games. Each supplies its set-up, its steering and its reactions to hits, and has no
//! collision code of its own.

pub mod asteroids;
pub mod heist;
pub mod lockdown;
pub mod sandbox;
pub mod stealth;
pub mod tanks;

use crate::geometry::DVec2;

/// Where to aim, from the shooter, so that a shot at `speed` meets a target at `offset` that keeps
/// its `velocity`.
fn lead(offset: DVec2, velocity: DVec2, speed: f64) -> DVec2 {
    (0..3).fold(offset, |aim, _| offset + velocity * (aim.length() / speed))
}

/// When something at `offset`, moving at `velocity`, is nearest to the origin, and where it is then.
fn closest_approach(offset: DVec2, velocity: DVec2) -> (f64, DVec2) {
    let time = (-offset.dot(velocity) / velocity.length_squared().max(1e-9)).max(0.0);
    (time, offset + velocity * time)
}

#[cfg(test)]
mod soak;
