//! Taking turns with the thief.

use super::setting::Setting;
use super::stances::Choices;
use super::thief::{Margin, Reply, reply_to};
use crate::lens::CameraSetting;
use crate::level::{Awake, Camera, Faces, Game, Level, RAIL_TOLERANCE, tidy};
use crate::survey::Obstacles;
use std::sync::Arc;

/// Of all the cameras together, and of one.
const MOST_STANCES: usize = 100_000;
const MOST_STANCES_EACH: usize = 4000;
/// It gives up after so many routes, or once it has failed so often in a row to see them all.
const MOST_ROUTES: usize = 1000;
const MOST_FAILURES: usize = 8;
const STEPS_A_ROUTE: usize = 150;
/// Before it does, so many close calls are looked into.
const MOST_CLOSE_CALLS: usize = 6;

/// The level's cameras, set so that the thief has no route, if it finds a way to. It never looks at a
/// camera's `solution`. `on_try` is told of each setting that is tried.
pub async fn seal(level: &Level, on_try: impl Fn(&[Camera])) -> Option<Vec<Camera>> {
    let level = &with_cameras_on_rails(level);
    let mut setting = Setting::new(level, choices_of(level).await);
    if !setting.keep_to_budget() {
        return None;
    }
    let mut close_calls = Vec::new();
    let mut failures = 0;
    // A level that is sealed already is left alone, however narrowly.
    let mut margin = Margin::NotNeeded;
    for _ in 0..MOST_ROUTES {
        let cameras = setting.cameras();
        on_try(&cameras);
        match reply_to(level, &cameras, margin).await {
            Reply::Sealed => return Some(cameras),
            Reply::Route(walk) => {
                if !setting.add_route(&walk).await {
                    break;
                }
            }
            Reply::CloseCall(walk) => {
                close_calls.push(cameras);
                if !setting.add_route(&walk).await {
                    break;
                }
            }
            Reply::Unknown => {}
        }
        margin = Margin::Wanted;
        let has_moved_on = setting.see_every_route(STEPS_A_ROUTE).await;
        failures = if has_moved_on { 0 } else { failures + 1 };
        if failures == MOST_FAILURES {
            break;
        }
    }
    latest_that_is_sealed(level, close_calls).await
}

async fn latest_that_is_sealed(level: &Level, settings: Vec<Vec<Camera>>) -> Option<Vec<Camera>> {
    for cameras in settings.into_iter().rev().take(MOST_CLOSE_CALLS) {
        if let Reply::Sealed = reply_to(level, &cameras, Margin::NotNeeded).await {
            return Some(cameras);
        }
    }
    None
}

/// For a player, who may move even the cameras that are `locked`. It is empty if there is no way.
pub async fn seal_for_hint(mut level: Level) -> Arc<[CameraSetting]> {
    for camera in &mut level.cameras {
        camera.locked = false;
    }
    let cameras = seal(&level, |_| {}).await.unwrap_or_default();
    cameras.iter().map(Camera::setting).collect()
}

/// A puzzle starts each camera at the nearest point of its rail.
fn with_cameras_on_rails(level: &Level) -> Level {
    let faces = Faces::of(level);
    let mut played = level.clone();
    for camera in &mut played.cameras {
        if let Some(rail) = camera.mount
            && level.game == Game::Lockdown
            && !camera.locked
            && rail.distance(camera.at) > RAIL_TOLERANCE
        {
            camera.typed_at = tidy(rail.nearest(camera.at));
            camera.at = faces.camera_place(camera.typed_at);
        }
    }
    played
}

async fn choices_of(level: &Level) -> Vec<Choices> {
    let obstacles = Obstacles::of(level);
    let most = (MOST_STANCES / level.cameras.len().max(1)).min(MOST_STANCES_EACH);
    let mut choices = Vec::new();
    for (index, camera) in level.cameras.iter().enumerate() {
        // What it sees depends on the thief, and not only on the time.
        let waits_for_alarm = level.game.is_blind_spot() && camera.awake == Awake::OnAlarm;
        if !camera.locked && !waits_for_alarm {
            choices.push(Choices::new(level, index, &obstacles, most).await);
        }
    }
    choices
}
