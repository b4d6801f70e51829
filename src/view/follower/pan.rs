//! A view that holds still for as long as it can, and then pans quickly.

use super::action::Action;
use super::stage::{Pose, Stage};
use crate::time::smoothed;

/// Of a pan across half of the view or less. Each of its frames costs a GIF a whole picture.
const PAN_SECONDS: f64 = 0.4;
/// It sets off if the subject would be at the edge in so many seconds.
const WARNING_SECONDS: f64 = 0.25;
/// It holds for at least so many seconds before it pans for anything but the subject.
const LEAST_HOLD: f64 = 1.5;
/// It goes to where the subject will be so many seconds after the pan, so that it can hold longer.
const LEAD_SECONDS: f64 = 1.5;

/// One move, with a smooth start and stop, and the hold after it.
#[derive(Clone, Copy)]
pub struct Pan {
    from: Pose,
    to: Pose,
    /// In seconds.
    length: f64,
    elapsed: f64,
}

impl Pan {
    pub fn new(from: Pose, to: Pose, length: f64) -> Self {
        Self {
            from,
            to,
            length,
            elapsed: 0.0,
        }
    }

    /// One that has just arrived.
    pub fn at(pose: Pose) -> Self {
        Self::new(pose, pose, 0.0)
    }

    pub fn advance(&mut self, seconds: f64) -> Pose {
        self.elapsed += seconds;
        if self.elapsed >= self.length {
            return self.to;
        }
        let share = smoothed(self.elapsed / self.length);
        Pose {
            middle: self.from.middle.lerp(self.to.middle, share),
            zoom: self.from.zoom + (self.to.zoom - self.from.zoom) * share,
        }
    }

    /// It is negative until the move is over.
    pub fn seconds_held(&self) -> f64 {
        self.elapsed - self.length
    }
}

#[derive(Default)]
pub struct HoldAndPan {
    pan: Option<Pan>,
}

impl HoldAndPan {
    pub fn advance(&mut self, stage: &Stage, action: &Action, seconds: f64) -> Pose {
        let pan = self.pan.get_or_insert_with(|| {
            let ahead = action.velocity * LEAD_SECONDS;
            Pan::at(stage.best_pose(action.subject, ahead, action, stage.zoom))
        });
        let pose = pan.advance(seconds);
        if pan.seconds_held() < 0.0 || action.is_in_transit {
            return pose;
        }

        let subject = stage.space.copy_near(pose.middle, action.subject);
        let on_arrival = subject + action.velocity * PAN_SECONDS;
        let ahead = action.velocity * LEAD_SECONDS;
        let goal = stage.best_pose(on_arrival, ahead, action, stage.zoom);
        let is_leaving = !stage.shows(pose, subject + action.velocity * WARNING_SECONDS);
        let misses_something = pan.seconds_held() >= LEAST_HOLD
            && worth_of(goal, stage, action) > worth_of(pose, stage, action);
        if is_leaving || misses_something {
            let half_views = (goal.middle - pose.middle) / stage.view_size(stage.zoom) * 2.0;
            let length = PAN_SECONDS * half_views.length().max(1.0).sqrt();
            *pan = Pan::new(pose, goal, length);
        }
        pose
    }
}

/// Whether it shows the partner, and then whether it shows the nearest threat.
fn worth_of(pose: Pose, stage: &Stage, action: &Action) -> [bool; 2] {
    let wanted = [action.partner, action.threats.first().copied()];
    wanted.map(|place| place.is_some_and(|place| stage.shows(pose, place)))
}
