//! For each wrong method, cameras that show it failing.

use super::method::{Method, PreparedCone};
use crate::geometry::{DVec2, Rect, deg, xy};
use crate::lab::support::Camera;

/// Where the player stands in every preset but the seam's.
pub const PRESET_PLAYER: DVec2 = xy(10.0, 10.0);

pub const SEAM_CAMERA: Camera = Camera::new(DVec2::ZERO, 5.2, 340.0, 100.0);
/// At a bearing of 20° from that.
pub const SEAM_PLAYER: DVec2 = xy(3.95, 1.44);

pub fn player_for(method: Method) -> DVec2 {
    if method == Method::Difference {
        SEAM_PLAYER
    } else {
        PRESET_PLAYER
    }
}

pub fn paper_for(method: Method) -> Rect {
    if method == Method::Difference {
        // The axis of angles goes under the camera.
        Rect::around(SEAM_CAMERA.at - xy(0.0, 5.2), xy(26.0, 22.0))
    } else {
        Rect::spanning(xy(-7.0, -3.0), xy(24.5, 18.0))
    }
}

/// The exact method never fails, so it is given those of atan2.
pub fn cameras_that_fail(method: Method) -> Vec<Camera> {
    match method {
        Method::Exact | Method::Atan2 => vec![
            Camera::new(xy(10.0, 0.0), 12.0, 90.0, 30.0),
            Camera::new(xy(10.0, 5.0), 10.0, 180.0, 90.0),
            Camera::new(xy(10.0, 16.0), 8.0, 270.0, 120.0),
        ],
        Method::Acos => {
            let mut cameras = vec![Camera::new(PRESET_PLAYER, 7.0, 330.0, 60.0)];
            if let Some(camera) = camera_whose_cosine_rounds_up() {
                cameras.push(camera);
            }
            cameras
        }
        Method::HalfPlanes => vec![Camera::new(xy(10.0, 6.0), 6.5, 0.0, 270.0)],
        Method::Triangle => vec![Camera::new(xy(10.0, 2.0), 10.0, 90.0, 110.0)],
        Method::Difference => vec![SEAM_CAMERA],
    }
}

/// With the player dead ahead, rounding takes the cosine just over 1 for some facings.
fn camera_whose_cosine_rounds_up() -> Option<Camera> {
    for facing in 20..90 {
        let facing = f64::from(facing);
        let at = PRESET_PLAYER - deg(facing).direction() * 7.0;
        let camera = Camera::new(at, 9.0, facing, 50.0);
        if PreparedCone::new(camera.sector()).cosine(PRESET_PLAYER) > 1.0 {
            return Some(camera);
        }
    }
    None
}

#[cfg(test)]
mod tests {
    use super::*;

    /// What a method says of each camera in a preset.
    fn answers(preset: Method, method: Method) -> Vec<bool> {
        let mut answers = Vec::new();
        for camera in cameras_that_fail(preset) {
            answers.push(PreparedCone::new(camera.sector()).sees(method, player_for(preset)));
        }
        answers
    }

    #[test]
    fn atan2_fails_at_270_degrees() {
        assert_eq!(answers(Method::Atan2, Method::Exact), [true, false, true]);
        assert_eq!(answers(Method::Atan2, Method::Atan2), [true, false, false]);
    }

    #[test]
    fn acos_gives_nan_at_the_apex_and_dead_ahead() {
        assert_eq!(answers(Method::Acos, Method::Exact), [true, true]);
        assert_eq!(answers(Method::Acos, Method::Acos), [false, false]);
        for camera in cameras_that_fail(Method::Acos) {
            let working = PreparedCone::new(camera.sector()).working(Method::Acos, PRESET_PLAYER);
            assert!(working.contains("= NaN"), "{working}");
        }
    }

    #[test]
    fn half_planes_a_triangle_and_a_difference_each_miss_the_player() {
        for method in [Method::HalfPlanes, Method::Triangle, Method::Difference] {
            assert_eq!(answers(method, Method::Exact), [true], "{method:?}");
            assert_eq!(answers(method, method), [false], "{method:?}");
        }
    }
}
