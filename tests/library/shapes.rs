use crate::strategies::*;
use conewatch::geometry::*;

#[test]
fn constructors_refuse_nonsense() {
    assert_eq!(Point::new(v(f64::NAN, 0.0)), Err(ShapeError::BadNumber));
    assert_eq!(
        Segment::new(v(0.0, 0.0), v(f64::INFINITY, 0.0)),
        Err(ShapeError::BadNumber)
    );
    assert_eq!(
        Circle::new(v(0.0, 0.0), -1.0),
        Err(ShapeError::NegativeSize)
    );
    assert_eq!(
        Rect::new(v(0.0, 0.0), v(1.0, -1.0)),
        Err(ShapeError::NegativeSize)
    );
    let cone = |range, fov| Sector::new(DVec2::ZERO, range, Angle::ZERO, Angle::from_degrees(fov));
    assert_eq!(cone(0.0, 90.0), Err(ShapeError::NotPositive));
    assert_eq!(cone(1.0, 361.0), Err(ShapeError::BadFieldOfView));
    let bow_tie = [v(0.0, 0.0), v(2.0, 2.0), v(2.0, 0.0), v(0.0, 2.0)];
    assert_eq!(Polygon::new(bow_tie), Err(ShapeError::SelfCrossing));
    assert_eq!(
        Polygon::new([v(0.0, 0.0), v(1.0, 1.0), v(2.0, 2.0)]),
        Err(ShapeError::SelfCrossing)
    );
    assert_eq!(
        Polygon::new([v(0.0, 0.0), v(1.0, 1.0)]),
        Err(ShapeError::CornerCount)
    );
    assert_eq!(
        Outline::new(point(0.0, 0.0), 1.0),
        Err(ShapeError::NoBoundary)
    );
}

#[test]
fn two_tanks_overlap_by_fifty_by_ten() {
    let tank = |y| Rect::new(v(80.0, y), v(50.0, 50.0)).unwrap();
    assert_eq!(
        tank(320.0)
            .overlap(&tank(280.0))
            .map(|overlap| overlap.size()),
        Some(v(50.0, 10.0))
    );
    assert_eq!(tank(320.0).overlap(&tank(270.0)), None);
    assert_eq!(
        tank(0.0).reduced(0.5),
        Rect::new(v(92.5, 12.5), v(25.0, 25.0))
    );
}

#[test]
fn the_seams_of_a_body_of_boxes_are_inside_it() {
    let tiles = [(0.0, 0.0), (1.0, 0.0), (0.0, 1.0), (1.0, 1.0)]
        .map(|(x, y)| Rect::new(v(x, y), DVec2::ONE).unwrap());
    let body = Shape::from(Boxes::new(tiles).unwrap());
    assert!(hits(&body, &point(1.0, 0.5)) && hits(&body, &point(1.0, 1.0)));
    assert!(!hits(&body, &point(2.0, 1.0)));
}

#[test]
fn a_turned_rect_collides_as_the_polygon_it_has_become() {
    let diamond = rect(-1.0, -1.0, 2.0, 2.0)
        .transformed(&Transform::rotation(Angle::from_degrees(45.0)))
        .unwrap();
    assert!(matches!(diamond, Shape::Polygon(_)));
    assert!(hits(&diamond, &point(1.3, 0.0)) && !hits(&diamond, &point(0.9, 0.9)));
    let leaning = rect(0.0, 0.0, 1.0, 2.0)
        .transformed(&Transform::shear(v(1.0, 0.0)))
        .unwrap();
    assert!(hits(&leaning, &point(2.4, 1.9)) && !hits(&leaning, &point(0.5, 1.9)));
}

#[test]
fn circles_and_sectors_refuse_to_be_stretched() {
    for shape in [
        circle(0.0, 0.0, 1.0),
        sector(0.0, 0.0, 1.0, 0.0, 90.0).into(),
    ] {
        assert_eq!(
            shape.transformed(&Transform::scale(v(1.0, 2.0))),
            Err(ShapeError::NotUniform)
        );
        assert_eq!(
            shape.transformed(&Transform::shear(v(0.5, 0.0))),
            Err(ShapeError::NotUniform)
        );
    }
    assert_eq!(
        circle(1.0, 0.0, 1.0).transformed(&Transform::scale(v(2.0, 2.0))),
        Ok(circle(2.0, 0.0, 2.0))
    );
}

#[test]
fn a_camera_facing_270_sees_straight_ahead_and_says_why() {
    let working = explain(
        &sector(10.0, 16.0, 8.0, 270.0, 120.0).into(),
        &point(10.0, 10.0),
    );
    assert!(working.is_hit());
    assert_eq!(working.to_string(), "distance 6.0 ≤ 8.0, 0° off axis ≤ 60°");
}
