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
pub use warnings::Warning;

use crate::level::Level;

/// Everything that is known about a level.
#[derive(Clone, Debug)]
pub struct Survey {
    pub coverage: Coverage,
    pub shading: Shading,
    pub route: Route,
    pub warnings: Vec<Warning>,
}

impl Survey {
    pub async fn of(level: &Level) -> Self {
        let (coverage, route) = (Coverage::of(level).await, Route::search(level).await);
        let warnings = [
            Warning::of_layout(level, &coverage),
            Warning::of_route(level, &route),
        ]
        .concat();
        Self {
            warnings,
            shading: Shading::of(level).await,
            coverage,
            route,
        }
    }
}

#[cfg(test)]
mod tests;
