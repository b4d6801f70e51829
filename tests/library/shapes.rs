//! Making and transforming shapes, and a few answers worked out on paper.

use crate::strategies::{circle, point, rect, sector, v};
use conewatch::geometry::{
    Angle, Boxes, Circle, DVec2, Outline, Point, Polygon, Rect, Sector, Segment, Shape, ShapeError,
    Transform, explain, hits,
};

#[test]
fn constructors_refuse_numbers_that_are_not_finite() {
    assert_eq!(Point::new(v(f64::NAN, 0.0)), Err(ShapeError::BadNumber));
    let endless = Segment::new(DVec2::ZERO, v(f64::INFINITY, 0.0));
    assert_eq!(endless, Err(ShapeError::BadNumber));
}

#[test]
fn constructors_refuse_negative_sizes() {
    let circle = Circle::new(DVec2::ZERO, -1.0);
    assert_eq!(circle, Err(ShapeError::NegativeSize));
    let rect = Rect::new(DVec2::ZERO, v(1.0, -1.0));
    assert_eq!(rect, Err(ShapeError::NegativeSize));
}

#[test]
fn a_sector_needs_a_range_and_at_most_a_full_turn() {
    let cone = |range, fov| Sector::new(DVec2::ZERO, range, Angle::ZERO, Angle::from_degrees(fov));
    assert_eq!(cone(0.0, 90.0), Err(ShapeError::NotPositive));
    assert_eq!(cone(1.0, 361.0), Err(ShapeError::BadFieldOfView));
}

#[test]
fn a_polygon_needs_a_simple_boundary() {
    let bow_tie = [v(0.0, 0.0), v(2.0, 2.0), v(2.0, 0.0), v(0.0, 2.0)];
    assert_eq!(Polygon::new(bow_tie), Err(ShapeError::SelfCrossing));
    let in_line = [v(0.0, 0.0), v(1.0, 1.0), v(2.0, 2.0)];
    assert_eq!(Polygon::new(in_line), Err(ShapeError::SelfCrossing));
    let two_corners = [v(0.0, 0.0), v(1.0, 1.0)];
    assert_eq!(Polygon::new(two_corners), Err(ShapeError::CornerCount));
}

#[test]
fn a_point_has_no_outline() {
    let outline = Outline::new(point(0.0, 0.0), 1.0);
    assert_eq!(outline, Err(ShapeError::NoBoundary));
}

#[test]
fn two_tanks_overlap_by_fifty_by_ten() {
    let tank = |y| Rect::new(v(80.0, y), v(50.0, 50.0)).unwrap();
    let overlap = tank(320.0).overlap(&tank(280.0)).unwrap();
    assert_eq!(overlap.size(), v(50.0, 10.0));
    assert_eq!(tank(320.0).overlap(&tank(270.0)), None);
}

#[test]
fn a_reduced_rect_keeps_its_middle() {
    let tank = Rect::new(v(80.0, 0.0), v(50.0, 50.0)).unwrap();
    let hitbox = Rect::new(v(92.5, 12.5), v(25.0, 25.0)).unwrap();
    assert_eq!(tank.reduced(0.5), Ok(hitbox));
}

#[test]
fn the_seams_of_a_body_of_boxes_are_inside_it() {
    let corners = [v(0.0, 0.0), v(1.0, 0.0), v(0.0, 1.0), v(1.0, 1.0)];
    let tiles = corners.map(|corner| Rect::new(corner, DVec2::ONE).unwrap());
    let body = Shape::from(Boxes::new(tiles).unwrap());
    assert!(hits(&body, &point(1.0, 0.5)), "between two");
    assert!(hits(&body, &point(1.0, 1.0)), "between all four");
    assert!(!hits(&body, &point(2.0, 1.0)), "at the end of a seam");
}

#[test]
fn a_turned_rect_collides_as_the_polygon_it_has_become() {
    let turn = Transform::rotation(Angle::from_degrees(45.0));
    let diamond = rect(-1.0, -1.0, 2.0, 2.0).transformed(&turn).unwrap();
    assert!(matches!(diamond, Shape::Polygon(_)));
    assert!(hits(&diamond, &point(1.3, 0.0)));
    assert!(!hits(&diamond, &point(0.9, 0.9)));
}

#[test]
fn a_sheared_rect_collides_as_the_polygon_it_has_become() {
    let shear = Transform::shear(v(1.0, 0.0));
    let leaning = rect(0.0, 0.0, 1.0, 2.0).transformed(&shear).unwrap();
    assert!(hits(&leaning, &point(2.4, 1.9)));
    assert!(!hits(&leaning, &point(0.5, 1.9)));
}

#[test]
fn circles_and_sectors_refuse_to_be_stretched() {
    let stretch = Transform::scale(v(1.0, 2.0));
    let shear = Transform::shear(v(0.5, 0.0));
    let ball = circle(1.0, 0.0, 1.0);
    let cone = Shape::from(sector(0.0, 0.0, 1.0, 0.0, 90.0));
    for shape in [&ball, &cone] {
        assert_eq!(shape.transformed(&stretch), Err(ShapeError::NotUniform));
        assert_eq!(shape.transformed(&shear), Err(ShapeError::NotUniform));
    }
    let double = Transform::scale(v(2.0, 2.0));
    assert_eq!(ball.transformed(&double), Ok(circle(2.0, 0.0, 2.0)));
}

#[test]
fn a_camera_facing_270_sees_straight_ahead_and_says_why() {
    let camera = Shape::from(sector(10.0, 16.0, 8.0, 270.0, 120.0));
    let working = explain(&camera, &point(10.0, 10.0));
    assert!(working.is_hit());
    assert_eq!(working.to_string(), "distance 6.0 ≤ 8.0, 0° off axis ≤ 60°");
}
