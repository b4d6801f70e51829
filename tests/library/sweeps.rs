//! When moving shapes first meet.

use crate::strategies::{
    area, circle, moved, place, polygon_of, rect, sector, seeded, segment, straight_edged,
    sweepable, v,
};
use conewatch::geometry::{
    Angle, Boxes, DVec2, Impact, Outline, Polygon, Rect, Shape, Transform, explain_sweep, hits,
    sweep,
};
use proptest::prelude::{Strategy, prop_oneof, proptest};

fn impact_of(mover: &Shape, motion: DVec2, target: &Shape) -> Option<Impact> {
    sweep(mover, motion, target, DVec2::ZERO).unwrap()
}

/// Checks the sweep as given and turned by odd angles, where nothing lines up exactly, and with the
/// shapes in either order. `expected` is the time and the normal.
#[track_caller]
fn assert_sweep(mover: &Shape, motion: DVec2, target: &Shape, expected: Option<(f64, DVec2)>) {
    for degrees in [0.0, 90.0, 17.0, 45.0, 203.7] {
        let turn = Transform::rotation(Angle::from_degrees(degrees));
        let mover = mover.transformed(&turn).unwrap();
        let target = target.transformed(&turn).unwrap();
        let motion = turn.apply(motion);
        let forward = impact_of(&mover, motion, &target);
        let backward = sweep(&target, DVec2::ZERO, &mover, motion).unwrap();
        let Some((time, normal)) = expected else {
            assert_eq!(forward, None, "turned by {degrees}");
            assert_eq!(backward, None, "turned by {degrees}");
            continue;
        };
        for (impact, normal) in [(forward, normal), (backward, -normal)] {
            let impact = impact.expect("they should meet");
            let normal = turn.apply(normal.normalize());
            let is_right =
                (impact.time - time).abs() < 1e-9 && impact.normal.distance(normal) < 1e-9;
            assert!(is_right, "turned by {degrees}: {impact:?}");
        }
    }
}

#[track_caller]
fn assert_meets(mover: &Shape, motion: DVec2, target: &Shape, time: f64, normal: DVec2) {
    assert_sweep(mover, motion, target, Some((time, normal)));
}

#[track_caller]
fn assert_misses(mover: &Shape, motion: DVec2, target: &Shape) {
    assert_sweep(mover, motion, target, None);
}

/// A polygon of side 2.
fn square(x: i32, y: i32) -> Shape {
    polygon_of(&[[x, y], [x + 2, y], [x + 2, y + 2], [x, y + 2]])
}

#[test]
fn identical_polygons_meet_edge_to_edge() {
    assert_meets(&square(0, 0), v(4.0, 0.0), &square(4, 0), 0.5, DVec2::X);
    assert_meets(&square(0, 0), v(4.0, 0.0), &square(2, 0), 0.0, DVec2::X);
    assert_meets(&square(0, 0), v(1.0, 9.0), &square(2, 0), 0.0, DVec2::X);
}

#[test]
fn grazing_sliding_leaving_and_arriving_are_misses() {
    assert_misses(&square(0, 0), v(8.0, 8.0), &square(4, 0));
    assert_misses(&square(0, 0), v(9.0, 0.0), &square(4, 2));
    assert_misses(&square(0, 0), v(0.0, 1.0), &square(2, 0));
    assert_misses(&square(0, 0), v(-1.0, 0.0), &square(2, 0));
    assert_misses(&square(0, 0), v(2.0, 0.0), &square(4, 1));
    assert_misses(&square(0, 0), DVec2::ZERO, &square(2, 0));
}

#[test]
fn a_peg_slides_to_the_bottom_of_a_notch_of_its_own_width() {
    let socket = polygon_of(&[
        [-2, -6],
        [4, -6],
        [4, 0],
        [2, 0],
        [2, -4],
        [0, -4],
        [0, 0],
        [-2, 0],
    ]);
    assert_meets(&square(0, 1), v(0.0, -10.0), &socket, 0.5, DVec2::NEG_Y);
    assert_misses(&square(0, 1), v(0.0, -5.0), &socket);
    assert_misses(&square(0, -4), v(0.0, 9.0), &socket);
    assert_meets(&square(0, -4), v(1.0, 9.0), &socket, 0.0, DVec2::X);
    assert_meets(&square(0, 0), v(-1.0, -9.0), &socket, 0.0, DVec2::NEG_X);
}

#[test]
fn corner_on_corner_stops_the_slower_axis() {
    assert_meets(
        &square(-4, 3),
        v(4.0, -2.0),
        &square(0, 0),
        0.5,
        DVec2::NEG_Y,
    );
    let ramp = polygon_of(&[[4, 0], [8, 0], [8, 1]]);
    assert_meets(&square(0, 0), v(4.0, 0.0), &ramp, 0.5, v(1.0, -4.0));
}

#[test]
fn a_polygon_does_not_catch_on_the_seam_of_two_boxes() {
    let tiles = [0.0, 2.0].map(|x| Rect::new(v(x, -2.0), v(2.0, 2.0)).unwrap());
    let floor = Shape::from(Boxes::new(tiles).unwrap());
    assert_misses(&square(0, 0), v(5.0, 0.0), &floor);
    assert_meets(&square(0, 0), v(1.0, -9.0), &floor, 0.0, DVec2::NEG_Y);
    let spike = polygon_of(&[[2, 1], [3, 3], [1, 3]]);
    assert_meets(&spike, v(0.0, -2.0), &floor, 0.5, DVec2::NEG_Y);
    let needle = segment(v(2.0, 1.0), v(2.0, 3.0));
    assert_meets(&needle, v(0.0, -2.0), &floor, 0.5, DVec2::NEG_Y);
}

#[test]
fn a_segment_stops_a_polygon_from_either_side_and_lets_it_leave() {
    let wall = segment(v(2.0, 1.0), v(2.0, 2.0));
    let with_straight_corners = polygon_of(&[[0, 0], [2, 0], [2, 1], [2, 2], [2, 3], [0, 3]]);
    assert_meets(&with_straight_corners, DVec2::X, &wall, 0.0, DVec2::X);
    assert_misses(&with_straight_corners, DVec2::NEG_X, &wall);
    assert_meets(&square(3, 0), v(-4.0, 0.0), &wall, 0.25, DVec2::NEG_X);
    assert_misses(&square(2, -3), v(0.0, 9.0), &wall);
}

#[test]
fn parallel_segments_meet_when_they_lie_along_each_other() {
    let rod = segment(v(0.0, 0.0), v(2.0, 0.0));
    let ahead = moved(&rod, v(3.0, 0.0));
    let above = moved(&rod, v(0.0, 1.0));
    assert_meets(&rod, v(4.0, 0.0), &ahead, 0.25, DVec2::X);
    assert_meets(&rod, v(0.0, 4.0), &above, 0.25, DVec2::Y);
    assert_misses(&rod, v(-4.0, 0.0), &ahead);
    assert_misses(&rod, v(4.0, 0.0), &above);
    assert_misses(&rod, v(4.0, 2.0), &above);
}

#[test]
fn a_polygon_wholly_inside_another_overlaps_from_the_start() {
    let hall = polygon_of(&[[-9, -9], [9, -9], [0, 9]]);
    assert_eq!(impact_of(&square(0, 0), DVec2::X, &hall).unwrap().time, 0.0);
    assert_eq!(impact_of(&hall, DVec2::X, &square(0, 0)).unwrap().time, 0.0);
}

#[test]
fn the_largest_polygons_sweep_like_circles_and_allocate_nothing() {
    let step = 360.0 / Polygon::MOST_CORNERS as f64;
    let corners = (0..Polygon::MOST_CORNERS)
        .map(|index| Angle::from_degrees(step * index as f64).direction());
    let wheel = Shape::from(Polygon::new(corners).unwrap());
    let other = moved(&wheel, v(1.5, 1.7));
    let motion = v(3.0, 1.0);
    let expected = impact_of(&circle(0.0, 0.0, 1.0), motion, &circle(1.5, 1.7, 1.0)).unwrap();
    let allocations = allocation_counter::measure(|| {
        let impact = impact_of(&wheel, motion, &other).unwrap();
        assert!((impact.time - expected.time).abs() < 1e-6);
        assert!(impact.normal.distance(expected.normal) < 1e-2);
    });
    assert_eq!(allocations.count_total, 0);
}

#[test]
fn sectors_and_outlines_do_not_sweep() {
    let cone = Shape::from(sector(0.0, 0.0, 5.0, 0.0, 90.0));
    let band = Shape::from(Outline::new(square(0, 0), 1.0).unwrap());
    for shape in [cone, band] {
        for other in [square(0, 0), rect(0.0, 0.0, 1.0, 1.0)] {
            assert!(sweep(&shape, DVec2::X, &other, DVec2::ZERO).is_err());
            assert!(sweep(&other, DVec2::X, &shape, DVec2::ZERO).is_err());
        }
    }
}

/// Two shapes and their motions.
#[derive(Debug)]
struct Encounter {
    a: Shape,
    a_motion: DVec2,
    b: Shape,
    b_motion: DVec2,
}

impl Encounter {
    fn impact(&self) -> Option<Impact> {
        sweep(&self.a, self.a_motion, &self.b, self.b_motion).unwrap()
    }

    fn a_at(&self, time: f64) -> Shape {
        moved(&self.a, self.a_motion * time)
    }

    fn b_at(&self, time: f64) -> Shape {
        moved(&self.b, self.b_motion * time)
    }

    fn hit_at(&self, time: f64) -> bool {
        hits(&self.a_at(time), &self.b_at(time))
    }
}

/// Motions along the axes and diagonals are the ones that slide and graze.
fn motion() -> impl Strategy<Value = DVec2> {
    let compass = (-1..=1_i32, -1..=1_i32, 1..12_i32)
        .prop_map(|(x, y, steps)| v(x.into(), y.into()) * f64::from(steps));
    prop_oneof![place().prop_map(|motion| motion * 2.0), compass]
}

/// At least one of the shapes has an area, so that an impact is followed by an overlap.
fn encounter() -> impl Strategy<Value = Encounter> {
    let thick = straight_edged().prop_filter("it has no area", |shape| {
        !matches!(shape, Shape::Segment(_))
    });
    let b_motion = prop_oneof![place(), proptest::strategy::Just(DVec2::ZERO)];
    (sweepable(), motion(), prop_oneof![area(), thick], b_motion).prop_map(
        |(a, a_motion, b, b_motion)| Encounter {
            a,
            a_motion,
            b,
            b_motion,
        },
    )
}

fn assert_finds_the_first_overlap(encounter: &Encounter) {
    let impact = encounter.impact();
    let clear_until = impact.map_or(1.0, |impact| impact.time - 1e-9);
    if clear_until >= 0.0 {
        for step in 0..=50 {
            assert!(!encounter.hit_at(clear_until * f64::from(step) / 50.0));
        }
    }
    if let Some(impact) = impact {
        assert!(encounter.hit_at(impact.time + 1e-6) || encounter.hit_at(impact.time));
        let spot = circle(impact.point.x, impact.point.y, 1e-6);
        assert!(hits(&encounter.a_at(impact.time), &spot));
        assert!(hits(&encounter.b_at(impact.time), &spot));
    }
}

/// The normal is a true one if it opposes the motion, and the shapes can slide across it.
fn assert_normal_is_true(encounter: &Encounter) {
    let Some(impact) = encounter.impact() else {
        return;
    };
    if encounter.hit_at(0.0) {
        return;
    }
    assert!(impact.normal.is_normalized());
    assert!(impact.normal.dot(encounter.a_motion - encounter.b_motion) > 0.0);
    // Only the faces at the point of impact count: another contact may block the slide.
    let a = encounter.a_at(impact.time);
    let b = encounter.b_at(impact.time);
    if is_convex(&a) && is_convex(&b) {
        for way in [impact.normal.perp(), -impact.normal.perp()] {
            let slid = moved(&a, way * 1e-3 - impact.normal * 1e-9);
            assert!(!hits(&slid, &b), "{impact:?}");
        }
    } else {
        assert!(has_face(&a, &impact) || has_face(&b, &impact), "{impact:?}");
    }
}

fn is_convex(shape: &Shape) -> bool {
    match shape {
        Shape::Polygon(polygon) => polygon.is_convex(),
        Shape::Boxes(_) => false,
        _ => true,
    }
}

/// Whether the shape's boundary runs square to the impact's normal, at its point.
fn has_face(shape: &Shape, impact: &Impact) -> bool {
    let corners: Vec<DVec2> = match shape {
        Shape::Circle(circle) => {
            return (impact.point - circle.center())
                .perp_dot(impact.normal)
                .abs()
                < 1e-6;
        }
        Shape::Rect(_) | Shape::Boxes(_) => return impact.normal.abs().min_element() == 0.0,
        Shape::Segment(line) => vec![line.start(), line.end()],
        Shape::Polygon(polygon) => polygon.corners().collect(),
        _ => return false,
    };
    let spot = circle(impact.point.x, impact.point.y, 1e-6);
    for (index, &start) in corners.iter().enumerate() {
        let end = corners[(index + 1) % corners.len()];
        let is_square = start != end && (end - start).dot(impact.normal).abs() < 1e-9;
        if is_square && hits(&segment(start, end), &spot) {
            return true;
        }
    }
    false
}

#[track_caller]
fn assert_same_time(a: Option<Impact>, b: Option<Impact>) {
    match (a, b) {
        (Some(a), Some(b)) => assert!((a.time - b.time).abs() < 1e-7, "{a:?} and {b:?}"),
        _ => assert_eq!(a, b),
    }
}

proptest! {
    #![proptest_config(seeded(12_000))]

    #[test]
    fn a_sweep_finds_the_first_overlap(encounter in encounter()) {
        assert_finds_the_first_overlap(&encounter);
    }

    #[test]
    fn the_normal_of_an_impact_is_a_true_one(encounter in encounter()) {
        assert_normal_is_true(&encounter);
    }

    #[test]
    fn the_order_of_a_sweep_does_not_matter(
        a in sweepable(),
        a_motion in motion(),
        b in sweepable(),
        b_motion in place(),
    ) {
        let impact = sweep(&a, a_motion, &b, b_motion).unwrap();
        assert_same_time(impact, sweep(&b, b_motion, &a, a_motion).unwrap());
        let working = explain_sweep(&a, a_motion, &b, b_motion).unwrap();
        assert_eq!(working.is_hit(), impact.is_some());
    }

    #[test]
    fn turning_a_whole_sweep_changes_nothing(
        mover in straight_edged(),
        motion in motion(),
        target in straight_edged(),
        degrees in 0.0..360.0,
    ) {
        let turn = Transform::rotation(Angle::from_degrees(degrees));
        let turned_mover = mover.transformed(&turn).unwrap();
        let turned_target = target.transformed(&turn).unwrap();
        let turned = impact_of(&turned_mover, turn.apply(motion), &turned_target);
        assert_same_time(impact_of(&mover, motion, &target), turned);
    }
}
