//! Cameras on their way to new aims. It is only for show.

use crate::geometry::DVec2;
use crate::level::Camera;
use glam::FloatExt;

/// The time in which a camera goes half of the way that is left, in seconds.
const HALF_LIFE: f64 = 0.09;
/// With no rail, a camera that goes further would fly through walls, so it lights up anew instead.
/// It is in world units.
const LONGEST_SLIDE: f64 = 2.0;
/// In world units, at a cone's far end. What is left of a swing cannot then be seen.
const NEAR_ENOUGH: f64 = 0.03;

pub struct Swing {
    pub cameras: Vec<Camera>,
}

impl Swing {
    pub fn advance(&mut self, targets: &[Camera], seconds: f64) {
        let share = 1.0 - 0.5_f64.powf(seconds / HALF_LIFE);
        let mut cameras = Vec::new();
        for (index, target) in targets.iter().enumerate() {
            cameras.push(between(&self.start_for(index, target), target, share));
        }
        self.cameras = cameras;
    }

    pub fn has_reached(&self, targets: &[Camera]) -> bool {
        let mut pairs = self.cameras.iter().zip(targets);
        pairs.all(|(camera, target)| far_end(camera).distance(far_end(target)) < NEAR_ENOUGH)
    }

    /// Added cameras change their order from one answer to the next, so any that is near will do.
    fn start_for(&self, index: usize, target: &Camera) -> Camera {
        let is_near = |camera: &&Camera| camera.at.distance(target.at) <= LONGEST_SLIDE;
        let same = self.cameras.get(index);
        let same = same.filter(|camera| target.mount.is_some() || is_near(camera));
        let mut unlit = *target;
        unlit.lens.range = NEAR_ENOUGH;
        *same
            .or_else(|| self.cameras.iter().find(is_near))
            .unwrap_or(&unlit)
    }
}

fn between(start: &Camera, target: &Camera, share: f64) -> Camera {
    let mut camera = *target;
    camera.at = start.at.lerp(target.at, share);
    camera.lens.facing = start.lens.facing + start.lens.facing.turn_to(target.lens.facing) * share;
    camera.lens.range = start.lens.range.lerp(target.lens.range, share);
    camera.lens.phase = start.lens.phase.lerp(target.lens.phase, share);
    camera
}

fn far_end(camera: &Camera) -> DVec2 {
    camera.at + camera.lens.facing_at(0.0).direction() * camera.lens.range
}
