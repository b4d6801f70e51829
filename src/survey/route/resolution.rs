//! How fine a grid a level gets.

use crate::geometry::DVec2;
use crate::level::{Level, REACH};

/// The spacing, in thief's radii. With the margin that each node keeps, a gap 1.25 times the
/// thief's width always holds a chain of nodes, at any angle; at 0.43 it may not.
const SPACING: f64 = 0.4;
/// Enough for a 640 × 640 floor and the usual thief.
const MOST_NODES: f64 = 16_200_000.0;
/// Each goal needs its distance from every node.
const MOST_NODES_TIMES_GOALS: f64 = 114_000_000.0;
/// Each node needs asking of every cone over it.
const MOST_NODES_TIMES_CONES: f64 = 2.4e8;
/// A grid with more than this share of the most nodes is slow enough to try a coarse one first.
const SLOW_SHARE: f64 = 1.0 / 6.0;
/// The share of the most nodes that a coarse grid has.
const COARSE_SHARE: f64 = 1.0 / 18.0;

#[derive(Clone, Copy)]
pub struct Resolution {
    /// In world units.
    pub spacing: f64,
    /// It is wider than [`SPACING`] asks, so it can find a route but cannot rule one out.
    pub is_coarse: bool,
}

impl Resolution {
    /// The finest that can be afforded.
    pub fn finest(level: &Level) -> Self {
        if share_of_most_nodes(level) > 1.0 {
            return Self::coarse(level);
        }
        Self {
            spacing: fine_spacing(level),
            is_coarse: false,
        }
    }

    /// A coarser one, if the finest is slow and most routes do not need it.
    pub fn worth_trying_first(level: &Level) -> Option<Self> {
        let is_slow = (SLOW_SHARE..=1.0).contains(&share_of_most_nodes(level));
        is_slow.then(|| Self::coarse(level))
    }

    fn coarse(level: &Level) -> Self {
        let spacing = spacing_for(level.size, most_nodes(level) * COARSE_SHARE);
        Self {
            spacing: spacing.max(fine_spacing(level)),
            is_coarse: true,
        }
    }
}

fn fine_spacing(level: &Level) -> f64 {
    level.thief.radius.min(REACH) * SPACING
}

/// What the fine grid would take.
fn share_of_most_nodes(level: &Level) -> f64 {
    (level.size / fine_spacing(level) + 1.0).element_product() / most_nodes(level)
}

/// The most nodes that can be afforded on this level.
fn most_nodes(level: &Level) -> f64 {
    let mut area_under_cones = 0.0;
    for camera in &level.cameras {
        let size = camera.lens.swept(camera.at).bounds().size();
        area_under_cones += size.min(level.size).element_product();
    }
    let cones_a_node = area_under_cones / level.size.element_product();
    let goals = (level.loot.len() + 1) as f64;
    MOST_NODES
        .min(MOST_NODES_TIMES_GOALS / goals)
        .min(MOST_NODES_TIMES_CONES / cones_a_node.max(1.0))
}

/// A spacing that gives about so many nodes, even on a long, thin floor.
fn spacing_for(floor: DVec2, nodes: f64) -> f64 {
    let by_area = (floor.element_product() / nodes).sqrt();
    let by_length = floor.max_element() / nodes * 2.0;
    by_area.max(by_length)
}
