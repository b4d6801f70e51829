//! Short ways to make shapes, and random ones for the property tests. Most of those lie on a coarse
//! lattice, so that they often touch, abut and line up: the cases that go wrong.

use conewatch::geometry::{
    Angle, Boxes, Circle, DVec2, Outline, Point, Polygon, Rect, Sector, Segment, Shape, Transform,
};
use proptest::collection::vec;
use proptest::prelude::{Strategy, any, prop_oneof};
use proptest::test_runner::{Config, RngSeed};

/// The same cases on every run.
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

pub fn polygon_of(corners: &[[i32; 2]]) -> Shape {
    let corners = corners.iter().map(|&[x, y]| v(x.into(), y.into()));
    Polygon::new(corners).unwrap().into()
}

pub fn sector(x: f64, y: f64, range: f64, facing: f64, fov: f64) -> Sector {
    let facing = Angle::from_degrees(facing);
    let fov = Angle::from_degrees(fov);
    Sector::new(v(x, y), range, facing, fov).unwrap()
}

pub fn moved(shape: &Shape, offset: DVec2) -> Shape {
    shape.transformed(&Transform::translation(offset)).unwrap()
}

/// A position within 6 of the origin on each axis.
pub fn place() -> impl Strategy<Value = DVec2> + Clone {
    prop_oneof![
        2 => (-6..=6_i32, -6..=6_i32).prop_map(|(x, y)| v(x.into(), y.into())),
        1 => (-6.0..6.0, -6.0..6.0).prop_map(|(x, y)| v(x, y)),
    ]
}

pub fn length() -> impl Strategy<Value = f64> + Clone {
    prop_oneof![(1..6).prop_map(f64::from), 0.1..5.0]
}

/// A polygon, convex or concave.
pub fn polygon() -> impl Strategy<Value = Shape> {
    let stars = (place(), vec(1.0..5.0_f64, 3..8), any::<bool>())
        .prop_filter_map("it crosses itself", |(center, spokes, snap)| {
            star(center, &spokes, snap)
        });
    let skylines =
        (place(), vec(1..4_i32, 1..5), 0..4_i32).prop_map(|(corner, heights, quarter_turns)| {
            let turn = Angle::from_degrees(f64::from(quarter_turns) * 90.0);
            let placed = Transform::translation(corner) * Transform::rotation(turn);
            skyline(&heights).transformed(&placed).unwrap()
        });
    prop_oneof![2 => stars, 1 => skylines]
}

/// A corner at the end of each spoke, with the spokes evenly spread.
fn star(center: DVec2, spokes: &[f64], snap: bool) -> Option<Shape> {
    let step = 360.0 / spokes.len() as f64;
    let mut corners = Vec::new();
    for (index, spoke) in spokes.iter().enumerate() {
        let corner = center + Angle::from_degrees(step * index as f64).direction() * *spoke;
        corners.push(if snap { corner.round() } else { corner });
    }
    Polygon::new(corners).ok().map(Shape::from)
}

/// Columns of width 1, side by side. They make pegs, notches and straight corners.
fn skyline(heights: &[i32]) -> Shape {
    let mut corners = vec![[0, 0]];
    let mut x = 0;
    for &height in heights {
        corners.push([x, height]);
        x += 1;
        corners.push([x, height]);
    }
    corners.push([x, 0]);
    polygon_of(&corners)
}

fn any_point() -> impl Strategy<Value = Shape> {
    place().prop_map(|at| point(at.x, at.y))
}

fn any_segment() -> impl Strategy<Value = Shape> {
    (place(), place()).prop_map(|(from, to)| segment(from, to))
}

fn any_rect() -> impl Strategy<Value = Rect> {
    (place(), length(), length())
        .prop_map(|(corner, width, height)| Rect::new(corner, v(width, height)).unwrap())
}

fn circle_or_rect() -> impl Strategy<Value = Shape> {
    prop_oneof![
        (place(), length()).prop_map(|(at, radius)| circle(at.x, at.y, radius)),
        any_rect().prop_map(Shape::from),
    ]
}

fn boxes() -> impl Strategy<Value = Shape> {
    vec(any_rect(), 1..4).prop_map(|rects| Boxes::new(rects).unwrap().into())
}

fn outline() -> impl Strategy<Value = Shape> {
    (area(), length()).prop_map(|(shape, width)| Outline::new(shape, width / 2.0).unwrap().into())
}

/// What games move: a point, circle, rect or polygon.
pub fn mover() -> impl Strategy<Value = Shape> {
    prop_oneof![1 => any_point(), 2 => circle_or_rect(), 2 => polygon()]
}

/// A circle, rect or polygon.
pub fn area() -> impl Strategy<Value = Shape> {
    prop_oneof![2 => circle_or_rect(), 1 => polygon()]
}

/// A point, segment, circle, rect or polygon.
pub fn solid() -> impl Strategy<Value = Shape> {
    prop_oneof![3 => any_point(), 2 => any_segment(), 3 => circle_or_rect(), 4 => polygon()]
}

/// A segment, polygon or body of boxes.
pub fn straight_edged() -> impl Strategy<Value = Shape> {
    prop_oneof![1 => any_segment(), 3 => polygon(), 1 => boxes()]
}

/// Any shape that `sweep` takes.
pub fn sweepable() -> impl Strategy<Value = Shape> {
    prop_oneof![1 => any_point(), 2 => circle_or_rect(), 4 => straight_edged()]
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
    prop_oneof![5 => solid(), 2 => cone().prop_map(Shape::from), 1 => boxes(), 2 => outline()]
}
