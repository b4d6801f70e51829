//! Random shapes for the property tests. Most lie on a coarse lattice, so that they often touch,
//! abut and line up: the cases that go wrong.

use conewatch::geometry::*;
use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};

pub fn seeded(cases: u32) -> Config {
    Config {
        cases,
        rng_seed: RngSeed::Fixed(2026),
        failure_persistence: None,
        ..Config::default()
    }
}

pub fn v(x: f64, y: f64) -> DVec2 {
    DVec2::new(x, y)
}

pub fn point(x: f64, y: f64) -> Shape {
    Point::new(v(x, y)).unwrap().into()
}

pub fn circle(x: f64, y: f64, radius: f64) -> Shape {
    Circle::new(v(x, y), radius).unwrap().into()
}

pub fn rect(x: f64, y: f64, width: f64, height: f64) -> Shape {
    Rect::new(v(x, y), v(width, height)).unwrap().into()
}

pub fn segment(from: DVec2, to: DVec2) -> Shape {
    Segment::new(from, to).unwrap().into()
}

pub fn sector(x: f64, y: f64, range: f64, facing: f64, fov: f64) -> Sector {
    Sector::new(
        v(x, y),
        range,
        Angle::from_degrees(facing),
        Angle::from_degrees(fov),
    )
    .unwrap()
}

pub fn place() -> impl Strategy<Value = DVec2> + Clone {
    prop_oneof![
        2 => (-6..=6_i32, -6..=6_i32).prop_map(|(x, y)| v(x.into(), y.into())),
        1 => (-6.0..6.0, -6.0..6.0).prop_map(|(x, y)| v(x, y)),
    ]
}

pub fn length() -> impl Strategy<Value = f64> + Clone {
    prop_oneof![(1..6).prop_map(f64::from), 0.1..5.0]
}

pub fn polygon() -> impl Strategy<Value = Shape> {
    (
        place(),
        prop::collection::vec(1.0..5.0_f64, 3..8),
        any::<bool>(),
    )
        .prop_filter_map("simple", |(at, spokes, snap)| {
            let turn = 360.0 / spokes.len() as f64;
            let corners = (0..).zip(spokes).map(|(i, spoke)| {
                at + Angle::from_degrees(turn * f64::from(i)).direction() * spoke
            });
            Polygon::new(corners.map(|corner| if snap { corner.round() } else { corner }))
                .ok()
                .map(Shape::from)
        })
}

pub fn mover() -> impl Strategy<Value = Shape> {
    prop_oneof![place().prop_map(|at| point(at.x, at.y)), round_or_square()]
}

fn round_or_square() -> impl Strategy<Value = Shape> {
    prop_oneof![
        (place(), length()).prop_map(|(at, radius)| circle(at.x, at.y, radius)),
        (place(), length(), length())
            .prop_map(|(at, width, height)| rect(at.x, at.y, width, height)),
    ]
}

pub fn area() -> impl Strategy<Value = Shape> {
    prop_oneof![2 => round_or_square(), 1 => polygon()]
}

pub fn solid() -> impl Strategy<Value = Shape> {
    prop_oneof![3 => mover(), 2 => polygon(), 1 => (place(), place()).prop_map(|(from, to)| segment(from, to))]
}

pub fn cone() -> impl Strategy<Value = Sector> {
    let facing = prop_oneof![
        (0..8).prop_map(|eighth| f64::from(eighth) * 45.0),
        0.0..360.0
    ];
    let fov = prop_oneof![
        (0..=4).prop_map(|quarter| f64::from(quarter) * 90.0),
        0.0..360.0
    ];
    (place(), length(), facing, fov)
        .prop_map(|(at, range, facing, fov)| sector(at.x, at.y, range * 2.0, facing, fov))
}

pub fn any_shape() -> impl Strategy<Value = Shape> {
    let boxes = prop::collection::vec((place(), length(), length()), 1..4).prop_map(|boxes| {
        Boxes::new(
            boxes
                .into_iter()
                .map(|(at, width, height)| Rect::new(at, v(width, height)).unwrap()),
        )
        .unwrap()
        .into()
    });
    let outline =
        (area(), length()).prop_map(|(of, width)| Outline::new(of, width / 2.0).unwrap().into());
    prop_oneof![5 => solid(), 2 => cone().prop_map(Shape::from), 1 => boxes, 2 => outline]
}
