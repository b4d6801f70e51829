//! Opening the exhibit on the text that `conewatch see` reads.

use super::exhibit::{Cones, MOST_CAMERAS};
use crate::geometry::{DVec2, Rect, xy};
use crate::lab::support::{Camera, ExhibitScene};
use crate::scene::Scene;
use crate::text::{Rows, Scenario};
use anyhow::{Result, ensure};

/// The paper's width over its height.
const PAPER_ASPECT: f64 = 1.5;
/// How many times larger the paper is than what lies on it.
const PAPER_MARGIN: f64 = 1.2;
/// In world units: with no cameras to give a scale, and at the very least.
const EMPTY_PAPER_HEIGHT: f64 = 16.0;
const LEAST_PAPER_HEIGHT: f64 = 1e-3;

pub fn open_scenario(text: &str) -> Result<Box<dyn Scene>> {
    let rows = Rows::new(text.as_bytes(), "the scenario".into())?;
    let mut scenario = Scenario::open(rows)?;
    let mut cameras = Vec::new();
    while let Some(cone) = scenario.next(|| Ok(()))? {
        ensure!(
            cameras.len() < MOST_CAMERAS,
            "the window shows at most {MOST_CAMERAS} cameras"
        );
        let facing = cone.facing().degrees();
        let fov = cone.fov().degrees();
        cameras.push(Camera::new(cone.apex(), cone.range(), facing, fov));
    }
    let paper = paper_round(scenario.player, &cameras);
    let exhibit = Cones::new(scenario.player, cameras, paper);
    Ok(Box::new(ExhibitScene::new(exhibit)))
}

/// Paper that holds the player and every cone.
fn paper_round(player: DVec2, cameras: &[Camera]) -> Rect {
    let mut bounds = Rect::spanning(player, player);
    for camera in cameras {
        bounds = bounds.union(&camera.sector().bounds());
    }
    let height = if cameras.is_empty() {
        EMPTY_PAPER_HEIGHT
    } else {
        let tight_height = bounds.size().y.max(bounds.size().x / PAPER_ASPECT);
        (tight_height * PAPER_MARGIN).max(LEAST_PAPER_HEIGHT)
    };
    Rect::around(bounds.center(), xy(height * PAPER_ASPECT, height))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_scenario_is_saved_as_it_was_opened() {
        let text = "10 10.5\n2\n10 0 12 90 30\n-1.25 5 10 180 90\n";
        let scene = open_scenario(text).unwrap();
        assert_eq!(scene.scenario().as_deref(), Some(text));
    }
}
