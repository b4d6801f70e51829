//! What the survey, which runs in the background, has found out about the level being edited.

use crate::level::Level;
use crate::survey::{Coverage, Route, Shading, Warning};

/// The latest answers, each with the revision that it is about.
#[derive(Default)]
pub struct Findings {
    pub coverage: Option<(u32, Measured)>,
    pub route: Option<(u32, Searched)>,
    /// An arena has these warnings, and neither coverage nor a route.
    pub arena: Option<(u32, Vec<Warning>)>,
}

/// The half of a survey that needs no route. The halves are worked out side by side.
pub struct Measured {
    pub coverage: Coverage,
    pub shading: Shading,
    warnings: Vec<Warning>,
}

impl Measured {
    pub async fn of(level: &Level) -> Self {
        let coverage = Coverage::of(level).await;
        Self {
            warnings: Warning::of_layout(level, &coverage).await,
            shading: Shading::of(level).await,
            coverage,
        }
    }
}

pub struct Searched {
    pub route: Route,
    warnings: Vec<Warning>,
}

impl Searched {
    pub async fn of(level: &Level) -> Self {
        let route = Route::search_with_rush(level).await;
        Self {
            warnings: Warning::of_route(level, &route),
            route,
        }
    }
}

impl Findings {
    /// Each with the revision that it is about.
    pub fn warnings(&self) -> Vec<(u32, &Warning)> {
        let mut all = Vec::new();
        if let Some((revision, measured)) = &self.coverage {
            all.extend(measured.warnings.iter().map(|warning| (*revision, warning)));
        }
        if let Some((revision, searched)) = &self.route {
            all.extend(searched.warnings.iter().map(|warning| (*revision, warning)));
        }
        if let Some((revision, warnings)) = &self.arena {
            all.extend(warnings.iter().map(|warning| (*revision, warning)));
        }
        all
    }
}
