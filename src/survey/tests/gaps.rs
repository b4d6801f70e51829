//! Ways through that are only just open, or only just shut.

use super::levels::{camera, parse, room, route, survey, texts, wall};
use crate::geometry::{Angle, DVec2, deg, xy};
use crate::level::Level;
use crate::route::Verdict;

/// That of the usual thief.
const WIDTH: f64 = 0.8;

/// Across the room's middle, at an angle and an offset that differ from case to case.
#[derive(Clone, Copy)]
struct Gap {
    middle: DVec2,
    direction: DVec2,
    width: f64,
}

impl Gap {
    fn new(case: u32, widths: f64) -> Self {
        let case = f64::from(case);
        Self {
            middle: xy(10.0 + case * 0.007, 5.0 + case * 0.013),
            direction: deg(case * 8.0 - 44.0).direction(),
            width: WIDTH * widths,
        }
    }

    fn left(self) -> DVec2 {
        self.direction.perp()
    }

    /// A wall that fills one side, and lines the gap for 3 units.
    fn wall_on(self, side: DVec2) -> String {
        let face = self.middle + side * self.width / 2.0;
        let along = self.direction * 1.5;
        let corners = [face - along, face + along, self.middle + side * 30.0];
        wall(&format!("polygon = {:?}", corners.map(|at| at.to_array())))
    }

    /// A camera on the floor's edge whose range ends at the gap.
    fn camera_on(self, side: DVec2, fov: f64) -> String {
        let edge = if side.y > 0.0 { 9.99 } else { 0.01 };
        let distance = (edge - self.middle.y) / side.y;
        let at = self.middle + side * distance;
        let range = distance - self.width / 2.0;
        camera(at.to_array(), range, Angle::of(-side).degrees(), fov)
    }

    fn between_walls(self) -> Level {
        room(&[&self.wall_on(self.left()), &self.wall_on(-self.left())])
    }

    fn between_cones(self) -> Level {
        let left = self.camera_on(self.left(), 20.0);
        room(&[&left, &self.camera_on(-self.left(), 20.0)])
    }

    /// The beam always reaches as far as the gap, so it cannot be passed elsewhere.
    fn between_wall_and_sweep(self) -> Level {
        let beam = self.camera_on(self.left(), 8.0);
        room(&[&self.wall_on(-self.left()), &beam, "sweep = 12"])
    }
}

#[test]
fn a_gap_a_twentieth_wider_than_the_thief_is_found_at_any_angle_and_offset() {
    for case in 0..12 {
        let gap = Gap::new(case, 1.05);
        let levels = [
            gap.between_walls(),
            gap.between_cones(),
            gap.between_wall_and_sweep(),
        ];
        let verdicts = levels.map(|level| route(&level).verdict);
        assert_eq!(verdicts, [Verdict::Found; 3], "case {case}");
    }
}

#[test]
fn a_gap_a_tenth_narrower_than_the_thief_is_shut_at_any_angle_and_offset() {
    for case in 0..12 {
        let gap = Gap::new(case, 0.9);
        let levels = [gap.between_walls(), gap.between_cones()];
        let verdicts = levels.map(|level| route(&level).verdict);
        assert_eq!(verdicts, [Verdict::Blocked, Verdict::None], "case {case}");
    }
}

#[test]
fn levels_that_the_grid_alone_would_call_secure_have_routes() {
    let texts = [
        include_str!("../../../tests/cases/faults/narrow-door.toml"),
        include_str!("../../../tests/cases/faults/gap-between-cones.toml"),
        include_str!("../../../tests/cases/faults/exit-in-cone.toml"),
    ];
    let verdicts = texts.map(|text| route(&parse(text)).verdict);
    assert_eq!(verdicts, [Verdict::Found; 3]);
}

/// A wall across the room at x = 10, with doors of these widths whose sills are at y = 4.45 and 8.
fn doors(lower: f64, upper: f64) -> String {
    let lower_top = 4.45 + lower;
    let walls = [
        wall("rect = [10, 0, 1, 4.45]"),
        wall(&format!("rect = [10, {lower_top}, 1, {}]", 8.0 - lower_top)),
        wall(&format!("rect = [10, {}, 1, 9]", 8.0 + upper)),
    ];
    walls.join("\n")
}

#[test]
fn a_gap_too_close_to_call_is_unknown_and_is_named() {
    let survey = survey(&room(&[&doors(WIDTH, 0.0)]));
    assert_eq!(survey.route.verdict, Verdict::Unknown);
    let at = survey.route.too_close_at.unwrap();
    assert!(at.distance(xy(10.0, 4.85)) < 0.5, "{at}");
    assert!(
        survey
            .route
            .summary()
            .starts_with("unknown: the way past (")
    );
    assert!(texts(&survey.warnings)[0].contains("too tight"));
}

#[test]
fn a_gap_too_close_to_call_does_not_hide_an_open_one() {
    let level = room(&[&doors(WIDTH, WIDTH * 1.05)]);
    assert_eq!(route(&level).verdict, Verdict::Found);
}

#[test]
fn a_narrow_door_is_blamed_even_if_a_camera_also_bars_the_way() {
    let barring = camera([6.0, 0.0], 20.0, 90.0, 10.0);
    let route = route(&room(&[&doors(WIDTH * 0.9, 0.0), &barring]));
    assert_eq!(route.verdict, Verdict::Blocked);
    assert_eq!(route.cut_off, [0]);
}

#[test]
fn a_start_and_loot_inside_a_tight_corridor_are_joined_to_it() {
    let level = room(&[
        "loot = [[1, 5]]",
        &wall("rect = [0, 0, 6, 4.58]"),
        &wall("rect = [0, 5.42, 6, 4.58]"),
    ]);
    assert_eq!(route(&level).verdict, Verdict::Found);
}
