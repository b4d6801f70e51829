//! Asking the route search for the route that will teach most about a setting.

use super::sight::Walk;
use crate::geometry::deg;
use crate::level::{Camera, Level};
use crate::survey::{Route, rough_path};

/// Cones are first made this many times as long, and this many degrees wider.
const LONGER: f64 = 1.2;
const WIDER: f64 = 20.0;
/// The nimble thief's radius and speed, as multiples of the real one's.
const SMALLER: f64 = 0.75;
const FASTER: f64 = 1.1;
/// In seconds.
const LONGEST_ROUGH_PATH: f64 = 120.0;

pub enum Reply {
    Sealed,
    Route(Walk),
    /// Only a nimbler thief got through, so it may be sealed, but with no room for error.
    CloseCall(Walk),
    Unknown,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Margin {
    /// A close call is not looked into, since that can take the full search seconds.
    Wanted,
    NotNeeded,
}

pub async fn reply_to(level: &Level, cameras: &[Camera], margin: Margin) -> Reply {
    let mut tried = level.clone();
    tried.cameras = cameras.to_vec();
    tried.cameras.retain(|camera| !level.is_for_sale(camera));
    // A route that keeps well clear of the light rules out every setting near this one too.
    for level in [&with_wider_cones(&tried), &tried] {
        if let Some(walk) = quick_walk(level).await {
            return Reply::Route(walk);
        }
    }
    if margin == Margin::Wanted
        && let Some(walk) = quick_walk(&with_nimble_thief(&tried)).await
    {
        return Reply::CloseCall(walk);
    }
    let route = Route::search(&tried).await;
    if route.verdict.is_secure() {
        Reply::Sealed
    } else if route.path.is_empty() {
        Reply::Unknown
    } else {
        Reply::Route(Walk::new(level, &route.path))
    }
}

async fn quick_walk(level: &Level) -> Option<Walk> {
    let path = rough_path(level, LONGEST_ROUGH_PATH).await?;
    Some(Walk::new(level, &path))
}

fn with_wider_cones(level: &Level) -> Level {
    let mut wider = level.clone();
    for camera in &mut wider.cameras {
        camera.lens.range *= LONGER;
        camera.lens.fov = deg((camera.lens.fov.degrees() + WIDER).min(360.0));
    }
    wider
}

fn with_nimble_thief(level: &Level) -> Level {
    let mut nimble = level.clone();
    nimble.thief.radius *= SMALLER;
    nimble.thief.speed *= FASTER;
    nimble
}
