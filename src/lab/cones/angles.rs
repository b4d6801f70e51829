//! Comparing two angles: by their difference, which fails across the seam at 0°/360°, and by the
//! short way round.

use crate::geometry::{Angle, DVec2, Sector, round_to, short};

pub const WRONG_FORMULA: &str = "|a − b| ≤ fov/2";
pub const RIGHT_FORMULA: &str = "min(|a − b|, 360 − |a − b|) ≤ fov/2";

/// The working takes more decimals only where fewer would contradict its verdict.
const MOST_DECIMALS: usize = 9;

/// All in degrees. The directions run from 0 to 360.
#[derive(Clone, Copy, Debug)]
pub struct Angles {
    /// From the camera to the point: `a` in the formulas.
    pub bearing: f64,
    /// `b` in the formulas.
    pub facing: f64,
    pub half_fov: f64,
}

impl Angles {
    pub fn of(cone: &Sector, point: DVec2) -> Self {
        Self {
            bearing: Angle::of(point - cone.apex()).wrapped().degrees(),
            facing: cone.facing().wrapped().degrees(),
            half_fov: cone.fov().degrees() / 2.0,
        }
    }

    pub fn within_by_difference(self) -> bool {
        self.difference() <= self.half_fov
    }

    pub fn within_by_short_way(self) -> bool {
        self.short_way() <= self.half_fov
    }

    /// The turn from the facing to the bearing that keeps off the seam. Anticlockwise is positive.
    pub fn turn_off_seam(self) -> f64 {
        self.bearing - self.facing
    }

    pub fn shortest_turn(self) -> f64 {
        let turn = self.turn_off_seam();
        if turn.abs() > 180.0 {
            turn - 360.0_f64.copysign(turn)
        } else {
            turn
        }
    }

    /// Such as "|20 − 340| = 320 > 50".
    pub fn wrong_working(self) -> String {
        let shown = self.rounded();
        format!(
            "|{} − {}| = {}",
            figure(shown.bearing),
            figure(shown.facing),
            shown.comparison(shown.difference())
        )
    }

    /// Such as "min(320, 360 − 320) = 40 ≤ 50".
    pub fn right_working(self) -> String {
        let shown = self.rounded();
        let difference = figure(shown.difference());
        let comparison = shown.comparison(shown.short_way());
        format!("min({difference}, 360 − {difference}) = {comparison}")
    }

    /// As they are written: with the fewest decimals that leave both verdicts as they are.
    pub fn rounded(self) -> Self {
        for decimals in 0..MOST_DECIMALS {
            let steps = 10_f64.powi(decimals as i32);
            let rounded = Self {
                bearing: round_to(self.bearing, steps),
                facing: round_to(self.facing, steps),
                half_fov: round_to(self.half_fov, steps.max(100.0)),
            };
            if rounded.within_by_difference() == self.within_by_difference()
                && rounded.within_by_short_way() == self.within_by_short_way()
            {
                return rounded;
            }
        }
        self
    }

    fn difference(self) -> f64 {
        (self.bearing - self.facing).abs()
    }

    fn short_way(self) -> f64 {
        self.difference().min(360.0 - self.difference())
    }

    fn comparison(self, angle: f64) -> String {
        let sign = if angle <= self.half_fov { '≤' } else { '>' };
        format!("{} {sign} {}", figure(angle), figure(self.half_fov))
    }
}

/// One of the [rounded](Angles::rounded) angles, or a sum of them.
pub fn figure(degrees: f64) -> String {
    short(degrees, MOST_DECIMALS)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::geometry::{Shape, deg, hits};

    fn angles(bearing: f64, facing: f64, fov: f64) -> Angles {
        Angles {
            bearing,
            facing,
            half_fov: fov / 2.0,
        }
    }

    #[test]
    fn the_short_way_is_always_right_and_the_difference_only_off_the_seam() {
        let mut wrong_answers = 0;
        for fov in [10.0, 100.0, 250.0] {
            for facing in (-360..720).step_by(20) {
                let cone = Sector::clamped(DVec2::ZERO, 2.0, deg(facing.into()), deg(fov));
                // Half a degree keeps them off the cone's edges.
                for bearing in (0..360).step_by(7) {
                    let point = deg(f64::from(bearing) + 0.5).direction();
                    let is_inside = hits(&cone.into(), &Shape::dot(point));
                    let angles = Angles::of(&cone, point);
                    let crosses_seam = angles.shortest_turn() != angles.turn_off_seam();
                    let is_wrong = angles.within_by_difference() != is_inside;
                    assert_eq!(angles.within_by_short_way(), is_inside, "{angles:?}");
                    assert_eq!(is_wrong, is_inside && crosses_seam, "{angles:?}");
                    wrong_answers += u32::from(is_wrong);
                }
            }
        }
        assert!(wrong_answers > 100);
    }

    #[test]
    fn the_shortest_turn_crosses_the_seam_either_way() {
        assert_eq!(angles(20.0, 340.0, 100.0).shortest_turn(), 40.0);
        assert_eq!(angles(340.0, 20.0, 100.0).shortest_turn(), -40.0);
        assert_eq!(angles(300.0, 340.0, 100.0).shortest_turn(), -40.0);
    }

    #[test]
    fn the_working_adds_up_and_never_contradicts_its_verdict() {
        let plain = angles(20.4, 339.6, 45.0);
        assert_eq!(plain.wrong_working(), "|20 − 340| = 320 > 22.5");
        assert_eq!(plain.right_working(), "min(320, 360 − 320) = 40 > 22.5");

        let just_outside = angles(30.04, 340.0, 100.0);
        assert_eq!(just_outside.wrong_working(), "|30.04 − 340| = 309.96 > 50");
        let working = just_outside.right_working();
        assert_eq!(working, "min(309.96, 360 − 309.96) = 50.04 > 50");
    }
}
