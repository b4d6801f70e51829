//! The cones of a level's watchers, before walls cut them. Its watchers are its cameras and then
//! its guards, and are numbered in that order.

use crate::geometry::Sector;
use crate::level::{Awake, Camera, Guard, Level, Patrol};

/// Seconds between the poses of a patrol that count as seen.
const POSE_STEP: f64 = 0.1;
/// For all guards together. Past it, the poses are further apart.
const MOST_POSES: f64 = 4000.0;
/// What a guard ever sees does not depend on its pace, so it is taken to pause for no more seconds
/// than this, and to walk no slower. That leaves the poses for its walks and turns.
const LONGEST_PAUSE: f64 = 10.0;
const SLOWEST_SPEED: f64 = 0.25;

pub struct WatcherCone {
    pub watcher: usize,
    pub cone: Sector,
}

/// The cone at time 0 of each watcher that is awake.
pub fn cones_at_start(level: &Level) -> Vec<Sector> {
    let mut cones = Vec::new();
    for camera in &level.cameras {
        if !sleeps(camera, level) {
            cones.push(camera.lens.sector(camera.at, 0.0));
        }
    }
    for guard in &level.guards {
        cones.push(guard_cone(guard, &Patrol::of(guard), 0.0));
    }
    cones
}

/// Whether it sees nothing at first: until Blind Spot's alarm, or until it is bought in Lockdown.
pub fn sleeps(camera: &Camera, level: &Level) -> bool {
    level.is_for_sale(camera) || (level.game.is_blind_spot() && camera.awake == Awake::OnAlarm)
}

/// Whether all that is ever seen is seen all the time.
pub fn is_light_steady(level: &Level) -> bool {
    let is_steady = |camera: &Camera| !camera.lens.sweeps() && !sleeps(camera, level);
    level.guards.is_empty() && level.cameras.iter().all(is_steady)
}

/// All that is ever looked at: each camera's whole sweep, and many poses of each guard.
pub fn cones_ever(level: &Level) -> Vec<WatcherCone> {
    let mut cones = Vec::new();
    for (watcher, camera) in level.cameras.iter().enumerate() {
        let cone = camera.lens.swept(camera.at);
        cones.push(WatcherCone { watcher, cone });
    }

    let patrols: Vec<Patrol> = level.guards.iter().map(brisk_patrol).collect();
    let total_seconds: f64 = patrols.iter().map(Patrol::period).sum();
    let step = POSE_STEP.max(total_seconds / MOST_POSES);
    for (index, patrol) in patrols.iter().enumerate() {
        let watcher = level.cameras.len() + index;
        let last_pose = (patrol.period() / step) as u32;
        for pose in 0..=last_pose {
            let cone = guard_cone(&level.guards[index], patrol, f64::from(pose) * step);
            cones.push(WatcherCone { watcher, cone });
        }
    }
    cones
}

fn brisk_patrol(guard: &Guard) -> Patrol {
    Patrol::of(&Guard {
        pause: guard.pause.min(LONGEST_PAUSE),
        speed: guard.speed.max(SLOWEST_SPEED),
        ..guard.clone()
    })
}

fn guard_cone(guard: &Guard, patrol: &Patrol, time: f64) -> Sector {
    let (at, facing) = patrol.pose(time);
    guard.lens(facing).sector(at, 0.0)
}
