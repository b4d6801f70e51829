//! The pairs that a pass senses, against testing every pair.

use crate::strategies::{any_shape, circle, cone, moved, place, point, rect, seeded, solid, v};
use conewatch::collision::{Body, Layers, Overlap, Pass, Response};
use conewatch::geometry::{DVec2, Shape, Transform, hits};
use proptest::prelude::{Just, Strategy, prop, prop_assert_eq, prop_oneof, proptest};

/// Of the three layers that bodies are put on, the last is not sensed.
const SENSED: Layers = Layers::bit(0).union(Layers::bit(1));

fn sensor(shape: Shape) -> Body {
    Body::new(shape).with(Response::Sense, SENSED)
}

fn sensed_pairs(mut pass: Pass, bodies: &[Body]) -> Vec<(usize, usize)> {
    let mut pairs: Vec<_> = pass.sense(bodies).iter().map(Overlap::bodies).collect();
    pairs.sort_unstable();
    pairs
}

fn all_pairs(bodies: &[Body], hit: impl Fn(&Body, &Body) -> bool) -> Vec<(usize, usize)> {
    let mut pairs = Vec::new();
    for a in 0..bodies.len() {
        for b in a + 1..bodies.len() {
            if hit(&bodies[a], &bodies[b]) {
                pairs.push((a, b));
            }
        }
    }
    pairs
}

fn either_is_sensed_and_they_hit(a: &Body, b: &Body) -> bool {
    (a.layers() | b.layers()).meets(SENSED) && hits(&a.shape, &b.shape)
}

/// Mostly of a size and close together, with a few that are tiny, large or far away.
fn scattered() -> impl Strategy<Value = Body> {
    let scale = prop_oneof![10 => Just(1.0), 1 => Just(0.01), 1 => Just(12.0)];
    let spread = prop_oneof![30 => Just(5.0), 1 => Just(1e6)];
    (any_shape(), place(), scale, spread, 0..3_u32).prop_map(|(shape, at, scale, spread, layer)| {
        let placed = Transform::translation(at * spread) * Transform::scale(DVec2::splat(scale));
        sensor(shape.transformed(&placed).unwrap()).on(Layers::bit(layer))
    })
}

/// Points, circles and rects on a lattice of tenths, where much only just touches.
fn nearly_touching(offset: f64) -> impl Strategy<Value = Body> {
    let tenths = |range: std::ops::Range<i32>| range.prop_map(|tenths| f64::from(tenths) / 10.0);
    let numbers = (tenths(0..60), tenths(0..60), tenths(1..6), tenths(1..6));
    (0..3, numbers).prop_map(move |(kind, (x, y, width, height))| {
        sensor(match kind {
            0 => point(x + offset, y),
            1 => circle(x + offset, y, width),
            _ => rect(x + offset, y, width, height),
        })
    })
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn the_broad_phase_finds_exactly_what_all_pairs_finds(
        bodies in prop::collection::vec(scattered(), 0..160),
    ) {
        let expected = all_pairs(&bodies, either_is_sensed_and_they_hit);
        prop_assert_eq!(sensed_pairs(Pass::new(), &bodies), expected);
    }

    #[test]
    fn wrapping_finds_what_nine_copies_find(
        shapes in prop::collection::vec((solid(), place()), 0..40),
    ) {
        let size = v(40.0, 30.0);
        let placed = shapes.iter().map(|(shape, at)| moved(shape, size / 2.0 + *at * 2.5));
        let bodies: Vec<Body> = placed.map(sensor).collect();
        let expected = all_pairs(&bodies, |a, b| {
            let mut laps = (0..9).map(|copy| v(f64::from(copy % 3 - 1), f64::from(copy / 3 - 1)));
            laps.any(|laps| hits(&a.shape, &moved(&b.shape, laps * size)))
        });
        prop_assert_eq!(sensed_pairs(Pass::wrapping(size).unwrap(), &bodies), expected);
    }
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn the_short_cut_in_f32_never_changes_an_answer(
        near in prop::collection::vec(nearly_touching(0.0), 0..150),
        far in prop_oneof![Just(1e3), Just(1e6), Just(1e9)]
            .prop_flat_map(|offset| prop::collection::vec(nearly_touching(offset), 0..150)),
    ) {
        let bodies = [near, far].concat();
        let expected = all_pairs(&bodies, either_is_sensed_and_they_hit);
        prop_assert_eq!(sensed_pairs(Pass::new(), &bodies), expected);
    }

    #[test]
    fn cones_find_exactly_the_points_in_them(
        points in prop::collection::vec(place(), 20..400),
        cones in prop::collection::vec(cone(), 1..30),
    ) {
        let mut bodies: Vec<Body> = points.iter().map(|at| Body::new(point(at.x, at.y))).collect();
        bodies.extend(cones.into_iter().map(|cone| sensor(cone.into()).on(Layers::NONE)));
        let expected = all_pairs(&bodies, |a, b| {
            a.layers() != b.layers() && hits(&a.shape, &b.shape)
        });
        prop_assert_eq!(sensed_pairs(Pass::new(), &bodies), expected);
    }
}
