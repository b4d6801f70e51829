//! All the parts of a survey, worked out one after another.

use super::coverage::Coverage;
use super::route::{Interim, Planned, Route};
use super::shading::Shading;
use super::stage::Stage;
use super::warnings::Warning;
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
    /// `on_stage` is told as each stage begins.
    pub async fn of(level: &Level, on_stage: impl Fn(Stage)) -> Self {
        on_stage(Stage::Coverage);
        let coverage = Coverage::of(level).await;
        let shading = Shading::of(level).await;
        on_stage(Stage::Route);
        let planned = Planned::of(level, &Interim::default()).await;
        on_stage(Stage::Rush);
        let route = Route {
            rush: planned.rush(level).await,
            ..planned.route
        };
        on_stage(Stage::Warnings);
        let mut warnings = Warning::of_layout(level, &coverage).await;
        warnings.extend(Warning::of_route(level, &route));
        Self {
            coverage,
            shading,
            route,
            warnings,
        }
    }

    /// All that was given up to bound time and memory.
    pub fn coarsened(&self) -> Vec<String> {
        let mut coarsened = self.route.coarsened.clone();
        if self.coverage.coarse {
            coarsened.push("coverage was measured along fewer lines than usual".to_owned());
        }
        coarsened
    }
}
