//! A view that is drawn after the action by a spring.

use super::action::Action;
use super::stage::{Pose, Stage};
use crate::view::framing::look_ahead;
use glam::DVec3;

/// In radians a second. The spring is critically damped, and settles in about a second.
const STIFFNESS: f64 = 4.5;
/// The seconds by which such a spring trails a goal that moves steadily.
const LAG: f64 = 2.0 / STIFFNESS;
/// The lag is made up by no more than this fraction of the view, or a sudden stop would overshoot.
const MOST_LEAD: f64 = 0.3;

#[derive(Default)]
pub struct Glide {
    pose: Option<Pose>,
    /// Of the middle, and of the zoom.
    velocity: DVec3,
}

impl Glide {
    pub fn advance(&mut self, stage: &Stage, action: &Action, seconds: f64) -> Pose {
        let zoom = stage.zoom_for(action);
        let view_size = stage.view_size(zoom);
        let ahead = look_ahead(action.velocity, view_size);
        let Some(pose) = self.pose else {
            let first = stage.best_pose(action.subject, ahead, action, zoom);
            return *self.pose.insert(first);
        };
        let limit = view_size * MOST_LEAD;
        let lead = (action.velocity * LAG).clamp(-limit, limit);
        let subject = stage.space.copy_near(pose.middle, action.subject) + lead;
        let goal = stage.best_pose(subject, ahead, action, zoom);
        let moved = self.spring(pose, goal, seconds);
        *self.pose.insert(moved)
    }

    /// The exact solution, so that a step of any length is stable.
    fn spring(&mut self, from: Pose, to: Pose, seconds: f64) -> Pose {
        let goal = to.middle.extend(to.zoom);
        let offset = from.middle.extend(from.zoom) - goal;
        let decay = (-STIFFNESS * seconds).exp();
        let drift = (self.velocity + offset * STIFFNESS) * seconds;
        self.velocity = (self.velocity - drift * STIFFNESS) * decay;
        let reached = goal + (offset + drift) * decay;
        Pose {
            middle: reached.truncate(),
            zoom: reached.z,
        }
    }
}
