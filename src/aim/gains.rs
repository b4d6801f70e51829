//! What one camera would add to all the rest, at each facing and at each place.
//!
//! The floor that the others leave unseen is summed along rays from the camera. A cone is a run of
//! rays, so one pass round a place prices all its facings.

use super::track::Track;
use crate::geometry::{Angle, DVec2, Sector, deg};
use crate::lens::Lens;
use crate::level::{Faces, Level};
use crate::survey::{Obstacles, SliceTimer, UnseenLine, is_unseen, unseen_lines};
use std::f64::consts::TAU;

const FOR_FACINGS: Rays = Rays {
    count: 360,
    steps: 96,
};
/// There are hundreds of places, so each is measured roughly and only the best few again.
const FOR_PLACES: Rays = Rays {
    count: 40,
    steps: 12,
};
const FOR_SHORTLIST: Rays = Rays {
    count: 120,
    steps: 32,
};
/// A ray's points take turns on so many lines across its wedge, or a shadow's edge would count
/// for all of the wedge or none.
const LINES_A_WEDGE: usize = 4;
const MOST_PLACES: usize = 300;
const SHORTLIST: usize = 20;
/// Places are no nearer together than this share of the floor's diagonal.
const CLOSEST_PLACES: f64 = 0.015;

#[derive(Clone, Copy)]
struct Rays {
    count: usize,
    /// The points tested along each.
    steps: usize,
}

/// A way to set a camera, and the area that nothing else would see, in square units.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Gain {
    pub at: DVec2,
    pub facing: Angle,
    pub area: f64,
}

impl Gain {
    pub fn best_of(gains: &[Self]) -> Option<Self> {
        let gains = gains.iter().copied();
        gains.max_by(|a, b| a.area.total_cmp(&b.area))
    }
}

/// For each whole degree from 0, where the camera stands.
pub async fn gains_by_facing(level: &Level, camera_index: usize) -> Vec<Gain> {
    let floor = UnseenFloor::without(level, camera_index).await;
    floor.gains_at(level.cameras[camera_index].at, FOR_FACINGS)
}

/// At places along the camera's rail or, if it has none, the walls. Each has its best facing.
pub async fn gains_by_place(level: &Level, camera_index: usize) -> Vec<Gain> {
    let floor = UnseenFloor::without(level, camera_index).await;
    let rail = level.cameras[camera_index].mount;
    let tracks = match rail {
        Some(rail) => vec![Track::Rail(rail)],
        None => Track::walls_of(level),
    };
    let faces = Faces::of(level);
    let mut gains = Vec::new();
    let mut timer = SliceTimer::for_slow_steps();
    for place in places_along(&tracks, level) {
        timer.step().await;
        let at = faces.camera_place(place);
        if rail.is_some() || floor.obstacles.has_room_for(at, 0.0) {
            gains.extend(Gain::best_of(&floor.gains_at(at, FOR_PLACES)));
        }
    }
    floor
        .measure_again(&mut gains, SHORTLIST, FOR_SHORTLIST)
        .await;
    floor.measure_again(&mut gains, 1, FOR_FACINGS).await;
    gains
}

fn places_along(tracks: &[Track], level: &Level) -> Vec<DVec2> {
    let length: f64 = tracks.iter().map(Track::length).sum();
    let spacing = (length / MOST_PLACES as f64).max(level.size.length() * CLOSEST_PLACES);
    let mut places = Vec::new();
    for track in tracks {
        for along in track.stops(spacing) {
            places.push(track.place(along));
        }
    }
    places.retain(|place| level.floor().area.covers(*place));
    // Every corner is a stop, so there may still be far too many.
    let stride = (places.len() / MOST_PLACES).max(1);
    places.into_iter().step_by(stride).collect()
}

/// What is left for one camera to see.
struct UnseenFloor {
    lines: Vec<UnseenLine>,
    obstacles: Obstacles,
    /// The camera's, with no more range than the floor has room for.
    lens: Lens,
}

impl UnseenFloor {
    async fn without(level: &Level, camera_index: usize) -> Self {
        let mut others = level.as_played();
        let mut lens = others.cameras.remove(camera_index).lens;
        lens.range = lens.range.min(level.size.length());
        Self {
            lines: unseen_lines(&others).await,
            obstacles: Obstacles::of(level),
            lens,
        }
    }

    /// Only the best so many. The rest are held below them, so that no rougher figure passes for the best.
    async fn measure_again(&self, gains: &mut [Gain], count: usize, rays: Rays) {
        gains.sort_by(|a, b| b.area.total_cmp(&a.area));
        let mut most = 0.0;
        let mut timer = SliceTimer::for_slow_steps();
        for gain in gains.iter_mut().take(count) {
            timer.step().await;
            *gain = Gain::best_of(&self.gains_at(gain.at, rays)).unwrap_or(*gain);
            most = gain.area.max(most);
        }
        for gain in gains.iter_mut().skip(count) {
            gain.area = gain.area.min(most.next_down().max(0.0));
        }
    }

    /// One for the facing of each ray.
    fn gains_at(&self, at: DVec2, rays: Rays) -> Vec<Gain> {
        let areas = self.areas_round(at, rays);
        let ray_degrees = 360.0 / rays.count as f64;
        let half_width = self.lens.swept(at).fov().degrees() / ray_degrees / 2.0;
        let mut gains = Vec::new();
        for middle in 0..rays.count {
            let mut area = areas[middle] * (2.0 * half_width).min(1.0);
            for offset in 1..=half_width.round() as usize {
                // A ray at the cone's edge is only partly in it.
                let share = (half_width + 0.5 - offset as f64).min(1.0);
                let left = areas[(middle + offset) % rays.count];
                let right = areas[(middle + rays.count - offset) % rays.count];
                area += share * (left + right);
            }
            let facing = deg(middle as f64 * ray_degrees);
            gains.push(Gain { at, facing, area });
        }
        gains
    }

    /// The unseen area in view, in the thin wedge about each ray.
    fn areas_round(&self, eye: DVec2, rays: Rays) -> Vec<f64> {
        let all_round = Sector::clamped(eye, self.lens.range, Angle::ZERO, Angle::FULL_TURN);
        let lit = self.obstacles.lit(&all_round);
        let wedge = TAU / rays.count as f64;
        let step_length = self.lens.range / rays.steps as f64;
        let mut areas = vec![0.0; rays.count];
        for (ray, area) in areas.iter_mut().enumerate() {
            for line in 0..LINES_A_WEDGE {
                let across = (line as f64 + 0.5) / LINES_A_WEDGE as f64 - 0.5;
                let direction = Angle::from_radians(wedge * (ray as f64 + across)).direction();
                for step in (line..rays.steps).step_by(LINES_A_WEDGE) {
                    let distance = (step as f64 + 0.5) * step_length;
                    let point = eye + direction * distance;
                    if !is_unseen(&self.lines, point) {
                        continue;
                    }
                    if !lit.reaches(point, 0.0) {
                        break;
                    }
                    *area += wedge * distance * step_length;
                }
            }
        }
        areas
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::level::Source;
    use crate::platform::run_to_end;
    use crate::survey::Coverage;

    fn vault() -> Level {
        let mut entries = crate::catalogue::Group::Stealth.entries();
        let vault = entries.find(|entry| entry.name == "stealth/vault").unwrap();
        Source::parse(vault.text.as_bytes()).unwrap().level
    }

    /// In points of the floor's percentage.
    fn error_of(gain: Gain, level: &Level, index: usize) -> f64 {
        let mut level = level.clone();
        level.cameras[index].at = gain.at;
        level.cameras[index].lens.facing = gain.facing;
        let coverage = run_to_end(Coverage::of(&level));
        (coverage.watchers[index].adds - gain.area / coverage.floor_area * 100.0).abs()
    }

    #[test]
    fn the_best_place_is_one_where_the_whole_cone_is_clear() {
        let text = "format = 2\nsize = [30, 18]\nstart = [1, 9]\nexit = [28, 16]\n\
            [[wall]]\nrect = [20, 0, 0.4, 11]\n[[wall]]\ncircle = [25, 9, 1]\n\
            [[camera]]\nat = [17, 9]\nrange = 10\nfacing = 0\nfov = 60\n";
        let level = Source::parse(text.as_bytes()).unwrap().level;
        let best = Gain::best_of(&run_to_end(gains_by_place(&level, 0))).unwrap();
        let whole_cone = TAU * 100.0 / 12.0;
        assert!((best.area - whole_cone).abs() < 0.1, "{best:?}");
    }

    #[test]
    fn an_edge_of_the_light_that_lies_along_a_ray_splits_its_wedge() {
        let text = "size = [14, 9]\nformat = 1\nstart = [1, 1]\nexit = [13, 8]\n\
            [[wall]]\nrect = [12, 0, 1, 4]\n\
            [[camera]]\nat = [14, 4]\nrange = 12\nfacing = 180\nfov = 40\n";
        let level = Source::parse(text.as_bytes()).unwrap().level;
        let gain = run_to_end(gains_by_facing(&level, 0))[180];
        let error = error_of(gain, &level, 0);
        assert!(error < 0.06, "{error}");
    }

    #[test]
    fn gains_are_what_check_says_that_the_camera_adds() {
        let level = vault();
        for index in [0, 2] {
            let mut gains = run_to_end(gains_by_facing(&level, index));
            gains = gains.into_iter().step_by(50).collect();
            gains.extend(Gain::best_of(&run_to_end(gains_by_place(&level, index))));
            for gain in gains {
                let error = error_of(gain, &level, index);
                assert!(error < 0.06, "camera {index} is {error} out at {gain:?}");
            }
        }
    }
}
