//! What the survey, which runs in the background, has found out about the level being edited.

use super::item::Item;
use crate::level::{Kind, Level};
use crate::survey::{
    Coverage, Headway, Interim, Planned, Route, SeenRegions, Shading, Share, Warning,
};
use std::sync::Arc;

/// The latest answers, each with the revision that it is about.
#[derive(Default)]
pub struct Findings {
    pub coverage: Option<(u32, Measured)>,
    pub route: Option<(u32, Searched)>,
    /// Where the search of the level as it now is has got to, if it is taking a while.
    pub headway: Option<Headway>,
    /// That the light can be rushed. It is worked out after the route, so as not to hold that up.
    pub rush: Option<(u32, Option<Warning>)>,
    /// An arena has these warnings, and neither coverage nor a route.
    pub arena: Option<(u32, Vec<Warning>)>,
    /// What is being worked out, once that has taken long enough to be worth saying.
    pub progress: Option<String>,
}

/// The half of a survey that needs no route. The halves are worked out side by side.
pub struct Measured {
    pub coverage: Coverage,
    pub shading: Shading,
    pub regions: SeenRegions,
    /// Whose each of the coverage's shares is.
    watchers: Vec<Item>,
    warnings: Vec<Warning>,
}

impl Measured {
    pub async fn of(level: &Level) -> Self {
        let coverage = Coverage::of(level).await;
        Self {
            warnings: Warning::of_layout(level, &coverage).await,
            shading: Shading::of(level).await,
            regions: SeenRegions::of(level).await,
            watchers: watchers_of(level),
            coverage,
        }
    }

    /// Each camera and guard that `level` has now, with what it sees. That is unknown if any has
    /// been added or removed since this was measured.
    pub fn shares(&self, level: &Level) -> Vec<(Item, Option<Share>)> {
        let watchers = watchers_of(level);
        if watchers != self.watchers {
            return watchers.into_iter().map(|item| (item, None)).collect();
        }
        let mut shares = self.coverage.watchers.iter().copied();
        watchers
            .into_iter()
            .map(|item| (item, shares.next()))
            .collect()
    }
}

fn watchers_of(level: &Level) -> Vec<Item> {
    let guards = Item::all_of(Kind::Guard, level);
    Item::all_of(Kind::Camera, level).chain(guards).collect()
}

pub struct Searched {
    pub route: Route,
    planned: Arc<Planned>,
    warnings: Vec<Warning>,
}

impl Searched {
    pub async fn of(level: &Level, interim: &Interim) -> Self {
        let planned = Planned::of(level, interim).await;
        Self {
            warnings: Warning::of_route(level, &planned.route),
            route: planned.route.clone(),
            planned: Arc::new(planned),
        }
    }

    /// `level` is the one that was searched.
    pub fn rush_warning(&self, level: Arc<Level>) -> impl Future<Output = Option<Warning>> + use<> {
        let planned = self.planned.clone();
        async move { Warning::of_rush(planned.rush(&level).await?) }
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
        if let Some((revision, Some(warning))) = &self.rush {
            all.push((*revision, warning));
        }
        if let Some((revision, warnings)) = &self.arena {
            all.extend(warnings.iter().map(|warning| (*revision, warning)));
        }
        all
    }
}
