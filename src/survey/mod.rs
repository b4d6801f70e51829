//! Is this level good enough? Coverage, the search for an unseen route, warnings and the plan.

mod coverage;
mod route;
mod shading;
mod svg;
mod warnings;
mod watch;

pub use coverage::Coverage;
pub use route::Route;
pub use shading::Shading;
pub use svg::plan;
pub use warnings::{Warning, warnings};

use crate::level::Level;
use crate::world::Cancel;

/// Everything that is known about a level.
#[derive(Clone, Debug)]
pub struct Survey {
    pub coverage: Coverage,
    pub shading: Shading,
    pub route: Route,
    pub warnings: Vec<Warning>,
}

impl Survey {
    pub fn of(level: &Level) -> Self {
        let (coverage, route) = (Coverage::of(level), Route::search(level, &Cancel::default()));
        Self { warnings: warnings(level, &coverage, &route), shading: Shading::of(level), coverage, route }
    }
}

#[cfg(test)]
mod tests;
