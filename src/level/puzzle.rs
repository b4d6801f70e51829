//! What the player of a Lockdown puzzle may change. A *setting* is the level's cameras, in their
//! order, as somebody has bought, slid, turned and timed them.

use super::budget::Purchase;
use super::elements::camera::Camera;
use super::model::Level;
use crate::drag::Part;
use crate::geometry::{deg, round_to};
use crate::lens::CameraSetting;

/// In world units. A camera that is so near to its rail is on it.
pub const RAIL_TOLERANCE: f64 = 0.02;
/// Of a range that is paid for, in world units. It keeps the handles apart.
const SHORTEST_RANGE: f64 = 2.0;

impl Level {
    /// Whether a setting changes only what may be changed, and is within the budget.
    pub fn allows(&self, setting: &[Camera]) -> bool {
        let mut pairs = self.cameras.iter().zip(setting);
        setting.len() == self.cameras.len()
            && pairs.all(|(given, set)| given.may_become(set))
            && (self.budget == 0 || cost_of(setting) <= u64::from(self.budget))
    }
}

pub fn cost_of(setting: &[Camera]) -> u64 {
    setting.iter().map(Camera::cost).sum()
}

impl Camera {
    pub fn may_change(&self, part: Part) -> bool {
        match part {
            Part::Facing => true,
            Part::Position => self.mount.is_some(),
            Part::Phase => self.lens.sweeps(),
            Part::Range => self.pricing.range_price > 0,
            Part::Price => self.pricing.price > 0,
            _ => false,
        }
    }

    /// The least that its range may be sold down to.
    pub fn shortest_range(&self) -> f64 {
        SHORTEST_RANGE.min(self.lens.range)
    }

    /// What it takes from the budget.
    pub fn cost(&self) -> u64 {
        if self.pricing.is_for_sale() {
            return 0;
        }
        self.pricing.cost_at(self.lens.range)
    }

    /// As its `solution` has it, and bought. With none it is left alone.
    pub fn solved(&self) -> Self {
        let mut camera = *self;
        if let Some(solution) = self.solution {
            camera.at = solution.at;
            camera.lens.facing = solution.facing;
            camera.lens.phase = solution.phase.unwrap_or(self.lens.phase);
            camera.lens.range = solution.range.unwrap_or(self.lens.range);
            camera.pricing.purchase = Purchase::Bought;
        }
        camera
    }

    pub fn setting(&self) -> CameraSetting {
        let thousandths = |value| round_to(value, 1000.0);
        CameraSetting {
            at: self.at.map(thousandths),
            facing: deg(thousandths(self.lens.facing.degrees())),
            phase: thousandths(self.lens.phase),
            range: thousandths(self.lens.range),
            is_for_sale: self.pricing.is_for_sale(),
        }
    }

    pub fn set_to(&self, setting: &CameraSetting) -> Self {
        let mut camera = *self;
        camera.at = setting.at;
        camera.lens.facing = setting.facing;
        camera.lens.phase = setting.phase;
        camera.lens.range = setting.range;
        camera.pricing.purchase = if setting.is_for_sale {
            Purchase::ForSale
        } else {
            Purchase::Bought
        };
        camera
    }

    fn may_become(&self, set: &Self) -> bool {
        let mut allowed = *self;
        allowed.lens.facing = set.lens.facing;
        if let Some(rail) = self.mount {
            // Standing on a wall's face can take it off its rail by as much again.
            if rail.distance(set.at) > 2.0 * RAIL_TOLERANCE {
                return false;
            }
            allowed.at = set.at;
            allowed.typed_at = set.typed_at;
        }
        if self.may_change(Part::Phase) {
            allowed.lens.phase = set.lens.phase;
        }
        if self.may_change(Part::Range) {
            allowed.lens.range = set.lens.range.max(self.shortest_range());
        }
        allowed.pricing.purchase = set.pricing.purchase;
        allowed == *set
    }
}
